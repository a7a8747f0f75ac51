//! The sparse tile engine.
//!
//! A visit takes every patch that is awake forward by a stride of generations. Each patch keeps its
//! cells from before and after the latest visit. If nothing in or near it differs from two visits
//! ago, its next cells are the older ones that it already has, so whatever is still or has a period
//! that divides two strides costs nothing.

mod arena;
mod patch;
mod rim;
mod visit;

use fearless_simd::{Simd, dispatch};

use crate::engine::crew::{Crew, Workshop};
use crate::engine::kernel::Kernel;
use crate::engine::stepper::{Effort, Stepper, Stop};
use crate::grid::{Builder, Cells, Point, Tile, World};
use arena::{Arena, Id};
use patch::{Patch, Place, Reach};
use rim::Rim;
use visit::Stride;

/// The effort of one patch in one visit.
const PATCH: Effort = 30;

/// With fewer patches awake, threads spend longer meeting than they save.
const WORTH_THREADS: usize = 1500;

/// A job shorter than this is not worth a longer stride, since a change wakes every patch.
const WORTH_A_CHANGE: u128 = 8;

pub(in crate::engine) struct Tiles {
    /// The grid, the rule and the generation. The cells are in the arena.
    blank: World,
    arena: Arena,
    rim: Rim,
    kernel: Kernel,
    workshop: Workshop,
    stride: usize,
    longest_stride: usize,
    /// Visits at this stride. Until there are two, nothing can be assumed to recur.
    visits: u64,
    /// How many patches the latest visit computed.
    awake: usize,
    wall_hit: Option<u128>,
    most_patches: usize,
    /// The arena is swept when it holds more patches than this.
    sweep_above: usize,
}

impl Tiles {
    pub fn new(world: &World, workshop: &Workshop, memory: usize) -> Result<Self, Stop> {
        let most_patches = (memory / Arena::BYTES_PER_PATCH).min(u32::MAX as usize / 16);
        if world.cells.tile_count() > most_patches as u128 {
            return Err(Stop::Memory);
        }
        let rim = Rim::of(world.grid);
        let mut tiles = Self {
            blank: World { cells: Cells::default(), ..*world },
            arena: Arena::new(world.grid.limits().grown(-1)),
            kernel: world.rule.into(),
            workshop: workshop.clone(),
            stride: rim.longest_stride(),
            longest_stride: rim.longest_stride(),
            rim,
            visits: 0,
            awake: 0,
            wall_hit: None,
            most_patches,
            sweep_above: 0,
        };
        dispatch!(workshop.level, simd => tiles.load(simd, &world.cells))?;
        Ok(tiles)
    }

    /// Writes the cells as if they were the next generation of an empty world.
    #[inline(always)]
    fn load<S: Simd>(&mut self, simd: S, cells: &Cells) -> Result<(), Stop> {
        for (pos, tile) in cells.tiles() {
            let first = pos.cell(0, 0);
            for place in tile.bounds(first).into_iter().flat_map(Place::all_in) {
                let (id, corner) = (self.arena.find_or_add(place), place.corner());
                self.arena.other[id].add(tile, first.x - corner.x, first.y - corner.y);
            }
            self.check_room()?;
        }
        for id in self.arena.ids() {
            let patch = self.arena.other[id];
            self.arena.wake(simd, id, Reach::between(simd, &Patch::EMPTY, &patch));
            if self.arena.links[id].on_rim {
                self.rim.note_changes(self.arena.place(id), &patch);
            }
        }
        self.rim.update_ghosts(simd, &mut self.arena);
        self.arena.turn();
        self.awake = self.arena.len();
        self.make_room()
    }

    /// Visits the live cells, as tiles that start at a corner. No cell comes twice.
    #[inline(always)]
    pub fn for_each_live(&self, visit: impl FnMut(Point, &Tile)) {
        self.for_each(|id| self.arena.now[id], visit);
    }

    /// Does the same for the cells that the latest visit changed.
    #[inline(always)]
    pub fn for_each_change(&self, visit: impl FnMut(Point, &Tile)) {
        self.for_each(|id| self.arena.now[id].zip(&self.arena.other[id], |a, b| a ^ b), visit);
    }

    #[inline(always)]
    fn for_each(&self, cells: impl Fn(Id) -> Patch, mut visit: impl FnMut(Point, &Tile)) {
        for id in self.arena.ids() {
            let (place, mut patch) = (self.arena.place(id), cells(id));
            if self.arena.links[id].on_rim {
                patch = self.rim.without_ghosts(place, &patch);
            }
            if !patch.is_empty() {
                visit(place.corner(), &patch.to_tile());
            }
        }
    }

