//! The set of live cells, stored as a persistent quadtree of 32×32 bit tiles.
//!
//! [`Tile`] is the leaf, [`Node`] the quadtree, and [`Cells`] a root placed around the origin.
//! [`CellsBuilder`] collects cells in bulk. Each of the other files adds one family of operations
//! to `Cells`.
//!
//! - A node of *height* h has 2^h tiles a side, and a square of *level* n has 2^n cells a side. A
//!   node's level is therefore its height plus [`Tile::LEVEL`].
//! - A *quadrant* is the index of a child: 0 to 3 for north-west, north-east, south-west and
//!   south-east.
//! - A *quad* is 2×2 nodes or tiles, in the same order.

mod builder;
mod cells;
mod macrocell_export;
mod macrocell_import;
mod memory;
mod node;
mod scan;
mod set_operations;
mod shift;
mod tile;
mod transform;
#[cfg(test)]
mod visit_limit;

pub(crate) use builder::{CellsBuilder, MAX_TILES};
pub(crate) use cells::{Cells, TileCounts};
pub(crate) use macrocell_export::MacrocellNode;
pub(crate) use macrocell_import::MacrocellSquare;
pub(crate) use node::{Node, NodeId, QUADRANTS, opposite_quadrant};
pub(crate) use scan::CellRun;
pub(super) use tile::TILE_ORIGIN;
pub(crate) use tile::{Tile, TilePos, set_bits};
pub use transform::Transform;
#[cfg(test)]
pub(crate) use visit_limit::VisitLimit;
