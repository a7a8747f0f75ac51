//! Turns the state into the bytes of a frame, which hold only what has changed since the last one.

use std::cell::RefCell;
use std::io::{self, Write};
use std::rc::Rc;

use crossterm::queue;
use crossterm::terminal::{BeginSynchronizedUpdate, EndSynchronizedUpdate};
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;

use crate::app::App;
use crate::ui;

pub struct FrameEncoder {
    terminal: Terminal<CrosstermBackend<SharedBuffer>>,
    buffer: SharedBuffer,
    /// The bytes of the last frame. `None` if the next frame must write everything.
    last_frame: Option<Vec<u8>>,
}

/// Where ratatui writes. ratatui owns its writer, so the bytes are fetched through a second handle.
#[derive(Clone, Default)]
struct SharedBuffer(Rc<RefCell<Vec<u8>>>);

impl Write for SharedBuffer {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.borrow_mut().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl FrameEncoder {
    pub fn new() -> io::Result<Self> {
        let buffer = SharedBuffer::default();
        let terminal = Terminal::new(CrosstermBackend::new(buffer.clone()))?;
        Ok(Self { terminal, buffer, last_frame: None })
    }

    /// Makes the next frame clear the screen and write everything.
    pub fn invalidate(&mut self) {
        self.last_frame = None;
    }

    /// The bytes that bring the screen up to date, or `None` if it is so already.
    pub fn encode(&mut self, app: &App) -> io::Result<Option<Vec<u8>>> {
        if self.last_frame.is_none() {
            // `Terminal::clear` would ask the terminal where its cursor is, and wait for the answer.
            let size = self.terminal.size()?;
            self.terminal.resize(size.into())?;
        }
        self.terminal.draw(|frame| ui::draw(app, frame))?;
        let frame = self.buffer.0.take();
        // ratatui ends every frame by resetting the colours and placing the cursor. A frame that
        // only repeats the end of the last one therefore changes nothing.
        if self.last_frame.as_ref().is_some_and(|last| last.ends_with(&frame)) {
            return Ok(None);
        }
        let mut bytes = Vec::new();
        queue!(bytes, BeginSynchronizedUpdate)?;
        bytes.extend(&frame);
        queue!(bytes, EndSynchronizedUpdate)?;
        self.last_frame = Some(frame);
        Ok(Some(bytes))
    }
}
