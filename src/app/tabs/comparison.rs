//! The cells in which the shown tab differs from another.

use lifelens::World;

use crate::app::tab::Tab;

/// The differences are found anew for each frame, so only this many cells are compared.
const MAX_COMPARED_CELLS: u128 = 1_000_000;

/// The shown tab beside another, cell by cell at the same coordinates.
pub struct Comparison {
    /// The number that the tab bar gives the other tab.
    pub tab_number: usize,
    /// The other tab's generation, if that is not the shown one's.
    pub other_generation: Option<u128>,
    /// `None` if even the cells in view are too many to compare.
    pub differences: Option<Differences>,
}

pub struct Differences {
    /// The cells that are empty or in another state in the other tab.
    pub only_here: World,
    pub only_there: World,
    /// Whether the whole worlds were compared, and not only the cells in view.
    pub is_complete: bool,
}

impl Comparison {
    pub fn new(shown: &Tab, other: &Tab, other_position: usize) -> Self {
        let here = shown.world();
        let there = other.world();
        let visible = shown.view().visible_cells();
        let differences = Differences::between(here, there, true).or_else(|| {
            Differences::between(&here.cropped(visible), &there.cropped(visible), false)
        });
        let other_generation = Some(there.generation()).filter(|&other| other != here.generation());
        Self { tab_number: other_position + 1, other_generation, differences }
    }
}

impl Differences {
    fn between(here: &World, there: &World, is_complete: bool) -> Option<Self> {
        if here.occupied_at_most().max(there.occupied_at_most()) > MAX_COMPARED_CELLS {
            return None;
        }
        // Against a two-state world, only the live cells can be compared.
        let (only_here, only_there) = if here.rule().states().min(there.rule().states()) == 2 {
            let [here, there] = [here, there].map(World::live_mask);
            (here.without(&there), there.without(&here))
        } else {
            (here.differing_mask(there), there.without(here).occupied_mask())
        };
        Some(Self { only_here, only_there, is_complete })
    }
}
