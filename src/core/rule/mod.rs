//! Rules: what becomes of a cell, and the notations and names by which people write that down.
//!
//! [`binary`] holds everything that is particular to two-state rules on 3×3 cells. [`notation`]
//! decides which notation a text is in, and recognises the families that are not supported.
//!
//! A *neighbourhood* is a cell with the eight cells around it, and its *ring* is those eight alone.
//! A *lattice* says which cells of the ring count as neighbours. A *totalistic* rule depends only
//! on the number of live neighbours, and not on their arrangement. Under a *B0* rule, a cell with
//! no neighbours is born, so the empty background comes alive.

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
