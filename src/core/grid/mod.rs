//! The world as a value: which cells are in which state, on what grid, under what rule.
//!
//! [`World`] ties three things together: the quadtree of live cells in [`tree`], the shape of the
//! grid in [`topology`], and a rule. Both sub-folders build on the points and rectangles of
//! [`geometry`], and neither depends on the other. A rule with more than two states adds more trees,
//! as [`planes`] describes.

mod editing;
mod geometry;
mod masks;
mod planes;
mod raster;
mod soup;
mod state_raster;
mod states;
#[doc(hidden)]
mod symmetry;
mod topology;
mod tree;
mod velocity;
mod world;

#[cfg(test)]
mod tests;

pub use editing::Regridded;
pub use geometry::{LimitError, Point, Rect, Size};
pub(crate) use planes::{MAX_PLANES, PlanesBuilder, StateTile};
pub use raster::{Raster, Scale};
pub use soup::{Density, Soup};
pub use symmetry::{CentredSymmetry, Symmetry};
pub use topology::{Edges, Grid, OutsideError, RuleSpec, RuleSpecError};
pub(crate) use topology::{Seams, Torus};
pub use tree::Transform;
#[cfg(test)]
pub(crate) use tree::VisitLimit;
pub(crate) use tree::{
    CellRun, Cells, CellsBuilder, MAX_TILES, MacrocellNode, MacrocellSquare, Node, NodeId,
    QUADRANTS, Tile, TileCounts, TilePos, opposite_quadrant, set_bits,
};
pub use velocity::Velocity;
pub use world::World;
