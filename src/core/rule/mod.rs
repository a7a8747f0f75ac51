//! Rules: what becomes of a cell, and the notations and names by which people write that down.
//!
//! [`binary`] holds everything that is particular to two-state rules on 3×3 cells. [`notation`]
//! decides which notation a text is in, and recognises the families that are not supported.

mod binary;
mod error;
mod names;
mod notation;

#[cfg(test)]
mod tests;

pub use binary::Rule;
pub(crate) use binary::{CENTRE, FULL, NeighbourCounts, Neighbourhood};
pub use error::RuleError;
pub(crate) use notation::Marking;
