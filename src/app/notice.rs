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
}
