//! A sentence for the user, shown on the last line of the screen.

use std::fmt::Display;
use std::iter;
use std::time::Duration;

use itertools::Itertools;

use crate::files::autosave::ResumedAutosave;
use crate::files::storage::OpenedPattern;
use crate::text::{message, number};

/// A message that stays on the screen until the next command dismisses it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    tone: Tone,
    text: String,
    /// Shorter wordings for a narrow screen, the longest first.
    shorter_texts: Vec<String>,
    /// The time until which the notice stays even if it has been dismissed.
    stays_until: Duration,
    is_dismissed: bool,
}

/// How serious a notice is. The tone decides its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Info,
    Warning,
    /// The warning that a wall has changed the pattern. Further stepping does not dismiss this
    /// warning, because a held key would then remove it before it was read.
    Wall,
    Failure,
}

impl Notice {
    pub fn new(tone: Tone, text: impl Display) -> Self {
        Self {
            tone,
            text: message::printable(text),
            shorter_texts: Vec::new(),
            stays_until: Duration::ZERO,
            is_dismissed: false,
        }
    }

    /// Joins warnings into one notice. Returns `None` if there are no warnings.
    pub fn from_warnings(warnings: &[impl Display]) -> Option<Self> {
        if warnings.is_empty() {
            return None;
        }
        Some(Self::new(Tone::Warning, warnings.iter().join(". ")))
    }

    /// The warnings that came with opening a pattern.
    pub fn for_opened(opened: &OpenedPattern) -> Option<Self> {
        Self::from_warnings(&opened.reading.warnings)
    }

    /// The damage that was met in opening an autosave, or else the warnings of its pattern.
    pub fn for_resumed(resumed: &ResumedAutosave) -> Option<Self> {
        match &resumed.damage {
            Some(damage) => Some(Self::new(Tone::Warning, format_args!("{damage:#}"))),
            None => Self::for_opened(&resumed.opened),
        }
    }

    /// A warning that no key caused. Such a warning may come in the middle of typing, so it stays
    /// long enough to be seen.
    pub fn unexpected(text: impl Display, now: Duration) -> Self {
        const TIME_TO_NOTICE: Duration = Duration::from_millis(1500);
        Self { stays_until: now + TIME_TO_NOTICE, ..Self::new(Tone::Warning, text) }
    }

    /// A remark that leaves the screen by itself.
    pub fn brief(text: impl Display, now: Duration) -> Self {
        const TIME_TO_READ: Duration = Duration::from_secs(3);

        Self { stays_until: now + TIME_TO_READ, is_dismissed: true, ..Self::new(Tone::Info, text) }
    }

    /// The warning that a wall changed `generation`.
    ///
    /// This warning stays for a long time, so it has short wordings and never needs a box that
    /// would cover the world.
    pub fn wall(generation: u128, rewind_key: &str, edges_key: &str) -> Self {
        let generation = number::grouped(generation);
        let remedy = format!("{edges_key} switches edges");
        let text =
            format!("A wall changed generation {generation}: {rewind_key} goes back, {remedy}");
        let shorter_texts =
            vec![format!("A wall interfered: {remedy}"), format!("A wall: try {edges_key}")];
        Self { shorter_texts, ..Self::new(Tone::Wall, text) }
    }

    pub fn tone(&self) -> Tone {
        self.tone
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// The full text, followed by any shorter wordings.
    pub fn wordings(&self) -> impl Iterator<Item = &str> {
        iter::once(&self.text).chain(&self.shorter_texts).map(String::as_str)
    }

    pub fn dismiss(&mut self) {
        self.is_dismissed = true;
    }

    /// When the notice leaves the screen. `None` until it has been dismissed.
    pub fn expiry(&self) -> Option<Duration> {
        self.is_dismissed.then_some(self.stays_until)
    }
}
