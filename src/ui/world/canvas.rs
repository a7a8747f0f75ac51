//! A view of a world on an area of the buffer, which is written glyph by glyph.

use itertools::iproduct;
use lifelens::internal::Raster;
use lifelens::{Point, World};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::app::{Glyph, View};

/// A glyph's column and row in the view.
pub(in crate::ui) type Place = (i64, i64);

/// The characters of a glyph, of which only a wide one has two.
pub(in crate::ui) type Look = ([char; 2], Style);

pub(in crate::ui) struct Canvas<'a> {
    pub view: &'a View,
    area: Rect,
    raster: Raster,
}

impl<'a> Canvas<'a> {
    pub fn new(world: &World, view: &'a View, area: Rect) -> Self {
        Self { view, area, raster: world.raster(view.scale(), view.dots()) }
    }

    fn glyphs(&self) -> (i64, i64) {
        ((self.area.width / self.view.glyph().columns()).into(), self.area.height.into())
    }

    pub fn has(&self, (col, row): Place) -> bool {
        let (cols, rows) = self.glyphs();
        (0..cols).contains(&col) && (0..rows).contains(&row)
    }

    pub fn places(&self) -> impl Iterator<Item = Place> {
        let (cols, rows) = self.glyphs();
        iproduct!(0..rows, 0..cols).map(|(row, col)| (col, row))
    }

    /// The first and the last place of these cells. They may be far off the screen.
    pub fn span(&self, cells: lifelens::Rect) -> lifelens::Rect {
        let place = |cell| {
            let (col, row) = self.view.glyph_of(cell);
            Point::new(col, row)
        };
        lifelens::Rect::spanning(place(cells.top_left()), place(cells.bottom_right()))
    }

    /// The [`dots`](Self::dots) of the world's live cells.
    pub fn live(&self, place: Place) -> u8 {
        self.dots(place, |dot| self.is_lit(dot))
    }

    pub fn is_lit(&self, dot: Point) -> bool {
        self.raster.is_lit(dot)
    }

    /// A bit for each dot of the glyph, in reading order.
    pub fn dots(&self, place: Place, is_lit: impl Fn(Point) -> bool) -> u8 {
        let ((across, down), first) = (self.view.glyph().dots(), self.view.dot_at(place));
        let dots = iproduct!(0..down, 0..across).map(|(dy, dx)| first.offset(dx, dy));
        dots.enumerate().map(|(bit, dot)| u8::from(is_lit(dot)) << bit).sum()
    }

    pub fn characters(&self, dots: u8) -> [char; 2] {
        [match self.view.glyph() {
            Glyph::Wide => '█',
            Glyph::HalfBlock => [' ', '▀', '▄', '█'][usize::from(dots)],
            Glyph::Braille => ratatui::symbols::braille::BRAILLE[usize::from(dots)],
        }; 2]
    }

    /// A place just beyond the area is on its border, where one character has room.
    pub fn put(&self, (col, row): Place, (characters, style): Look, buffer: &mut Buffer) {
        let columns = i64::from(self.view.glyph().columns());
        for (column, character) in (col * columns..(col + 1) * columns).zip(characters) {
            let x = u16::try_from(i64::from(self.area.x) + column);
            let y = u16::try_from(i64::from(self.area.y) + row);
            let has_room = (-1..=self.area.width.into()).contains(&column);
            if let (Ok(x), Ok(y), true) = (x, y, has_room)
                && let Some(cell) = buffer.cell_mut((x, y))
            {
                cell.set_char(character).set_style(style);
            }
        }
    }
}
