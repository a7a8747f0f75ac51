//! Searches for patterns: by running random soups, by solving constraints, and by trying placements.
//!
//! Each search has a `step` method that does a little work and returns, so that the command line
//! and the simulator can drive it in their own ways. Work is counted and never timed, so a search
//! finds the same patterns on every machine. Whatever a search finds is run before it is returned.

mod error;
mod outcomes;
mod parent;
mod periodic;
mod placement;
mod soup;

#[cfg(test)]
mod tests;

pub use error::SearchError;
pub use parent::{ParentOutcome, ParentSearch};
pub use periodic::{PeriodicSearch, Template};
pub use placement::{Goal, Placement, PlacementSearch};
pub use soup::{MergeError, SoupCensus, SoupKind, SoupRun, SoupSearch, SoupSeed, SoupSpecies};

/// The result of one step of a search that can find several patterns.
#[derive(Debug)]
pub enum Step<T> {
    /// The search has found this, and may find more.
    Found(T),
    /// The search has more to do.
    Unfinished,
    /// There is nothing more to find.
    Exhausted,
}
