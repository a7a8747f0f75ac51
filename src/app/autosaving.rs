//! Hands the work to the autosave when the keeper says so.

use std::time::Duration;

use anyhow::Result;

use super::action::Effect;
use super::notice::Notice;
use super::state::App;
use crate::autosave::{Bookmark, Draft};

impl App {
    /// What to keep if the program ended now.
    pub fn draft(&self) -> Option<Draft> {
        self.keeper.has_changed().then(|| self.snapshot())
    }

    fn snapshot(&self) -> Draft {
        let (document, history, centre) = (&self.document, &self.history, self.view.centre());
        Draft {
            slot: document.slot,
            world: history.world().clone(),
            start: (history.start().clone(), history.revision().0),
            notes: document.notes.clone(),
            title: document.title(),
            origin: document.origin.clone(),
            format: document.format,
            bookmark: Bookmark {
                cursor: (self.cursor.x, self.cursor.y),
                centre: (centre.x, centre.y),
                zoom: self.view.zoom(),
            },
            edited: document.edited,
            unsaved: self.is_unsaved(),
        }
    }

    pub(super) fn note_change(&mut self, patience: Duration) {
        if let Some(displaced) = self.keeper.note(self.snapshot(), self.now, patience) {
            self.write(displaced);
        }
    }

    pub(super) fn autosave(&mut self) {
        if let Some(draft) = self.draft() {
            self.write(draft);
        }
    }

    fn write(&mut self, draft: Draft) {
        self.keeper.begin(&draft);
        self.effects.push(Effect::Autosave(Box::new(draft)));
    }

    pub(super) fn note_autosave(&mut self, result: Result<()>) {
        if let Some(error) = self.keeper.end(result) {
            let text = format!("Cannot autosave {error:#}. Use s to keep your work");
            self.notice = Some(Notice::unexpected(text, self.now));
        }
    }
}
