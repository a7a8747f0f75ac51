//! The tile stepper, which computes only the parts of a sparse world that are changing.
//!
//! Users know this stepper, together with the flat one, as `--engine tiles`. Its unit of work is
//! not the quadtree's 32×32 [`Tile`], however, but a smaller *patch*. With a *margin*, which is
//! copied from its neighbours, a patch fills a *window* of 32×32 cells for the kernel; [`shape`] has
//! the sizes. Patches and tiles are therefore not aligned, and cells are converted when they are
//! loaded and read back.
//!
//! - A *pass* takes the world forward by a few generations, whose number is the *stride*.
//! - Each patch keeps its cells from before and after the latest pass. A pass overwrites the older
//!   cells, and a *change* is a difference between those and the new ones, two passes apart.
//! - A patch is *due* if a pass must compute it. A change *wakes* the patch and the neighbours
//!   whose margins it reaches, which makes them due in the next pass.
//! - A patch that is not due is *asleep*: its next cells are the older ones that it already has.
//!   Anything that is still, or whose period divides two strides, therefore costs nothing.
//!
//! A patch has one bit plane for each binary digit of the rule's states.
//!
//! [`arena`] stores the patches, [`pass`] computes those in the interior of the grid, and
//! [`boundary`] computes those at its edges.

mod arena;
mod boundary;
mod kernel;
mod pass;
mod patch;
mod planes;
mod reordering;
mod shape;

use std::iter;

use fearless_simd::{Simd, dispatch};

use crate::engine::cpu::{Cpu, Parallelism};
use crate::engine::stepper::{Effort, StepError, Stepper};
use crate::grid::{Cells, PlanesBuilder, Point, Tile, World};
use arena::{PatchArena, PatchId};
use boundary::Boundary;
pub(in crate::engine) use kernel::PatchKernel;
use pass::PassPlan;
use patch::PatchPos;
use planes::PatchPlanes;
pub(in crate::engine) use shape::{NarrowMargin, PatchShape, WideMargin};

/// The effort of one patch in one pass under Life.
const EFFORT_PER_PATCH: Effort = 30;

/// The number of stored patches whose flags a pass can check with one unit of effort.
const FLAGS_PER_EFFORT: usize = 32;

/// The most patches whatever the memory. Links hold ids in 32 bits, and the arena can grow past its
/// limit between sweeps, so this leaves ample room.
const MAX_PATCHES: usize = u32::MAX as usize / 16;

/// The growth in patches that even the smallest arena is allowed between sweeps.
const MIN_GROWTH_BETWEEN_SWEEPS: usize = 256;

/// The fewest due patches that are worth several threads under Life. Below this, threads spend
/// more time synchronising than they save.
const MIN_PARALLEL_WORK: usize = 1500;

/// A job of fewer passes than this is not worth a change to the longest stride, because changing
/// the stride wakes every patch.
const MIN_PASSES_AT_LONG_STRIDE: usize = 4;

/// A stepper that stores the occupied patches, and computes those that are due. It has room for
/// `N` bit planes.
pub(in crate::engine) struct TileStepper<P: PatchShape, const N: usize> {
    /// The grid, the rule and the generation. The cells are in the arena.
    empty_world: World,
    arena: PatchArena<P, N>,
    boundary: Boundary,
    kernel: PatchKernel,
    cpu: Cpu,
    /// The number of generations that a pass computes.
    stride: usize,
    longest_stride: usize,
    /// The number of passes made at this stride.
    passes_at_stride: u64,
    /// The number of patches that the latest pass computed.
    latest_due_count: usize,
    /// The first generation in which a wall kept a cell from being born.
    wall_hit: Option<u128>,
    /// The most patches that fit in the memory.
    max_patches: usize,
    /// The arena is swept when it holds more patches than this.
    sweep_above: usize,
}

