//! A sentence for the status bar.

use std::fmt::Display;
use std::time::Duration;

use crate::message;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    pub tone: Tone,
    pub text: String,
    /// Until when it stays, even if it `is_dismissed`.
    stays_until: Duration,
    is_dismissed: bool,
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
        let text = message::printable(text);
        Self { tone, text, stays_until: Duration::ZERO, is_dismissed: false }
    }

    /// A warning that answers no key, and so may come in the middle of typing.
    pub fn unexpected(text: impl Display, now: Duration) -> Self {
        const TIME_TO_NOTICE: Duration = Duration::from_millis(1500);
        Self { stays_until: now + TIME_TO_NOTICE, ..Self::new(Tone::Warning, text) }
    }

    pub fn dismiss(&mut self) {
        self.is_dismissed = true;
    }

    /// When it goes, once that is known.
    pub fn end(&self) -> Option<Duration> {
        self.is_dismissed.then_some(self.stays_until)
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
