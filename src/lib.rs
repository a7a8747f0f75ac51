//! The core of lifelens: Conway's Game of Life and its relatives, with no terminal and no files.

#![warn(missing_docs)]

mod engine;
mod grid;
mod rule;

#[cfg(test)]
mod testing;

pub use engine::Engine;
pub use grid::{
    Density, DensityError, Edges, Grid, GridError, LimitError, OutsideError, Point, Raster, Rect,
    Regridded, RuleSpec, RuleSpecError, Scale, Size, Soup, World,
};
pub use rule::{Rule, RuleError};
