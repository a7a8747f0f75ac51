//! What a tab knows about its world: the identity, the cursor's object and the recent generations.

pub mod census;
pub mod graph;
pub mod identification;
pub mod objects;
pub mod phases;
pub mod recent;
pub(super) mod stamp_verdict;
pub mod state_counts;

use lifelens::internal::{Anatomy, UserLibrary};
use lifelens::{Cycle, Identity, Rect, World};

use super::Tab;
use crate::app::input::list_moves::ListMoves;
use crate::app::jobs::anatomy::AnatomyJob;
use crate::app::jobs::identify::IdentifyJob;
use crate::app::jobs::replay::{ReplayJob, Replayed};
use crate::render::colouring::Colouring;
use crate::render::periods::PeriodStatus;
use census::ShownCensus;
use identification::IdentityStatus;
use objects::{CursorObjectCache, CursorObjectKey};
use recent::RecentGenerations;
use stamp_verdict::RequestedTrial;

impl Tab {
    /// What is known of the cells in `area`, or of the whole world if `area` is `None`.
    pub fn identity(&self, area: Option<Rect>) -> IdentityStatus<'_> {
        let target = self.identification.target(area, &self.history, &self.playback);
        self.identification.status(target)
    }

    /// The job that identifies `area`, unless the identity is known or such a job is under way.
    pub fn next_identification(&mut self, area: Option<Rect>) -> Option<IdentifyJob> {
        let target = self.identification.target(area, &self.history, &self.playback);
        if !self.identification.begin(target) {
            return None;
        }
        Some(self.identify_job(target.world(&self.history)))
    }

    pub(in crate::app::tab) fn identify_job(&self, world: World) -> IdentifyJob {
        IdentifyJob { world, memory: self.budget.for_analysis() }
    }

    /// Stores the outcome of the latest identification: an identity, or why there is none.
    pub fn finish_identification(&mut self, identity: Result<Identity, String>) {
        self.identification.finish(identity);
    }

    /// Gives the user's own names to what has been identified. This is only a few look-ups.
    pub fn name_objects(&mut self, library: &UserLibrary) {
        // This runs after every action, and most users have no library.
        if library.is_empty() {
            return;
        }
        let rule = self.world().rule();
        let of_stamp = self.stamp_trial.as_mut().and_then(RequestedTrial::identity_mut);
        for identity in self.identification.identities_mut().chain(of_stamp) {
            identity.name_from(library, rule);
        }
        if let Some(object) = self.cursor_object.object_mut() {
            object.name_from(library, rule);
        }
    }

    /// The cells that the identity of `area` describes, in the generation that it counts from.
    pub fn identified_world(&self, area: Option<Rect>) -> World {
        self.identification.target(area, &self.history, &self.playback).world(&self.history)
    }

    /// The finer figures of what `area` ends as, once they have been measured.
    pub fn anatomy(&self, area: Option<Rect>) -> Option<&Anatomy> {
        self.identification.anatomy(self.identification.target(area, &self.history, &self.playback))
    }

    /// Whether `area` is known to end as objects, and their anatomy is still to be measured.
    pub fn lacks_anatomy(&self, area: Option<Rect>) -> bool {
        let description = self.identity(area).description();
        description.is_some_and(|description| description.identity.fate.census().is_some())
            && self.anatomy(area).is_none()
    }

    /// The job that measures the anatomy of `area`, unless such a job is under way.
    pub fn next_anatomy(&mut self, area: Option<Rect>) -> Option<AnatomyJob> {
        let target = self.identification.target(area, &self.history, &self.playback);
        if !self.identification.begin_anatomy(target) {
            return None;
        }
        let fate = self.identification.status(target).description()?.identity.fate.clone();
        Some(AnatomyJob { fate, memory: self.budget.for_analysis() })
    }

    /// Forgets the measurement that is under way, because its job is cancelled.
    pub fn abandon_anatomy(&mut self) {
        self.identification.abandon_anatomy();
    }

    pub fn finish_anatomy(&mut self, anatomy: Anatomy) {
        self.identification.finish_anatomy(anatomy);
    }

    /// Whether the periods of the cells are known in the generation that is shown.
    pub fn period_status(&self) -> PeriodStatus<'_> {
        match self.identity(None) {
            IdentityStatus::Pending => PeriodStatus::Pending,
            IdentityStatus::Failed(_) => {
                PeriodStatus::Unavailable("it cannot be identified".into())
            }
            IdentityStatus::Known(description) => {
                PeriodStatus::of(description, self.anatomy(None), self.world().generation())
            }
        }
    }

    /// The census of `area`, if its objects have formed by the generation that is shown.
    pub fn census(&self, area: Option<Rect>) -> Option<ShownCensus<'_>> {
        ShownCensus::new(self.identity(area).description()?, self.world())
    }

    /// The row of the report's census that `moves` lead to from the row of the cursor's object.
    pub fn census_row(&self, moves: &ListMoves) -> Option<usize> {
        let area = self.selection();
        let rows = self.identity(area).description()?.identity.fate.census()?.species.len();
        let at_cursor = self.census(area).and_then(|census| census.index_at(self.cursor()));
        moves.row(Some(at_cursor.map_or(0, |index| index.row)), rows)
    }

    /// The object at or beside the cursor, as [`find_cursor_object`](Self::find_cursor_object)
    /// found it. While playing there is none, since the answer would change with every frame.
    pub fn cursor_object(&self) -> Option<&Cycle> {
        if self.playback.is_playing() {
            return None;
        }
        self.cursor_object.get(self.cursor_object_key())
    }

    /// Searches for the cursor's object, unless nothing has changed since the last search.
    pub fn find_cursor_object(&mut self) {
        let key = self.cursor_object_key();
        if !self.playback.is_playing() && !self.cursor_object.is_current(key) {
            self.cursor_object = CursorObjectCache::search(key, self.world(), self.census(None));
        }
    }

    pub fn recent(&self) -> &RecentGenerations {
        &self.recent
    }

    /// Adds the world that is shown to the recent generations, and keeps what `colouring` needs.
    pub fn record_recent(&mut self, colouring: Colouring) {
        let affordable = self.budget.for_recent_worlds() / self.history.shown_bytes().max(1);
        let worlds_wanted = colouring.depth().min(affordable);
        self.recent.record(self.document.id(), &self.history, self.cursor(), worlds_wanted);
    }

    /// The job that fills in the generations that a long step skipped, if the world is paused and
    /// the screen would show them. `wants_age` says whether it shows the age of the cursor's cell.
    pub fn next_replay(&mut self, wants_age: bool) -> Option<ReplayJob> {
        if !self.playback.is_paused() {
            return None;
        }
        let memory = self.budget.for_analysis();
        self.recent.next_replay(&self.history, self.cursor(), wants_age, memory)
    }

    pub fn finish_replay(&mut self, replayed: Replayed) {
        self.recent.finish_replay(replayed);
    }

    fn cursor_object_key(&self) -> CursorObjectKey {
        CursorObjectKey {
            revision: self.history.revision(),
            generation: self.world().generation(),
            cursor: self.cursor(),
            has_census: self.census(None).is_some(),
        }
    }
}
