//! Generations rules, under which a cell that dies passes through more states before it is empty.
//!
//! Only state 1 counts as a live neighbour. The base rule decides whether state 0 becomes 1, and
//! whether state 1 stays. Every other cell goes up by one state, and the last state becomes 0.

use std::fmt;

use super::binary::map::{self, HexagonalOrder};
use super::binary::{BinaryRule, conditions::Conditions};
use super::error::RuleErrorKind;

/// A two-state rule without B0, and a number of states.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct GenerationsRule {
    base: BinaryRule,
    states: u16,
}

impl GenerationsRule {
    pub(super) fn new(base: BinaryRule, states: u32) -> Result<Self, RuleErrorKind> {
        match states {
            // With two states this is the base rule, which may have B0.
            3..=256 if base.has_b0() => Err(RuleErrorKind::GenerationsB0),
            2..=256 => Ok(Self { base, states: states as u16 }),
            _ => Err(RuleErrorKind::States),
        }
    }

    pub fn base(self) -> BinaryRule {
        self.base
    }

    pub fn states(self) -> u16 {
        self.states
    }
}

/// Prints survival first and without letters, as in `345/2/4`.
impl fmt::Display for GenerationsRule {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { base, states } = self;
        let lattice = base.lattice();
        match Conditions::from_rule(base, lattice) {
            Some(conditions) => {
                let [birth, survival] = conditions.halves_notation();
                write!(f, "{survival}/{birth}/{states}{}", lattice.letter())
            }
            None => {
                write!(f, "{}/{states}", map::notation(base, lattice, HexagonalOrder::Generations))
            }
        }
    }
}
