//! Decides when the work is autosaved, and remembers which autosaves failed.

use std::collections::{HashMap, VecDeque};
use std::mem;
use std::time::Duration;

use anyhow::{Error, Result};

use crate::files::autosave::{AutosaveSlot, Draft, SavedState, SavedView, TabId};

/// The longest that an edit waits to be autosaved.
pub(in crate::app::tab) const DELAY_AFTER_EDIT: Duration = Duration::from_millis(500);

/// The longest that a step waits to be autosaved. A step is easily repeated, so it can wait longer.
pub(in crate::app::tab) const DELAY_AFTER_STEP: Duration = Duration::from_secs(60);

/// A paused world that has not changed for this long is autosaved, whatever its delay.
const DELAY_WHEN_IDLE: Duration = Duration::from_secs(1);

/// The autosaves that are due, being written, and written.
#[derive(Default)]
pub struct AutosaveSchedule {
    /// Until something changes there is nothing to keep, and earlier autosaves stay the newest.
    has_changed: bool,
    scheduled: Option<ScheduledDraft>,
    /// The drafts to write now, which the reducer has not yet collected.
    outgoing: Vec<Draft>,
    /// The writes whose results have not arrived, the oldest first.
    in_flight: VecDeque<(AutosaveSlot, SavedState)>,
    /// For each slot whose work is in no file of the user's, how its latest write went.
    unsaved_slots: HashMap<AutosaveSlot, WriteStatus>,
    last_slot: u64,
    /// The cursor and the view of the latest draft that was sent to be written.
    written_view: Option<SavedView>,
    has_reported_failure: bool,
}

#[derive(PartialEq)]
enum WriteStatus {
    Written,
    Failed,
}

/// The latest state of the work, waiting for its time to be written.
struct ScheduledDraft {
    draft: Draft,
    changed_at: Duration,
    due: Duration,
}

impl AutosaveSchedule {
    pub fn writes_in_flight(&self) -> usize {
        self.in_flight.len()
    }

    /// Whether some work is neither in a file of the user's nor in an autosave.
    pub fn has_failed_to_keep_work(&self) -> bool {
        self.unsaved_slots.values().any(|status| *status == WriteStatus::Failed)
    }

    /// Whether some work, of this document or an earlier one, is in no file of the user's.
    pub fn has_unsaved_work(&self) -> bool {
        !self.unsaved_slots.is_empty()
    }

    pub(in crate::app::tab) fn has_changed(&self) -> bool {
        self.has_changed
    }

    /// Whether the latest write has all the changes, and this cursor and view.
    pub(in crate::app::tab) fn is_up_to_date(&self, view: SavedView) -> bool {
        self.scheduled.is_none() && self.written_view == Some(view)
    }

    pub(in crate::app::tab) fn new_slot(&mut self, tab: TabId) -> AutosaveSlot {
        self.last_slot += 1;
        AutosaveSlot { tab, number: self.last_slot }
    }

    /// Schedules `draft` to be written within `delay`, in place of an earlier draft of its slot.
    /// A scheduled draft of another slot is written at once, since nothing will replace it.
    pub(in crate::app::tab) fn schedule(&mut self, draft: Draft, now: Duration, delay: Duration) {
        let mut due = now + delay;
        match self.scheduled.take() {
            Some(earlier) if earlier.draft.slot == draft.slot => due = due.min(earlier.due),
            Some(earlier) => self.start_write(earlier.draft),
            None => {}
        }
        self.has_changed = true;
        self.scheduled = Some(ScheduledDraft { draft, changed_at: now, due });
    }

    /// When the scheduled draft should be written.
    ///
    /// Nothing is due while a write is in flight, so that a slow disk builds up no queue.
    pub(in crate::app::tab) fn due(&self, is_paused: bool) -> Option<Duration> {
        if !self.in_flight.is_empty() {
            return None;
        }
        let scheduled = self.scheduled.as_ref()?;
        if is_paused {
            Some(scheduled.due.min(scheduled.changed_at + DELAY_WHEN_IDLE))
        } else {
            Some(scheduled.due)
        }
    }

    /// Writes the scheduled draft now.
    pub(in crate::app::tab) fn flush(&mut self) {
        if let Some(scheduled) = self.scheduled.take() {
            self.start_write(scheduled.draft);
        }
    }

    pub(in crate::app::tab) fn take_outgoing(&mut self) -> Vec<Draft> {
        mem::take(&mut self.outgoing)
    }

    /// Records the result of the oldest write. Returns its error if it is the first to fail, since
    /// the user needs to be told only once.
    pub(in crate::app::tab) fn finish_write(&mut self, result: Result<()>) -> Option<Error> {
        let (slot, saved_state) = self.in_flight.pop_front()?;
        if saved_state == SavedState::Unsaved {
            let status = if result.is_ok() { WriteStatus::Written } else { WriteStatus::Failed };
            self.unsaved_slots.insert(slot, status);
        } else {
            self.unsaved_slots.remove(&slot);
        }
        let error = result.err()?;
        if self.has_reported_failure {
            return None;
        }
        self.has_reported_failure = true;
        Some(error)
    }

    fn start_write(&mut self, draft: Draft) {
        self.in_flight.push_back((draft.slot, draft.saved_state));
        self.written_view = Some(draft.saved_view);
        self.outgoing.push(draft);
    }
}
