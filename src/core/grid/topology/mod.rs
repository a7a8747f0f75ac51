//! The shape of the grid: where its edges are, and what lies beyond them.
//!
//! [`Grid`] names the shape, and [`RuleSpec`] reads and writes it as the suffix of a rule.
//! [`Seams`] says which cells are neighbours across joined edges, and [`Torus`] moves cells any
//! distance around a torus.
//!
//! - A *seam* is a pair of edges that are joined, so that a pattern leaves by one and comes back by
//!   the other.
//! - A seam with a *twist* mirrors what crosses it, and a seam with a *shift* moves it along the
//!   edge.
//! - A *ghost* is a position just outside the grid, which shows the cell across the seam.
//! - A *lap* is one trip around a torus, which crosses a seam once.

mod grid;
mod rule_spec;
mod seams;
mod surface;
mod torus;
mod unroll;

#[cfg(test)]
pub(super) use grid::GridError;
pub use grid::{Edges, Grid, OutsideError};
pub use rule_spec::{RuleSpec, RuleSpecError};
pub(crate) use seams::Seams;
pub(crate) use torus::Torus;
