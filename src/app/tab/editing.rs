//! Changing a tab's cells, and undoing the changes.
//!
//! Every tool and command edits through [`Tab::edit`], which decides what becomes an undo step and
//! what the autosave must keep. A new tool therefore cannot forget either.

use std::sync::Arc;

use lifelens::internal::Regridded;
use lifelens::{Grid, Notes, World};

use super::autosave::keeping::Removal;
use super::autosave::schedule::DELAY_AFTER_EDIT;
use super::document::Revision;
use super::history::Authorship;
use super::view::tracking::Tracking;
use super::view::viewpoint::Viewpoint;
use super::{Tab, UnplacedCut};
use crate::app::jobs::edit::{Edit, EditJob};
use crate::app::jobs::job::Job;
use crate::app::patterns::gallery;
use crate::app::tools::cell_sets::{count_beyond_states, occupied, solid};
use crate::app::tools::patch::Patch;
use crate::app::tools::stamp::{PasteMode, Stamp};
use crate::files::autosave::Draft;

/// What sort of change an edit is, as far as the undo history and the autosave care.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditKind {
    /// An ordinary edit, which is one undo step.
    Single,
    /// A part of a stroke of the pen or the mouse. The whole stroke is one undo step.
    Stroke,
    /// The placing of the stamp at the cursor. A cut and its placing are one undo step.
    Stamp,
    /// The removal of cells that go on floating as a stamp.
    Cut,
    /// A change of the rule, the grid, the generation's number or the notes.
    Setting,
    /// A clearing of the whole world.
    Clear,
    RandomFill,
}

impl Tab {
    /// Changes the world. An edit that leaves the world as it was makes no undo step.
    pub fn edit(&mut self, kind: EditKind, change: impl FnOnce(&mut World)) {
        let mut edited = self.world().clone();
        change(&mut edited);
        let continues_stroke = kind == EditKind::Stroke && self.is_in_stroke();
        let ends_move = kind == EditKind::Stamp && self.has_cut_step();
        let is_recorded = continues_stroke || edited != *self.world();
        if is_recorded {
            let drops_credit = self.stops_being_library_pattern(kind, &edited);
            self.record_edit(kind, edited, continues_stroke || ends_move);
            if ends_move {
                self.history.set_viewpoint_after(self.viewpoint);
            }
            if drops_credit {
                self.change_notes(Notes::default());
            }
        }
        if kind == EditKind::RandomFill {
            self.keep_fitted();
        }
        if kind == EditKind::Stroke {
            self.stroke = is_recorded.then_some(self.history.revision());
        }
    }

    /// Changes the world by a patch that is quick to apply, and by its mirror images.
    pub fn apply_patch(&mut self, kind: EditKind, patch: &Patch) {
        let symmetry = self.tools.symmetry();
        self.edit(kind, |world| patch.apply(world, symmetry));
    }

    /// Changes the name, the author and the comments, as one undo step.
    pub fn edit_notes(&mut self, notes: Notes) {
        if notes != **self.document.notes() {
            self.record_edit(EditKind::Setting, self.world().clone(), false);
            self.change_notes(notes);
        }
    }

    /// Makes a change of the notes part of the edit that has just been recorded.
    fn change_notes(&mut self, notes: Notes) {
        let replaced = self.document.replace_notes(Arc::new(notes));
        self.history.record_replaced_notes(replaced);
        self.schedule_autosave(DELAY_AFTER_EDIT);
    }

    /// Whether the world bears the name and finder of a library pattern, and this edit makes it
    /// another pattern. The envelope does not, and nor do other edges unless they cut cells off.
    fn stops_being_library_pattern(&self, kind: EditKind, edited: &World) -> bool {
        let changes_only_grid = kind == EditKind::Setting
            && edited.rule().without_marks() == self.world().rule().without_marks()
            && edited.live() == self.world().live();
        !changes_only_grid && gallery::entry_with_notes(self.document.notes()).is_some()
    }

