//! Turns a finished screen into the bytes of a frame, which hold only what has changed since the last one.

use std::io;

use crossterm::terminal::{BeginSynchronizedUpdate, Clear, ClearType, EndSynchronizedUpdate};
use crossterm::{cursor, queue};
use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

/// The lines at the bottom of the screen that say what is going on. They go first in a frame.
const STATUS_ROWS: u16 = 2;

#[derive(Default)]
pub struct FrameEncoder {
    /// What the terminal shows. `None` if that is not known.
    shown: Option<Buffer>,
    shown_caret: Option<Position>,
    /// The row at which the last frame was cut short, if it was.
    resume_row: Option<u16>,
}

impl FrameEncoder {
    /// Makes the next frame clear the screen and write everything.
    pub fn invalidate(&mut self) {
        self.shown = None;
    }

    /// Whether the last frame left some rows for the next.
    pub fn is_unfinished(&self) -> bool {
        self.resume_row.is_some()
    }

    /// The bytes that make the terminal show `screen`, or `None` if it does so already.
    ///
    /// The frame stops at the first row that passes `budget` bytes. On a very slow link a whole
    /// frame would take seconds, and the answer to the next key would have to wait behind it.
    pub fn encode(
        &mut self,
        screen: &Buffer,
        caret: Option<Position>,
        budget: usize,
    ) -> io::Result<Option<Vec<u8>>> {
        let area = screen.area;
        let known = self.shown.take().filter(|shown| shown.area == area);
        let must_clear = known.is_none();
        let shown = self.shown.insert(known.unwrap_or_else(|| Buffer::empty(area)));
        let changes = shown.diff(screen);
        let first_row = self.resume_row.take().unwrap_or(0);
        if changes.is_empty() && !must_clear && caret == self.shown_caret {
            return Ok(None);
        }

        let mut bytes = Vec::new();
        queue!(bytes, BeginSynchronizedUpdate)?;
        if must_clear {
            queue!(bytes, Clear(ClearType::All))?;
        }
        let mut rows = Vec::from_iter(changes.chunk_by(|(_, a, _), (_, b, _)| a == b));
        rows.sort_by_key(|changes| {
            let (_, y, _) = changes[0];
            (y + STATUS_ROWS < area.height, y < first_row)
        });
        for changes in rows {
            let (_, y, _) = changes[0];
            if bytes.len() > budget {
                self.resume_row = Some(y);
                break;
            }
            CrosstermBackend::new(&mut bytes).draw(changes.iter().copied())?;
            for position in (Rect { y, height: 1, ..area }).positions() {
                shown[position] = screen[position].clone();
            }
        }
        match caret {
            Some(Position { x, y }) => queue!(bytes, cursor::MoveTo(x, y), cursor::Show)?,
            None => queue!(bytes, cursor::Hide)?,
        }
        self.shown_caret = caret;
        queue!(bytes, EndSynchronizedUpdate)?;
        Ok(Some(bytes))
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
        terminal.process(&encoder.encode(&screen, None, 60).unwrap().unwrap());
        assert_eq!(terminal.screen().contents().trim(), "PAUSED\nq quit");
        while encoder.is_unfinished() {
            terminal.process(&encoder.encode(&screen, None, 60).unwrap().unwrap());
        }
        assert_eq!(terminal.screen().contents(), lines.join("\n"));
        assert_eq!(encoder.encode(&screen, None, 60).unwrap(), None);
    }
}
