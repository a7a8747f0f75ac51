//! Remembers which object the cursor is on, since finding that takes milliseconds.

use lifelens::internal::NearbyObject;
use lifelens::{Cycle, Point, World};

use super::census::ShownCensus;
use crate::app::tab::document::Revision;

/// The result of the latest search for the cursor's object, with what that search depended on.
#[derive(Default)]
pub(in crate::app::tab) struct CursorObjectCache {
    searched: Option<CursorObjectKey>,
    object: Option<Cycle>,
}

/// Everything that decides which object the cursor is on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::app::tab) struct CursorObjectKey {
    pub revision: Revision,
    pub generation: u128,
    pub cursor: Point,
    pub has_census: bool,
}

impl CursorObjectCache {
    /// The object that was found, unless the search was for another key.
    pub fn get(&self, key: CursorObjectKey) -> Option<&Cycle> {
        if self.is_current(key) { self.object.as_ref() } else { None }
    }

    /// The object that the latest search found.
    pub fn object_mut(&mut self) -> Option<&mut Cycle> {
        self.object.as_mut()
    }

    pub fn is_current(&self, key: CursorObjectKey) -> bool {
        self.searched == Some(key)
    }

    /// Searches for the object at or beside the cursor. An object that is too large to be
    /// recognised on the spot is looked up in the census.
    pub fn search(key: CursorObjectKey, world: &World, census: Option<ShownCensus>) -> Self {
        let object = NearbyObject::find(world, key.cursor).and_then(|nearby| {
            nearby.cycle().or_else(|| {
                let census = census?;
                let row = census.index_at(nearby.cell())?.row;
                Some(census.species()[row].cycle.clone())
            })
        });
        Self { searched: Some(key), object }
    }
}
