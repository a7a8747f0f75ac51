//! Larger than Life and HROT: rules that count the cells of a larger neighbourhood.
//!
//! Cells pass through their states as they do in [Generations](super::generations). A cell's
//! *count* is the sum, over its neighbourhood, of each position's weight times the weight of the
//! state that is there. In most rules both weights are 1 for a neighbour in state 1, and otherwise 0.

mod count_set;
pub(super) mod notation;
mod weights;

pub(crate) use count_set::CountSet;
pub(crate) use weights::{Shape, Weights};

/// The greatest range, as in Golly.
const MAX_RANGE: u32 = 500;

/// A rule of the Larger than Life family.
#[derive(Debug, PartialEq, Eq, Hash)]
pub(crate) struct LargerRule {
    /// The canonical notation.
    notation: String,
    birth: CountSet,
    survival: CountSet,
    weights: Weights,
    /// The weight of each state, so the length is the number of states.
    state_weights: Vec<u8>,
    /// What a middle cell in state 1 adds to its own count.
    own_count: i32,
    /// The count of a neighbourhood that is full.
    full_count: u32,
    /// Whether the grid is triangular, so that every other cell has its neighbourhood upside down.
    is_triangular: bool,
}

impl LargerRule {
    pub fn states(&self) -> u16 {
        self.state_weights.len() as u16
    }

    /// The distance, in rows or columns, of the furthest neighbour.
    pub fn reach(&self) -> u32 {
        self.weights.columns_out().cast_unsigned()
    }

    pub fn weights(&self) -> &Weights {
        &self.weights
    }

    pub fn state_weights(&self) -> &[u8] {
        &self.state_weights
    }

    /// What a cell in state 1 adds to its own count. This replaces the middle of [`Self::weights`].
    pub fn own_count(&self) -> i32 {
        self.own_count
    }

    /// Whether a cell whose x + y is odd has its neighbourhood upside down.
    pub fn is_triangular(&self) -> bool {
        self.is_triangular
    }

    pub fn has_b0(&self) -> bool {
        self.birth.contains(0)
    }

    /// Whether the background is alive in odd generations only.
    pub fn strobes(&self) -> bool {
        self.has_b0() && !self.survival.contains(self.full_count)
    }

    /// The counts for birth and for survival that advance the stored cells from a generation of
    /// this parity. Under B0, the complement is stored while the background is alive, as it is for
    /// [two-state rules](super::BinaryRule::rules_by_parity).
    pub fn counts_at(&self, is_odd: bool) -> [CountSet; 2] {
        let most = self.full_count;
        let as_written = [self.birth.clone(), self.survival.clone()];
        let from_complement = || [&self.survival, &self.birth].map(|counts| counts.reversed(most));
        let to_complement = |both: [CountSet; 2]| both.map(|counts| counts.complement(most));
        if !self.has_b0() {
            as_written
        } else if !self.strobes() {
            to_complement(from_complement())
        } else if is_odd {
            from_complement()
        } else {
            to_complement(as_written)
        }
    }
}

impl std::fmt::Display for LargerRule {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(&self.notation)
    }
}
