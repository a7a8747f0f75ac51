//! Turns one whole escape sequence into the input that it stands for, by way of termina's parser.

use termina::event::{
    KeyCode, KeyEvent, KeyEventKind, Modifiers, MouseButton, MouseEvent, MouseEventKind,
};
use termina::{Event, Parser};

use super::{Input, MouseReport, replies};
use crate::app::input::key::{Direction, Key};
use crate::app::input::mouse::Gesture;

/// The meaning of `sequence`, or `None` if it means nothing to the program.
pub fn translate(sequence: &[u8]) -> Option<Input> {
    if let Some(reply) = replies::parse(sequence) {
        return Some(Input::Reply(reply));
    }
    // Keys and mouse reports are never strings, and are short.
    if !matches!(sequence, [_, b'[' | b'O', ..]) || sequence.len() > 128 {
        return None;
    }
    // termina starts afresh after a byte that it does not expect. An event therefore counts only
    // if the last byte is the one that gives it, and if it is not that byte as a key of its own.
    let (last, start) = sequence.split_last()?;
    let mut parser = Parser::default();
    parser.parse(start, true);
    if parser.pop().is_some() {
        return None;
    }
    parser.parse(&[*last], false);
    match parser.pop()? {
        Event::Key(event) if matches!(event.code, KeyCode::Char(_)) && *last != b'u' => None,
        Event::Key(event) => key(event).map(Input::Key),
        Event::Mouse(event) => mouse(event).map(Input::Mouse),
        _ => None,
    }
}

fn mouse(MouseEvent { kind, column, row, .. }: MouseEvent) -> Option<MouseReport> {
    let gesture = match kind {
        MouseEventKind::Down(MouseButton::Left) => Gesture::Press,
        MouseEventKind::Drag(MouseButton::Left) => Gesture::Drag,
        MouseEventKind::Down(MouseButton::Right) => Gesture::RightPress,
        MouseEventKind::Drag(MouseButton::Right) => Gesture::RightDrag,
        MouseEventKind::Up(_) => Gesture::Release,
        MouseEventKind::ScrollUp => Gesture::WheelUp,
        MouseEventKind::ScrollDown => Gesture::WheelDown,
        _ => return None,
    };
    Some(MouseReport { gesture, x: column, y: row })
}

fn key(KeyEvent { code, modifiers, kind, .. }: KeyEvent) -> Option<Key> {
    if kind == KeyEventKind::Release {
        return None;
    }
    let is_shifted = modifiers.contains(Modifiers::SHIFT);
    let arrow = if is_shifted { Key::ShiftArrow } else { Key::Arrow };
    Some(match code {
        KeyCode::Char(c) if c.is_control() => return None,
        KeyCode::Char(c) if modifiers.contains(Modifiers::CONTROL) => {
            Key::Ctrl(c.to_ascii_lowercase())
        }
        KeyCode::Char(c) => Key::Char(c),
        KeyCode::Left => arrow(Direction::Left),
        KeyCode::Down => arrow(Direction::Down),
        KeyCode::Up => arrow(Direction::Up),
        KeyCode::Right => arrow(Direction::Right),
        KeyCode::Enter => Key::Enter,
        KeyCode::Escape => Key::Esc,
        KeyCode::Tab if is_shifted => Key::ShiftTab,
        KeyCode::Tab => Key::Tab,
        KeyCode::BackTab => Key::ShiftTab,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete if is_shifted => Key::ShiftDelete,
        KeyCode::Delete => Key::Delete,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::Function(number) => Key::Function(number),
        _ => return None,
    })
}
