//! Remembers how many cells are in each state, since counting them walks the whole world.

use crate::app::tab::Tab;
use crate::app::tab::document::Revision;

/// The most cells that are counted for each frame of a run.
const MAX_CELLS_WHILE_RUNNING: u128 = 50_000;

/// The most cells that are counted once, while the world is paused.
const MAX_CELLS_WHILE_PAUSED: u128 = 1_000_000;

/// Each state but 0 that occurs, with its number of cells.
#[derive(Debug)]
pub struct StateCounts(Vec<(u8, u128)>);

/// The latest counts, with the revision and the generation that they are for.
#[derive(Default)]
pub(in crate::app::tab) struct StateCountCache(Option<((Revision, u128), StateCounts)>);

impl StateCounts {
    pub fn of(&self, state: u8) -> u128 {
        self.0.iter().find(|&&(counted, _)| counted == state).map_or(0, |&(_, count)| count)
    }
}

impl Tab {
    /// The counts of the world that is shown, if [`count_states`](Self::count_states) has made them.
    pub fn state_counts(&self) -> Option<&StateCounts> {
        let (key, counts) = self.state_counts.0.as_ref()?;
        (*key == self.state_counts_key()).then_some(counts)
    }

    /// Counts the states of a world that has more than two, unless that would hold up the screen.
    pub fn count_states(&mut self) {
        let world = self.world();
        let is_paused = self.playback.is_paused();
        let limit = if is_paused { MAX_CELLS_WHILE_PAUSED } else { MAX_CELLS_WHILE_RUNNING };
        if world.rule().states() > 2
            && world.occupied_at_most() <= limit
            && self.state_counts().is_none()
        {
            let counts = StateCounts(world.state_counts());
            self.state_counts = StateCountCache(Some((self.state_counts_key(), counts)));
        }
    }

    fn state_counts_key(&self) -> (Revision, u128) {
        (self.history.revision(), self.world().generation())
    }
}