impl<P: PatchShape, const N: usize> TileStepper<P, N> {
    pub fn new(
        world: &World,
        kernel: PatchKernel,
        cpu: &Cpu,
        memory: usize,
    ) -> Result<Self, StepError> {
        let max_patches = (memory / PatchArena::<P, N>::BYTES_PER_PATCH).min(MAX_PATCHES);
        let planes = world.planes();
        if planes.iter().any(|plane| plane.tile_count() > max_patches as u128) {
            return Err(StepError::OutOfMemory);
        }
        let boundary = Boundary::of(world.grid);
        let mut tiles = Self {
            empty_world: world.cleared(),
            arena: PatchArena::new(world.grid.limits().grown(-1)),
            kernel,
            cpu: cpu.clone(),
            stride: boundary.longest_stride::<P>(),
            longest_stride: boundary.longest_stride::<P>(),
            boundary,
            passes_at_stride: 0,
            latest_due_count: 0,
            wall_hit: None,
            max_patches,
            sweep_above: 0,
        };
        dispatch!(cpu.level, simd => tiles.load(simd, &planes))?;
        Ok(tiles)
    }

    /// Fills the arena by writing `planes` as if they were the next generation of an empty world.
    #[inline(always)]
    fn load<S: Simd>(&mut self, simd: S, planes: &[Cells]) -> Result<(), StepError> {
        let tiles = planes
            .iter()
            .enumerate()
            .flat_map(|(plane, cells)| cells.tiles().zip(iter::repeat(plane)));
        for ((tile_pos, tile), plane) in tiles {
            let tile_corner = tile_pos.cell(0, 0);
            for pos in tile.bounds(tile_corner).into_iter().flat_map(PatchPos::all_in::<P>) {
                let id = self.arena.find_or_add(pos);
                let corner = pos.corner::<P>();
                self.arena.previous[id].0[plane].add(
                    tile,
                    tile_corner.x - corner.x,
                    tile_corner.y - corner.y,
                );
            }
            self.check_room()?;
        }
        for id in self.arena.ids() {
            let patch = self.arena.previous[id];
            self.arena.wake(simd, id, patch.change_from(simd, &PatchPlanes::EMPTY));
            if self.arena.links[id].on_boundary {
                self.boundary.record_changes(self.arena.pos(id), &patch);
            }
        }
        self.boundary.update_ghosts(simd, &mut self.arena);
        self.arena.swap_buffers();
        self.latest_due_count = self.arena.len();
        self.make_room()
    }

    /// Visits the occupied cells as a tile of each plane, with the position of their top left corner.
    /// No cell is visited twice.
    #[inline(always)]
    pub fn for_each_occupied(&self, visit: impl FnMut(Point, &[Tile; N])) {
        self.for_each_patch(|id| self.arena.current[id], visit);
    }

    /// Like [`Self::for_each_occupied`], but visits the cells that differ from one pass ago.
    #[inline(always)]
    pub fn for_each_change(&self, visit: impl FnMut(Point, &[Tile; N])) {
        self.for_each_patch(
            |id| self.arena.current[id].zip(&self.arena.previous[id], |new, old| new ^ old),
            visit,
        );
    }

