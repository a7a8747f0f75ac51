//! Sets of a world's cells, whatever their states. Each set is a world with those cells in state 1.

use std::iter;

use super::tree::Cells;
use super::world::World;

#[doc(hidden)]
impl World {
    /// The live cells.
    #[must_use]
    pub fn live_mask(&self) -> Self {
        self.with_live_cells(self.cells.clone())
    }

    /// The cells that are not in state 0.
    #[must_use]
    pub fn occupied_mask(&self) -> Self {
        self.with_live_cells(self.occupied_cells())
    }

    /// The cells that are not in state 0 here, and are in another state in `other`.
    #[must_use]
    pub fn differing_mask(&self, other: &Self) -> Self {
        let bits = self.rule.state_bits().max(other.rule.state_bits());
        let [here, there] = [self, other].map(|world| world.states.to_planes(&world.cells, bits));
        let differing = iter::zip(here, there).fold(Cells::default(), |all, (here, there)| {
            all.union(&here.difference(&there)).union(&there.difference(&here))
        });
        self.with_live_cells(differing.intersection(&self.occupied_cells()))
    }

    /// A number that is no less than that of the cells that are not in state 0. Unlike the exact
    /// number, it takes no walk over the world.
    pub fn occupied_at_most(&self) -> u128 {
        let marks = if self.rule.has_marks() { self.states.trees() } else { &[] };
        marks.iter().map(Cells::population).fold(self.live(), u128::saturating_add)
    }
}
