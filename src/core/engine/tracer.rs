//! The tile engine for those who look at every generation, and have no time for snapshots.

use std::num::NonZero;

use fearless_simd::{Level, dispatch};

use super::cpu::Cpu;
use super::settings::EngineError;
use super::stepper::{Effort, StepError, Stepper};
use super::steppers::TileStepper;
use crate::grid::{LimitError, Point, Tile, World};

/// It uses one thread and reads no clock.
pub(crate) struct Tracer {
    tiles: TileStepper,
    level: Level,
    memory: u64,
}

impl Tracer {
    pub fn new(world: &World, memory: u64) -> Result<Self, EngineError> {
        let (level, room) = (Level::new(), memory.try_into().unwrap_or(usize::MAX));
        let tiles = TileStepper::new(world, &Cpu::new(level, NonZero::<usize>::MIN), room);
        Ok(Self { tiles: tiles.map_err(|error| to_engine_error(error, memory))?, level, memory })
    }

    pub fn step(&mut self) -> Result<(), EngineError> {
        let next = self.tiles.generation().checked_add(1).ok_or(LimitError::Generation)?;
        self.tiles.advance(next, Effort::MAX).map_err(|error| to_engine_error(error, self.memory))
    }

    pub fn world(&mut self) -> World {
        self.tiles.world()
    }

    /// Visits the live cells, as tiles that start at a corner. No cell comes twice.
    ///
    /// A `visit` that is `#[inline(always)]` gets the processor's best instructions.
    pub fn for_each_live(&self, visit: impl FnMut(Point, &Tile)) {
        dispatch!(self.level, _simd => self.tiles.for_each_live(visit));
    }

    /// Does the same for the cells that the latest step changed. A tile keeps its corner.
    pub fn for_each_change(&self, visit: impl FnMut(Point, &Tile)) {
        dispatch!(self.level, _simd => self.tiles.for_each_change(visit));
    }

    /// What this much work under Life comes to under this world's rule.
    pub fn weigh(&self, work: usize) -> usize {
        self.tiles.scale_cost(work)
    }
}

fn to_engine_error(error: StepError, memory: u64) -> EngineError {
    match error {
        StepError::CoordinateLimit | StepError::NearEdge => LimitError::Coordinate.into(),
        StepError::OutOfMemory => EngineError::Memory(memory),
    }
}
