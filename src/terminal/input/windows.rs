//! The thread that reads the Windows console, through crossterm.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use crossterm::event::{
    self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent,
    MouseEventKind,
};

use super::burst::BurstDetector;
use super::{Input, MouseReport, Token};
use crate::app::input::key::{Direction, Key};
use crate::app::input::mouse::Gesture;

/// How often the thread looks whether it should end, since crossterm's wait cannot be interrupted.
const STOP_CHECK_INTERVAL: Duration = Duration::from_millis(100);

/// Reads the console until it is dropped.
pub struct InputThread {
    is_stopped: Arc<AtomicBool>,
    thread: Option<JoinHandle<()>>,
}

impl InputThread {
    /// Starts the thread. An error is the last that it sends.
    pub fn start(send: impl Fn(io::Result<Input>) + Send + 'static) -> io::Result<Self> {
        let is_stopped = Arc::new(AtomicBool::new(false));
        let flag = is_stopped.clone();
        let thread = thread::spawn(move || {
            if let Err(error) = read_until_stopped(&flag, &send) {
                send(Err(error));
            }
        });
        Ok(Self { is_stopped, thread: Some(thread) })
    }
}

impl Drop for InputThread {
    fn drop(&mut self) {
        self.is_stopped.store(true, Ordering::Relaxed);
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}

/// Throws away the input that has not been read, so that the shell does not get it.
pub fn discard_unread() {
    while event::poll(Duration::ZERO).unwrap_or(false) && event::read().is_ok() {}
}

fn read_until_stopped(
    is_stopped: &AtomicBool,
    send: &impl Fn(io::Result<Input>),
) -> io::Result<()> {
    let start = Instant::now();
    let mut bursts = BurstDetector::default();
    while !is_stopped.load(Ordering::Relaxed) {
        let wait = bursts.deadline().map(|due| due.saturating_sub(start.elapsed()));
        let inputs = if event::poll(wait.unwrap_or(STOP_CHECK_INTERVAL))? {
            bursts.feed(tokens(event::read()?), start.elapsed())
        } else {
            bursts.expire()
        };
        for input in inputs {
            send(Ok(input));
        }
    }
    Ok(())
}

fn tokens(event: Event) -> Vec<Token> {
    let input = match event {
        Event::Key(event) => return key_tokens(event),
        Event::Paste(text) => Some(Input::Paste(text)),
        Event::Mouse(event) => mouse(event).map(Input::Mouse),
        Event::Resize(..) => Some(Input::Resized),
        Event::FocusGained | Event::FocusLost => None,
    };
    input.map(Token::Input).into_iter().collect()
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

fn key_tokens(KeyEvent { code, modifiers, kind, .. }: KeyEvent) -> Vec<Token> {
    if kind == KeyEventKind::Release {
        return Vec::new();
    }
    let ctrl = modifiers.contains(KeyModifiers::CONTROL);
    let alt = modifiers.contains(KeyModifiers::ALT);
    let key = |key| Token::Input(Input::Key(key));
    match code {
        // AltGr comes as Ctrl+Alt, with the character that it makes.
        KeyCode::Char(c) if ctrl == alt => vec![Token::Char(c)],
        // Alt and a key mean Esc and that key, as they do on Unix.
        KeyCode::Char(c) if alt => vec![key(Key::Esc), Token::Char(c)],
        KeyCode::Char('h') => vec![key(Key::Backspace)],
        KeyCode::Char('j') => vec![Token::Char('\n')],
        KeyCode::Char(c) => vec![key(Key::Ctrl(c.to_ascii_lowercase()))],
        // A pasted line feed comes as Ctrl+Enter.
        KeyCode::Enter if ctrl => vec![Token::Char('\n')],
        KeyCode::Enter => vec![Token::Char('\r')],
        KeyCode::Tab => vec![Token::Char('\t')],
        _ => special_key(code, modifiers).map(key).into_iter().collect(),
    }
}

fn special_key(code: KeyCode, modifiers: KeyModifiers) -> Option<Key> {
    let arrow = if modifiers.contains(KeyModifiers::SHIFT) { Key::ShiftArrow } else { Key::Arrow };
    Some(match code {
        KeyCode::Left => arrow(Direction::Left),
        KeyCode::Down => arrow(Direction::Down),
        KeyCode::Up => arrow(Direction::Up),
        KeyCode::Right => arrow(Direction::Right),
        KeyCode::Esc => Key::Esc,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete if modifiers.contains(KeyModifiers::SHIFT) => Key::ShiftDelete,
        KeyCode::Delete => Key::Delete,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::F(number) => Key::Function(number),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn inputs(events: impl IntoIterator<Item = KeyEvent>) -> Vec<Input> {
        let mut bursts = BurstDetector::default();
        let mut inputs = Vec::new();
        for event in events {
            inputs.extend(bursts.feed(tokens(Event::Key(event)), Duration::ZERO));
        }
        while bursts.deadline().is_some() {
            inputs.extend(bursts.expire());
        }
        inputs
    }

    #[test]
    fn modifiers_are_normalised() {
        let pressed = |c, modifiers| inputs([KeyEvent::new(KeyCode::Char(c), modifiers)]);
        assert_eq!(pressed('G', KeyModifiers::SHIFT), [Input::Key(Key::Char('G'))]);
        let ctrl_shift = KeyModifiers::CONTROL | KeyModifiers::SHIFT;
        assert_eq!(pressed('C', ctrl_shift), [Input::Key(Key::Ctrl('c'))]);
        assert_eq!(pressed('q', KeyModifiers::ALT), [Key::Esc, Key::Char('q')].map(Input::Key));
    }

    #[test]
    fn a_pattern_that_comes_as_presses_and_releases_is_a_paste() {
        let text = "#N Rabbits\ro3b3o$3o2bo$bo!";
        let events = text.chars().flat_map(|c| {
            let code = if c == '\r' { KeyCode::Enter } else { KeyCode::Char(c) };
            [KeyEventKind::Press, KeyEventKind::Release]
                .map(|kind| KeyEvent::new_with_kind(code, KeyModifiers::NONE, kind))
        });
        assert_eq!(inputs(events), [Input::Paste(text.into())]);
    }
}
