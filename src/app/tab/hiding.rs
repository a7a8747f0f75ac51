//! Hiding a tab behind another, and showing it again.

use std::time::Duration;

use super::Tab;
use super::analysis::recent::RecentGenerations;
use super::autosave::schedule::DELAY_AFTER_EDIT;
use super::budget::MemoryBudget;

impl Tab {
    /// Gives up the jobs that the tab was waiting for and what it can compute again, and autosaves it.
    pub fn hide(&mut self) {
        self.playback.interrupt();
        self.identification.abandon_jobs();
        self.abandon_stamp_trial();
        self.recent = RecentGenerations::default();
        self.history.drop_checkpoints();
        self.end_stroke();
        self.tools.set_drag_mode(None);
        self.hidden_world_bytes = self.world().bytes();
        self.autosave_if_behind();
    }

    /// Makes this the tab that is shown. One of several tabs is autosaved even if it never changes,
    /// so that they can all be resumed.
    pub fn show(&mut self, now: Duration) {
        self.set_time(now);
        if !self.autosave.has_changed() {
            self.schedule_autosave(DELAY_AFTER_EDIT);
        }
    }

    /// Roughly the memory that a hidden tab holds.
    pub fn bytes_while_hidden(&self) -> u64 {
        // The history counts the world that is shown only if stepping made that world.
        (self.history.bytes() - self.history.shown_bytes() + self.hidden_world_bytes) as u64
    }

    /// Forgets the oldest undo steps until the rest fit in `bytes`.
    pub fn limit_history(&mut self, bytes: usize) {
        self.history.set_budget(bytes);
    }

    /// Sets the bytes that the tab may use while it is shown.
    pub fn set_memory(&mut self, memory: u64) {
        self.set_budget(MemoryBudget::Normal(memory));
    }
}
