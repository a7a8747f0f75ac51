//! A table whose symmetries and bound variables are written out.

use std::iter;

use arrayvec::ArrayVec;
use hashbrown::HashMap;

use super::state_set::StateSet;

/// The most inputs of a transition: a cell and eight neighbours.
pub(super) const MAX_INPUTS: usize = 9;

/// A condition for each of some cells.
pub(super) type Conditions = ArrayVec<SetId, MAX_INPUTS>;

pub(super) struct ExpandedTable {
    pub states: u16,
    /// The middle cell and then its neighbours, by their numbers in the reading order of 3×3 cells.
    pub inputs: Vec<usize>,
    /// Whether the neighbours may meet a transition's conditions in any order. Those conditions are
    /// then sorted.
    pub is_permuted: bool,
    pub sets: StateSets,
    /// The conditions on the inputs and the result of each transition, from the one that wins.
    pub transitions: Vec<(Conditions, u8)>,
}

/// The index of a set of states, which is the condition on one cell.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct SetId(u32);

impl SetId {
    /// The set of all states.
    pub const ANY: Self = Self(0);

    /// The set of one state.
    pub fn only(state: u8) -> Self {
        Self(1 + u32::from(state))
    }

    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// The sets of states that one table uses, each stored once.
#[derive(Clone)]
pub(super) struct StateSets {
    sets: Vec<StateSet>,
    ids: HashMap<StateSet, SetId>,
}

impl StateSets {
    pub fn new(states: u16) -> Self {
        let single_states = (0..=u8::MAX).map(|state| StateSet::from_iter([state]));
        let sets = Vec::from_iter(iter::once(StateSet::all(states)).chain(single_states));
        Self { ids: sets.iter().copied().zip((0..).map(SetId)).collect(), sets }
    }

    pub fn id(&mut self, set: StateSet) -> SetId {
        *self.ids.entry(set).or_insert_with(|| {
            self.sets.push(set);
            SetId(self.sets.len() as u32 - 1)
        })
    }

    pub fn get(&self, id: SetId) -> StateSet {
        self.sets[id.index()]
    }

    pub fn count(&self) -> usize {
        self.sets.len()
    }
}
