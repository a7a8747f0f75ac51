//! The tile stepper, which computes only the parts of a sparse world that are changing.
//!
//! The world is stored as patches of 28×28 cells. A pass takes every patch that is awake forward by
//! a few generations, which are called the stride. Each patch keeps its cells from before and after
//! the latest pass. If nothing in or near a patch differs from two passes ago, its next cells are
//! the older ones that it already has, and the patch sleeps. Anything that is still, or whose
//! period divides two strides, therefore costs nothing.

mod arena;
mod boundary;
mod pass;
mod patch;

use fearless_simd::{Simd, dispatch};

use crate::engine::cpu::{Cpu, Parallelism};
use crate::engine::kernel::Kernel;
use crate::engine::stepper::{Effort, StepError, Stepper};
use crate::grid::{Cells, CellsBuilder, Point, Tile, World};
use arena::{PatchArena, PatchId};
use boundary::Boundary;
use pass::PassPlan;
use patch::{ChangeMask, Patch, PatchPos};

/// The effort of one patch in one pass under Life.
const EFFORT_PER_PATCH: Effort = 30;

/// The fewest awake patches that are worth several threads under Life. Below this, threads spend
/// more time synchronising than they save.
const MIN_PARALLEL_WORK: usize = 1500;

/// A job of fewer generations than this is not worth a change to a longer stride, because changing
/// the stride wakes every patch.
const MIN_DISTANCE_FOR_LONG_STRIDE: u128 = 8;

/// A stepper that stores the occupied patches, and computes those that are awake.
pub(in crate::engine) struct TileStepper {
    /// The grid, the rule and the generation. The cells are in the arena.
    empty_world: World,
    arena: PatchArena,
    boundary: Boundary,
    kernel: Kernel,
    cpu: Cpu,
    /// The number of generations that a pass computes.
    stride: usize,
    longest_stride: usize,
    /// The number of passes made at this stride. No patch can sleep until there have been two.
    passes: u64,
    /// The number of patches that the latest pass computed.
    awake: usize,
    wall_hit: Option<u128>,
    /// The most patches that fit in the memory.
    max_patches: usize,
    /// The arena is swept when it holds more patches than this.
    sweep_above: usize,
}

impl TileStepper {
    pub fn new(world: &World, cpu: &Cpu, memory: usize) -> Result<Self, StepError> {
        let max_patches = (memory / PatchArena::BYTES_PER_PATCH).min(u32::MAX as usize / 16);
        if world.cells.tile_count() > max_patches as u128 {
            return Err(StepError::OutOfMemory);
        }
        let boundary = Boundary::of(world.grid);
        let mut tiles = Self {
            empty_world: World { cells: Cells::default(), ..*world },
            arena: PatchArena::new(world.grid.limits().grown(-1)),
            kernel: world.rule.into(),
            cpu: cpu.clone(),
            stride: boundary.longest_stride(),
            longest_stride: boundary.longest_stride(),
            boundary,
            passes: 0,
            awake: 0,
            wall_hit: None,
            max_patches,
            sweep_above: 0,
        };
        dispatch!(cpu.level, simd => tiles.load(simd, &world.cells))?;
        Ok(tiles)
    }

    /// Fills the arena by writing `cells` as if they were the next generation of an empty world.
    #[inline(always)]
    fn load<S: Simd>(&mut self, simd: S, cells: &Cells) -> Result<(), StepError> {
        for (tile_pos, tile) in cells.tiles() {
            let first = tile_pos.cell(0, 0);
            for pos in tile.bounds(first).into_iter().flat_map(PatchPos::all_in) {
                let id = self.arena.find_or_add(pos);
                let corner = pos.corner();
                self.arena.previous[id].add(tile, first.x - corner.x, first.y - corner.y);
            }
            self.check_room()?;
        }
        for id in self.arena.ids() {
            let patch = self.arena.previous[id];
            self.arena.wake(simd, id, ChangeMask::between(simd, &Patch::EMPTY, &patch));
            if self.arena.links[id].on_boundary {
                self.boundary.record_changes(self.arena.pos(id), &patch);
            }
        }
        self.boundary.update_ghosts(simd, &mut self.arena);
        self.arena.swap_buffers();
        self.awake = self.arena.len();
        self.make_room()
    }

    /// Visits the live cells as tiles, each with the position of its top left corner. No cell is
    /// visited twice.
    #[inline(always)]
    pub fn for_each_live(&self, visit: impl FnMut(Point, &Tile)) {
        self.for_each_patch(|id| self.arena.current[id], visit);
    }

    /// Like [`Self::for_each_live`], but visits the cells that the latest pass changed.
    #[inline(always)]
    pub fn for_each_change(&self, visit: impl FnMut(Point, &Tile)) {
        self.for_each_patch(
            |id| self.arena.current[id].zip(&self.arena.previous[id], |a, b| a ^ b),
            visit,
        );
    }

    /// Visits what `cells` gives for each patch, leaving out ghost cells and empty results.
    #[inline(always)]
    fn for_each_patch(
        &self,
        cells: impl Fn(PatchId) -> Patch,
        mut visit: impl FnMut(Point, &Tile),
    ) {
        for id in self.arena.ids() {
            let pos = self.arena.pos(id);
            let mut patch = cells(id);
            if self.arena.links[id].on_boundary {
                patch = self.boundary.without_ghosts(pos, &patch);
            }
            if !patch.is_empty() {
                visit(pos.corner(), &patch.to_tile());
            }
        }
    }

