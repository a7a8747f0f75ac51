//! Keys as the reducer knows them, and their names in the help and the config.

use std::fmt;
use std::str::FromStr;

use anyhow::{Error, Result, bail};
use itertools::Itertools;

use crate::text::fuzzy;

/// A key press, whatever bytes the terminal sent for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Key {
    Char(char),
    Ctrl(char),
    Arrow(Direction),
    ShiftArrow(Direction),
    Enter,
    Esc,
    Tab,
    ShiftTab,
    Backspace,
    Delete,
    ShiftDelete,
    Home,
    End,
    PageUp,
    PageDown,
    Function(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    Left,
    Down,
    Up,
    Right,
}

impl Direction {
    const ALL: [Self; 4] = [Self::Left, Self::Down, Self::Up, Self::Right];

    /// One step in this direction, as a change in x and y.
    pub fn unit(self) -> (i64, i64) {
        match self {
            Self::Left => (-1, 0),
            Self::Down => (0, 1),
            Self::Up => (0, -1),
            Self::Right => (1, 0),
        }
    }
}

impl Key {
    pub fn digit(self) -> Option<u32> {
        if let Self::Char(c) = self { c.to_digit(10) } else { None }
    }

    /// The names of several keys, separated by spaces. The four arrows are written as one word.
    pub fn list(keys: &[Self]) -> String {
        Self::group_name(keys).map_or_else(|| keys.iter().join(" "), str::to_owned)
    }

    /// The one word for these keys, if they have one.
    pub fn group_name(keys: &[Self]) -> Option<&'static str> {
        if keys == Direction::ALL.map(Self::Arrow) {
            Some("arrows")
        } else if keys == Direction::ALL.map(Self::ShiftArrow) {
            Some("Shift-arrows")
        } else {
            None
        }
    }

    /// Every name of a key that is longer than one character, with the key that it names.
    fn names() -> impl Iterator<Item = (String, Self)> {
        use Key::*;
        let keys =
            [Char(' '), Enter, Esc, Tab, ShiftTab, Backspace, Delete, Home, End, PageUp, PageDown]
                .into_iter()
                .chain(Direction::ALL.into_iter().flat_map(|way| [Arrow(way), ShiftArrow(way)]))
                .chain([ShiftDelete, Ctrl(' ')])
                .chain((1..=12).map(Function))
                .chain(('a'..='z').map(Ctrl));
        let aliases = [
            ("Return", Enter),
            ("Escape", Esc),
            ("Delete", Delete),
            ("Shift-Delete", ShiftDelete),
            ("PageUp", PageUp),
            ("PageDown", PageDown),
        ];
        keys.map(|key| (key.to_string(), key)).chain(aliases.map(|(name, key)| (name.into(), key)))
    }
}

/// Parses every name that `Display` writes. Case does not matter in a name, and `C-r` and `Ctrl+R`
/// both mean `Ctrl-R`.
impl FromStr for Key {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        if let Ok(c) = text.chars().exactly_one()
            && !c.is_control()
        {
            return Ok(Self::Char(c));
        }
        let name = text.replace('+', "-");
        let name = match name.to_lowercase().split_once('-') {
            Some(("c" | "control", letter)) => format!("Ctrl-{letter}"),
            Some(("alt" | "meta" | "m" | "a", _)) => {
                bail!("terminals send Alt as Esc, so it cannot be bound")
            }
            Some(("shift", key)) if key.len() == 1 => {
                bail!("write the character that Shift makes, such as G")
            }
            _ => name,
        };
        match fuzzy::find_named("key", &name, Self::names())? {
            key @ Self::Ctrl('h' | 'i' | 'j' | 'm') => {
                bail!("terminals send {key} as Backspace, Tab or Enter")
            }
            key => Ok(key),
        }
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Char(' ') => f.write_str("Space"),
            Self::Char(c) => write!(f, "{c}"),
            Self::Ctrl(' ') => f.write_str("Ctrl-Space"),
            Self::Ctrl(c) => write!(f, "Ctrl-{}", c.to_ascii_uppercase()),
            Self::Arrow(direction) => write!(f, "{direction:?}"),
            Self::ShiftArrow(direction) => write!(f, "Shift-{direction:?}"),
            Self::ShiftTab => f.write_str("Shift-Tab"),
            Self::Delete => f.write_str("Del"),
            Self::ShiftDelete => f.write_str("Shift-Del"),
            Self::PageUp => f.write_str("PgUp"),
            Self::PageDown => f.write_str("PgDn"),
            Self::Function(n) => write!(f, "F{n}"),
            named => write!(f, "{named:?}"),
        }
    }
}
