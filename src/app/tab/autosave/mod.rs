//! What a tab autosaves. [`schedule`] decides when, and [`keeping`] decides into which slot.

pub(super) mod keeping;
pub mod schedule;

use std::time::Duration;

use anyhow::{Error, Result};

use super::Tab;
use super::history::Authorship;
use crate::app::tools::cell_sets::occupied;
use crate::files::autosave::{Draft, SavedState, WorkKind};
use schedule::{AutosaveSchedule, DELAY_AFTER_EDIT};

impl Tab {
    pub fn autosave_schedule(&self) -> &AutosaveSchedule {
        &self.autosave
    }

    /// What to autosave if the program ended now. `None` if nothing has changed since it started.
    pub fn draft(&self) -> Option<Draft> {
        self.autosave.has_changed().then(|| self.make_draft())
    }

    /// When the next autosave should start.
    pub fn autosave_due(&self) -> Option<Duration> {
        self.autosave.due(self.playback.is_paused())
    }

    /// Starts an autosave of the present state, unless nothing has changed.
    pub fn autosave_now(&mut self) {
        if self.autosave.has_changed() {
            self.schedule_autosave(Duration::ZERO);
            self.autosave.flush();
        }
    }

    /// Starts an autosave of the present state, unless the latest one holds it already.
    pub(super) fn autosave_if_behind(&mut self) {
        if !self.autosave.is_up_to_date(self.viewpoint.to_saved_view()) {
            self.schedule_autosave(Duration::ZERO);
            self.autosave.flush();
        }
    }

    /// Starts another autosave if some work could not be kept.
    pub fn retry_failed_autosave(&mut self) {
        if self.autosave.has_failed_to_keep_work() {
            self.autosave_now();
        }
    }

    /// The drafts that should be written now, in order.
    pub fn take_autosaves(&mut self) -> Vec<Draft> {
        self.autosave.take_outgoing()
    }

    /// Records the result of the oldest autosave. Returns an error that the user should see.
    pub fn finish_autosave(&mut self, result: Result<()>) -> Option<Error> {
        self.autosave.finish_write(result)
    }

    /// Whether the stamp is a cut that has been neither placed nor given up.
    pub fn is_moving_cut(&self) -> bool {
        self.cut.as_ref().is_some_and(|cut| cut.revision == self.history.revision())
            && self.tools.stamp().is_some()
            && !self.history.has_stepped()
    }

    /// Goes back to autosaving the world as it is shown, once a cut is no longer being moved.
    pub fn resume_autosave_after_cut(&mut self) {
        if !self.is_moving_cut() {
            self.stop_protecting_cut();
        }
    }

    pub(super) fn stop_protecting_cut(&mut self) {
        let Some(cut) = self.cut.take() else { return };
        if occupied(self.history.start()) < occupied(&cut.before.world) {
            self.keep_after_removal(cut.before);
        }
        self.schedule_autosave(DELAY_AFTER_EDIT);
    }

    pub(super) fn schedule_autosave(&mut self, delay: Duration) {
        self.autosave.schedule(self.make_draft(), self.now, delay);
    }

    /// The work as it should be autosaved. While a cut is being moved, that is the work before the
    /// cut, so that its cells are not lost if the program ends before they are placed.
    pub(super) fn make_draft(&self) -> Draft {
        if let Some(cut) = &self.cut
            && self.is_moving_cut()
        {
            return cut.before.clone();
        }
        Draft {
            slot: self.document.autosave_slot(),
            world: self.world().clone(),
            start: (self.history.start().clone(), self.history.revision().0),
            notes: self.document.notes().clone(),
            title: self.document.title(),
            origin: self.document.origin().clone(),
            format: self.document.format(),
            saved_view: self.viewpoint.to_saved_view(),
            saved_state: self.saved_state(),
            kind: self.work_kind(),
            known_file: self.document.known_file().cloned(),
            resumed_from: self.document.resumed_from().cloned(),
        }
    }

    /// How much of the work could be had again from the user's own file, without an autosave.
    fn saved_state(&self) -> SavedState {
        if self.is_unsaved() {
            SavedState::Unsaved
        } else if self
            .document
            .is_reachable_from_saved(self.history.revision(), self.history.start().generation())
        {
            SavedState::Saved
        } else {
            SavedState::OnlyLaterGeneration
        }
    }

    fn work_kind(&self) -> WorkKind {
        if self.history.authorship() == Authorship::NotDrawn || self.history.start().is_empty() {
            WorkKind::NotDrawn
        } else {
            WorkKind::Drawing
        }
    }
}
