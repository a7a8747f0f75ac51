//! The area of the screen that shows a world, addressed by glyph.

use itertools::iproduct;
use lifelens::internal::Raster;
use lifelens::{Point, World};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::symbols::braille::BRAILLE;

use crate::app::tab::view::viewport::Glyph;
use crate::app::tab::view::{GlyphPosition, View};

/// The characters and the style of one glyph. Only a wide glyph shows the second character.
pub type StyledGlyph = ([char; 2], Style);

/// A view of a world, with the world's visible dots worked out once for all the layers.
pub struct Canvas<'a> {
    view: &'a View,
    area: Rect,
    raster: Raster,
}

impl<'a> Canvas<'a> {
    pub fn new(world: &World, view: &'a View, area: Rect) -> Self {
        Self { view, area, raster: world.raster(view.scale(), view.visible_dots()) }
    }

    pub fn view(&self) -> &'a View {
        self.view
    }

    pub fn contains(&self, (col, row): GlyphPosition) -> bool {
        let (cols, rows) = self.size_in_glyphs();
        (0..cols).contains(&col) && (0..rows).contains(&row)
    }

    /// The position of every glyph, in reading order.
    pub fn positions(&self) -> impl Iterator<Item = GlyphPosition> {
        let (cols, rows) = self.size_in_glyphs();
        iproduct!(0..rows, 0..cols).map(|(row, col)| (col, row))
    }

    /// The rectangle of the glyphs that show `cells`. It may reach far off the screen.
    pub fn glyphs_of(&self, cells: lifelens::Rect) -> lifelens::Rect {
        let position = |cell| {
            let (col, row) = self.view.position_of(cell);
            Point::new(col, row)
        };
        lifelens::Rect::spanning(position(cells.top_left()), position(cells.bottom_right()))
    }

    /// Whether the dot covers a live cell.
    pub fn is_lit(&self, dot: Point) -> bool {
        self.raster.is_lit(dot)
    }

    /// The [mask](Self::dot_mask) of the glyph's dots that cover live cells.
    pub fn live_mask(&self, position: GlyphPosition) -> u8 {
        self.dot_mask(position, |dot| self.is_lit(dot))
    }

    /// A bit for each dot of the glyph, in reading order, set where `is_set` holds.
    pub fn dot_mask(&self, position: GlyphPosition, is_set: impl Fn(Point) -> bool) -> u8 {
        let (across, down) = self.view.glyph().dots();
        let first = self.view.dot_at(position);
        let dots = iproduct!(0..down, 0..across).map(|(dy, dx)| first.offset(dx, dy));
        dots.enumerate().map(|(bit, dot)| u8::from(is_set(dot)) << bit).sum()
    }

    /// The characters that show the dots of `mask`.
    pub fn characters(&self, mask: u8) -> [char; 2] {
        let character = match self.view.glyph() {
            Glyph::Wide => '█',
            Glyph::HalfBlock => [' ', '▀', '▄', '█'][usize::from(mask)],
            Glyph::Braille => BRAILLE[usize::from(mask)],
        };
        [character; 2]
    }

    /// Draws one glyph. A position just outside the canvas lies on the border, where one character
    /// has room.
    pub fn put(&self, (col, row): GlyphPosition, glyph: StyledGlyph, buffer: &mut Buffer) {
        let (characters, style) = glyph;
        let glyph_width = i64::from(self.view.glyph().columns());
        for (column, character) in (col * glyph_width..(col + 1) * glyph_width).zip(characters) {
            if (-1..=self.area.width.into()).contains(&column)
                && let Ok(x) = u16::try_from(i64::from(self.area.x) + column)
                && let Ok(y) = u16::try_from(i64::from(self.area.y) + row)
                && let Some(cell) = buffer.cell_mut((x, y))
            {
                cell.set_char(character).set_style(style);
            }
        }
    }

    fn size_in_glyphs(&self) -> (i64, i64) {
        ((self.area.width / self.view.glyph().columns()).into(), self.area.height.into())
    }
}
