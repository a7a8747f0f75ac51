//! Keeps what is known of the world's identity, and decides what to identify next.
//!
//! A run is identified once, from its start, since stepping cannot change its fate. Each result is
//! stored with its target, and is used only while that target matches the world on the screen.

use lifelens::internal::Anatomy;
use lifelens::{Fate, Identity, Rect, World};

use crate::app::tab::document::Revision;
use crate::app::tab::history::History;
use crate::app::tab::playback::Playback;
use crate::app::tools::cell_sets::isolate;
use crate::text::description::Description;

/// The identification that is under way, and the latest results.
#[derive(Default)]
pub(in crate::app::tab) struct Identification {
    pending: Option<IdentifyTarget>,
    /// The target whose anatomy is being measured.
    pending_anatomy: Option<IdentifyTarget>,
    of_world: Option<IdentifyResult>,
    of_selection: Option<IdentifyResult>,
}

/// The cells that an identification is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::app::tab) struct IdentifyTarget {
    revision: Revision,
    generation: u128,
    /// The selection, or `None` for the whole world.
    area: Option<Rect>,
}

struct IdentifyResult {
    target: IdentifyTarget,
    /// The identity, or a sentence that says why there is none.
    identity: Result<Identity, String>,
    /// The finer figures, which are measured only once the screen needs them.
    anatomy: Option<Anatomy>,
}

/// What is known of the world or of a selection.
#[derive(Clone, Copy)]
pub enum IdentityStatus<'a> {
    Pending,
    Known(Description<'a>),
    /// The identification failed, for the reason given.
    Failed(&'a str),
}

impl<'a> IdentityStatus<'a> {
    pub fn description(self) -> Option<Description<'a>> {
        if let Self::Known(description) = self { Some(description) } else { None }
    }
}

impl Identification {
    /// The target whose identity describes `area` of the world that is shown.
    pub fn target(
        &self,
        area: Option<Rect>,
        history: &History,
        playback: &Playback,
    ) -> IdentifyTarget {
        let revision = history.revision();
        let shown = IdentifyTarget { revision, generation: history.world().generation(), area };
        if area.is_some() {
            return shown;
        }
        if let Some(pending) = self.pending
            && pending.leads_to(shown)
        {
            return pending;
        }
        match &self.of_world {
            Some(result) if result.target.leads_to(shown) => {
                // A search that gave up begins again once the world is paused beyond its reach.
                let begins_again = playback.is_paused() && result.gave_up_by(shown.generation);
                if begins_again { shown } else { result.target }
            }
            _ => IdentifyTarget { generation: history.start().generation(), ..shown },
        }
    }

    pub fn status(&self, target: IdentifyTarget) -> IdentityStatus<'_> {
        match self.result(target).map(|result| &result.identity) {
            Some(Ok(identity)) => {
                IdentityStatus::Known(Description { identity, first_generation: target.generation })
            }
            Some(Err(cause)) => IdentityStatus::Failed(cause),
            None => IdentityStatus::Pending,
        }
    }

    /// Makes `target` the pending one. Returns `false` if it is identified or pending already.
    pub fn begin(&mut self, target: IdentifyTarget) -> bool {
        let is_new =
            matches!(self.status(target), IdentityStatus::Pending) && self.pending != Some(target);
        if is_new {
            self.pending = Some(target);
        }
        is_new
    }

    /// Stores the result for the pending target.
    pub fn finish(&mut self, mut identity: Result<Identity, String>) {
        let Some(target) = self.pending.take() else { return };
        let slot = if target.area.is_some() { &mut self.of_selection } else { &mut self.of_world };
        // When a search goes on from a later generation and again finds no end, the pattern keeps
        // the library name that its start had.
        if let Some(IdentifyResult { target: earlier_target, identity: Ok(earlier), .. }) = slot
            && earlier_target.revision == target.revision
            && earlier_target.area.is_none()
            && let Ok(later @ Identity { fate: Fate::Unknown, .. }) = &mut identity
        {
            later.entry = later.entry.or(earlier.entry);
            later.shape = earlier.shape.or(later.shape);
        }
        *slot = Some(IdentifyResult { target, identity, anatomy: None });
    }

    /// Every identity that is kept.
    pub fn identities_mut(&mut self) -> impl Iterator<Item = &mut Identity> {
        let results = self.of_world.iter_mut().chain(&mut self.of_selection);
        results.filter_map(|result| result.identity.as_mut().ok())
    }

    pub fn anatomy(&self, target: IdentifyTarget) -> Option<&Anatomy> {
        self.result(target)?.anatomy.as_ref()
    }

    /// Notes that the anatomy of `target` is being measured. Returns `false` if it already was.
    pub fn begin_anatomy(&mut self, target: IdentifyTarget) -> bool {
        self.pending_anatomy.replace(target) != Some(target)
    }

    /// Forgets the identification and the measurement that are under way.
    pub fn abandon_jobs(&mut self) {
        self.pending = None;
        self.abandon_anatomy();
    }

    pub fn abandon_anatomy(&mut self) {
        self.pending_anatomy = None;
    }

    /// Stores the anatomy with the identity that it was measured from, if that is still kept.
    pub fn finish_anatomy(&mut self, anatomy: Anatomy) {
        let target = self.pending_anatomy.take();
        let mut results = self.of_world.iter_mut().chain(&mut self.of_selection);
        if let Some(result) = results.find(|result| Some(result.target) == target) {
            result.anatomy = Some(anatomy);
        }
    }

    fn result(&self, target: IdentifyTarget) -> Option<&IdentifyResult> {
        self.of_world.iter().chain(&self.of_selection).find(|result| result.target == target)
    }
}

impl IdentifyTarget {
    /// The cells to identify. A selection is put alone on the endless plane, unless it covers the
    /// whole grid.
    pub fn world(self, history: &History) -> World {
        let shown = history.world();
        match self.area {
            Some(area) if !area.encloses(shown.grid().limits()) => isolate(shown, area),
            _ if self.generation == shown.generation() => shown.clone(),
            _ => history.start().clone(),
        }
    }

    /// Whether `later` is the same as this target, or comes from it by stepping.
    fn leads_to(self, later: Self) -> bool {
        self.revision == later.revision
            && self.area == later.area
            && self.generation <= later.generation
    }
}

impl IdentifyResult {
    /// Whether the search found no fate, and did not look beyond `generation`.
    fn gave_up_by(&self, generation: u128) -> bool {
        self.identity.as_ref().is_ok_and(|identity| {
            let steps = generation - self.target.generation;
            matches!(identity.fate, Fate::Unknown) && steps >= identity.looked.max(1).into()
        })
    }
}
