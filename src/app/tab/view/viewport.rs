//! The space for the world on the screen, and the kinds of glyph that cells are drawn with.

use lifelens::Size;

/// The size of the space inside the border, in characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Viewport {
    pub columns: u16,
    pub rows: u16,
}

impl Viewport {
    pub fn has_room_for_sidebar(self) -> bool {
        self.columns >= 70 && self.rows >= 10
    }

    /// The part of this space that the world gets. A sidebar that is wanted and fits takes the rest.
    pub fn for_world(self, wants_sidebar: bool) -> Self {
        if !wants_sidebar || !self.has_room_for_sidebar() {
            return self;
        }
        // The sidebar's width is even, because a cell is two columns wide.
        let sidebar_width = (self.columns / 8 * 2).clamp(24, 34);
        Self { columns: self.columns - sidebar_width, ..self }
    }

    /// The size of the world that just fills the viewport at the closest zoom.
    pub fn size_in_cells(self) -> Size {
        let rows = self.rows.max(1);
        let cols = (self.columns / Glyph::Wide.columns()).max(1);
        Size::new(rows.into(), cols.into()).unwrap_or(Size::ONE_CELL)
    }

    pub fn contains(self, (column, row): (i64, i64)) -> bool {
        (0..self.columns.into()).contains(&column) && (0..self.rows.into()).contains(&row)
    }
}

/// How dots are drawn. A character is twice as high as it is wide, so each kind has square dots.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Glyph {
    /// One dot in two characters.
    Wide,
    /// Two dots, one over the other.
    HalfBlock,
    /// Two dots across and four down.
    Braille,
}

impl Glyph {
    /// The number of dots across and down.
    pub fn dots(self) -> (i64, i64) {
        match self {
            Self::Wide => (1, 1),
            Self::HalfBlock => (1, 2),
            Self::Braille => (2, 4),
        }
    }

    /// The width of the glyph in characters.
    pub fn columns(self) -> u16 {
        if self == Self::Wide { 2 } else { 1 }
    }
}
