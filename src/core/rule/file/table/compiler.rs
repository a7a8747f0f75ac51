//! Makes the decision tree of a table.
//!
//! A node stands for its *candidates*: the partial matches that the cells so far have left, from
//! the one that wins. Equal lists of candidates are compiled once. The tree looks at the middle
//! cell first, because most transitions name its state, so the lists are short from then on.

use std::{iter, mem};

use hashbrown::HashMap;

use super::partial_matches::{MatchId, PartialMatches, SetId};
use super::state_set::StateSet;
use super::syntax::Table;
use crate::rule::file::decision_tree::DecisionTree;
use crate::rule::file::error::Fault;
use crate::rule::file::tree_builder::TreeBuilder;

/// The most entries in a tree, which then takes 64 MiB. [`Fault::TooIntricate`] quotes both limits.
const MAX_ENTRIES: usize = 1 << 24;
/// The most work on one table, in steps of a few nanoseconds that each keep at most four bytes.
const MAX_WORK: usize = 1 << 27;
/// The work of allocating, hashing and remembering one list of candidates, apart from its length.
const WORK_PER_LIST: usize = 16;

/// The number of the middle one of 3×3 cells.
const MIDDLE: usize = 4;

pub(super) fn compile(
    table: &Table,
    matches: PartialMatches,
    transitions: Vec<MatchId>,
) -> Result<DecisionTree, Fault> {
    let inputs = iter::once(MIDDLE).chain(table.neighbourhood.neighbours().iter().copied());
    let mut compiler = Compiler {
        states: table.states.into(),
        builder: TreeBuilder::new(table.states, inputs.collect()),
        known: HashMap::new(),
        seen_sets: SeenMarks::new(matches.set_count()),
        seen_matches: SeenMarks::new(matches.match_count()),
        matches,
        work: 0,
    };
    let root = compiler.node(compiler.builder.root_level(), transitions)?;
    Ok(compiler.builder.finish(root))
}

struct Compiler {
    states: usize,
    matches: PartialMatches,
    builder: TreeBuilder,
    /// The position of the node for each list of candidates.
    known: HashMap<Box<[MatchId]>, u32>,
    seen_sets: SeenMarks,
    seen_matches: SeenMarks,
    work: usize,
}

impl Compiler {
    /// The position of the node for these candidates, which ask for `level` more cells.
    fn node(&mut self, level: usize, candidates: Vec<MatchId>) -> Result<u32, Fault> {
        if let Some(&position) = self.known.get(&candidates[..]) {
            return Ok(position);
        }
        let leaders = self.leaders(&candidates);
        let mut remaining = self.advance(&candidates, &leaders)?;
        let mut children = Vec::with_capacity(self.states);
        for (state, &leader) in leaders.iter().enumerate() {
            children.push(if usize::from(leader) < state {
                children[usize::from(leader)]
            } else if level == 1 {
                // Every state has a candidate, because the table ends by leaving cells unchanged.
                self.matches.result(remaining[state][0]).into()
            } else {
                let simplified = self.simplify(mem::take(&mut remaining[state]));
                self.node(level - 1, simplified)?
            });
        }
        let position = self.builder.node(level, &children);
        self.known.insert(candidates.into(), position);
        Ok(position)
    }

    /// The *leader* of each state: the lowest state that no candidate tells apart from it.
    fn leaders(&mut self, candidates: &[MatchId]) -> Vec<u8> {
        // Each set moves its states to new groups. `moved_to` has an entry for every group, which
        // counts only if it names a group that the present set has made.
        let mut groups = vec![0; self.states];
        let mut moved_to = vec![0];
        self.seen_sets.clear();
        for step in candidates.iter().flat_map(|&candidate| self.matches.steps(candidate)) {
            if step.set != SetId::ANY && self.seen_sets.insert(step.set.index()) {
                let first_new = moved_to.len();
                let set = self.matches.set(step.set);
                self.work += set.len();
                set.for_each(|state| {
                    let group = groups[state];
                    if moved_to[group] < first_new {
                        moved_to[group] = moved_to.len();
                        moved_to.push(0);
                    }
                    groups[state] = moved_to[group];
                });
            }
        }
        let mut lowest = vec![None; moved_to.len()];
        iter::zip(groups, 0..=u8::MAX)
            .map(|(group, state)| *lowest[group].get_or_insert(state))
            .collect()
    }

    /// The candidates that are left if the next cell has each leading state. A list ends at the
    /// first candidate that is certain to match.
    fn advance(
        &mut self,
        candidates: &[MatchId],
        leaders: &[u8],
    ) -> Result<Vec<Vec<MatchId>>, Fault> {
        let mut remaining = vec![Vec::new(); self.states];
        let mut undecided: StateSet = leaders.iter().copied().collect();
        self.work += self.states + WORK_PER_LIST * (1 + undecided.len());
        for step in candidates.iter().flat_map(|&candidate| self.matches.steps(candidate)) {
            let matching = self.matches.set(step.set).intersection(undecided);
            self.work += 1 + matching.len();
            if self.work > MAX_WORK || self.builder.entry_count() > MAX_ENTRIES {
                return Err(Fault::TooIntricate);
            }
            matching.for_each(|state| remaining[state].push(step.next));
            if self.matches.is_certain(step.next) {
                undecided = undecided.difference(matching);
            }
        }
        Ok(remaining)
    }

    /// Gives lists that plainly mean the same one form, so that they are compiled once.
    fn simplify(&mut self, mut candidates: Vec<MatchId>) -> Vec<MatchId> {
        let Self { matches, seen_matches, .. } = self;
        let Some(certain) = candidates.pop() else { return candidates };
        seen_matches.clear();
        candidates.retain(|candidate| seen_matches.insert(candidate.index()));
        let agree = |a: &MatchId, b: &MatchId| matches.result(*a) == matches.result(*b);
        while candidates.pop_if(|last| agree(last, &certain)).is_some() {}
        // Among adjacent candidates with one result, it does not matter which wins.
        candidates.chunk_by_mut(agree).for_each(<[MatchId]>::sort_unstable);
        candidates.push(certain);
        candidates
    }
}

/// A set of small numbers that is cleared in no time.
struct SeenMarks {
    /// The round in which each number was last inserted.
    rounds: Vec<u32>,
    round: u32,
}

impl SeenMarks {
    fn new(count: usize) -> Self {
        Self { rounds: vec![0; count], round: 1 }
    }

    fn clear(&mut self) {
        self.round += 1;
    }

    /// Inserts a number, and returns whether it is new.
    fn insert(&mut self, number: usize) -> bool {
        mem::replace(&mut self.rounds[number], self.round) != self.round
    }
}
