//! Hands the work to the autosave when the keeper says so.

use std::time::Duration;

use anyhow::Result;

use crate::app::action::Effect;
use crate::app::notice::Notice;
use crate::app::state::App;
use crate::app::tab::autosave_schedule::AFTER_AN_EDIT;
use crate::files::autosave::{Draft, SavedState, SavedView};
use crate::text::message;

impl App {
    /// What to keep if the program ended now.
    pub fn draft(&self) -> Option<Draft> {
        self.keeper.has_changed().then(|| self.snapshot())
    }

    /// A cut is on its way somewhere, and must not be lost if the program ends before it arrives.
    pub(in crate::app) fn snapshot(&self) -> Draft {
        if let Some((_, before)) = self.hand.cut.as_ref().filter(|_| self.is_moving_a_cut()) {
            return before.clone();
        }
        let (document, history, centre) = (&self.document, &self.history, self.view.centre());
        Draft {
            slot: document.slot,
            world: history.world().clone(),
            start: (history.start().clone(), history.revision().0),
            notes: document.notes.clone(),
            title: document.title(),
            origin: document.origin.clone(),
            format: document.format,
            saved_view: SavedView {
                cursor: (self.cursor.x, self.cursor.y),
                centre: (centre.x, centre.y),
                zoom: self.view.zoom(),
            },
            saved_state: self.saved_state(),
            resumed_from: document.resumed_from.clone(),
        }
    }

    fn saved_state(&self) -> SavedState {
        match self.document.saved {
            _ if self.is_unsaved() => SavedState::Unsaved,
            Some((_, from)) if from > self.history.start().generation() => {
                SavedState::OnlyLaterGeneration
            }
            _ => SavedState::Saved,
        }
    }

    /// Comes before an edit that leaves nothing. The undo history ends with the program, so unsaved
    /// work keeps its autosave, and what follows goes into another.
    pub(in crate::app) fn set_aside(&mut self) {
        if self.saved_state() != SavedState::Saved {
            self.change_slot();
        }
    }

    /// The same before a soup, or an edit of what a drawing has grown into; but only once, or playing
    /// with a world would push every other autosave out.
    pub(in crate::app) fn derive(&mut self) {
        if !self.document.is_derived && self.saved_state() != SavedState::Saved {
            self.change_slot();
            self.document.is_derived = true;
        }
    }

    fn change_slot(&mut self) {
        self.document.slot = self.keeper.new_slot();
        (self.document.resumed_from, self.document.is_derived) = (None, false);
    }

    pub(in crate::app) fn is_moving_a_cut(&self) -> bool {
        let is_latest = |(revision, _): &(_, _)| *revision == self.history.revision();
        self.hand.cut.as_ref().is_some_and(is_latest)
            && self.stamp().is_some()
            && !self.history.has_run()
    }

    pub(in crate::app) fn forget_cut(&mut self) {
        if let Some((_, before)) = self.hand.cut.take() {
            if self.world().live() == 0 && before.saved_state != SavedState::Saved {
                self.change_slot();
            }
            self.note_change(AFTER_AN_EDIT);
        }
    }

    pub(in crate::app) fn note_change(&mut self, patience: Duration) {
        if let Some(displaced) = self.keeper.note(self.snapshot(), self.now, patience) {
            self.write(displaced);
        }
    }

    pub(in crate::app) fn autosave_due(&self) -> Option<Duration> {
        self.keeper.due(!self.player.is_moving())
    }

    pub(in crate::app) fn autosave(&mut self) {
        if let Some(draft) = self.draft() {
            // What is unwritten may be of another slot, and would otherwise stay due for ever.
            self.note_change(Duration::ZERO);
            self.write(draft);
        }
    }

    fn write(&mut self, draft: Draft) {
        self.keeper.begin(&draft);
        self.outbox.send(Effect::Autosave(Box::new(draft)));
    }

    pub(in crate::app) fn note_autosave(&mut self, result: Result<()>) {
        if let Some(error) = self.keeper.end(result) {
            let cause = message::error_line(&error);
            let text =
                format!("Cannot autosave {cause}. Use {} to keep your work", self.key("save"));
            self.notice = Some(Notice::unexpected(text, self.now));
        }
    }
}
