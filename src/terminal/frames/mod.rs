//! Turns a finished screen into the bytes of a frame, which hold only what has changed since the last one.

mod pictures;
mod text;

use std::io;

use crossterm::terminal::{BeginSynchronizedUpdate, Clear, ClearType, EndSynchronizedUpdate};
use crossterm::{cursor, queue};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::capabilities::Graphics;
use crate::ui::Picture;
use pictures::PictureEncoder;

/// The lines at the bottom of the screen that say what is going on. They go first in a frame.
const STATUS_ROWS: u16 = 2;

/// The bytes that a changed character takes on average.
const BYTES_PER_CHANGE: usize = 6;

/// A picture may take this many times the budget of text. The terminal's time to decode a picture
/// makes the link look slower than it is.
const PICTURE_BUDGET_FACTOR: usize = 3;

#[derive(Default)]
pub struct FrameEncoder {
    /// The text that the terminal shows. `None` if that is not known.
    shown: Option<Buffer>,
    shown_caret: Option<Position>,
    /// The row at which the last frame was cut short, if it was.
    resume_row: Option<u16>,
    pictures: PictureEncoder,
}

impl FrameEncoder {
    /// Makes the next frame clear the screen and write everything.
    pub fn invalidate(&mut self) {
        self.shown = None;
    }

    /// Whether the last frame left some of the screen for the next.
    pub fn is_unfinished(&self) -> bool {
        self.resume_row.is_some() || self.pictures.is_unfinished()
    }

    /// The escape codes that take any picture off the screen.
    pub fn remove_picture(&mut self) -> Vec<u8> {
        self.pictures.remove()
    }

    /// The bytes that make the terminal show `screen`, or `None` if it does so already.
    ///
    /// The frame stops at the first row that passes `budget` bytes. On a very slow link a whole
    /// frame would take seconds, and the answer to the next key would have to wait behind it.
    pub fn encode(
        &mut self,
        screen: &Buffer,
        caret: Option<Position>,
        picture: Option<(Picture, Graphics)>,
        budget: usize,
    ) -> io::Result<Option<Vec<u8>>> {
        let old_placement = self.pictures.placement();
        let placement = picture.as_ref().map(|(picture, _)| picture.placement);
        let has_moved = old_placement.map(|old| old.area) != placement.map(|new| new.area);
        let mut body = Vec::new();
        let known = self.shown.take().filter(|shown| shown.area == screen.area && !has_moved);
        let mut shown = match known {
            Some(shown) => shown,
            None => {
                body.extend(self.pictures.remove());
                queue!(body, Clear(ClearType::All))?;
                Buffer::empty(screen.area)
            }
        };
        // Even the blank characters of a dialog must be written, to erase the sixels under them.
        if placement != old_placement
            && let Some(hole) = placement.and_then(|new| new.hole)
        {
            for position in hole.positions() {
                shown[position].set_char(char::REPLACEMENT_CHARACTER);
            }
        }
        // The text around a picture is never put off, since it could later cut a hole in the picture.
        let text_budget = if picture.is_some() { usize::MAX } else { budget };
        self.write_text(&mut shown, screen, text_budget, &mut body)?;
        self.shown = Some(shown);
        if let Some((picture, graphics)) = picture {
            let budget = budget.saturating_mul(PICTURE_BUDGET_FACTOR);
            self.pictures.encode(picture, graphics, budget, &mut body)?;
        }
        if body.is_empty() && caret == self.shown_caret {
            return Ok(None);
        }

        let mut bytes = Vec::new();
        queue!(bytes, BeginSynchronizedUpdate, cursor::Hide)?;
        bytes.extend(body);
        if let Some(Position { x, y }) = caret {
            queue!(bytes, cursor::MoveTo(x, y), cursor::Show)?;
        }
        self.shown_caret = caret;
        queue!(bytes, EndSynchronizedUpdate)?;
        Ok(Some(bytes))
    }

    /// Writes the rows of `screen` that differ from `shown`, and brings `shown` up to date.
    fn write_text(
        &mut self,
        shown: &mut Buffer,
        screen: &Buffer,
        budget: usize,
        out: &mut Vec<u8>,
    ) -> io::Result<()> {
        let area = screen.area;
        let all_changes = shown.diff(screen);
        let first_row = self.resume_row.take().unwrap_or(0);
        let mut rows = Vec::from_iter(all_changes.chunk_by(|(_, a, _), (_, b, _)| a == b));
        rows.sort_by_key(|changes| {
            let (_, y, _) = changes[0];
            (y + STATUS_ROWS < area.height, y < first_row)
        });
        let mut changes = Vec::new();
        for row in rows {
            let (_, y, _) = row[0];
            if changes.len() * BYTES_PER_CHANGE > budget {
                self.resume_row = Some(y);
                break;
            }
            changes.extend(row);
            for position in (Rect { y, height: 1, ..area }).positions() {
                shown[position] = screen[position].clone();
            }
        }
        if changes.is_empty() { Ok(()) } else { text::write(&changes, out) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_frame_over_its_budget_starts_with_the_status_and_is_finished_later() {
        let lines = ["one", "two", "three", "four", "PAUSED", "q quit"];
        let screen = Buffer::with_lines(lines);
        let mut encoder = FrameEncoder::default();
        let mut terminal = vt100::Parser::default();
        terminal.process(&encoder.encode(&screen, None, None, 40).unwrap().unwrap());
        assert_eq!(terminal.screen().contents().trim(), "PAUSED\nq quit");
        while encoder.is_unfinished() {
            terminal.process(&encoder.encode(&screen, None, None, 40).unwrap().unwrap());
        }
        assert_eq!(terminal.screen().contents(), lines.join("\n"));
        assert_eq!(encoder.encode(&screen, None, None, 40).unwrap(), None);
    }

    #[test]
    fn every_style_reaches_its_own_characters() {
        use ratatui::style::{Color, Style};
        let colours = [Color::Reset, Color::Cyan, Color::Indexed(37), Color::Rgb(1, 2, 3)];
        let as_shown = [
            vt100::Color::Default,
            vt100::Color::Idx(6),
            vt100::Color::Idx(37),
            vt100::Color::Rgb(1, 2, 3),
        ];
        let mut encoder = FrameEncoder::default();
        let mut terminal = vt100::Parser::default();
        for frame in 0..20_usize {
            // Each frame is a different scramble of symbols and colours.
            let choice = |at: Position, salt: usize| {
                (usize::from(at.x * 7 + at.y * 13) + frame).pow(2) / (salt + 3) % 4
            };
            let mut screen = Buffer::empty(Rect::new(0, 0, 80, 24));
            for at in screen.area.positions() {
                let style = Style::new().fg(colours[choice(at, 1)]).bg(colours[choice(at, 2)]);
                screen[at].set_symbol([" ", "▀", "é", " "][choice(at, 4)]).set_style(style);
            }
            terminal.process(&encoder.encode(&screen, None, None, usize::MAX).unwrap().unwrap());
            for at in screen.area.positions() {
                let cell = terminal.screen().cell(at.y, at.x).unwrap();
                assert_eq!(cell.contents().trim(), screen[at].symbol().trim());
                assert_eq!(cell.bgcolor(), as_shown[choice(at, 2)]);
                assert!(screen[at].symbol() == " " || cell.fgcolor() == as_shown[choice(at, 1)]);
            }
        }
    }
}
