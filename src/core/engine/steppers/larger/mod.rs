//! The stepper for Larger than Life, whose neighbourhoods are too large for the bit-sliced kernel.
//!
//! The cells are stored with a byte for each state. A generation is computed in square *blocks*, and
//! only the part of a block that lies within the rule's reach of a change is *due*. A block is much
//! wider than the reach, so that its margin adds little work.
//!
//! [`store`] holds the cells, [`block`] computes one block, and [`counter`] counts the neighbours.

mod block;
mod counter;
mod store;
mod taps;
mod window;

use std::mem;
use std::sync::{Mutex, MutexGuard, PoisonError};

use fearless_simd::dispatch;
use hashbrown::HashMap;
use itertools::iproduct;
use rayon::prelude::*;

use crate::engine::cpu::{Cpu, Parallelism};
use crate::engine::stepper::{Effort, StepError, Stepper};
use crate::grid::{Rect, Tile, TilePos, World};
use crate::rule::LargerRule;
use block::{BlockKernel, BlockResult, Scratch};
use store::StateStore;

/// The side of a block is at least this many times the rule's reach.
const REACHES_PER_BLOCK: u32 = 4;

/// The side of the smallest block, in cells.
const MIN_BLOCK_SIDE: u32 = 64;

/// The effort of a generation in which nothing is due.
const EFFORT_PER_GENERATION: Effort = 100;

/// The least effort that is worth several threads.
const MIN_PARALLEL_EFFORT: Effort = 1 << 17;

/// A stepper that stores the occupied tiles, and computes the cells near a change.
pub(in crate::engine) struct LargerStepper {
    /// The grid, the rule and the generation. The cells are in `store`.
    empty_world: World,
    store: StateStore,
    kernel: BlockKernel,
    /// The buffers of each thread. They are kept, because they can be megabytes long.
    scratch: Vec<Mutex<Scratch>>,
    cpu: Cpu,
    memory: usize,
    /// The due part of each block that the next generation still needs.
    due: Vec<Rect>,
    /// What has been computed of the next generation so far.
    next: BlockResult,
    /// The effort of the whole generation that is under way.
    generation_effort: Effort,
    wall_hit: Option<u128>,
}

impl LargerStepper {
    pub fn new(
        world: &World,
        rule: &'static LargerRule,
        cpu: &Cpu,
        memory: usize,
    ) -> Result<Self, StepError> {
        let mut stepper = Self {
            empty_world: world.cleared(),
            store: StateStore::new(world, memory)?,
            kernel: BlockKernel::new(rule),
            scratch: Vec::new(),
            cpu: cpu.clone(),
            memory,
            due: Vec::new(),
            next: BlockResult::default(),
            generation_effort: 0,
            wall_hit: None,
        };
        stepper.plan_generation(stepper.store.occupied_rects().collect());
        Ok(stepper)
    }

    /// Finds the due part of each block, given where the latest generation changed.
    fn plan_generation(&mut self, changes: Vec<Rect>) {
        let reach = self.empty_world.rule.reach();
        let side = (REACHES_PER_BLOCK * reach).next_power_of_two().max(MIN_BLOCK_SIDE);
        let tiles_per_side = i64::from(side >> Tile::LEVEL);
        let mut due = HashMap::<_, Rect>::new();
        let affected = changes.iter().filter_map(|change| change.grown(reach.into()));
        for (area, _) in affected.flat_map(|area| self.empty_world.grid.wrapped_parts(area)) {
            let [first, last] = [area.top_left(), area.bottom_right()].map(|cell| {
                let (TilePos { x, y }, ..) = TilePos::locate(cell);
                (x.div_euclid(tiles_per_side), y.div_euclid(tiles_per_side))
            });
            for (x, y) in iproduct!(first.0..last.0 + 1, first.1..last.1 + 1) {
                let corner = TilePos { x: x * tiles_per_side, y: y * tiles_per_side }.cell(0, 0);
                let last_cell = corner.offset(i64::from(side) - 1, i64::from(side) - 1);
                if let Some(part) = area.intersection(Rect::spanning(corner, last_cell)) {
                    due.entry((x, y)).and_modify(|all| *all = all.hull(part)).or_insert(part);
                }
            }
        }
        self.due = due.into_values().collect();
        self.generation_effort = self.due.iter().map(|&area| self.kernel.effort(area)).sum();
    }

