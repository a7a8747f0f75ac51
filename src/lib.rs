//! The core of lifelens: Conway's Game of Life and its relatives, with no terminal and no files.
//!
//! ```
//! let glider = lifelens::read(b"bo$2bo$3o!", None)?.pattern.world;
//! let mut engine = lifelens::Engine::new(&glider);
//! engine.advance(400)?;
//! assert_eq!(engine.world().bounds().map(|bounds| bounds.left), Some(100));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs)]

pub mod analysis;
mod ascii;
mod engine;
mod format;
mod grid;
pub mod library;
mod rule;

#[cfg(test)]
mod testing;

pub use engine::{Algorithm, Engine, EngineError, Settings};
pub use format::{
    Format, Location, MAX_BYTES, Notes, Pattern, Picture, ReadError, Reading, UnknownFormat,
    Warning, WriteError, is_apgcode, read, take_pattern, words,
};
pub use grid::{
    Density, DensityError, Edges, Grid, GridError, LimitError, OutsideError, Point, Raster, Rect,
    Regridded, RuleSpec, RuleSpecError, Scale, Size, Soup, Surface, Turn, World,
};
pub use rule::{Rule, RuleError};
