//! The public types that describe the result of an identification.

use std::sync::Arc;

use super::populations::Populations;
use crate::grid::{Rect, Velocity, World};
use crate::library::LibraryEntry;
use crate::library::user::{CodeDigest, UserEntry};

/// What a world is, and what becomes of it.
///
/// Generations are counted from the world that was identified. That world's own generation number
/// is ignored.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Identity {
    /// The library pattern that the starting world matches, in any phase or orientation.
    #[doc(hidden)]
    pub entry: Option<&'static LibraryEntry>,
    /// The user's pattern that has the starting world's cells, once [`Self::name_from`] has looked.
    #[doc(hidden)]
    pub user_entry: Option<Arc<UserEntry>>,
    /// The digest of the starting world's cells, unless there are too many of them.
    #[doc(hidden)]
    pub shape: Option<CodeDigest>,
    /// What becomes of the world.
    pub fate: Fate,
    /// What a gun fires, or a puffer leaves, in one period. It is known only if the growth is proved.
    pub output: Option<Census>,
    /// How many generations were searched.
    pub looked: u32,
    /// The population of each generation that was searched.
    pub(super) populations: Populations,
}

/// What becomes of a world. Each `since` counts from that world, so 0 means from the start.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Fate {
    /// The cells come back, moved or not: the world is or becomes a still life, an oscillator or a
    /// spaceship.
    #[non_exhaustive]
    Repeats {
        /// The first generation that comes back.
        since: u32,
        /// The period, displacement and other figures of the whole.
        cycle: Cycle,
        /// The objects that the world is made of.
        census: Census,
    },
    /// Every cell dies.
    #[non_exhaustive]
    Dies {
        /// The first generation in which nothing lives.
        since: u32,
    },
    /// The world ends as objects that each repeat. The whole never does, because spaceships escape,
    /// or does so only after longer than the search.
    #[non_exhaustive]
    Settles {
        /// The generation from which the population repeats for good.
        since: u32,
        /// The objects that are left.
        census: Census,
    },
    /// The population grows by the same amount in every period. [`Growth::is_proved`] says whether
    /// that is certain.
    Grows(Growth),
    /// No other fate was seen within the limits.
    Unknown,
}

/// The figures of a population that grows steadily.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Growth {
    /// The generation from which the growth is steady.
    pub since: u32,
    /// The number of generations after which the growth repeats.
    pub period: u32,
    /// The cells gained in one period, measured from the phase that gains least.
    pub gain_min: u64,
    /// The cells gained in one period, measured from the phase that gains most.
    pub gain_max: u64,
    /// How the gun or puffer that causes the growth moves in one period, if its cells were seen to
    /// come back. A gun's displacement is zero.
    pub source: Option<Velocity>,
    /// Whether the source is proved to repeat for ever, while its output leaves for good.
    pub is_proved: bool,
    /// The last generation whose population was seen to fit.
    pub seen_until: u32,
}

/// A still life, an oscillator or a spaceship.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Cycle {
    /// The least period, and the displacement in that period.
    pub velocity: Velocity,
    /// The library pattern that matches this cycle.
    #[doc(hidden)]
    pub entry: Option<&'static LibraryEntry>,
    /// The user's pattern that matches this cycle, once [`Self::name_from`] has looked.
    #[doc(hidden)]
    pub user_entry: Option<Arc<UserEntry>>,
    /// The canonical apgcode, unless the pattern is too large for one or goes all the way round its
    /// grid. Only two-state rules on 3×3 cells, History and Super give one.
    pub apgcode: Option<String>,
    /// The least population of any phase.
    pub live_min: u64,
    /// The greatest population of any phase.
    pub live_max: u64,
    /// How many cells change in a generation, on average.
    pub heat: f64,
    /// The share of the cells that ever live which are not always alive. `None` for a spaceship.
    pub volatility: Option<f64>,
    /// The number of cells that change at some time in the period. `None` for a spaceship.
    pub rotor: Option<u64>,
    /// The number of cells that are alive in every phase. `None` for a spaceship.
    pub stator: Option<u64>,
}

/// The objects that a world is made of.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Census {
    /// When the census was taken, in generations after the world that was identified.
    pub generation: u32,
    /// The objects, grouped by species, with the most frequent species first.
    pub species: Vec<Species>,
    /// False if the world is counted as one object, because it was too large to split or because of
    /// its rule. Only two-state rules on 3×3 cells, History and Super are split.
    pub is_split: bool,
    /// The world in which the census was taken. It is kept so that the anatomy can be measured
    /// without running the search again.
    pub(super) world: World,
}

/// All the objects of one kind in a census.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Species {
    /// The cycle that the objects share. A spaceship's direction is that of the first object.
    pub cycle: Cycle,
    /// The objects in reading order. There is at least one.
    pub objects: Vec<CensusObject>,
}

/// One object, as it is at the generation of its census.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CensusObject {
    /// The object's bounding box. The box of an object that lies across a seam extends past the
    /// grid.
    pub bounds: Rect,
    /// The object's period and displacement.
    pub velocity: Velocity,
    /// The object's population.
    pub live: u64,
}

impl Census {
    /// Whether the world's size, and not its rule, is why it is counted as one object.
    #[doc(hidden)]
    pub fn is_too_large_to_split(&self) -> bool {
        !self.is_split && self.world.rule.binary().is_some()
    }
}

impl Species {
    /// The number of objects of this species.
    pub fn count(&self) -> usize {
        self.objects.len()
    }
}

impl Cycle {
    /// The pattern's name in the [`library`](crate::library).
    pub fn name(&self) -> Option<&'static str> {
        self.entry.map(LibraryEntry::name)
    }
}

impl Identity {
    /// The name of the [`library`](crate::library) pattern that the starting world matches, in any
    /// phase or orientation.
    pub fn name(&self) -> Option<&'static str> {
        self.entry.map(LibraryEntry::name)
    }

    /// The population after this many generations, if that was seen or follows from the fate.
    pub fn live_after(&self, generations: u128) -> Option<u128> {
        self.populations.after(generations)
    }
}

impl Fate {
    /// The generation from which the fate holds, unless the fate is unknown.
    pub fn since(&self) -> Option<u32> {
        match *self {
            Self::Repeats { since, .. }
            | Self::Dies { since }
            | Self::Settles { since, .. }
            | Self::Grows(Growth { since, .. }) => Some(since),
            Self::Unknown => None,
        }
    }

    /// The objects that are left, if the world repeats or settles.
    pub fn census(&self) -> Option<&Census> {
        match self {
            Self::Repeats { census, .. } | Self::Settles { census, .. } => Some(census),
            _ => None,
        }
    }

    /// The cycle that the whole world ends in, if the world repeats.
    pub fn cycle(&self) -> Option<&Cycle> {
        if let Self::Repeats { cycle, .. } = self { Some(cycle) } else { None }
    }

    /// The period and displacement of a world that repeats, or of the gun or puffer in one that
    /// grows.
    pub fn velocity(&self) -> Option<Velocity> {
        match self {
            Self::Grows(growth) => growth.source,
            _ => self.cycle().map(|cycle| cycle.velocity),
        }
    }
}
