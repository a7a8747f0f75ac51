//! The algorithms that compute generations, and the list of them.
//!
//! To add one, implement [`Stepper`] in a new module here, give it a variant of [`StepperKind`],
//! and add it to [`StepperKind::ALL`]. The selector then races it against the others to find out
//! when to use it, and the tests check it against the oracle.

mod flat;
mod hashlife;
mod tiles;

use std::any::Any;

use super::cpu::Cpu;
use super::settings::Algorithm;
use super::stepper::{StepError, Stepper};
use crate::grid::{Grid, Tile, World};
use flat::FlatStepper;
pub(super) use hashlife::HashLifeCache;
use hashlife::HashLifeStepper;
pub(super) use tiles::TileStepper;

/// The name of a stepper.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum StepperKind {
    Tiles,
    Flat,
    HashLife,
}

impl StepperKind {
    /// Every stepper, in order of preference when nothing has been measured.
    pub const ALL: [Self; 3] = [Self::Tiles, Self::Flat, Self::HashLife];

    /// The user's setting that includes this stepper.
    pub fn algorithm(self) -> Algorithm {
        match self {
            Self::Tiles | Self::Flat => Algorithm::Tiles,
            Self::HashLife => Algorithm::HashLife,
        }
    }

    /// Whether this stepper can run on `grid` at all.
    pub fn supports(self, grid: Grid) -> bool {
        self != Self::Flat || matches!(grid, Grid::Walls(_) | Grid::Wrap(_))
    }

    /// Starts a stepper of this kind from `world`. Only HashLife takes the `cache`.
    pub fn start(
        self,
        world: &World,
        cpu: &Cpu,
        memory: usize,
        cache: &mut Option<HashLifeCache>,
    ) -> Result<Box<dyn Stepper>, StepError> {
        Ok(match self {
            Self::Tiles => Box::new(TileStepper::new(world, cpu, memory)?),
            Self::Flat => Box::new(FlatStepper::new(world, cpu, memory)?),
            Self::HashLife => {
                Box::new(HashLifeStepper::new(world, cache.take(), cpu.level, memory)?)
            }
        })
    }
}

/// Drops a stepper, and returns its cache if it is HashLife.
pub(super) fn into_cache(stepper: Box<dyn Stepper>) -> Option<HashLifeCache> {
    (stepper as Box<dyn Any>).downcast::<HashLifeStepper>().ok().map(|hashlife| hashlife.cache)
}

/// The number of 32×32 tiles that it takes to cover the whole grid.
pub(super) fn area_in_tiles(grid: Grid) -> u128 {
    let along = |cells: u64| u128::from(cells.div_ceil(Tile::SIDE as u64));
    along(grid.limits().width()) * along(grid.limits().height())
}
