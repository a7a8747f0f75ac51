//! The input thread, which turns crossterm's events into the reducer's actions.
//!
//! The thread blocks on the terminal, so it is never joined.

use std::sync::mpsc::Sender;
use std::thread;

use crossterm::event::{
    Event as CrosstermEvent, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton,
    MouseEvent, MouseEventKind,
};

use super::event::Event;
use crate::app::Action;
use crate::app::input::key::{Direction, Key};
use crate::app::input::mouse::{Gesture, MouseInput};
use crate::ui;

pub fn listen(events: Sender<Event>) {
    thread::spawn(move || {
        loop {
            let translated = match crossterm::event::read() {
                Ok(event) => translate(event),
                Err(error) => {
                    let _ = events.send(Event::InputFailed(error));
                    return;
                }
            };
            for event in translated {
                if events.send(event).is_err() {
                    return;
                }
            }
        }
    });
}

fn translate(event: CrosstermEvent) -> Vec<Event> {
    match event {
        CrosstermEvent::Key(event) => {
            keys(event).into_iter().map(Action::Key).map(Event::Action).collect()
        }
        CrosstermEvent::Paste(text) => vec![Event::Action(Action::Paste(text))],
        CrosstermEvent::Mouse(event) => mouse(event).into_iter().map(Event::Action).collect(),
        CrosstermEvent::Resize(..) => vec![Event::Resized],
        _ => Vec::new(),
    }
}

fn mouse(MouseEvent { kind, column, row, .. }: MouseEvent) -> Option<Action> {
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
    Some(Action::Mouse(MouseInput { gesture, position: ui::viewport_position(column, row) }))
}

/// The keys that one event stands for. There can be none, one or two.
fn keys(KeyEvent { code, modifiers, kind, .. }: KeyEvent) -> Vec<Key> {
    if kind == KeyEventKind::Release {
        return Vec::new();
    }
    let ctrl = modifiers.contains(KeyModifiers::CONTROL);
    let alt = modifiers.contains(KeyModifiers::ALT);
    match code {
        // Windows sends AltGr as Ctrl+Alt, with the character that it makes.
        KeyCode::Char(c) if ctrl && alt && cfg!(windows) => vec![Key::Char(c)],
        // Esc with another key right after it looks like Alt and that key.
        KeyCode::Char(_) | KeyCode::Enter if alt => {
            [vec![Key::Esc], keys(KeyEvent::new(code, modifiers - KeyModifiers::ALT))].concat()
        }
        // Ctrl-H and Ctrl-J are the control codes of Backspace and of a line feed.
        KeyCode::Char('h') if ctrl => vec![Key::Backspace],
        KeyCode::Char('j') if ctrl => vec![Key::Enter],
        KeyCode::Char(c) if ctrl => vec![Key::Ctrl(c.to_ascii_lowercase())],
        _ => plain_key(code, modifiers).into_iter().collect(),
    }
}

fn plain_key(code: KeyCode, modifiers: KeyModifiers) -> Option<Key> {
    let arrow = if modifiers.contains(KeyModifiers::SHIFT) { Key::ShiftArrow } else { Key::Arrow };
    Some(match code {
        KeyCode::Char(c) => Key::Char(c),
        KeyCode::Left => arrow(Direction::Left),
        KeyCode::Down => arrow(Direction::Down),
        KeyCode::Up => arrow(Direction::Up),
        KeyCode::Right => arrow(Direction::Right),
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Esc,
        KeyCode::Tab => Key::Tab,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::F(n) => Key::Function(n),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn modifiers_are_normalised() {
        let pressed = |c, modifiers| keys(KeyEvent::new(KeyCode::Char(c), modifiers));
        assert_eq!(pressed('G', KeyModifiers::SHIFT), [Key::Char('G')]);
        assert_eq!(pressed('C', KeyModifiers::CONTROL | KeyModifiers::SHIFT), [Key::Ctrl('c')]);
        assert_eq!(pressed('q', KeyModifiers::ALT), [Key::Esc, Key::Char('q')]);
    }

    #[test]
    fn a_release_is_no_key() {
        let release =
            KeyEvent::new_with_kind(KeyCode::Enter, KeyModifiers::NONE, KeyEventKind::Release);
        assert_eq!(keys(release), []);
    }
}
