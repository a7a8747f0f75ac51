//! The cells and the cursor.

use lifelens::World;
use ratatui::buffer::Buffer;
use ratatui::style::Style;

use super::canvas::Canvas;
use super::theme::Theme;
use crate::app::{App, Glyph, Ink, Tool};

pub(super) fn draw(world: &World, theme: &Theme, canvas: Canvas, buffer: &mut Buffer) {
    let (raster, limits) = (canvas.raster(world), world.grid().limits());
    for place in canvas.places() {
        let look = match (canvas.view.glyph(), canvas.dots(place, |dot| raster.is_lit(dot))) {
            (Glyph::Wide, 0) if limits.contains(canvas.view.dot_at(place)) => {
                (['·', ' '], theme.faint)
            }
            (_, 0) => continue,
            (_, dots) => (canvas.characters(dots), Style::new()),
        };
        canvas.put(place, look, buffer);
    }
}

/// The shape alone tells whether anything is under the cursor.
pub(super) fn draw_cursor(app: &App, theme: &Theme, canvas: Canvas, buffer: &mut Buffer) {
    let place = canvas.view.glyph_of(app.cursor);
    if !canvas.places().any(|shown| shown == place) {
        return;
    }
    let (first, (across, down)) = (canvas.view.dot_at(place), canvas.view.glyph().dots());
    let dots = lifelens::Rect::spanning(first, first.offset(across - 1, down - 1));
    let raster = app.world().raster(canvas.view.scale(), dots);
    let is_lit = canvas.dots(place, |dot| raster.is_lit(dot)) != 0
        || app.stamp().is_some_and(|stamp| stamp.pose.cells.get(stamp.pose.handle));
    let characters = match (canvas.view.glyph(), &app.tool) {
        _ if is_lit => ['▓'; 2],
        (Glyph::Wide, Tool::Pen(Ink::Draw)) => ['<', '>'],
        (Glyph::Wide, Tool::Pen(Ink::Erase)) => ['>', '<'],
        (Glyph::Wide, _) => ['[', ']'],
        _ => ['+'; 2],
    };
    canvas.put(place, (characters, theme.cursor), buffer);
}
