//! The cells and the cursor, written straight into the buffer.

use itertools::iproduct;
use lifelens::{Point, Raster};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::theme::Theme;
use crate::app::{App, Glyph};

pub(super) fn draw(app: &App, theme: &Theme, area: Rect, buffer: &mut Buffer) {
    let (view, glyph) = (&app.view, app.view.glyph());
    let raster = app.world().raster(view.scale(), view.dots());
    let (limits, cursor) = (app.world().grid().limits(), view.glyph_of(app.cursor));
    for (row, col) in iproduct!(0..area.height, 0..area.width / glyph.columns()) {
        let place = (col.into(), row.into());
        let dot = view.dot_at(place);
        let (characters, style) = match (glyph, lit_dots(&raster, glyph, dot)) {
            (_, lit) if place == cursor => (cursor_characters(glyph, lit), theme.cursor),
            (Glyph::Wide, 0) if limits.contains(dot) => (['·', ' '], theme.faint),
            (_, 0) => continue,
            (Glyph::Wide, _) => (['█'; 2], Style::new()),
            (Glyph::HalfBlock, lit) => ([[' ', '▀', '▄', '█'][usize::from(lit)]; 2], Style::new()),
            (Glyph::Braille, lit) => ([braille(lit); 2], Style::new()),
        };
        for (offset, character) in (0..glyph.columns()).zip(characters) {
            let x = area.x + col * glyph.columns() + offset;
            buffer[(x, area.y + row)].set_char(character).set_style(style);
        }
    }
}

/// A bit for each dot of the glyph that starts at `first`, in reading order.
fn lit_dots(raster: &Raster, glyph: Glyph, first: Point) -> u8 {
    let (across, down) = glyph.dots();
    let dots = iproduct!(0..down, 0..across).map(|(dy, dx)| first.offset(dx, dy));
    dots.enumerate().map(|(bit, dot)| u8::from(raster.is_lit(dot)) << bit).sum()
}

fn braille(lit: u8) -> char {
    ratatui::symbols::braille::BRAILLE[usize::from(lit)]
}

/// The shape alone tells whether anything lives under the cursor.
fn cursor_characters(glyph: Glyph, lit: u8) -> [char; 2] {
    match (glyph, lit) {
        (Glyph::Wide, 0) => ['[', ']'],
        (_, 0) => ['+'; 2],
        _ => ['▓'; 2],
    }
}
