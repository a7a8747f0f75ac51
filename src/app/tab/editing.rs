//! Changing a tab's cells, and undoing the changes.
//!
//! Every tool and command edits through [`Tab::edit`], which decides what becomes an undo step and
//! what the autosave must keep. A new tool therefore cannot forget either.

use lifelens::internal::Regridded;
use lifelens::{Grid, Rect, World};

use super::autosave_schedule::DELAY_AFTER_EDIT;
use super::document::Revision;
use super::view::viewpoint::Viewpoint;
use super::{Tab, UnplacedCut};
use crate::app::jobs::edit::{Edit, EditJob};
use crate::app::jobs::job::Job;
use crate::app::tools::stamp::Stamp;

/// What sort of change an edit is, as far as the undo history and the autosave care.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditKind {
    /// An ordinary edit, which is one undo step.
    Single,
    /// A part of a stroke of the pen or the mouse. The whole stroke is one undo step.
    Stroke,
    /// An erasure of some cells. If that leaves nothing of a drawing, the drawing keeps its autosave.
    Erase,
    /// A clearing of the whole world. Whatever was there keeps its autosave.
    Clear,
    /// A random fill of this area. A drawing that the fill covers keeps its autosave.
    RandomFill(Rect),
}

impl Tab {
    /// Changes the world. An edit that leaves the world as it was makes no undo step.
    pub fn edit(&mut self, kind: EditKind, change: impl FnOnce(&mut World)) {
        let mut edited = self.world().clone();
        change(&mut edited);
        self.fork_autosave_if_destructive(kind, &edited);

        let continues_stroke = kind == EditKind::Stroke && self.is_in_stroke();
        let is_recorded = continues_stroke || edited != *self.world();
        if continues_stroke {
            self.history.amend(edited);
        } else if is_recorded {
            self.push_undo_step(edited);
        }
        if is_recorded {
            self.playback.discard_advance();
            self.schedule_autosave(DELAY_AFTER_EDIT);
        }
        if kind == EditKind::Stroke {
            self.stroke = is_recorded.then_some(self.history.revision());
        }
    }

    /// The job that computes a slow edit. Its outcome is then applied with [`edit`](Self::edit).
    pub fn edit_job(&self, edit: Edit) -> Job {
        let memory = self.budget.for_engine();
        Job::Edit(Box::new(EditJob { world: self.world().clone(), edit, memory }))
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
        let before = self.make_draft();
        self.edit(EditKind::Single, |world| world.set_all(stamp.frame(), false));
        self.cut = Some(UnplacedCut { revision: self.history.revision(), before });
        self.place_cursor(stamp.anchor());
        self.tools.hold(stamp);
        self.schedule_autosave(DELAY_AFTER_EDIT);
    }

    /// Floats a new stamp under the cursor, in place of any cut that was being moved.
    pub fn hold_new_stamp(&mut self, stamp: Stamp) {
        self.stop_protecting_cut();
        self.tools.hold(stamp);
    }

    /// Moves the world to another grid. The cursor and the view go with the cells.
    pub fn regrid(&mut self, regridded: Regridded) {
        let Regridded { world: moved, shift, .. } = regridded;
        let cell = self.cursor().offset(shift.x, shift.y);
        let revision = self.history.revision();
        self.edit(EditKind::Single, |world| *world = moved);
        self.viewpoint.scroll_with_cursor(cell, self.limits());
        self.tools.deselect();
        if self.history.revision() != revision {
            self.history.set_viewpoint_after(self.viewpoint);
        }
    }

    /// Undoes one step. Returns whether there was one.
    pub fn undo(&mut self) -> bool {
        if self.is_moving_cut() {
            self.tools.put_away();
        }
        let before = self.edit_context();
        let Some(viewpoint) = self.history.undo(&mut self.document, self.viewpoint) else {
            return false;
        };
        self.finish_undo_or_redo(before, viewpoint);
        true
    }

    /// Redoes one step. Returns whether there was one.
    pub fn redo(&mut self) -> bool {
        let before = self.edit_context();
        let Some(viewpoint) = self.history.redo(&mut self.document) else { return false };
        self.finish_undo_or_redo(before, viewpoint);
        true
    }

    fn fork_autosave_if_destructive(&mut self, kind: EditKind, edited: &World) {
        let live = self.world().live();
        match kind {
            // Erasing a lone cell takes back a slip, and is not worth a slot.
            EditKind::Erase if live > 1 && edited.live() == 0 => self.fork_autosave(),
            EditKind::Clear if live > 0 => self.fork_autosave(),
            EditKind::RandomFill(area) => {
                if self.world().bounds().is_some_and(|bounds| area.encloses(bounds)) {
                    self.fork_autosave_for_experiment();
                }
                if self.selection().is_none() {
                    self.document.mark_as_experiment();
                }
            }
            EditKind::Single | EditKind::Stroke | EditKind::Erase | EditKind::Clear => {}
        }
    }

    fn push_undo_step(&mut self, edited: World) {
        // An edit after a run starts a new run, and the autosave would lose the old one's start.
        if self.history.has_stepped() {
            self.fork_autosave_for_experiment();
        }
        if let Some(size) = self.world().grid().size() {
            self.document.set_last_size(size);
        }
        if edited.rule() != self.world().rule() {
            self.follow = None;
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
        self.tools.deselect();
        self.schedule_autosave(DELAY_AFTER_EDIT);
    }
}
