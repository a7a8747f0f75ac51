//! The flat stepper, for busy worlds with walls or wrap. This stepper computes every cell in every
//! generation, and so needs no bookkeeping.
//!
//! The world is cut into vertical strips. With a margin copied from its neighbours, a strip is one
//! window of the kernel, 64 cells wide, and can go several generations on its own. A pass takes
//! every strip forward by that many generations, which is called the stride.

mod layout;
mod pass;

use std::mem;

use fearless_simd::dispatch;
use rayon::prelude::*;

use crate::engine::cpu::{Cpu, Parallelism};
use crate::engine::cycle::CycleDetector;
use crate::engine::kernel::BinaryKernel;
use crate::engine::stepper::{Effort, StepError, Stepper};
use crate::grid::{Tile, World};
use layout::{StripLayout, StripVector};
use pass::StripPass;

/// The effort of one vector in one pass under Life.
const EFFORT_PER_VECTOR: Effort = 40;

/// The fewest vectors that are worth several threads under Life. Below this, threads spend more
/// time synchronising than they save.
const MIN_PARALLEL_WORK: usize = 1000;

/// The memory for each vector: three copies in the stepper, two snapshots, and one snapshot under
/// construction.
const BYTES_PER_VECTOR: usize = 6 * size_of::<StripVector>();

/// A stepper that stores and computes the whole grid.
pub(in crate::engine) struct FlatStepper {
    /// The grid, the rule and the generation. The cells are in `current`.
    empty_world: World,
    layout: StripLayout,
    kernel: BinaryKernel,
    cpu: Cpu,
    /// The strips from left to right, each with an empty margin.
    current: Vec<StripVector>,
    /// The buffer that the next pass writes.
    next: Vec<StripVector>,
    cycles: CycleDetector<Vec<StripVector>>,
    wall_hit: Option<u128>,
}

impl FlatStepper {
    pub fn new(
        world: &World,
        kernel: BinaryKernel,
        cpu: &Cpu,
        memory: usize,
    ) -> Result<Self, StepError> {
        let layout = StripLayout::of(world.grid).ok_or(StepError::Unsupported)?;
        if layout.strip_count.saturating_mul(layout.vectors_per_strip) > memory / BYTES_PER_VECTOR {
            return Err(StepError::OutOfMemory);
        }
        let current = layout.to_strips(&world.cells);
        Ok(Self {
            empty_world: world.cleared(),
            layout,
            kernel,
            cpu: cpu.clone(),
            next: vec![StripVector::default(); current.len()],
            cycles: CycleDetector::new(world.generation, current.clone()),
            current,
            wall_hit: None,
        })
    }

    /// Makes passes until `target` is reached or `effort` is spent.
    fn run(&mut self, target: u128, effort: Effort, parallelism: Parallelism) {
        let longest_stride = self.layout.longest_stride() as u128;
        let effort_per_pass = self.kernel.scale_cost(EFFORT_PER_VECTOR) * self.current.len();
        for _ in 0..effort.div_ceil(effort_per_pass) {
            let stride = longest_stride.min(target - self.empty_world.generation);
            if stride == 0 {
                break;
            }
            self.run_pass(stride as usize, parallelism);
            self.empty_world.generation =
                self.cycles.skip(self.empty_world.generation, &self.current, target);
        }
    }

    /// Takes every strip forward by `stride` generations.
    fn run_pass(&mut self, stride: usize, parallelism: Parallelism) {
        let parity = (self.empty_world.generation % 2) as usize;
        let pass = StripPass {
            layout: self.layout,
            current: &self.current,
            kernel: &self.kernel,
            generations: parity..parity + stride,
        };
        let run = |(strip, next)| dispatch!(parallelism.level, simd => pass.run(simd, strip, next));
        let wall_after = if parallelism.is_parallel {
            self.next
                .par_chunks_mut(self.layout.vectors_per_strip)
                .enumerate()
                .filter_map(run)
                .min()
        } else {
            self.next.chunks_mut(self.layout.vectors_per_strip).enumerate().filter_map(run).min()
        };
        mem::swap(&mut self.current, &mut self.next);
        self.wall_hit = self
            .wall_hit
            .or(wall_after.map(|elapsed| self.empty_world.generation + elapsed as u128));
        self.empty_world.generation += stride as u128;
    }
}

impl Stepper for FlatStepper {
    fn advance(&mut self, target: u128, effort: Effort) -> Result<(), StepError> {
        let cpu = self.cpu.clone();
        cpu.run(self.uses_threads(), |parallelism| self.run(target, effort, parallelism));
        Ok(())
    }

    fn generation(&self) -> u128 {
        self.empty_world.generation
    }

    fn world(&mut self) -> World {
        self.empty_world.with_live_cells(self.layout.to_cells(&self.current))
    }

    fn tile_count(&self, limit: u128) -> Option<u128> {
        let count = self.layout.size.rect().area() / Tile::SIDE.pow(2) as u128;
        (count < limit).then_some(count)
    }

    fn bytes(&self) -> usize {
        self.current.len() * BYTES_PER_VECTOR
    }

    fn uses_threads(&self) -> bool {
        self.kernel.scale_cost(self.current.len()) >= MIN_PARALLEL_WORK
    }

    fn wall_hit(&self) -> Option<u128> {
        self.wall_hit
    }
}