    /// The job that computes a slow edit. Its outcome is then applied with [`edit`](Self::edit).
    pub fn edit_job(&self, edit: Edit) -> Job {
        let memory = self.budget.for_engine();
        let symmetry = self.tools.symmetry();
        let world = self.world().clone();
        Job::Edit(Box::new(EditJob { world, edit, symmetry, brush: self.brush(), memory }))
    }

    /// Makes the next mark of the pen or the mouse start a new undo step.
    pub fn end_stroke(&mut self) {
        self.stroke = None;
    }

    /// Records the cursor's position as the end of the current stroke, for redo to return to.
    pub fn record_stroke_position(&mut self) {
        if self.is_in_stroke() {
            self.history.set_viewpoint_after(self.viewpoint);
        }
    }

    /// Removes the stamp's cells from the world, and floats them where they were.
    pub fn cut(&mut self, stamp: Stamp) {
        self.stop_protecting_cut();
        let before = self.make_draft();
        self.apply_patch(EditKind::Cut, &Patch::erasing(solid(stamp.frame())));
        self.cut = Some(UnplacedCut { revision: self.history.revision(), before });
        self.place_cursor(stamp.anchor());
        self.tools.hold(stamp);
        self.schedule_autosave(DELAY_AFTER_EDIT);
    }

    /// Floats a new stamp under the cursor, in place of any cut that was being moved.
    pub fn hold_new_stamp(&mut self, stamp: Stamp) {
        self.stop_protecting_cut();
        self.viewpoint.make_room_for(stamp.frame_at(self.cursor()), self.limits());
        self.tools.hold(stamp);
    }

    /// Moves the world to another grid. The cursor and the view go with the cells.
    pub fn regrid(&mut self, regridded: Regridded) {
        let Regridded { world: moved, shift, .. } = regridded;
        let cell = self.cursor().offset(shift.x, shift.y);
        let revision = self.history.revision();
        self.edit(EditKind::Setting, |world| *world = moved);
        self.viewpoint.move_to_grid(cell, self.history.world());
        self.tools.follow_cells(shift);
        if self.history.revision() != revision {
            self.history.set_viewpoint_after(self.viewpoint);
        }
    }

    /// Undoes one step. Returns whether there was one.
    pub fn undo(&mut self) -> bool {
        let undoes_cut = self.has_cut_step();
        if self.is_moving_cut() {
            self.tools.put_away();
            self.cut = None;
        }
        self.stop_protecting_cut();
        let before = self.edit_context();
        let document = self.document.id();
        let draft = self.make_draft();
        let undoes_run = self.history.has_stepped();
        let Some(viewpoint) = self.history.undo(&mut self.document, self.viewpoint) else {
            return false;
        };
        // Undoing a cut or a run destroys no drawing, and an undone load keeps its own slot.
        if self.document.id() != document {
            self.kept.end_series();
        } else if !undoes_cut && !undoes_run {
            self.record_removal(Removal::Undoing, draft);
        }
        self.finish_undo_or_redo(before, viewpoint);
        true
    }

    /// Redoes one step. Returns whether there was one. What the step destroys was kept when the step
    /// was first made.
    pub fn redo(&mut self) -> bool {
        let before = self.edit_context();
        let document = self.document.id();
        let Some(viewpoint) = self.history.redo(&mut self.document) else { return false };
        if self.document.id() != document {
            self.kept.end_series();
        }
        self.finish_undo_or_redo(before, viewpoint);
        true
    }

    /// Whether the latest undo step is the cut of the cells that float.
    fn has_cut_step(&self) -> bool {
        // A cut of no live cells makes no undo step, and then the draft has the shown revision.
        self.is_moving_cut() && self.make_draft().start.1 != self.history.revision().0
    }

