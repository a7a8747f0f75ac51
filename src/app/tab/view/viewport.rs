//! The room on the screen, and the characters that cells are drawn with.

use lifelens::Size;

/// The characters inside the frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Viewport {
    pub columns: u16,
    pub rows: u16,
}

impl Viewport {
    pub fn has_room_for_a_sidebar(self) -> bool {
        self.columns >= 70 && self.rows >= 10
    }

    /// What a sidebar leaves of it. The width stays even, for cells that are two columns wide.
    pub fn beside_a_sidebar(self) -> Self {
        let sidebar =
            if self.has_room_for_a_sidebar() { (self.columns / 8 * 2).clamp(24, 34) } else { 0 };
        Self { columns: self.columns - sidebar, ..self }
    }

    /// The size of the world that just fills it at the closest zoom.
    pub fn cells(self) -> Size {
        let (rows, cols) = (self.rows.max(1), (self.columns / Glyph::Wide.columns()).max(1));
        Size::new(rows.into(), cols.into()).unwrap_or(Size::ONE_CELL)
    }

    pub fn contains(self, (column, row): (i64, i64)) -> bool {
        (0..self.columns.into()).contains(&column) && (0..self.rows.into()).contains(&row)
    }
}

/// How dots are drawn. A character is twice as high as wide, so each makes square dots.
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
    /// The dots across and down.
    pub fn dots(self) -> (i64, i64) {
        match self {
            Self::Wide => (1, 1),
            Self::HalfBlock => (1, 2),
            Self::Braille => (2, 4),
        }
    }

    pub fn columns(self) -> u16 {
        if self == Self::Wide { 2 } else { 1 }
    }
}
