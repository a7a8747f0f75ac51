//! What the simulator remembers of its searches, so that they can go on.

use lifelens::internal::{SoupCensus, SoupKind, SoupSeed};
use lifelens::{Rule, World};

use super::constraints::SelectionSearch;

/// The latest search of each kind.
#[derive(Default)]
pub struct LatestSearches {
    /// What the latest search of soups has found.
    soups: Option<SoupCensus>,
    /// The latest search for a periodic pattern, while it may have more answers.
    periodic: Option<Box<SelectionSearch>>,
    /// The world that the latest parent or periodic pattern was sought for.
    searched_world: World,
}

impl LatestSearches {
    /// The kind of the latest search of soups, if it was in this rule.
    pub fn latest_soup_kind(&self, rule: Rule) -> Option<SoupKind> {
        self.soups.as_ref().map(SoupCensus::kind).filter(|kind| kind.rule() == rule.without_marks())
    }

    /// The census to go on from: the latest one if it is of this kind, and otherwise an empty one.
    pub fn soup_census(&self, kind: SoupKind, random: u64) -> SoupCensus {
        let latest = self.soups.clone().filter(|census| census.kind() == kind);
        latest
            .unwrap_or_else(|| SoupCensus::starting_at(kind, SoupSeed::with_random_prefix(random)))
    }

    pub fn remember_soups(&mut self, census: SoupCensus) {
        self.soups = Some(census);
    }

    pub fn remember_periodic(&mut self, search: Box<SelectionSearch>) {
        self.periodic = Some(search);
    }

    pub fn take_periodic(&mut self) -> Option<Box<SelectionSearch>> {
        self.periodic.take()
    }

    pub fn searched_world(&self) -> &World {
        &self.searched_world
    }

    pub fn set_searched_world(&mut self, world: &World) {
        self.searched_world = world.clone();
    }
}
