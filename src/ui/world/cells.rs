//! The live and dead cells, and the cursor.

use lifelens::Rect;
use ratatui::buffer::Buffer;

use super::canvas::Canvas;
use crate::app::tab::Tab;
use crate::app::tab::view::viewport::Glyph;
use crate::app::tools::pen::PenMode;
use crate::ui::styles::Styles;

/// Draws the live cells. At the closest zoom, each dead cell within `limits` gets a faint dot.
pub fn draw(limits: Rect, styles: &Styles, canvas: &Canvas, buffer: &mut Buffer) {
    let view = canvas.view();
    for position in canvas.positions() {
        let mask = canvas.live_mask(position);
        if mask != 0 {
            canvas.put(position, (canvas.characters(mask), styles.live), buffer);
        } else if view.glyph() == Glyph::Wide && limits.contains(view.dot_at(position)) {
            canvas.put(position, (['·', ' '], styles.faint), buffer);
        }
    }
}

/// Draws the cursor. Its shape, and not only its colour, tells whether it is on a live cell.
pub fn draw_cursor(tab: &Tab, styles: &Styles, canvas: &Canvas, buffer: &mut Buffer) {
    let position = canvas.view().position_of(tab.cursor());
    if !canvas.contains(position) {
        return;
    }
    let is_on_live_cell = canvas.live_mask(position) != 0
        || tab.tools().stamp().is_some_and(|stamp| stamp.cells().get(stamp.anchor()));
    let characters = match (canvas.view().glyph(), tab.tools().pen()) {
        _ if is_on_live_cell => ['▓'; 2],
        (Glyph::Wide, Some(PenMode::Draw)) => ['<', '>'],
        (Glyph::Wide, Some(PenMode::Erase)) => ['>', '<'],
        (Glyph::Wide, None) => ['[', ']'],
        _ => ['+'; 2],
    };
    canvas.put(position, (characters, styles.cursor), buffer);
}