    /// Converts an amount of work under Life to the amount under this world's rule.
    pub fn scale_cost(&self, work: usize) -> usize {
        self.kernel.scale_cost(work)
    }

    /// Makes passes until `target` is reached or `effort` is spent.
    fn run(
        &mut self,
        target: u128,
        effort: Effort,
        parallelism: Parallelism,
    ) -> Result<(), StepError> {
        let mut spent = 0;
        while self.empty_world.generation < target && spent < effort {
            self.make_room()?;
            self.choose_stride(target - self.empty_world.generation);
            if self.awake == 0 && self.passes >= 2 {
                self.skip_towards(target);
            } else {
                self.run_pass(parallelism)?;
            }
            spent +=
                self.kernel.scale_cost(EFFORT_PER_PATCH) * (self.awake + 1) + self.arena.len() / 32;
        }
        Ok(())
    }

    /// Picks the stride for a job that has `distance` generations to go.
    fn choose_stride(&mut self, distance: u128) {
        let stride = if distance >= MIN_DISTANCE_FOR_LONG_STRIDE {
            self.longest_stride
        } else if distance < self.stride as u128 {
            1
        } else {
            self.stride
        };
        if stride != self.stride {
            self.set_stride(stride);
        }
    }

    /// Changes the stride, which wakes every patch.
    ///
    /// A patch that slept at one stride may not sleep at another. Its changes may even reach
    /// patches that are not stored, so those are added here.
    fn set_stride(&mut self, stride: usize) {
        self.stride = stride;
        self.passes = 0;
        dispatch!(self.cpu.level, simd => {
            for id in self.arena.ids() {
                for patch in [self.arena.current[id], self.arena.previous[id]] {
                    let change = ChangeMask::between(simd, &Patch::EMPTY, &patch);
                    self.arena.add_missing_neighbours(id, change);
                }
            }
        });
    }

    /// Skips as many whole passes as fit before `target`. Every patch must be asleep, so that the
    /// whole world repeats every two passes.
    fn skip_towards(&mut self, target: u128) {
        let passes = (target - self.empty_world.generation) / self.stride as u128;
        if passes % 2 == 1 {
            self.arena.swap_buffers();
        }
        self.empty_world.generation += passes * self.stride as u128;
    }

    /// Takes the world forward by one stride: first the interior, and then the boundary.
    fn run_pass(&mut self, parallelism: Parallelism) -> Result<(), StepError> {
        if self.passes < 2 {
            self.arena.make_all_due();
        }
        let arena = &mut self.arena;
        let generation = self.empty_world.generation;
        let parity = (generation % 2) as usize;
        let plan = PassPlan { kernel: &self.kernel, parity, length: self.stride };
        let report = pass::run_interior(arena, plan, parallelism);
        let hits = dispatch!(parallelism.level, simd => {
            for &(id, change) in &report.spreading {
                arena.wake(simd, id, change);
            }
            self.boundary.run_pass(simd, arena, &report.on_boundary, plan)
        });
        if hits.overflows {
            return self.retry_with_shortest_stride();
        }
        arena.swap_buffers();
        self.wall_hit = self.wall_hit.or(hits.wall.map(|after| generation + after as u128));
        self.empty_world.generation += self.stride as u128;
        self.awake = report.due;
        self.passes += 1;
        Ok(())
    }

    /// Discards a pass that went past the coordinate limit, because a shorter pass may stay within
    /// it. Fails if the stride was already one generation.
    fn retry_with_shortest_stride(&mut self) -> Result<(), StepError> {
        let was_shortest = self.stride == 1;
        self.longest_stride = 1;
        self.set_stride(1);
        if was_shortest { Err(StepError::CoordinateLimit) } else { Ok(()) }
    }

    /// Sweeps the arena if it has grown enough, and fails if it is still too large.
    fn make_room(&mut self) -> Result<(), StepError> {
        if self.arena.len() > self.sweep_above {
            if self.passes < 2 {
                self.arena.make_all_due();
            }
            self.arena.sweep();
            self.check_room()?;
            // Waiting for the arena to grow spreads the cost of a sweep over the patches added.
            let len = self.arena.len();
            let limit = self.max_patches;
            self.sweep_above = (len + len / 2 + 256).min(limit + limit / 16);
        }
        Ok(())
    }

    fn check_room(&self) -> Result<(), StepError> {
        if self.arena.len() > self.max_patches { Err(StepError::OutOfMemory) } else { Ok(()) }
    }
}

impl Stepper for TileStepper {
    fn advance(&mut self, target: u128, effort: Effort) -> Result<(), StepError> {
        let cpu = self.cpu.clone();
        cpu.run(self.uses_threads(), |parallelism| self.run(target, effort, parallelism))
    }

    fn generation(&self) -> u128 {
        self.empty_world.generation
    }

    fn world(&mut self) -> World {
        let mut builder = CellsBuilder::default();
        self.for_each_live(|corner, tile| builder.add_tile(corner, tile));
        World { cells: builder.finish(), ..self.empty_world }
    }

    fn tile_count(&self, limit: u128) -> Option<u128> {
        // A patch covers about three quarters of the area of a tile.
        let count = self.arena.len() as u128 * 3 / 4;
        (count < limit).then_some(count)
    }

    fn bytes(&self) -> usize {
        self.arena.len() * PatchArena::BYTES_PER_PATCH
    }

    fn uses_threads(&self) -> bool {
        self.kernel.scale_cost(self.awake) >= MIN_PARALLEL_WORK
    }

    fn wall_hit(&self) -> Option<u128> {
        self.wall_hit
    }
}
