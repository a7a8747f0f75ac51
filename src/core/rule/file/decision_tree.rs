//! The form in which every table and tree runs: a tree that looks at one cell on each level.

use std::fmt;

/// A function from the states of 3×3 cells to the next state of the middle one.
#[derive(PartialEq, Eq, Hash)]
pub(crate) struct DecisionTree {
    states: u16,
    /// The cell that each level looks at, from the root down. Cells are numbered in reading order,
    /// so the middle is 4.
    inputs: Vec<usize>,
    /// The nodes, each with one entry for every state. An entry on the last level is the result.
    /// On any other level it is the position in this list at which the child starts.
    entries: Vec<u32>,
    /// The position at which the root starts.
    root: u32,
}

impl DecisionTree {
    /// Creates a tree from fields that the caller has checked: every walk must stay within
    /// `entries` and end in one of the states, and empty space must stay empty.
    pub fn new(states: u16, inputs: Vec<usize>, entries: Vec<u32>, root: u32) -> Self {
        Self { states, inputs, entries, root }
    }

    pub fn states(&self) -> u16 {
        self.states
    }

    /// The cells that the result depends on, in the order in which the tree looks at them.
    pub fn inputs(&self) -> &[usize] {
        &self.inputs
    }

    /// Where a walk starts.
    #[inline(always)]
    pub fn root(&self) -> u32 {
        self.root
    }

    /// Where a walk goes from `node` if the next input has this state. After the last input, this
    /// is the result.
    #[inline(always)]
    pub fn child(&self, node: u32, state: u8) -> u32 {
        self.entries[node as usize + usize::from(state)]
    }

    /// The next state of the middle one of nine cells in reading order.
    pub fn next_state(&self, cells: [u8; 9]) -> u8 {
        self.inputs.iter().fold(self.root, |node, &input| self.child(node, cells[input])) as u8
    }
}

/// Leaves out the entries, of which there can be millions.
impl fmt::Debug for DecisionTree {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("DecisionTree")
            .field("states", &self.states)
            .field("inputs", &self.inputs)
            .finish_non_exhaustive()
    }
}
