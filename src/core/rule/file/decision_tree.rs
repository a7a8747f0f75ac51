//! The form in which tables and trees run: a tree that looks at one cell on each level.

use std::fmt;

use arrayvec::ArrayVec;

use super::expanded_table::{ExpandedTable, MAX_INPUTS};
use super::table_search::TableSearch;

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
    /// What takes the place of the nodes, for a table that would need too many of them.
    search: Option<TableSearch>,
}

impl DecisionTree {
    /// Creates a tree from fields that the caller has checked: every walk must stay within
    /// `entries` and end in one of the states, and empty space must stay empty.
    pub fn new(states: u16, inputs: Vec<usize>, entries: Vec<u32>, root: u32) -> Self {
        Self { states, inputs, entries, root, search: None }
    }

    /// Creates a tree without nodes, which searches the table instead. Returns `None` if the table
    /// is too large even for that.
    pub(super) fn searching(table: &ExpandedTable) -> Option<Self> {
        let search = Some(TableSearch::new(table)?);
        Some(Self { search, ..Self::new(table.states, table.inputs.clone(), Vec::new(), 0) })
    }

    /// Whether the tree can be walked from its [`root`](Self::root). If not, only
    /// [`next_state`](Self::next_state) gives its results.
    #[inline(always)]
    pub fn has_nodes(&self) -> bool {
        self.search.is_none()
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
        let inputs = self.inputs.iter().map(|&input| cells[input]);
        match &self.search {
            None => inputs.fold(self.root, |node, state| self.child(node, state)) as u8,
            Some(search) => search.next_state(&inputs.collect::<ArrayVec<_, MAX_INPUTS>>()),
        }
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
