//! What a pattern is, or what becomes of it.
//!
//! ```
//! use lifelens::analysis::{Fate, identify};
//!
//! let r_pentomino = lifelens::read(b"b2o$2o$bo!", None)?.pattern.world;
//! let identity = identify(&r_pentomino)?;
//! let Fate::Settles { since, census } = identity.fate else { panic!() };
//! assert_eq!((since, census.species[0].objects.len()), (1103, 8));
//! assert_eq!(census.species[0].cycle.apgcode.as_deref(), Some("xs4_33"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod answer;
mod census;
mod glance;
mod growth;
mod lab;
mod names;
mod nearby;
mod populations;
mod portrait;
mod prospect;
mod recurrence;
mod run;
mod search;
mod settling;
mod shape;
mod split;
mod survey;

#[cfg(test)]
mod tests;

pub use answer::{Census, Cycle, Fate, Growth, Identity, Object, Species};
pub use nearby::object_at;
pub use prospect::{Destiny, Prospect, next_within};
pub use search::{Limits, identify, identify_while};