    /// Puts the edited world in the history, and keeps the work that the edit destroys.
    fn record_edit(&mut self, kind: EditKind, edited: World, joins_last_step: bool) {
        if kind != EditKind::Stamp || !self.is_moving_cut() {
            self.stop_protecting_cut();
        }
        let before = self.make_draft();
        let cells_before = occupied(self.world());
        let authorship = self.authorship_after(kind, &edited);
        if self.history.has_stepped() {
            self.kept.end_series();
            // The edit starts a new run, so the autosave would lose the old run's start.
            if self.history.authorship() == Authorship::Drawn {
                self.keep(before.clone());
            }
        }
        if kind == EditKind::Stamp && self.stamp_overwrites_cells() {
            self.keep_if_drawn(before.clone());
        }

        if joins_last_step {
            self.history.amend(edited);
        } else {
            self.push_undo_step(edited);
        }
        self.history.set_authorship(authorship);
        self.keep_destroyed_work(kind, before, cells_before);
        self.playback.discard_advance();
        self.schedule_autosave(DELAY_AFTER_EDIT);
    }

    /// Keeps the work `before` the edit that was just made, if the edit destroyed it.
    fn keep_destroyed_work(&mut self, kind: EditKind, before: Draft, cells_before: u128) {
        let cells = occupied(self.world());
        let erased = cells_before.saturating_sub(cells);
        let erases_gradually = match kind {
            EditKind::Stroke => cells <= cells_before,
            EditKind::Single => erased == 1,
            _ => false,
        };
        // On a playing world each generation would start a new series of erasures.
        let is_passing =
            self.playback.is_playing() && self.history.authorship() == Authorship::TouchedUp;
        if erases_gradually && !is_passing {
            return self.record_removal(Removal::Erasing, before);
        }
        self.kept.end_series();
        let rule = self.world().rule();
        let loses_states = || count_beyond_states(&before.world, rule) > 0;
        match kind {
            EditKind::Clear => self.keep(before),
            EditKind::RandomFill => self.keep_if_drawn(before),
            EditKind::Setting if erased > 0 || loses_states() => self.keep_if_drawn(before),
            EditKind::Single if erased > 0 => self.keep_after_removal(before),
            _ => {}
        }
    }

    fn stamp_overwrites_cells(&self) -> bool {
        let Some(stamp) = self.tools.stamp() else { return false };
        self.tools.paste_mode() != PasteMode::Or
            && !self.world().cropped(stamp.frame_at(self.cursor())).is_empty()
    }

    fn authorship_after(&self, kind: EditKind, edited: &World) -> Authorship {
        let before = self.history.authorship();
        let has_stepped = self.history.has_stepped();
        let is_touch_up = if self.playback.is_playing() {
            has_stepped || before == Authorship::TouchedUp
        } else {
            has_stepped && occupied(edited).abs_diff(occupied(self.world())) <= 1
        };
        match kind {
            EditKind::Clear | EditKind::RandomFill => Authorship::NotDrawn,
            EditKind::Setting if before == Authorship::NotDrawn => Authorship::NotDrawn,
            _ if is_touch_up => Authorship::TouchedUp,
            _ => Authorship::Drawn,
        }
    }

    fn push_undo_step(&mut self, edited: World) {
        if let Some(size) = self.world().grid().size() {
            self.document.set_last_size(size);
        }
        if edited.rule().without_marks() == self.world().rule().without_marks() {
            self.tracking = self.tracking.restarted();
        } else {
            self.tracking = Tracking::Automatic;
        }
        self.history.push_edit(edited, self.viewpoint);
    }

    fn is_in_stroke(&self) -> bool {
        self.stroke == Some(self.history.revision()) && !self.history.has_stepped()
    }

    /// The document, the grid and the generation. An edit of cells alone leaves all three the same.
    fn edit_context(&self) -> (Revision, Grid, u128) {
        (self.document.id(), self.world().grid(), self.world().generation())
    }

    /// Brings back the step's cursor. The view comes back too, unless only some cells changed and
    /// the cursor is already in sight.
    fn finish_undo_or_redo(&mut self, before: (Revision, Grid, u128), viewpoint: Viewpoint) {
        if self.edit_context() == before && self.view().shows(viewpoint.cursor()) {
            self.place_cursor(viewpoint.cursor());
        } else {
            self.has_reported_wall = false;
            self.viewpoint.restore(viewpoint, self.limits());
        }
        self.stroke = None;
        self.tracking = self.tracking.restarted();
        self.tools.deselect();
        self.schedule_autosave(DELAY_AFTER_EDIT);
    }
}
