//! Rules: what becomes of a cell, and the notations and names by which people write that down.
//!
//! A [`Rule`] belongs to one *family*. [`binary`] holds the two-state rules on 3×3 cells, such as
//! Life. [`generations`] and [`marked`] each add states to such a rule, which is then called the
//! *base*. [`larger`] holds the rules that reach further, and [`file`] those that come from a rule
//! file. [`notation`] decides which family a text belongs to.
//!
//! A *neighbourhood* is a cell with the eight cells around it, and its *ring* is those eight alone.
//! A *lattice* says which cells of the ring count as neighbours. A *totalistic* rule depends only
//! on the number of live neighbours, and not on their arrangement. Under a *B0* rule, a cell with
//! no neighbours is born, so the empty background comes alive.

mod binary;
mod error;
mod family;
mod file;
mod file_text;
mod generations;
mod interned;
mod larger;
mod marked;
mod names;
mod notation;
mod states;

#[cfg(test)]
mod tests;

pub use binary::BinaryRule;
pub(crate) use binary::{CENTRE, FULL, Lattice, NeighbourCounts, Neighbourhood};
pub use error::RuleError;
pub(crate) use family::Definition;
pub use family::{Family, Rule};
#[cfg(test)]
pub(crate) use file::RuleFile;
pub(crate) use file::{DecisionTree, RULE_TAG, RuleSources, stated_name};
pub use file::{FoundRuleFile, MAX_RULE_FILE_BYTES, RuleFinder, built_in_rule_names};
pub(crate) use larger::{CountSet, LargerRule, Shape, Weights};
pub(crate) use marked::{MarkedRule, Marking};
