//! The world as a value: which cells live, on what grid, under what rule.

mod builder;
mod cells;
mod combine;
mod geometry;
mod node;
mod raster;
mod shift;
mod soup;
mod tile;
mod topology;
mod world;

#[cfg(test)]
mod tests;

pub(crate) use builder::{Builder, MAX_TILES};
#[cfg(test)]
pub(crate) use cells::Cells;
pub(crate) use cells::Run;
pub use geometry::{LimitError, Point, Rect, Size};
pub use raster::{Raster, Scale};
pub use soup::{Density, DensityError, Soup};
pub(crate) use tile::{Tile, TilePos};
pub use topology::{Edges, Grid, GridError, OutsideError};
pub use world::{Regridded, RuleSpec, RuleSpecError, World};
