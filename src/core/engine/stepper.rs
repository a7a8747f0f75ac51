//! What every engine can do.

use std::any::Any;

use crate::grid::World;

/// An amount of work: roughly a nanosecond's, but counted and not timed.
pub(super) type Effort = usize;

/// Why an engine cannot go on. It stays at the last good generation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum StepError {
    CoordinateLimit,
    OutOfMemory,
    /// The cells have come too near an edge for an engine that knows none.
    NearEdge,
}

pub(super) trait Stepper: Any + Send {
    /// Works towards `target` until about `effort` is spent.
    ///
    /// Some work is always done, and none is lost, but the generation may not change.
    fn advance(&mut self, target: u128, effort: Effort) -> Result<(), StepError>;

    fn generation(&self) -> u128;

    fn world(&mut self) -> World;

    /// About how many 32×32 tiles hold a live cell, if they are fewer than `most`.
    fn tile_count(&self, limit: u128) -> Option<u128>;

    /// About the memory that it holds.
    fn bytes(&self) -> usize;

    /// Whether it has enough work for several threads.
    fn uses_threads(&self) -> bool;

    /// The generations that the work under way will cover at once.
    fn leap_length(&self, target: u128) -> u128 {
        target - self.generation()
    }

    /// The first generation in which a wall kept a cell from being born.
    fn wall_hit(&self) -> Option<u128>;
}