    /// Computes blocks until `target` is reached or `effort` is spent.
    fn run(
        &mut self,
        target: u128,
        effort: Effort,
        parallelism: Parallelism,
    ) -> Result<(), StepError> {
        let mut spent = 0;
        while self.empty_world.generation < target && spent < effort {
            if self.generation_effort == 0 {
                // Nothing has changed, so nothing ever will.
                self.empty_world.generation = target;
                break;
            }
            // A batch has a block for each thread even if that is more than the effort allows.
            let threads = if parallelism.is_parallel { rayon::current_num_threads() } else { 1 };
            self.scratch.resize_with(threads.max(self.scratch.len()), Mutex::default);
            let mut batch = Vec::new();
            while (spent < effort || batch.len() < threads)
                && let Some(area) = self.due.pop()
            {
                spent += self.kernel.effort(area);
                batch.push(area);
            }
            let result = self.compute(&batch, parallelism);
            self.next = mem::take(&mut self.next).merge(result);
            if self.bytes() > self.memory {
                return Err(StepError::OutOfMemory);
            }
            if self.due.is_empty() {
                self.finish_generation()?;
                spent += EFFORT_PER_GENERATION;
            }
        }
        Ok(())
    }

    /// Computes the next generation of these parts of blocks.
    fn compute(&self, areas: &[Rect], parallelism: Parallelism) -> BlockResult {
        let is_odd = self.empty_world.generation % 2 == 1;
        let step = |thread: usize, area: Rect| {
            let scratch = &mut *lock(&self.scratch[thread]);
            // Each block has its own dispatch, because SIMD code must be inlined into one.
            dispatch!(parallelism.level, simd => self.kernel.step(simd, &self.store, area, is_odd, scratch))
        };
        if parallelism.is_parallel {
            let step = |&area| step(rayon::current_thread_index().unwrap_or(0), area);
            areas.par_iter().map(step).reduce(BlockResult::default, BlockResult::merge)
        } else {
            areas.iter().map(|&area| step(0, area)).fold(BlockResult::default(), BlockResult::merge)
        }
    }

    /// Makes the generation that has been computed the current one.
    fn finish_generation(&mut self) -> Result<(), StepError> {
        let has_walls = self.empty_world.grid.size().is_some();
        if self.next.has_birth_outside && !has_walls {
            return Err(StepError::CoordinateLimit);
        }
        let BlockResult { tiles, mut changes, has_birth_outside } = mem::take(&mut self.next);
        self.empty_world.generation += 1;
        if has_birth_outside {
            self.wall_hit.get_or_insert(self.empty_world.generation);
        }
        self.store.replace(tiles);
        if self.empty_world.rule.alternates() {
            // Cells that one of the two rules left alone may change under the other.
            changes.extend(self.store.occupied_rects());
        }
        self.plan_generation(changes);
        Ok(())
    }
}

/// Takes a thread's buffers. They hold nothing between blocks, so a panic cannot have spoilt them.
fn lock(scratch: &Mutex<Scratch>) -> MutexGuard<'_, Scratch> {
    scratch.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Stepper for LargerStepper {
    fn advance(&mut self, target: u128, effort: Effort) -> Result<(), StepError> {
        let cpu = self.cpu.clone();
        cpu.run(self.uses_threads(), |parallelism| self.run(target, effort, parallelism))
    }

    fn generation(&self) -> u128 {
        self.empty_world.generation
    }

    fn world(&mut self) -> World {
        self.empty_world.with_planes(self.store.to_planes(self.empty_world.rule.state_bits()))
    }

    fn tile_count(&self, limit: u128) -> Option<u128> {
        let count = self.store.len() as u128;
        (count < limit).then_some(count)
    }

    fn bytes(&self) -> usize {
        let scratch_bytes: usize = self.scratch.iter().map(|scratch| lock(scratch).bytes()).sum();
        (self.store.len() + self.next.tiles.len()) * StateStore::BYTES_PER_TILE + scratch_bytes
    }

    fn uses_threads(&self) -> bool {
        self.generation_effort >= MIN_PARALLEL_EFFORT
    }

    fn wall_hit(&self) -> Option<u128> {
        self.wall_hit
    }
}
