//! A sentence for the status bar.

use std::fmt::Display;
use std::time::Duration;

use crate::text::message;
use crate::text::number;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    pub tone: Tone,
    pub text: String,
    /// For where the text has no room, the longest first.
    briefer: Vec<String>,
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
        Self { tone, text, briefer: Vec::new(), stays_until: Duration::ZERO, is_dismissed: false }
    }

    /// A warning that answers no key, and so may come in the middle of typing.
    pub fn unexpected(text: impl Display, now: Duration) -> Self {
        const TIME_TO_NOTICE: Duration = Duration::from_millis(1500);
        Self { stays_until: now + TIME_TO_NOTICE, ..Self::new(Tone::Warning, text) }
    }

    /// It stays long, so it must never cover the world. The keys go to the start and change the edges.
    pub fn wall(generation: u128, start: &str, edges: &str) -> Self {
        let (generation, remedy) = (number::grouped(generation), format!("{edges} switches edges"));
        let text = format!("A wall changed generation {generation}: {start} goes back, {remedy}");
        let briefer = vec![format!("A wall interfered: {remedy}"), format!("A wall: try {edges}")];
        Self { briefer, ..Self::new(Tone::Wall, text) }
    }

    pub fn dismiss(&mut self) {
        self.is_dismissed = true;
    }

    /// When it goes, once that is known.
    pub fn end(&self) -> Option<Duration> {
        self.is_dismissed.then_some(self.stays_until)
    }

    pub fn wordings(&self) -> impl Iterator<Item = &str> {
        [&self.text].into_iter().chain(&self.briefer).map(String::as_str)
    }
}
