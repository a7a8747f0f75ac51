//! Filling a tab from a file or an autosave, and saving it.

use std::mem;
use std::path::PathBuf;
use std::time::Duration;

use lifelens::Pattern;

use super::Tab;
use super::autosave_schedule::{AutosaveSchedule, DELAY_AFTER_EDIT};
use super::budget::MemoryBudget;
use super::document::{Document, Revision, SavePoint};
use super::history::History;
use super::identification::Identification;
use super::objects::CursorObjectCache;
use super::playback::Playback;
use super::recent::RecentGenerations;
use super::view::viewpoint::Viewpoint;
use super::view::viewport::Viewport;
use crate::app::jobs::file::{FileJob, SaveJob};
use crate::app::jobs::job::Job;
use crate::app::tools::Tools;
use crate::files::autosave::{AutosaveSlot, ResumedAutosave, SavedState};
use crate::files::storage::{self, OpenedPattern};

impl Tab {
    /// A tab that shows the opened pattern, and may use `memory` bytes.
    pub fn new(opened: OpenedPattern, viewport: Viewport, memory: u64) -> Self {
        let OpenedPattern { reading, origin } = opened;
        let Pattern { world, notes, .. } = reading.pattern;
        let opened_at = SavePoint { revision: Revision::default(), generation: world.generation() };
        let budget = MemoryBudget::Normal(memory);
        let mut viewpoint = Viewpoint::new(viewport);
        viewpoint.show_new_world(&world);
        Self {
            document: Document::new(opened_at, AutosaveSlot(0), notes, origin, reading.format),
            history: History::new(world, viewpoint, budget.for_history()),
            autosave: AutosaveSchedule::default(),
            budget,
            playback: Playback::default(),
            has_reported_wall: false,
            viewpoint,
            follow: None,
            fits_on_arrival: false,
            tools: Tools::default(),
            stroke: None,
            cut: None,
            identification: Identification::default(),
            recent: RecentGenerations::default(),
            cursor_object: CursorObjectCache::default(),
            now: Duration::ZERO,
        }
    }

    /// A tab that goes on from an autosave.
    pub fn resumed(resumed: ResumedAutosave, viewport: Viewport, memory: u64) -> Self {
        let mut tab = Self::new(resumed.opened_at_start(), viewport, memory);
        tab.continue_from(resumed);
        tab
    }

    /// Replaces the world and its document, as one undo step.
    pub fn load(&mut self, opened: OpenedPattern) {
        self.replace_document(opened);
        self.history.set_viewpoint_after(self.viewpoint);
        self.schedule_autosave(DELAY_AFTER_EDIT);
    }

    /// Replaces the world and its document with an autosave's.
    pub fn load_autosave(&mut self, resumed: ResumedAutosave) {
        self.replace_document(resumed.opened_at_start());
        self.continue_from(resumed);
        self.history.set_viewpoint_after(self.viewpoint);
        self.schedule_autosave(DELAY_AFTER_EDIT);
    }

    /// The job that saves the world that is shown. It replaces no file except `replaceable`.
    pub fn save_job(&self, path: PathBuf, replaceable: Option<PathBuf>) -> Job {
        let pattern = Pattern::new(self.world().clone(), self.document.notes().as_ref().clone());
        let format = storage::format_for(Some(&path), self.document.format());
        Job::File(FileJob::Save(Box::new(SaveJob { pattern, path, format, replaceable })))
    }

    /// Records that a save has succeeded.
    pub fn mark_saved(&mut self, job: SaveJob) {
        let generation = job.pattern.world.generation();
        let saved = SavePoint { revision: self.history.revision(), generation };
        self.document.mark_saved(job.path, job.format, saved);
        self.schedule_autosave(DELAY_AFTER_EDIT);
    }

    fn replace_document(&mut self, opened: OpenedPattern) {
        let OpenedPattern { reading, origin } = opened;
        let Pattern { world, notes, .. } = reading.pattern;
        let opened_at =
            SavePoint { revision: self.history.next_revision(), generation: world.generation() };
        let slot = self.autosave.new_slot();
        let document = Document::new(opened_at, slot, notes, origin, reading.format);
        let replaced = mem::replace(&mut self.document, document);
        self.history.push_load(world, replaced, self.viewpoint);

        self.playback.pause();
        self.set_budget(self.budget.relaxed());
        self.has_reported_wall = false;
        self.follow = None;
        self.viewpoint.show_new_world(self.history.world());
        // A stamp stays, so that it can be carried from one world to another.
        if self.tools.stamp().is_none() {
            self.tools.put_away();
        }
    }

    /// Goes from the start of an autosave's run, which is loaded, to where its user left off.
    fn continue_from(&mut self, resumed: ResumedAutosave) {
        let world = resumed.opened.reading.pattern.world;
        let shown = SavePoint { revision: self.history.revision(), generation: world.generation() };
        let saved = match resumed.saved_state {
            SavedState::Unsaved => None,
            SavedState::OnlyLaterGeneration => Some(shown),
            SavedState::Saved => self.document.saved(),
        };
        self.document.mark_resumed(resumed.name, saved);

        let bytes = world.bytes();
        self.history.show_generation(world, bytes, self.viewpoint);
        let saved_viewpoint =
            Viewpoint::from_saved_view(resumed.saved_view, self.view().viewport());
        self.viewpoint.restore(saved_viewpoint, self.limits());
    }
}
