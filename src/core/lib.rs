//! Conway's Game of Life and its relatives: load a world, step it, identify it and write it.
//!
//! This crate is the core of the `lifelens` program. The core uses no terminal and opens no files.
//!
//! # Load
//!
//! [`read`] recognises any [`Format`] by its content, and the [`library`] has well-known patterns.
//! A [`World`] can also be drawn cell by cell.
//!
//! ```
//! use lifelens::{Format, Grid, Point, World, library};
//!
//! let reading = lifelens::read(b"#N Blinker\nx = 3, y = 1\n3o!", None)?;
//! assert_eq!((reading.format, reading.pattern.notes.name()), (Format::Rle, Some("Blinker")));
//!
//! let mut drawn = World::new(Grid::Endless);
//! for x in 0..3 {
//!     drawn.set(Point::new(x, 0), true);
//! }
//! assert_eq!(drawn, reading.pattern.world);
//!
//! assert_eq!(library::find("acorn").map(|acorn| acorn.world.live()), Some(7));
//! # Ok::<(), lifelens::ReadError>(())
//! ```
//!
//! # Edit
//!
//! Under a [`Rule`] with more than two states, each cell has a state from 0 up. Every edit keeps the
//! states, and costs only as much as the cells that it touches.
//!
//! ```
//! use lifelens::{Point, Rect, Transform, World};
//!
//! let mut wire = World::default();
//! wire.set_rule("WireWorld".parse()?);
//! let line = Rect { left: 0, top: 0, right: 9, bottom: 0 };
//! wire.set_area(line, 3);
//! wire.set_state(Point::new(0, 0), 1);
//! assert_eq!(wire.rule().state_name(1), Some("electron head"));
//!
//! let mut world = wire.clone();
//! world.paste(&wire.transformed(Transform::FlipX, line), Point::new(0, 2));
//! assert_eq!(world.state(Point::new(9, 2)), 1);
//! assert_eq!(world.state_counts(), [(1, 2), (3, 18)]);
//! # Ok::<(), lifelens::RuleError>(())
//! ```
//!
//! To run a rule file, put its text after the pattern, and [`read`] both.
//!
//! # Step
//!
//! An [`Engine`] chooses its own algorithm.
//!
//! ```
//! let glider = lifelens::read(b"bo$2bo$3o!", None)?.pattern.world;
//! let mut engine = lifelens::Engine::new(&glider);
//! engine.advance(4_000_000_000)?;
//! assert_eq!(engine.world().bounds().map(|bounds| bounds.left), Some(1_000_000_000));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Identify
//!
//! [`identify`] says what a world is, or what becomes of it.
//!
//! ```
//! let r_pentomino = lifelens::read(b"b2o$2o$bo!", None)?.pattern.world;
//! let identity = lifelens::identify(&r_pentomino)?;
//! assert_eq!(identity.name(), Some("r-pentomino"));
//!
//! let lifelens::Fate::Settles { since, census, .. } = identity.fate else { panic!() };
//! let commonest = &census.species[0];
//! assert_eq!((since, commonest.cycle.name(), commonest.count()), (1103, Some("block"), 8));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Write
//!
//! ```
//! let mut pattern = lifelens::read(b"OO\nOO", None)?.pattern;
//! pattern.world.set_rule("HighLife".parse()?);
//! let mut text = Vec::new();
//! lifelens::Format::Rle.write(&pattern, &mut text)?;
//! assert!(text.ends_with(b"x = 2, y = 2, rule = B36/S23\n2o$2o!\n"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Everything in this documentation keeps working in later releases. Hidden items exist only for
//! the `lifelens` program, and may change at any time.

#![warn(missing_docs)]

mod analysis;
mod ascii;
mod engine;
mod format;
mod grid;
pub mod library;
mod rule;
#[doc(hidden)]
mod search;
mod spelling;
mod unprintable;

#[cfg(test)]
mod testing;

pub use analysis::{
    Census, CensusObject, Cycle, Fate, Growth, Identity, Limits, Species, identify, identify_while,
};
pub use engine::{Algorithm, Engine, EngineError, Settings};
pub use format::{
    Format, Location, Notes, Pattern, ReadError, Reading, UnknownFormat, Warning, WriteError, read,
};
pub use grid::{Grid, LimitError, Point, Rect, Size, Transform, Velocity, World};
pub use rule::{Family, Rule, RuleError};

/// The items that the program needs beyond the public API. Like hidden methods, they may change at
/// any time.
#[doc(hidden)]
pub mod internal {
    pub use crate::analysis::{
        Anatomy, BoxSize, CellForecast, CellPeriods, NearbyObject, RuleRange, Transition,
        next_generation_in,
    };
    pub use crate::ascii::is_digits;
    pub use crate::format::{
        MAX_BYTES, PictureStyle, ReadOptions, decode_text, is_apgcode, read_pattern_bytes,
        read_with, split_words,
    };
    pub use crate::grid::{
        CentredSymmetry, Density, Edges, Raster, Regridded, RuleSpec, RuleSpecError, Scale, Soup,
        Symmetry,
    };
    pub use crate::library::any_entry::AnyEntry;
    pub use crate::library::user::{CellFacts, CodeDigest, EntryLabels, UserEntry, UserLibrary};
    pub use crate::rule::{
        BinaryRule, FoundRuleFile, MAX_RULE_FILE_BYTES, RuleFinder, built_in_rule_names,
    };
    pub use crate::search::{
        Goal, MergeError, ParentOutcome, ParentSearch, PeriodicSearch, Placement, PlacementSearch,
        SearchError, SoupCensus, SoupKind, SoupRun, SoupSearch, SoupSeed, SoupSpecies, Step,
        Template,
    };
    pub use crate::spelling::{near_miss, nearest, normalise_name};
    pub use crate::unprintable::is_unprintable;
}
