//! Makes the decision tree of a table.
//!
//! A node stands for its *candidates*: the partial matches that the cells so far have left, from
//! the one that wins. Equal lists of candidates are compiled once. The tree looks at the middle
//! cell first, because most transitions name its state, so the lists are short from then on.

use std::{iter, mem};

use hashbrown::HashMap;

use super::partial_matches::{MatchId, PartialMatches};
use crate::rule::file::decision_tree::DecisionTree;
use crate::rule::file::expanded_table::{ExpandedTable, SetId};
use crate::rule::file::state_set::StateSet;
use crate::rule::file::tree_builder::TreeBuilder;

/// The most entries in a tree, which then takes 64 MiB.
const MAX_ENTRIES: usize = 1 << 24;
/// The most steps between partial matches. Each takes some fifty bytes.
const MAX_STEPS: usize = 1 << 20;
/// The most work on one table, in units of a few nanoseconds that each keep at most four bytes.
const MAX_WORK: usize = 1 << 25;
/// The work of allocating, hashing and remembering one list of candidates, apart from its length.
const WORK_PER_LIST: usize = 16;

/// The table's tree, unless it would pass one of the limits.
pub(super) fn compile(table: &ExpandedTable) -> Option<DecisionTree> {
    let mut matches = PartialMatches::new(table.sets.clone());
    let candidates = first_candidates(table, &mut matches)?;
    let mut compiler = Compiler {
        states: table.states.into(),
        builder: TreeBuilder::new(table.states, table.inputs.clone()),
        known: HashMap::new(),
        seen_sets: SeenMarks::new(matches.set_count()),
        seen_matches: SeenMarks::new(matches.match_count()),
        matches,
        work: 0,
    };
    let root = compiler.node(table.inputs.len(), candidates)?;
    Some(compiler.builder.finish(root))
}

/// The candidates before any cell is seen. They end with those that leave a cell unchanged, so one
/// of them always matches.
fn first_candidates(table: &ExpandedTable, matches: &mut PartialMatches) -> Option<Vec<MatchId>> {
    let mut candidates = Vec::new();
    for (conditions, result) in &table.transitions {
        let (&cell, neighbours) = conditions.split_first()?;
        let rest = if table.is_permuted {
            matches.in_any_order(neighbours.iter().copied().collect(), *result)
        } else {
            matches.in_order(neighbours, *result)
        };
        candidates.push(matches.before(cell, rest));
        if matches.step_count() > MAX_STEPS {
            return None;
        }
    }
    for state in (0..table.states).map(|state| state as u8) {
        let unchanged = matches.in_order(&vec![SetId::ANY; table.inputs.len() - 1], state);
        candidates.push(matches.before(SetId::only(state), unchanged));
    }
    Some(candidates)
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
    /// The position of the node for these candidates, which ask for `level` more cells. Returns
    /// `None` once a limit is passed.
    fn node(&mut self, level: usize, candidates: Vec<MatchId>) -> Option<u32> {
        if let Some(&position) = self.known.get(&candidates[..]) {
            return Some(position);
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
        Some(position)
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
    fn advance(&mut self, candidates: &[MatchId], leaders: &[u8]) -> Option<Vec<Vec<MatchId>>> {
        let mut remaining = vec![Vec::new(); self.states];
        let mut undecided: StateSet = leaders.iter().copied().collect();
        self.work += self.states + WORK_PER_LIST * (1 + undecided.len());
        for step in candidates.iter().flat_map(|&candidate| self.matches.steps(candidate)) {
            let matching = self.matches.set(step.set).intersection(undecided);
            self.work += 1 + matching.len();
            if self.work > MAX_WORK || self.builder.entry_count() > MAX_ENTRIES {
                return None;
            }
            matching.for_each(|state| remaining[state].push(step.next));
            if self.matches.is_certain(step.next) {
                undecided = undecided.difference(matching);
            }
        }
        Some(remaining)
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
