//! Decides when the work is autosaved, and knows what could not be.

use std::collections::{HashMap, VecDeque};
use std::mem;
use std::time::Duration;

use anyhow::{Error, Result};

use crate::files::autosave::{AutosaveSlot, Draft, SavedState};

/// How long a change may go unwritten.
pub const AFTER_AN_EDIT: Duration = Duration::from_millis(500);
pub const AFTER_A_STEP: Duration = Duration::from_secs(60);

/// A world at rest for this long is written in any case.
const AT_REST: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct Keeper {
    /// Until something changes there is nothing to keep, and earlier autosaves stay the newest.
    has_changed: bool,
    unwritten: Option<Unwritten>,
    writing: VecDeque<(AutosaveSlot, SavedState)>,
    /// The slots with work that no file has.
    unsaved: HashMap<AutosaveSlot, Written>,
    last_slot: u64,
    has_warned: bool,
}

#[derive(PartialEq)]
enum Written {
    Yes,
    No,
}

struct Unwritten {
    draft: Draft,
    changed: Duration,
    due: Duration,
}

impl Keeper {
    pub fn new_slot(&mut self) -> AutosaveSlot {
        self.last_slot += 1;
        AutosaveSlot(self.last_slot)
    }

    pub fn has_changed(&self) -> bool {
        self.has_changed
    }

    pub fn writing(&self) -> usize {
        self.writing.len()
    }

    pub fn has_lost_work(&self) -> bool {
        self.unsaved.values().any(|written| *written == Written::No)
    }

    pub fn has_unsaved_work(&self) -> bool {
        !self.unsaved.is_empty()
    }

    /// Returns the unwritten draft of another pattern, which must now be written or be lost.
    pub fn note(&mut self, draft: Draft, now: Duration, patience: Duration) -> Option<Draft> {
        let displaced = self.unwritten.take_if(|earlier| earlier.draft.slot != draft.slot);
        let due = self.unwritten.iter().map(|earlier| earlier.due).fold(now + patience, Ord::min);
        (self.has_changed, self.unwritten) = (true, Some(Unwritten { draft, changed: now, due }));
        displaced.map(|earlier| earlier.draft)
    }

    /// One write waits for the last, so that a slow disk builds no queue.
    pub fn due(&self, is_at_rest: bool) -> Option<Duration> {
        let Unwritten { changed, due, .. } = self.unwritten.as_ref()?;
        let due = if is_at_rest { (*changed + AT_REST).min(*due) } else { *due };
        self.writing.is_empty().then_some(due)
    }

    pub fn begin(&mut self, draft: &Draft) {
        self.unwritten.take_if(|unwritten| unwritten.draft.slot == draft.slot);
        self.writing.push_back((draft.slot, draft.saved_state));
    }

    /// Returns the error if it is the first.
    pub fn end(&mut self, result: Result<()>) -> Option<Error> {
        match self.writing.pop_front()? {
            (slot, SavedState::Unsaved) if result.is_ok() => {
                self.unsaved.insert(slot, Written::Yes)
            }
            (slot, SavedState::Unsaved) => self.unsaved.insert(slot, Written::No),
            (slot, _) => self.unsaved.remove(&slot),
        };
        result.err().filter(|_| !mem::replace(&mut self.has_warned, true))
    }
}
