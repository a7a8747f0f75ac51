//! The kernel for rule files, which walks a decision tree for each cell.

use std::array;

use arrayvec::ArrayVec;

use crate::rule::{BinaryRule, DecisionTree};

/// A decision tree, prepared for states that are stored in rows of one length.
pub(in crate::engine) struct TreeKernel {
    tree: &'static DecisionTree,
    /// The position of each of the tree's inputs, counted from the north-west neighbour.
    offsets: ArrayVec<usize, 9>,
}

impl TreeKernel {
    pub fn new(tree: &'static DecisionTree, row_length: usize) -> Self {
        let offsets = tree.inputs().iter().map(|input| input / 3 * row_length + input % 3);
        Self { tree, offsets: offsets.collect() }
    }

    /// The next states of several cells, each given by the position of its north-west neighbour in
    /// `states`.
    ///
    /// All the walks go down one level at a time, so that the processor can overlap their reads.
    #[inline(always)]
    pub fn next_states<const CELLS: usize>(
        &self,
        states: &[u8],
        north_wests: [usize; CELLS],
    ) -> [u8; CELLS] {
        if !self.tree.has_nodes() {
            return north_wests.map(|north_west| self.search(&states[north_west..]));
        }
        let mut nodes = [self.tree.root(); CELLS];
        for &offset in &self.offsets {
            let inputs = &states[offset..];
            for (node, north_west) in nodes.iter_mut().zip(north_wests) {
                *node = self.tree.child(*node, inputs[north_west]);
            }
        }
        nodes.map(|state| state as u8)
    }

    /// The next state of one cell under a tree without nodes. `states` starts at the cell's
    /// north-west neighbour.
    #[inline(never)]
    fn search(&self, states: &[u8]) -> u8 {
        let mut cells = [0; 9];
        for (&input, &offset) in self.tree.inputs().iter().zip(&self.offsets) {
            cells[input] = states[offset];
        }
        self.tree.next_state(cells)
    }
}

/// The same rule as a table for the bit-sliced kernel, if the tree has only two states.
pub(super) fn to_binary(tree: &DecisionTree) -> Option<BinaryRule> {
    if tree.states() > 2 {
        return None;
    }
    // A neighbourhood has its first cell in the highest of its nine bits.
    Some(BinaryRule::from_fn(|cells| {
        tree.next_state(array::from_fn(|nth| (cells >> (8 - nth) & 1) as u8)) == 1
    }))
}