    /// What this much work under Life comes to under this world's rule.
    pub fn weigh(&self, work: usize) -> usize {
        self.kernel.weigh(work)
    }

    fn run(&mut self, target: u128, effort: Effort, crew: Crew) -> Result<(), Stop> {
        let mut spent = 0;
        while self.blank.generation < target && spent < effort {
            self.make_room()?;
            self.choose_stride(target - self.blank.generation);
            if self.awake == 0 && self.visits >= 2 {
                self.idle_towards(target);
            } else {
                self.visit(crew)?;
            }
            spent += self.kernel.weigh(PATCH) * (self.awake + 1) + self.arena.len() / 32;
        }
        Ok(())
    }

    fn choose_stride(&mut self, distance: u128) {
        let stride = match distance {
            WORTH_A_CHANGE.. => self.longest_stride,
            _ if distance < self.stride as u128 => 1,
            _ => self.stride,
        };
        if stride != self.stride {
            self.set_stride(stride);
        }
    }

    /// What slept at one stride may not at another, and may even stir patches that are not stored.
    fn set_stride(&mut self, stride: usize) {
        (self.stride, self.visits) = (stride, 0);
        dispatch!(self.workshop.level, simd => {
            for id in self.arena.ids() {
                for patch in [self.arena.now[id], self.arena.other[id]] {
                    self.arena.surround(id, Reach::between(simd, &Patch::EMPTY, &patch));
                }
            }
        });
    }

    /// With every patch asleep, the whole world repeats every two visits.
    fn idle_towards(&mut self, target: u128) {
        let visits = (target - self.blank.generation) / self.stride as u128;
        if visits % 2 == 1 {
            self.arena.turn();
        }
        self.blank.generation += visits * self.stride as u128;
    }

    fn visit(&mut self, crew: Crew) -> Result<(), Stop> {
        if self.visits < 2 {
            self.arena.make_all_due();
        }
        let (arena, generation) = (&mut self.arena, self.blank.generation);
        let parity = (generation % 2) as usize;
        let stride = Stride { kernel: &self.kernel, parity, length: self.stride };
        let report = visit::visit(arena, stride, crew);
        let contact = dispatch!(crew.level, simd => {
            for &(id, reach) in &report.spreading {
                arena.wake(simd, id, reach);
            }
            self.rim.visit(simd, arena, &report.on_rim, stride)
        });
        if contact.overflows {
            return self.back_off();
        }
        arena.turn();
        self.wall_hit = self.wall_hit.or(contact.wall.map(|after| generation + after as u128));
        self.blank.generation += self.stride as u128;
        (self.awake, self.visits) = (report.due, self.visits + 1);
        Ok(())
    }

    /// Forgets a visit that passed the coordinate limit, which a shorter one may not.
    fn back_off(&mut self) -> Result<(), Stop> {
        let was_shortest = self.stride == 1;
        self.longest_stride = 1;
        self.set_stride(1);
        if was_shortest { Err(Stop::Coordinate) } else { Ok(()) }
    }

    fn make_room(&mut self) -> Result<(), Stop> {
        if self.arena.len() > self.sweep_above {
            if self.visits < 2 {
                self.arena.make_all_due();
            }
            self.arena.sweep();
            self.check_room()?;
            // Waiting for the arena to grow spreads the cost of a sweep over the patches added.
            let (len, most) = (self.arena.len(), self.most_patches);
            self.sweep_above = (len + len / 2 + 256).min(most + most / 16);
        }
        Ok(())
    }

    fn check_room(&self) -> Result<(), Stop> {
        if self.arena.len() > self.most_patches { Err(Stop::Memory) } else { Ok(()) }
    }
}

impl Stepper for Tiles {
    fn advance(&mut self, target: u128, effort: Effort) -> Result<(), Stop> {
        let (workshop, is_large) = (self.workshop.clone(), self.uses_threads());
        workshop.employ(is_large, |crew| self.run(target, effort, crew))
    }

    fn generation(&self) -> u128 {
        self.blank.generation
    }

    fn world(&mut self) -> World {
        let mut builder = Builder::default();
        self.for_each_live(|corner, tile| builder.add_tile(corner, tile));
        World { cells: builder.finish(), ..self.blank }
    }

    fn tile_count(&self, most: u128) -> Option<u128> {
        Some(self.arena.len() as u128 * 3 / 4).filter(|&it| it < most)
    }

    fn bytes(&self) -> usize {
        self.arena.len() * Arena::BYTES_PER_PATCH
    }

    fn uses_threads(&self) -> bool {
        self.kernel.weigh(self.awake) >= WORTH_THREADS
    }

    fn wall_hit(&self) -> Option<u128> {
        self.wall_hit
    }
}
