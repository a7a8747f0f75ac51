//! Reading the keyboard, the mouse and pastes, so that nothing is mistaken for a command.
//!
//! On Unix the [`decoder`] turns bytes into [`Input`], with the help of [`sequence`] and
//! [`translate`]. On Windows crossterm does that. Either way, [`burst`] then finds the pastes that
//! the terminal did not mark as such. None of these reads a clock, so tests can set the time.

mod burst;
pub mod clicks;
#[cfg(unix)]
mod decoder;
#[cfg(unix)]
mod parser;
mod pasted_text;
#[cfg(unix)]
mod replies;
#[cfg(unix)]
mod sequence;
#[cfg(unix)]
mod translate;
#[cfg(unix)]
mod unix;
// The tests compile the Windows reader everywhere, so that a change cannot break it unnoticed.
#[cfg(any(windows, test))]
#[cfg_attr(unix, expect(dead_code))]
mod windows;

#[cfg(all(test, unix))]
mod tests;

#[cfg(unix)]
pub use unix::{InputThread, discard_unread};
#[cfg(windows)]
pub use windows::{InputThread, discard_unread};

use crate::app::input::key::Key;
use crate::app::input::mouse::Gesture;
use crate::render::colour::Rgb;

/// Something that came from the terminal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    Key(Key),
    Mouse(MouseReport),
    Paste(String),
    /// A path that came all at once but was not marked as a paste. Either a file was dropped on
    /// the window, or a script is answering a question.
    Path(String),
    /// The terminal's answer to the question that follows each frame.
    #[cfg_attr(windows, allow(dead_code, reason = "only Unix terminals are asked"))]
    Acknowledgement,
    #[cfg_attr(windows, allow(dead_code, reason = "only Unix terminals are asked"))]
    Reply(Reply),
    #[cfg(any(windows, test))]
    Resized,
}

/// What the mouse did, and where. The place is counted from 0 at the top left of the screen, in
/// characters unless the terminal has been asked for pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MouseReport {
    pub gesture: Gesture,
    pub x: u16,
    pub y: u16,
}

/// What the terminal says about itself. Each size is a width and a height in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(unix), expect(dead_code, reason = "on Windows crossterm hides the replies"))]
pub enum Reply {
    KittyGraphics,
    Sixel,
    /// The terminal can report the mouse's position in pixels.
    PixelMouse,
    CharacterSize((u16, u16)),
    MaxSixelSize((u16, u16)),
    Background(Rgb),
    /// The cursor's column on the second line, counted from 1.
    CursorColumn(u32),
}

/// A piece of input before it is known which characters were pasted.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Token {
    /// A character, which may be a control character, that was either typed or pasted.
    Char(char),
    /// The end marker of a paste that had already been given up.
    #[cfg(unix)]
    LatePasteEnd,
    Input(Input),
}

/// The key that makes a terminal send `character`.
pub fn key_for(character: char) -> Option<Key> {
    Some(match character {
        '\r' | '\n' => Key::Enter,
        '\t' => Key::Tab,
        '\x08' | '\x7f' => Key::Backspace,
        '\0' => Key::Ctrl(' '),
        '\x01'..='\x1a' => Key::Ctrl(char::from(b'a' - 1 + character as u8)),
        _ if character.is_control() => return None,
        _ => Key::Char(character),
    })
}
