//! Steps a world one generation at a time, for analysis that looks at every generation.

use std::num::NonZero;

use fearless_simd::{Level, dispatch};

use super::cpu::Cpu;
use super::settings::EngineError;
use super::stepper::{Effort, StepError, Stepper};
use super::steppers::TileStepper;
use crate::grid::{LimitError, Point, Tile, World};

/// The tile stepper with direct access to its cells, which is much cheaper than a snapshot of each
/// generation. This uses one thread and reads no clock.
pub(crate) struct SingleStepper {
    tiles: TileStepper,
    level: Level,
    memory: u64,
}

impl SingleStepper {
    /// Starts from `world`, with at most `memory` bytes to use.
    pub fn new(world: &World, memory: u64) -> Result<Self, EngineError> {
        let level = Level::new();
        let cpu = Cpu::new(level, NonZero::<usize>::MIN);
        let tiles = TileStepper::new(world, &cpu, memory.try_into().unwrap_or(usize::MAX))
            .map_err(|error| to_engine_error(error, memory))?;
        Ok(Self { tiles, level, memory })
    }

    /// Computes one generation.
    pub fn step(&mut self) -> Result<(), EngineError> {
        let next = self.tiles.generation().checked_add(1).ok_or(LimitError::Generation)?;
        self.tiles.advance(next, Effort::MAX).map_err(|error| to_engine_error(error, self.memory))
    }

    /// A snapshot of the current generation.
    pub fn world(&mut self) -> World {
        self.tiles.world()
    }

    /// Visits the live cells as tiles, each with the position of its top left corner. No cell is
    /// visited twice.
    ///
    /// Mark `visit` as `#[inline(always)]`, so that it is compiled with the processor's best
    /// instructions.
    pub fn for_each_live(&self, visit: impl FnMut(Point, &Tile)) {
        dispatch!(self.level, _simd => self.tiles.for_each_live(visit));
    }

    /// Like [`Self::for_each_live`], but visits the cells that the latest step changed. A tile has
    /// the same corner in every generation.
    pub fn for_each_change(&self, visit: impl FnMut(Point, &Tile)) {
        dispatch!(self.level, _simd => self.tiles.for_each_change(visit));
    }

    /// Converts an amount of work under Life to the amount under this world's rule.
    pub fn scale_cost(&self, work: usize) -> usize {
        self.tiles.scale_cost(work)
    }
}

fn to_engine_error(error: StepError, memory: u64) -> EngineError {
    match error {
        StepError::CoordinateLimit | StepError::NearEdge => LimitError::Coordinate.into(),
        StepError::OutOfMemory => EngineError::Memory(memory),
    }
}
