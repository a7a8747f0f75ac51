//! The cells and the cursor.

use lifelens::Rect;
use ratatui::buffer::Buffer;

use crate::app::{App, Glyph, Ink, Tool};
use crate::ui::styles::Styles;
use crate::ui::world::canvas::Canvas;

pub(in crate::ui) fn draw(limits: Rect, styles: &Styles, canvas: &Canvas, buffer: &mut Buffer) {
    for place in canvas.places() {
        let look = match (canvas.view.glyph(), canvas.live(place)) {
            (Glyph::Wide, 0) if limits.contains(canvas.view.dot_at(place)) => {
                (['·', ' '], styles.faint)
            }
            (_, 0) => continue,
            (_, dots) => (canvas.characters(dots), styles.live),
        };
        canvas.put(place, look, buffer);
    }
}

/// The shape alone tells whether anything is under the cursor.
pub(in crate::ui) fn draw_cursor(app: &App, styles: &Styles, canvas: &Canvas, buffer: &mut Buffer) {
    let place = canvas.view.glyph_of(app.cursor);
    if !canvas.has(place) {
        return;
    }
    let is_lit = canvas.live(place) != 0
        || app.stamp().is_some_and(|stamp| stamp.pose.cells.get(stamp.pose.handle));
    let characters = match (canvas.view.glyph(), &app.hand.tool) {
        _ if is_lit => ['▓'; 2],
        (Glyph::Wide, Tool::Pen(Ink::Draw)) => ['<', '>'],
        (Glyph::Wide, Tool::Pen(Ink::Erase)) => ['>', '<'],
        (Glyph::Wide, _) => ['[', ']'],
        _ => ['+'; 2],
    };
    canvas.put(place, (characters, styles.cursor), buffer);
}
