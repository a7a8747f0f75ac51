//! Steps a world one generation at a time, for analysis that looks at every generation.

use std::iter;
use std::num::NonZero;

use fearless_simd::{Level, dispatch};

use super::cpu::Cpu;
use super::settings::EngineError;
use super::stepper::{Effort, StepError, Stepper};
use super::steppers::{NarrowMargin, StepperKind, TileStepper, patch_kernel};
use crate::grid::{Cells, LimitError, Point, Tile, World};
use crate::rule::Family;

/// How many times more work a tile is if each generation takes a snapshot, for each bit plane.
const SNAPSHOT_COST: usize = 30;

/// How many times more work a tile is under Larger than Life than under Life.
const LARGER_COST: usize = 60;

/// A stepper whose cells can be read after each generation. It uses one thread and reads no clock.
pub(crate) struct SingleStepper {
    cells: SteppedCells,
    level: Level,
    memory: u64,
}

enum SteppedCells {
    /// The tile stepper with direct access to its cells, which is much cheaper than a snapshot.
    /// The margin is the same on every processor, because identification counts the patches as work.
    TwoStates(Box<TileStepper<NarrowMargin, 1>>),
    /// Any other stepper, with snapshots of the current generation and of the one before.
    Snapshots { stepper: Box<dyn Stepper>, worlds: Box<[World; 2]> },
}

impl SingleStepper {
    /// Starts from `world`, with at most `memory` bytes to use.
    pub fn new(world: &World, memory: u64) -> Result<Self, EngineError> {
        let level = Level::new();
        let cpu = Cpu::new(level, NonZero::<usize>::MIN);
        let limit = memory.try_into().unwrap_or(usize::MAX);
        let with_snapshots = |kind: StepperKind| {
            let stepper = kind.start(world, &cpu, limit, &mut None)?;
            Ok(SteppedCells::Snapshots {
                stepper,
                worlds: Box::new([world.clone(), world.cleared()]),
            })
        };
        let cells = match patch_kernel(world.rule) {
            Some(kernel) if world.rule.family() == Family::TwoState => {
                TileStepper::new(world, kernel, &cpu, limit)
                    .map(Box::new)
                    .map(SteppedCells::TwoStates)
            }
            Some(_) => with_snapshots(StepperKind::Tiles),
            None if world.grid.edges().is_none() => return Err(EngineError::Grid(world.grid)),
            None => with_snapshots(StepperKind::Larger),
        };
        Ok(Self { cells: cells.map_err(|error| to_engine_error(error, memory))?, level, memory })
    }

    /// Computes one generation.
    pub fn step(&mut self) -> Result<(), EngineError> {
        let stepper: &mut dyn Stepper = match &mut self.cells {
            SteppedCells::TwoStates(tiles) => &mut **tiles,
            SteppedCells::Snapshots { stepper, .. } => &mut **stepper,
        };
        let next = stepper.generation().checked_add(1).ok_or(LimitError::Generation)?;
        stepper.advance(next, Effort::MAX).map_err(|error| to_engine_error(error, self.memory))?;
        if let SteppedCells::Snapshots { stepper, worlds } = &mut self.cells {
            worlds[1] = stepper.world();
            worlds.swap(0, 1);
        }
        Ok(())
    }

    /// A snapshot of the current generation.
    pub fn world(&mut self) -> World {
        match &mut self.cells {
            SteppedCells::TwoStates(tiles) => tiles.world(),
            SteppedCells::Snapshots { worlds, .. } => worlds[0].clone(),
        }
    }

    /// Visits the live cells as tiles, each with the position of its top left corner. No cell is
    /// visited twice.
    ///
    /// Mark `visit` as `#[inline(always)]`, so that it is compiled with the processor's best
    /// instructions.
    pub fn for_each_live(&self, mut visit: impl FnMut(Point, &Tile)) {
        match &self.cells {
            SteppedCells::TwoStates(tiles) => dispatch!(self.level, _simd => {
                tiles.for_each_occupied(#[inline(always)] |corner, [tile]| visit(corner, tile));
            }),
            SteppedCells::Snapshots { worlds, .. } => for_each_tile(&worlds[0].cells, visit),
        }
    }

    /// Like [`Self::for_each_live`], but visits the cells whose state the latest step changed. A
    /// tile has the same corner in every generation.
    pub fn for_each_change(&self, mut visit: impl FnMut(Point, &Tile)) {
        match &self.cells {
            SteppedCells::TwoStates(tiles) => dispatch!(self.level, _simd => {
                tiles.for_each_change(#[inline(always)] |corner, [tile]| visit(corner, tile));
            }),
            SteppedCells::Snapshots { worlds, .. } => {
                let changes = iter::zip(worlds[0].planes(), worlds[1].planes());
                let changed =
                    changes.fold(Cells::default(), |all, (new, old)| all.union(&new.xor(&old)));
                for_each_tile(&changed, visit);
            }
        }
    }

    /// The trees that give the live cells their states. Under a two-state rule there are none.
    pub fn state_trees(&self) -> &[Cells] {
        match &self.cells {
            SteppedCells::TwoStates(_) => &[],
            SteppedCells::Snapshots { worlds, .. } => worlds[0].states.trees(),
        }
    }

    /// Converts an amount of work under Life to the amount under this world's rule.
    pub fn scale_cost(&self, work: usize) -> usize {
        match &self.cells {
            SteppedCells::TwoStates(tiles) => tiles.scale_cost(work),
            SteppedCells::Snapshots { worlds, .. } => {
                let rule = worlds[0].rule;
                let step_cost = match patch_kernel(rule) {
                    Some(kernel) => kernel.scale_cost(work),
                    None => work * LARGER_COST,
                };
                step_cost + work * SNAPSHOT_COST * rule.state_bits()
            }
        }
    }
}

fn for_each_tile(cells: &Cells, mut visit: impl FnMut(Point, &Tile)) {
    for (pos, tile) in cells.tiles() {
        visit(pos.cell(0, 0), tile);
    }
}

fn to_engine_error(error: StepError, memory: u64) -> EngineError {
    match error {
        StepError::OutOfMemory => EngineError::Memory(memory),
        // The steppers that are used here handle edges, and are started only if they fit the rule.
        StepError::CoordinateLimit | StepError::NearEdge | StepError::Unsupported => {
            LimitError::Coordinate.into()
        }
    }
}
