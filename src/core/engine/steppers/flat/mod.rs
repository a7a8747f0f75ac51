//! The flat engine, for busy worlds with walls or wrap: every cell in every generation, with no
//! bookkeeping.
//!
//! The world is cut into upright strips. With a margin from its neighbours, a strip is one window
//! of the kernel, 64 cells wide, and goes several generations on its own.

mod strips;
mod visit;

use std::mem;

use fearless_simd::dispatch;
use rayon::prelude::*;

use crate::engine::crew::{Crew, Workshop};
use crate::engine::cycle::Cycles;
use crate::engine::kernel::Kernel;
use crate::engine::stepper::{Effort, Stepper, Stop};
use crate::grid::{Cells, Tile, World};
use strips::{Strips, Vector};
use visit::Visit;

/// The effort of one vector in one visit.
const VECTOR: Effort = 40;

/// With fewer vectors, threads spend longer meeting than they save.
const WORTH_THREADS: usize = 1000;

/// Three copies, two snapshots and the making of one.
const BYTES_PER_VECTOR: usize = 6 * size_of::<Vector>();

pub(in crate::engine) struct Flat {
    /// The grid, the rule and the generation. The cells are in `now`.
    blank: World,
    strips: Strips,
    kernel: Kernel,
    workshop: Workshop,
    /// The strips from the left, each with an empty margin.
    now: Vec<Vector>,
    next: Vec<Vector>,
    cycles: Cycles<Vec<Vector>>,
    wall_hit: Option<u128>,
}

impl Flat {
    pub fn new(world: &World, workshop: &Workshop, memory: usize) -> Result<Self, Stop> {
        let strips = Strips::of(world.grid).ok_or(Stop::Edge)?;
        if strips.count.saturating_mul(strips.length) > memory / BYTES_PER_VECTOR {
            return Err(Stop::Memory);
        }
        let now = strips.cut(&world.cells);
        Ok(Self {
            blank: World { cells: Cells::default(), ..*world },
            strips,
            kernel: world.rule.into(),
            workshop: workshop.clone(),
            next: vec![Vector::default(); now.len()],
            cycles: Cycles::new(world.generation, now.clone()),
            now,
            wall_hit: None,
        })
    }

    fn run(&mut self, target: u128, effort: Effort, crew: Crew) {
        let longest = self.strips.longest_stride() as u128;
        for _ in 0..effort.div_ceil(self.kernel.weigh(VECTOR) * self.now.len()) {
            match longest.min(target - self.blank.generation) {
                0 => break,
                stride => self.visit(stride as usize, crew),
            }
            self.blank.generation = self.cycles.skip(self.blank.generation, &self.now, target);
        }
    }

    fn visit(&mut self, stride: usize, crew: Crew) {
        let first = (self.blank.generation % 2) as usize;
        let visit = Visit {
            strips: self.strips,
            now: &self.now,
            kernel: &self.kernel,
            generations: first..first + stride,
        };
        let run = |(strip, next)| dispatch!(crew.level, simd => visit.run(simd, strip, next));
        let hit = if crew.is_parallel {
            self.next.par_chunks_mut(self.strips.length).enumerate().filter_map(run).min()
        } else {
            self.next.chunks_mut(self.strips.length).enumerate().filter_map(run).min()
        };
        mem::swap(&mut self.now, &mut self.next);
        self.wall_hit = self.wall_hit.or(hit.map(|after| self.blank.generation + after as u128));
        self.blank.generation += stride as u128;
    }
}

impl Stepper for Flat {
    fn advance(&mut self, target: u128, effort: Effort) -> Result<(), Stop> {
        let (workshop, is_large) = (self.workshop.clone(), self.uses_threads());
        workshop.employ(is_large, |crew| self.run(target, effort, crew));
        Ok(())
    }

    fn generation(&self) -> u128 {
        self.blank.generation
    }

    fn world(&mut self) -> World {
        World { cells: self.strips.join(&self.now), ..self.blank }
    }

    fn tile_count(&self, most: u128) -> Option<u128> {
        Some(self.strips.size.rect().area() / Tile::SIDE.pow(2) as u128).filter(|&it| it < most)
    }

    fn bytes(&self) -> usize {
        self.now.len() * BYTES_PER_VECTOR
    }

    fn uses_threads(&self) -> bool {
        self.kernel.weigh(self.now.len()) >= WORTH_THREADS
    }

    fn wall_hit(&self) -> Option<u128> {
        self.wall_hit
    }
}
