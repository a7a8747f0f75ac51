//! What the simulator remembers of its searches, so that they can go on.

use lifelens::internal::{SoupCensus, SoupKind, SoupSeed};
use lifelens::{Rule, World};

use super::jobs::search::constraints::SelectionSearch;

#[derive(Default)]
pub struct Searches {
    /// What the latest search of soups has found.
    soups: Option<SoupCensus>,
    /// The latest search for a periodic pattern, while it may have more answers.
    selection: Option<Box<SelectionSearch>>,
    /// The world that the latest parent or periodic pattern was sought for.
    subject: World,
}

impl Searches {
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

    pub fn remember_selection(&mut self, search: Box<SelectionSearch>) {
        self.selection = Some(search);
    }

    pub fn take_selection(&mut self) -> Option<Box<SelectionSearch>> {
        self.selection.take()
    }

    pub fn subject(&self) -> &World {
        &self.subject
    }

    pub fn set_subject(&mut self, world: &World) {
        self.subject = world.clone();
    }
}