    /// Visits what `cells` gives for each patch, leaving out ghost cells and empty results.
    #[inline(always)]
    fn for_each_patch(
        &self,
        cells: impl Fn(PatchId) -> PatchPlanes<P, N>,
        mut visit: impl FnMut(Point, &[Tile; N]),
    ) {
        for id in self.arena.ids() {
            let pos = self.arena.pos(id);
            let mut patch = cells(id);
            if self.arena.links[id].on_boundary {
                patch = self.boundary.without_ghosts(pos, &patch);
            }
            if !patch.is_empty() {
                visit(pos.corner::<P>(), &patch.to_tiles());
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
            if self.latest_due_count == 0 && self.can_sleep() {
                self.skip_towards(target);
            } else {
                self.run_pass(parallelism)?;
            }
            // One patch is added for the fixed cost of a pass, so that some effort is always spent.
            spent += self.kernel.scale_cost(EFFORT_PER_PATCH) * (self.latest_due_count + 1);
            spent += self.arena.len() / FLAGS_PER_EFFORT;
        }
        Ok(())
    }

    /// Whether patches may sleep yet. A change is measured over two passes, so every patch is due
    /// until two passes have been made at this stride.
    fn can_sleep(&self) -> bool {
        self.passes_at_stride >= 2
    }

    /// Picks the stride for a job that has `distance` generations to go.
    fn choose_stride(&mut self, distance: u128) {
        let stride = if distance >= (MIN_PASSES_AT_LONG_STRIDE * P::MARGIN) as u128 {
            self.longest_stride
        } else {
            self.stride.min(distance as usize)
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
        self.passes_at_stride = 0;
        dispatch!(self.cpu.level, simd => {
            for id in self.arena.ids() {
                for patch in [self.arena.current[id], self.arena.previous[id]] {
                    let change = patch.change_from(simd, &PatchPlanes::EMPTY);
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
        if !self.can_sleep() {
            self.arena.make_all_due();
        }
        let arena = &mut self.arena;
        let generation = self.empty_world.generation;
        let parity = (generation % 2) as usize;
        let plan = PassPlan { kernel: &self.kernel, parity, stride: self.stride };
        let report = pass::run_interior(arena, plan, parallelism);
        let hits = dispatch!(parallelism.level, simd => {
            for &(id, change) in &report.needs_new_neighbours {
                arena.wake(simd, id, change);
            }
            self.boundary.run_pass(simd, arena, &report.on_boundary, plan)
        });
        if hits.overflows {
            return self.retry_with_shortest_stride();
        }
        arena.swap_buffers();
        self.wall_hit =
            self.wall_hit.or(hits.wall_after.map(|elapsed| generation + elapsed as u128));
        self.empty_world.generation += self.stride as u128;
        self.latest_due_count = report.due_count;
        self.passes_at_stride += 1;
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
            if !self.can_sleep() {
                self.arena.make_all_due();
            }
            self.arena.sweep();
            self.check_room()?;
            // Waiting for the arena to grow spreads the cost of a sweep over the patches added.
            // The arena may grow by half, but only to a sixteenth over its limit.
            let len = self.arena.len();
            let limit = self.max_patches;
            self.sweep_above = (len + len / 2 + MIN_GROWTH_BETWEEN_SWEEPS).min(limit + limit / 16);
        }
        Ok(())
    }

    /// Fails if the arena holds more patches than fit in the memory.
    fn check_room(&self) -> Result<(), StepError> {
        if self.arena.len() > self.max_patches { Err(StepError::OutOfMemory) } else { Ok(()) }
    }
}

impl<P: PatchShape, const N: usize> Stepper for TileStepper<P, N> {
    fn advance(&mut self, target: u128, effort: Effort) -> Result<(), StepError> {
        let cpu = self.cpu.clone();
        cpu.run(self.uses_threads(), |parallelism| self.run(target, effort, parallelism))
    }

    fn generation(&self) -> u128 {
        self.empty_world.generation
    }

    fn world(&mut self) -> World {
        let mut builder = PlanesBuilder::default();
        self.for_each_occupied(|corner, tiles| builder.add_tiles(corner, tiles));
        self.empty_world.with_planes(builder.finish())
    }

    fn tile_count(&self, limit: u128) -> Option<u128> {
        let count = self.arena.len() as u128 * P::SIDE.pow(2) as u128 / Tile::SIDE.pow(2) as u128;
        (count < limit).then_some(count)
    }

    fn bytes(&self) -> usize {
        self.arena.len() * PatchArena::<P, N>::BYTES_PER_PATCH
    }

    fn uses_threads(&self) -> bool {
        self.kernel.scale_cost(self.latest_due_count) >= MIN_PARALLEL_WORK
    }

    fn wall_hit(&self) -> Option<u128> {
        self.wall_hit
    }
}
