//! A sentence for the status bar.

use std::fmt::Display;

use crate::message;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    pub tone: Tone,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Warning,
    /// A warning that outlasts further stepping, so that a held key cannot sweep it away unread.
    Wall,
    Failure,
}

impl Notice {
    pub fn new(tone: Tone, text: impl Display) -> Self {
        Self { tone, text: message::printable(text) }
    }

    /// The text, then briefer ones. The wall's notice stays long, so it must never cover the world.
    pub fn wordings(&self) -> impl Iterator<Item = &str> {
        let briefer: &[&str] = match self.tone {
            Tone::Wall => &["A wall interfered: w switches edges", "A wall: try w"],
            _ => &[],
        };
        [self.text.as_str()].into_iter().chain(briefer.iter().copied())
    }
}
