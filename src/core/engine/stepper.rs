//! [`Stepper`], the interface of every algorithm that computes generations.

use std::any::Any;

use crate::grid::World;
use crate::rule::Rule;

/// An amount of work. One unit takes roughly a nanosecond, but effort is counted and not timed.
pub(super) type Effort = usize;

/// Why a stepper cannot continue. The stepper stays at the last good generation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum StepError {
    /// A cell would be born past the coordinate limit.
    CoordinateLimit,
    /// The world does not fit in the memory that the stepper was given.
    OutOfMemory,
    /// The cells have come too near an edge of the grid for a stepper that cannot handle edges.
    NearEdge,
    /// The stepper does not run this rule, or not on this grid.
    Unsupported,
}

/// An algorithm that computes generations, with its own copy of the world.
pub(super) trait Stepper: Send {
    /// Works towards generation `target` until about `effort` is spent.
    ///
    /// Every call does some work and none is lost, but the generation may not change.
    fn advance(&mut self, target: u128, effort: Effort) -> Result<(), StepError>;

    /// The generation reached.
    fn generation(&self) -> u128;

    /// A snapshot of the world at the generation reached.
    fn world(&mut self) -> World;

    /// About how many 32×32 tiles hold a live cell, or `None` if there are `limit` or more.
    fn tile_count(&self, limit: u128) -> Option<u128>;

    /// The approximate memory that the stepper holds.
    fn bytes(&self) -> usize;

    /// Whether the stepper has enough work to keep several threads busy.
    fn uses_threads(&self) -> bool;

    /// The number of generations that the work under way will cover when it is finished.
    fn leap_length(&self, target: u128) -> u128 {
        target - self.generation()
    }

    /// The first generation in which a wall kept a cell from being born.
    fn wall_hit(&self) -> Option<u128>;

    /// Drops the stepper, and returns what it has learnt that a later one could use.
    fn into_cache(self: Box<Self>) -> Option<StepperCache> {
        None
    }
}

/// What a stepper has learnt about one rule. The type of the contents depends on the rule.
pub(super) struct StepperCache {
    rule: Rule,
    bytes: usize,
    contents: Box<dyn Any + Send>,
}

impl StepperCache {
    pub fn new(rule: Rule, bytes: usize, contents: impl Any + Send) -> Self {
        Self { rule, bytes, contents: Box::new(contents) }
    }

    /// The approximate memory that the contents hold.
    pub fn bytes(&self) -> usize {
        self.bytes
    }

    /// The contents, if they were learnt under this rule.
    pub fn open<T: Any>(self, rule: Rule) -> Option<T> {
        if self.rule == rule {
            self.contents.downcast().ok().map(|contents| *contents)
        } else {
            None
        }
    }
}
