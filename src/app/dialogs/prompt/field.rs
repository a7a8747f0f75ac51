//! What keys do in a prompt.

use tui_input::InputRequest;

use crate::app::input::key::{Direction, Key};

/// How far a key moves through the choices.
pub fn scroll(key: Key) -> Option<isize> {
    const PAGE: isize = 8;
    Some(match key {
        Key::Arrow(Direction::Down) | Key::Ctrl('n') => 1,
        Key::Arrow(Direction::Up) | Key::Ctrl('p') => -1,
        Key::PageDown => PAGE,
        Key::PageUp => -PAGE,
        _ => return None,
    })
}

pub fn request(key: Key) -> Option<InputRequest> {
    Some(match key {
        Key::Char(c) if !c.is_control() => InputRequest::InsertChar(c),
        Key::Backspace => InputRequest::DeletePrevChar,
        Key::Delete => InputRequest::DeleteNextChar,
        Key::Arrow(Direction::Left) => InputRequest::GoToPrevChar,
        Key::Arrow(Direction::Right) => InputRequest::GoToNextChar,
        Key::Home | Key::Ctrl('a') => InputRequest::GoToStart,
        Key::End | Key::Ctrl('e') => InputRequest::GoToEnd,
        Key::Ctrl('w') => InputRequest::DeletePrevWord,
        Key::Ctrl('u') => InputRequest::DeleteLine,
        Key::Ctrl('k') => InputRequest::DeleteTillEnd,
        _ => return None,
    })
}
