//! Filling a tab from a file, from an autosave or from another tab.

use std::mem;
use std::time::Duration;

use lifelens::{Pattern, Rect};

use super::Tab;
use super::analysis::identification::Identification;
use super::analysis::objects::CursorObjectCache;
use super::analysis::phases::PhaseCache;
use super::analysis::recent::RecentGenerations;
use super::analysis::state_counts::StateCountCache;
use super::autosave::keeping::KeptDrawings;
use super::autosave::schedule::{AutosaveSchedule, DELAY_AFTER_EDIT};
use super::budget::MemoryBudget;
use super::document::{Document, Revision, SavePoint};
use super::history::{Authorship, History};
use super::playback::Playback;
use super::view::tracking::Tracking;
use super::view::viewpoint::Viewpoint;
use super::view::viewport::Viewport;
use crate::app::tools::Tools;
use crate::files::autosave::{AutosaveSlot, ResumedAutosave, SavedState, TabId, WorkKind};
use crate::files::storage::{OpenedPattern, PatternOrigin};

impl Tab {
    /// A tab that shows the opened pattern, and may use `memory` bytes.
    pub fn new(opened: OpenedPattern, id: TabId, viewport: Viewport, memory: u64) -> Self {
        let world = opened.reading.pattern.world.clone();
        let revision = Revision::first_of(id);
        let opened_at = SavePoint { revision, generation: world.generation() };
        let budget = MemoryBudget::Normal(memory);
        let mut viewpoint = Viewpoint::new(viewport);
        viewpoint.show_new_world(&world);
        Self {
            id,
            document: Document::new(opened_at, AutosaveSlot { tab: id, number: 0 }, opened),
            history: History::new(world, revision, viewpoint, budget.for_history()),
            autosave: AutosaveSchedule::default(),
            kept: KeptDrawings::default(),
            budget,
            hidden_world_bytes: 0,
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
            state_counts: StateCountCache::default(),
            now: Duration::ZERO,
        }
    }

    /// Another tab with this one's viewport, memory and speed.
    pub fn sibling(&self, opened: OpenedPattern, id: TabId) -> Self {
        let mut tab = Self::new(opened, id, self.view().viewport(), self.budget.total());
        tab.set_speed(self.playback.speed());
        tab
    }

    /// A tab with the same run, view, notes and tools. It has no file, so that saving a variant
    /// cannot replace the original by accident.
    pub fn duplicate(&self, id: TabId) -> Self {
        let path = self.document.suggested_path();
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let origin = PatternOrigin::Named(format!("{}-copy", stem.trim_end_matches("-copy")));
        let start =
            Pattern::new(self.history.start().clone(), self.document.notes().as_ref().clone());

        let mut tab = self.sibling(OpenedPattern::without_file(start, origin), id);
        if self.is_unsaved() {
            tab.document.mark_unsaved();
        }
        tab.history.set_authorship(self.history.authorship());
        tab.history.show_generation(
            self.world().clone(),
            self.history.shown_bytes(),
            self.viewpoint,
        );
        tab.viewpoint = self.viewpoint;
        tab.tracking = self.tracking;
        tab.tools = self.tools.clone();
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
        let slot = self.autosave.new_slot(self.id);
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
    pub fn continue_from(&mut self, resumed: ResumedAutosave) {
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
