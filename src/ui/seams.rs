//! Rewrites the blocks of a finished screen so that they join.
//!
//! In xterm and some other terminals, `█` and `▀` stop a pixel short of the line above. A character's
//! background has no such gap, so it takes the place of the upper half.

use ratatui::buffer::Buffer;
use ratatui::style::{Color, Modifier};

pub fn remove(buffer: &mut Buffer) {
    for cell in buffer.content.iter_mut().filter(|cell| cell.fg != Color::Reset) {
        let (fg, bg) = (cell.fg, cell.bg);
        match cell.symbol() {
            "█" => {
                cell.set_char(' ').set_bg(fg);
            }
            // The terminal's own background can become a foreground only by reversing.
            "▀" if bg == Color::Reset => cell.set_char('▄').modifier.insert(Modifier::REVERSED),
            "▀" => {
                cell.set_char('▄').set_fg(bg).set_bg(fg);
            }
            _ => {}
        }
    }
}
