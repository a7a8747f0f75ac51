//! Puts notices on the last line.

use std::fmt::Display;
use std::path::Path;

use itertools::Itertools;

use crate::app::notice::{Notice, Tone};
use crate::app::state::App;

impl App {
    /// What to type for the command of this name, as the user has bound it.
    pub fn key(&self, name: &str) -> String {
        self.keymap().way_to(name)
    }

    pub(in crate::app) fn say(&mut self, tone: Tone, text: impl Display) {
        self.notice = Some(Notice::new(tone, text));
    }

    pub(in crate::app) fn warn_of(&mut self, warnings: &[impl Display]) {
        if !warnings.is_empty() {
            self.say(Tone::Warning, warnings.iter().join(". "));
        }
    }

    /// Adds a warning to any that is shown.
    pub fn warn_too(&mut self, text: String) {
        let shown = self.notice.take().map(|notice| notice.text);
        self.warn_of(&shown.into_iter().chain([text]).collect_vec());
    }

    /// Says why a key did nothing. Unlike a failure, it lets the keys behind it have their turn.
    pub(in crate::app) fn explain(&mut self, reason: impl Display) {
        self.say(Tone::Warning, reason);
    }

    /// What was typed after a failed order was meant for its success, so it is dropped.
    pub(in crate::app) fn fail(&mut self, cause: impl Display) {
        self.queue.drop_waiting();
        self.say(Tone::Failure, cause);
    }

    pub(in crate::app) fn refuse_to_replace(&mut self, path: &Path) {
        self.fail(format_args!("Not saved: {} exists", path.display()));
    }
}
