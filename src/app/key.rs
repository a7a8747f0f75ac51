//! Keys and the mouse as the reducer knows them, whatever the terminal sent.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Ctrl(char),
    Arrow(Direction),
    ShiftArrow(Direction),
    Enter,
    Esc,
    Tab,
    Backspace,
    Delete,
    Home,
    End,
    PageUp,
    PageDown,
    Function(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Left,
    Down,
    Up,
    Right,
}

/// A press or a drag is of the left button unless it says otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mouse {
    Press,
    Drag,
    RightPress,
    RightDrag,
    Release,
    WheelUp,
    WheelDown,
}

impl Direction {
    pub fn unit(self) -> (i64, i64) {
        match self {
            Self::Left => (-1, 0),
            Self::Down => (0, 1),
            Self::Up => (0, -1),
            Self::Right => (1, 0),
        }
    }

    fn arrow(self) -> char {
        match self {
            Self::Left => '←',
            Self::Down => '↓',
            Self::Up => '↑',
            Self::Right => '→',
        }
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Char(' ') => f.write_str("Space"),
            Self::Char(c) => write!(f, "{c}"),
            Self::Ctrl(c) => write!(f, "Ctrl-{}", c.to_ascii_uppercase()),
            Self::Arrow(direction) => write!(f, "{}", direction.arrow()),
            Self::ShiftArrow(direction) => write!(f, "⇧{}", direction.arrow()),
            Self::Delete => f.write_str("Del"),
            Self::PageUp => f.write_str("PgUp"),
            Self::PageDown => f.write_str("PgDn"),
            Self::Function(n) => write!(f, "F{n}"),
            named => write!(f, "{named:?}"),
        }
    }
}
