//! Finds the pastes that a terminal delivers as plain keys.
//!
//! Windows does that with every paste, and tmux does with `paste-buffer`. A *burst* is a series of
//! characters that come faster than anyone types. A burst that can only be a pattern is a paste,
//! and any other burst stays keys, so that scripts can drive the simulator.

use std::mem;
use std::time::Duration;

use lifelens::internal::MAX_BYTES;

use super::{Input, Token, key_for, pasted_text};

/// The longest gap inside a burst. Every key waits this long, which is too short to notice.
const BURST_GAP: Duration = Duration::from_millis(3);
/// The longest gap between the bursts of one paste, which a network may deliver in pieces.
const PASTE_GAP: Duration = Duration::from_millis(300);
/// The longest that characters are held without proving to be a pattern.
const MAX_UNDECIDED: Duration = Duration::from_millis(600);

#[derive(Default)]
pub struct BurstDetector {
    /// Earlier bursts that are, or may be the start of, a pattern.
    held: String,
    /// The burst that is arriving.
    burst: String,
    /// Whether `held` has been found to be a pattern.
    is_pattern: bool,
    first_arrival: Duration,
    last_arrival: Duration,
}

impl BurstDetector {
    /// Takes the tokens that arrived at the time `now`, and returns the input that is certain.
    pub fn feed(&mut self, tokens: Vec<Token>, now: Duration) -> Vec<Input> {
        let mut inputs = Vec::new();
        for token in tokens {
            match token {
                Token::Char(character) => self.push(character, now),
                // The characters so far are the rest of a paste that stalled, and are no keys.
                #[cfg(unix)]
                Token::LatePasteEnd => *self = Self::default(),
                Token::Input(input @ (Input::Acknowledgement | Input::Reply(_))) => {
                    inputs.push(input)
                }
                Token::Input(input) => {
                    inputs.extend(self.end_burst());
                    inputs.extend(self.release());
                    inputs.push(input);
                }
            }
        }
        // A flood of keys has no gap at which it would be released.
        if !self.is_pattern && now >= self.first_arrival + MAX_UNDECIDED {
            self.hold_burst();
            if !self.is_pattern {
                inputs.extend(self.release());
            }
        }
        inputs
    }

    /// When [`Self::expire`] should be called, if no characters have come by then.
    pub fn deadline(&self) -> Option<Duration> {
        if !self.burst.is_empty() {
            Some(self.last_arrival + BURST_GAP)
        } else if !self.held.is_empty() {
            Some(self.last_arrival + PASTE_GAP)
        } else {
            None
        }
    }

    /// Ends the burst, or stops waiting for more of a paste.
    pub fn expire(&mut self) -> Vec<Input> {
        if self.burst.is_empty() { self.release() } else { self.end_burst() }
    }

    fn push(&mut self, character: char, now: Duration) {
        if self.held.is_empty() && self.burst.is_empty() {
            self.first_arrival = now;
        }
        self.last_arrival = now;
        // A paste that is over the limit will be refused, so the rest of it need not be kept.
        if (self.held.len() + self.burst.len()) as u64 <= MAX_BYTES {
            self.burst.push(character);
        }
    }

    fn end_burst(&mut self) -> Vec<Input> {
        if self.is_typed_key() {
            let key = mem::take(&mut self.burst);
            let mut inputs = self.release();
            inputs.extend(keys(&key));
            return inputs;
        }
        self.hold_burst();
        if self.is_pattern || pasted_text::may_start_pattern(&self.held) {
            return Vec::new();
        }
        self.release()
    }

    /// Whether the burst is one character that came alone, and so was typed. The last piece of a
    /// paste can be that short too, but then it is a mark that ends a pattern.
    fn is_typed_key(&self) -> bool {
        let is_single = self.burst.chars().count() == 1;
        let ends_paste = self.is_pattern && matches!(&*self.burst, "!" | "\n");
        is_single && !ends_paste
    }

    fn hold_burst(&mut self) {
        self.held += &mem::take(&mut self.burst);
        self.is_pattern = self.is_pattern || pasted_text::is_pattern(&self.held);
    }

    /// Gives up the held text, as whatever it has proved to be.
    fn release(&mut self) -> Vec<Input> {
        let text = mem::take(&mut self.held);
        if mem::take(&mut self.is_pattern) {
            vec![Input::Paste(text)]
        } else if pasted_text::is_path(&text) {
            vec![Input::Path(text)]
        } else {
            keys(&text).collect()
        }
    }
}

fn keys(text: &str) -> impl Iterator<Item = Input> {
    text.chars().filter_map(key_for).map(Input::Key)
}
