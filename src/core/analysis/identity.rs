//! The answers.

use super::populations::Populations;
use crate::grid::{Rect, Velocity};
use crate::library::Entry;

/// What a world is, and what becomes of it.
///
/// Every generation in it is counted from the world that was identified, whose own number is
/// ignored.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Identity {
    /// The library's pattern that it is to begin with, in any phase or orientation.
    #[doc(hidden)]
    pub entry: Option<&'static Entry>,
    /// What becomes of it.
    pub fate: Fate,
    /// How many generations were searched.
    pub looked: u32,
    pub(super) populations: Populations,
}

/// What becomes of a world. `since` counts from that world, so 0 means at once.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Fate {
    /// Its cells come back, moved or not: it is or becomes a still life, oscillator or spaceship.
    #[non_exhaustive]
    Repeats {
        /// The first generation that comes back.
        since: u32,
        /// How it comes back.
        cycle: Cycle,
        /// What it is made of.
        census: Census,
    },
    /// Nothing is left.
    #[non_exhaustive]
    Dies {
        /// The first generation in which nothing lives.
        since: u32,
    },
    /// It ends as objects that each repeat, but spaceships leave, so the whole never does.
    #[non_exhaustive]
    Settles {
        /// The generation from which the population repeats for good.
        since: u32,
        /// What is left.
        census: Census,
    },
    /// Its population has gained the same in every period for a long time. That is no proof.
    Grows(Growth),
    /// None of these was seen within the limits.
    Unknown,
}

/// Steady growth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Growth {
    /// After how many generations the gain is steady.
    pub since: u32,
    /// The generations in which it gains the same.
    pub period: u32,
    /// The cells that it gains in them, counted from the phase that gains least.
    pub gain_min: u64,
    /// The same from the phase that gains most.
    pub gain_max: u64,
    /// How the part that makes the rest moves in that period, if its cells were seen to come back:
    /// not at all in a gun.
    pub source: Option<Velocity>,
}

/// A still life, an oscillator or a spaceship.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Cycle {
    /// The least period, and the displacement in it.
    pub velocity: Velocity,
    /// The library's pattern that it is.
    #[doc(hidden)]
    pub entry: Option<&'static Entry>,
    /// Its canonical code, unless it is too large for one or goes all the way round its grid.
    pub apgcode: Option<String>,
    /// The least population of any phase.
    pub live_min: u64,
    /// The greatest.
    pub live_max: u64,
    /// How many cells change in a generation, on average.
    pub heat: f64,
    /// Of the cells that ever live, the share that do not always. A spaceship has none.
    pub volatility: Option<f64>,
}

/// The objects that a world is made of.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Census {
    /// When it was taken, in generations after the world that was identified.
    pub generation: u32,
    /// The most frequent first.
    pub species: Vec<Species>,
    /// False if the world was too large to split, and is counted as one object.
    pub is_split: bool,
}

/// The objects of one sort.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Species {
    /// What they are. Its direction is that of the first.
    pub cycle: Cycle,
    /// At least one, in reading order.
    #[doc(hidden)]
    pub objects: Vec<Object>,
}

/// One object, as it is at the generation of its census.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Object {
    /// Where it is. One that lies across a seam sticks out of the grid.
    pub bounds: Rect,
    /// How it moves.
    pub velocity: Velocity,
    /// Its population.
    pub live: u64,
}

impl Species {
    /// How many there are.
    pub fn count(&self) -> usize {
        self.objects.len()
    }
}

impl Cycle {
    /// Its name in the [`library`](crate::library).
    pub fn name(&self) -> Option<&'static str> {
        self.entry.map(Entry::name)
    }
}

impl Identity {
    /// The name in the [`library`](crate::library) of what it is to begin with, in any phase or
    /// orientation.
    pub fn name(&self) -> Option<&'static str> {
        self.entry.map(Entry::name)
    }

    /// The population so many generations on, as far as it was seen or follows from the fate.
    pub fn live_after(&self, generations: u128) -> Option<u128> {
        self.populations.after(generations)
    }
}

impl Fate {
    /// After how many generations it holds.
    pub fn since(&self) -> Option<u32> {
        match *self {
            Self::Repeats { since, .. }
            | Self::Dies { since }
            | Self::Settles { since, .. }
            | Self::Grows(Growth { since, .. }) => Some(since),
            Self::Unknown => None,
        }
    }

    /// What is left, if it is known and anything is.
    pub fn census(&self) -> Option<&Census> {
        match self {
            Self::Repeats { census, .. } | Self::Settles { census, .. } => Some(census),
            _ => None,
        }
    }

    /// The cycle that the whole ends in.
    pub fn cycle(&self) -> Option<&Cycle> {
        if let Self::Repeats { cycle, .. } = self { Some(cycle) } else { None }
    }

    /// The period and displacement of the whole, or of what makes it grow.
    pub fn velocity(&self) -> Option<Velocity> {
        match self {
            Self::Grows(growth) => growth.source,
            _ => self.cycle().map(|cycle| cycle.velocity),
        }
    }
}
