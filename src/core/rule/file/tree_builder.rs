//! Builds a [`DecisionTree`] from its leaves up, and stores equal nodes once.

use std::hash::BuildHasher;

use hashbrown::{DefaultHashBuilder, HashTable};

use super::decision_tree::DecisionTree;

/// The nodes of a tree so far. The nodes of level 1 hold results, and the root has the highest level.
pub(super) struct TreeBuilder {
    states: u16,
    inputs: Vec<usize>,
    entries: Vec<u32>,
    /// The positions of the nodes of each level, from level 1 up.
    levels: Vec<HashTable<u32>>,
    hasher: DefaultHashBuilder,
}

impl TreeBuilder {
    /// Starts a tree that looks at these cells, from the root down.
    pub fn new(states: u16, inputs: Vec<usize>) -> Self {
        let levels = vec![HashTable::new(); inputs.len()];
        Self { states, inputs, entries: Vec::new(), levels, hasher: DefaultHashBuilder::default() }
    }

    pub fn root_level(&self) -> usize {
        self.inputs.len()
    }

    pub fn entry_count(&self) -> usize {
        self.entries.len()
    }

    /// The position of the node that has these entries, one for each state. Above level 1, they
    /// must be positions of nodes of the level below.
    pub fn node(&mut self, level: usize, children: &[u32]) -> u32 {
        let Self { entries, levels, hasher, .. } = self;
        let stored = |&position: &u32| &entries[position as usize..][..children.len()];
        let end = entries.len() as u32;
        let slot = levels[level - 1].entry(
            hasher.hash_one(children),
            |position| stored(position) == children,
            |position| hasher.hash_one(stored(position)),
        );
        let position = *slot.or_insert(end).get();
        if position == end {
            entries.extend(children);
        }
        position
    }

    pub fn finish(mut self, root: u32) -> DecisionTree {
        self.entries.shrink_to_fit();
        DecisionTree::new(self.states, self.inputs, self.entries, root)
    }
}
