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

#[cfg(test)]
mod tests {
    use ratatui::style::Style;

    use super::*;

    #[test]
    fn the_upper_half_of_each_block_becomes_background() {
        let mut buffer = Buffer::with_lines(["█▀▀"]);
        buffer.set_style(buffer.area, Style::new().cyan());
        buffer[(2, 0)].set_bg(Color::Red);
        remove(&mut buffer);

        let mut expected = Buffer::with_lines([" ▄▄"]);
        expected[(0, 0)].set_style(Style::new().cyan().on_cyan());
        expected[(1, 0)].set_style(Style::new().cyan().reversed());
        expected[(2, 0)].set_style(Style::new().red().on_cyan());
        assert_eq!(buffer, expected);
    }
}
