//! Keeps a drawing that an edit or an undo destroys.
//!
//! The undo history ends with the program. The drawing is therefore left behind in its autosave slot,
//! where `:resume` finds it, and the tab moves on to a new slot.

use std::collections::HashMap;
use std::time::Duration;

use crate::app::tab::Tab;
use crate::app::tab::document::Revision;
use crate::app::tools::cell_sets::occupied;
use crate::files::autosave::{Draft, SavedState, WorkKind};

/// The drawings that a tab has left behind.
#[derive(Default)]
pub struct KeptDrawings {
    /// What each revision was kept as, so that undoing and redoing keep no drawing twice.
    kinds: HashMap<Revision, WorkKind>,
    series: Option<RemovalSeries>,
}

/// The ways to take a drawing apart a little at a time.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Removal {
    Erasing,
    Undoing,
}

/// Removals of one sort in a row. Only the drawing before the first is kept, or else a held key would
/// fill the list of autosaves.
struct RemovalSeries {
    removal: Removal,
    before: Draft,
}

impl KeptDrawings {
    /// Makes the next removal the first of a new series.
    pub fn end_series(&mut self) {
        self.series = None;
    }
}

impl Tab {
    /// Leaves `before`, which is the work as it was before a change, behind in its slot.
    pub(in crate::app::tab) fn keep(&mut self, before: Draft) {
        let (start, revision) = &before.start;
        let revision = Revision(*revision);
        let is_kept = self.kept.kinds.get(&revision).is_some_and(|&kind| kind >= before.kind);
        if is_kept || before.saved_state == SavedState::Saved || start.is_empty() {
            return;
        }
        self.kept.kinds.insert(revision, before.kind);
        if before.slot == self.document.autosave_slot() {
            self.document.move_to_slot(self.autosave.new_slot(self.id));
        }
        self.autosave.schedule(before, self.now, Duration::ZERO);
    }

    /// Like [`keep`](Self::keep), but only if someone drew the work.
    pub(in crate::app::tab) fn keep_if_drawn(&mut self, before: Draft) {
        if before.kind != WorkKind::NotDrawn {
            self.keep(before);
        }
    }

    /// Keeps the work from before some of its cells were removed. While most of the cells are left,
    /// that work is only an earlier version of what is shown.
    pub(in crate::app::tab) fn keep_after_removal(&mut self, mut before: Draft) {
        let left = occupied(self.history.start());
        if before.kind == WorkKind::Drawing && left > occupied(&before.world) / 2 {
            before.kind = WorkKind::EarlierVersion;
        }
        if left == 0 { self.keep(before) } else { self.keep_if_drawn(before) }
    }

    /// Records a removal that has just been made to the work `before`.
    pub(in crate::app::tab) fn record_removal(&mut self, removal: Removal, before: Draft) {
        let first = match self.kept.series.take() {
            Some(series) if series.removal == removal => series.before,
            _ => before,
        };
        // Erasing one cell mends a slip, and is not worth a slot.
        let is_slip =
            removal == Removal::Erasing && occupied(&first.world) <= occupied(self.world()) + 1;
        if !is_slip {
            self.keep_after_removal(first.clone());
        }
        self.kept.series = Some(RemovalSeries { removal, before: first });
    }
}
