//! What a transition still asks for, once some of the cells have been seen to match it.
//!
//! Equal partial matches are stored once, whichever transitions they come from. Under `permute`, a
//! partial match is the set of conditions that no neighbour has met yet, so eight conditions give
//! at most 256 of them, and not 8! orders.

use std::ops::Range;

use arrayvec::ArrayVec;
use hashbrown::HashMap;
use itertools::Itertools;

use crate::rule::file::expanded_table::{Conditions, MAX_INPUTS, SetId, StateSets};
use crate::rule::file::state_set::StateSet;

/// The index of a partial match.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct MatchId(u32);

impl MatchId {
    /// The match that asks for nothing more, and gives this result.
    pub fn complete(result: u8) -> Self {
        Self(result.into())
    }

    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// What a partial match becomes if the next cell is in a set.
#[derive(Clone, Copy)]
pub(super) struct Step {
    pub set: SetId,
    pub next: MatchId,
}

struct PartialMatch {
    /// The ways to go on, as indices into [`PartialMatches::steps`].
    steps: Range<u32>,
    result: u8,
    /// Whether the remaining cells match in any state.
    is_certain: bool,
}

/// All the partial matches of one table.
pub(super) struct PartialMatches {
    sets: StateSets,
    matches: Vec<PartialMatch>,
    steps: Vec<Step>,
    /// The matches that ask for a set, and then for what another match asks.
    ordered: HashMap<(SetId, MatchId), MatchId>,
    /// The matches that take their sorted conditions in any order, and give a result.
    unordered: HashMap<(Conditions, u8), MatchId>,
}

impl PartialMatches {
    pub fn new(sets: StateSets) -> Self {
        let complete = |result| PartialMatch { steps: 0..0, result, is_certain: true };
        Self {
            sets,
            matches: (0..=u8::MAX).map(complete).collect(),
            steps: Vec::new(),
            ordered: HashMap::new(),
            unordered: HashMap::new(),
        }
    }

    /// The match that asks for a cell in `set`, and then for what `next` asks.
    pub fn before(&mut self, set: SetId, next: MatchId) -> MatchId {
        if let Some(&known) = self.ordered.get(&(set, next)) {
            return known;
        }
        let is_certain = set == SetId::ANY && self.is_certain(next);
        let added = self.add(&[Step { set, next }], self.result(next), is_certain);
        self.ordered.insert((set, next), added);
        added
    }

    /// The match that asks for these cells in this order.
    pub fn in_order(&mut self, conditions: &[SetId], result: u8) -> MatchId {
        conditions.iter().rfold(MatchId::complete(result), |next, &set| self.before(set, next))
    }

    /// The match that asks for these cells in any order. The conditions must be sorted.
    pub fn in_any_order(&mut self, conditions: Conditions, result: u8) -> MatchId {
        if conditions.first() == conditions.last() {
            return self.in_order(&conditions, result);
        }
        let key = (conditions, result);
        if let Some(&known) = self.unordered.get(&key) {
            return known;
        }
        let conditions = &key.0;
        let mut steps = ArrayVec::<Step, MAX_INPUTS>::new();
        for (index, &met) in conditions.iter().enumerate().dedup_by(|(_, a), (_, b)| a == b) {
            let mut rest = conditions.clone();
            rest.remove(index);
            let states = self.states_best_spent_on(met, conditions);
            let set = self.sets.id(states);
            steps.push(Step { set, next: self.in_any_order(rest, result) });
        }
        let added = self.add(&steps, result, false);
        self.unordered.insert(key, added);
        added
    }

    /// The states of `condition` that meet no stricter one of `conditions`. A cell that meets both
    /// is best spent on the stricter, because any cell that could meet that one meets this one too.
    fn states_best_spent_on(&self, condition: SetId, conditions: &[SetId]) -> StateSet {
        let own = self.set(condition);
        let others = conditions.iter().filter(|&&other| other != condition);
        let stricter =
            others.map(|&other| self.set(other)).filter(|set| set.difference(own).is_empty());
        stricter.fold(own, StateSet::difference)
    }

    fn add(&mut self, steps: &[Step], result: u8, is_certain: bool) -> MatchId {
        let start = self.steps.len() as u32;
        self.steps.extend(steps);
        self.matches.push(PartialMatch {
            steps: start..self.steps.len() as u32,
            result,
            is_certain,
        });
        MatchId(self.matches.len() as u32 - 1)
    }

    pub fn set(&self, id: SetId) -> StateSet {
        self.sets.get(id)
    }

    pub fn steps(&self, id: MatchId) -> &[Step] {
        let Range { start, end } = self.matches[id.index()].steps;
        &self.steps[start as usize..end as usize]
    }

    pub fn result(&self, id: MatchId) -> u8 {
        self.matches[id.index()].result
    }

    pub fn is_certain(&self, id: MatchId) -> bool {
        self.matches[id.index()].is_certain
    }

    pub fn set_count(&self) -> usize {
        self.sets.count()
    }

    pub fn match_count(&self) -> usize {
        self.matches.len()
    }

    pub fn step_count(&self) -> usize {
        self.steps.len()
    }
}
