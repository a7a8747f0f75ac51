//! Filling a tab from a file or an autosave.

use std::mem;
use std::time::Duration;

use lifelens::Rect;

use super::Tab;
use super::autosave::keeping::KeptDrawings;
use super::autosave::schedule::{AutosaveSchedule, DELAY_AFTER_EDIT};
use super::budget::MemoryBudget;
use super::document::{Document, Revision, SavePoint};
use super::history::{Authorship, History};
use super::identification::Identification;
use super::objects::CursorObjectCache;
use super::phases::PhaseCache;
use super::playback::Playback;
use super::recent::RecentGenerations;
use super::view::tracking::Tracking;
use super::view::viewpoint::Viewpoint;
use super::view::viewport::Viewport;
use crate::app::tools::Tools;
use crate::files::autosave::{AutosaveSlot, ResumedAutosave, SavedState, WorkKind};
use crate::files::storage::OpenedPattern;

impl Tab {
    /// A tab that shows the opened pattern, and may use `memory` bytes.
    pub fn new(opened: OpenedPattern, viewport: Viewport, memory: u64) -> Self {
        let world = opened.reading.pattern.world.clone();
        let opened_at = SavePoint { revision: Revision::default(), generation: world.generation() };
        let budget = MemoryBudget::Normal(memory);
        let mut viewpoint = Viewpoint::new(viewport);
        viewpoint.show_new_world(&world);
        Self {
            document: Document::new(opened_at, AutosaveSlot(0), opened),
            history: History::new(world, viewpoint, budget.for_history()),
            autosave: AutosaveSchedule::default(),
            kept: KeptDrawings::default(),
            budget,
            playback: Playback::default(),
            has_reported_wall: false,
            viewpoint,
            tracking: Tracking::default(),
            fits_on_arrival: false,
            tools: Tools::default(),
            stroke: None,
            cut: None,
            identification: Identification::default(),
            stamp_trial: None,
            recent: RecentGenerations::default(),
            cursor_object: CursorObjectCache::default(),
            phases: PhaseCache::default(),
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

    /// Like [`load`](Self::load), but shows `area` and tracks the pattern in the given way.
    pub fn load_showing(&mut self, opened: OpenedPattern, area: Rect, tracking: Tracking) {
        self.load(opened);
        self.viewpoint.fit_area(area, self.limits());
        self.tracking = tracking;
        self.history.set_viewpoint_after(self.viewpoint);
    }

    /// Replaces the world and its document with an autosave's.
    pub fn load_autosave(&mut self, resumed: ResumedAutosave) {
        self.replace_document(resumed.opened_at_start());
        self.continue_from(resumed);
        self.history.set_viewpoint_after(self.viewpoint);
        self.schedule_autosave(DELAY_AFTER_EDIT);
    }

    fn replace_document(&mut self, opened: OpenedPattern) {
        self.stop_protecting_cut();
        self.kept.end_series();
        // Undoing the load brings the old document back, and with it the slot that it has now.
        self.keep_if_drawn(self.make_draft());
        let world = opened.reading.pattern.world.clone();
        let opened_at =
            SavePoint { revision: self.history.next_revision(), generation: world.generation() };
        let slot = self.autosave.new_slot();
        let document = Document::new(opened_at, slot, opened);
        let replaced = mem::replace(&mut self.document, document);
        self.history.push_load(world, replaced, self.viewpoint);

        self.playback.pause();
        self.set_budget(self.budget.relaxed());
        self.has_reported_wall = false;
        self.tracking = Tracking::default();
        self.viewpoint.show_new_world(self.history.world());
        self.tools.leave_world();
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
        self.document.mark_resumed(resumed.version, saved);
        self.document.set_known_file(resumed.known_file);
        if resumed.kind != WorkKind::NotDrawn {
            self.history.set_authorship(Authorship::Drawn);
        }

        let bytes = world.bytes();
        self.history.show_generation(world, bytes, self.viewpoint);
        let saved_viewpoint =
            Viewpoint::from_saved_view(resumed.saved_view, self.view().viewport());
        self.viewpoint.restore(saved_viewpoint, self.limits());
    }
}
