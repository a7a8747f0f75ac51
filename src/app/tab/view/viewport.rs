//! The space for the world on the screen, and the kinds of glyph that cells are drawn with.

use lifelens::Size;

/// The width and the height of a character in text, where a pixel is one dot of a braille pattern.
pub const TEXT_CHARACTER: (i64, i64) = (2, 4);

/// The true pixels that stay free on each side of the cells, for the edge of a finite world.
const MARGIN_FOR_EDGE: i64 = 4;

/// The space inside the border.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Viewport {
    pub columns: u16,
    pub rows: u16,
    /// The width and the height of a character, if the world is drawn in true pixels.
    pub true_pixels: Option<(u16, u16)>,
    /// Whether the terminal locates the mouse to the pixel, and not only to the character.
    pub has_pixel_mouse: bool,
}

impl Viewport {
    /// A viewport in which the world is drawn in text.
    pub const fn text(columns: u16, rows: u16) -> Self {
        Self { columns, rows, true_pixels: None, has_pixel_mouse: false }
    }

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

    /// The part of this space that stays above the panel of a lesson.
    pub fn above_lesson(self) -> Self {
        /// About the most characters in a step's text, with what wrapping wastes.
        const TEXT_LENGTH: u16 = 300;
        const MIN_TEXT_LINES: u16 = 4;
        const BORDER_LINES: u16 = 2;

        let text_lines =
            TEXT_LENGTH.div_ceil(self.columns.saturating_sub(2).max(1)).max(MIN_TEXT_LINES);
        let panel = (text_lines + BORDER_LINES).min(self.rows - self.rows / 3);
        Self { rows: self.rows - panel, ..self }
    }

    /// This space together with the status line and the hint line under it.
    pub fn with_bottom_lines(self) -> Self {
        Self { rows: self.rows.saturating_add(2), ..self }
    }

    /// The size of the world that just fills the viewport at the standard zoom.
    pub fn size_in_cells(self) -> Size {
        let rows = self.rows.max(1);
        let cols = (self.columns / 2).max(1);
        Size::new(rows.into(), cols.into()).unwrap_or(Size::ONE_CELL)
    }

    pub fn contains(self, (column, row): (i64, i64)) -> bool {
        (0..self.columns.into()).contains(&column) && (0..self.rows.into()).contains(&row)
    }

    /// The width and the height of a character in pixels.
    pub fn character(self) -> (i64, i64) {
        let pixels = |(width, height): (u16, u16)| (width.max(1).into(), height.max(1).into());
        self.true_pixels.map_or(TEXT_CHARACTER, pixels)
    }

    /// Whether dots of this pitch start where characters do. Text leaves no choice, and in true
    /// pixels it lets a mouse that knows only characters hit the right cell.
    pub fn aligns_with_characters(self, pitch: i64) -> bool {
        self.true_pixels.is_none() || (!self.has_pixel_mouse && pitch % self.standard_pitch() == 0)
    }

    /// The pixels that stay free on each side of dots of this pitch.
    pub fn margin(self, pitch: i64) -> i64 {
        if self.aligns_with_characters(pitch) { 0 } else { MARGIN_FOR_EDGE }
    }

    /// The width and the height that dots of this pitch may take, in pixels.
    pub fn size_in_pixels(self, pitch: i64) -> (i64, i64) {
        let (width, height) = self.character();
        let inside = |characters: u16, side: i64| {
            (i64::from(characters) * side - 2 * self.margin(pitch)).max(0)
        };
        (inside(self.columns, width), inside(self.rows, height))
    }

    /// The pitch at which a cell is one line of text high.
    pub fn standard_pitch(self) -> i64 {
        self.character().1
    }

    /// Whether cells of this pitch are large enough to draw in with ease.
    pub fn is_comfortable(self, pitch: i64) -> bool {
        3 * pitch >= 2 * self.standard_pitch()
    }

    /// Whether dots can lie this many pixels apart. In text, and for a mouse that knows only
    /// characters, cells that are large enough to draw in are a whole number of lines high.
    pub fn can_draw(self, pitch: i64) -> bool {
        let is_free = self.true_pixels.is_some() && self.has_pixel_mouse;
        is_free || !self.is_comfortable(pitch) || pitch % self.standard_pitch() == 0
    }
}

/// How dots are drawn. A character is twice as high as it is wide, so each kind has square dots.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Glyph {
    /// One dot as a square of true pixels, or of two characters or more.
    Square,
    /// Two dots in one character, one over the other.
    HalfBlock,
    /// Two dots across and four down in one character.
    Braille,
}

impl Glyph {
    /// The number of dots across and down.
    pub fn dots(self) -> (i64, i64) {
        match self {
            Self::Square => (1, 1),
            Self::HalfBlock => (1, 2),
            Self::Braille => (2, 4),
        }
    }
}
