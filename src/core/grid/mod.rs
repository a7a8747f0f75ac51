//! The world as a value: which cells live, on what grid, under what rule.

mod builder;
mod cells;
mod combine;
mod editing;
mod geometry;
mod node;
mod parts;
mod raster;
mod scan;
mod seams;
mod shift;
mod slide;
mod soup;
mod spec;
mod squares;
mod surface;
mod tile;
mod topology;
mod turn;
mod unroll;
mod velocity;
mod weight;
mod world;

#[cfg(test)]
mod tests;

pub(crate) use builder::{Builder, MAX_TILES};
pub(crate) use cells::{Cells, Tally};
pub use editing::Regridded;
pub use geometry::{LimitError, Point, Rect, Size};
pub(crate) use node::{Node, NodeId};
pub(crate) use parts::Part;
pub use raster::{Raster, Scale};
pub(crate) use scan::Run;
pub(crate) use seams::Seams;
pub(crate) use slide::Slide;
pub use soup::{Density, Soup};
pub use spec::{RuleSpec, RuleSpecError};
pub(crate) use squares::Square;
pub(crate) use tile::{Tile, TilePos, ones};
pub use topology::{Edges, Grid, OutsideError};
pub use turn::Turn;
pub use velocity::Velocity;
pub use world::World;
