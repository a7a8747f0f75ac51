//! The sparse tile engine.
//!
//! Each tile keeps its last two generations. If nothing in or next to it differs from two
//! generations ago, its next generation is the older one that it already has, so whatever is still
//! or has period 2 costs nothing.
//!
//! Joined edges are served by ghosts: copies of the outermost cells, kept in a ring just outside
//! the grid. The kernel thus knows nothing of edges.

use fearless_simd::{Level, Simd, dispatch};

use super::arena::{Arena, Id};
use super::kernel::{self, Life, Logic, Totals};
use crate::grid::{Edges, Grid, LimitError, MAX_TILES, Point, Tile, TilePos, World};
use crate::rule::{Counts, Rule};

pub(super) struct Tiles {
    arena: Arena,
    grid: Grid,
    rule: Rule,
    /// The logic for even and for odd generations, unless both are Life.
    totals: Option<[Totals; 2]>,
    level: Level,
    first_generation: u128,
    generation: u128,
    /// The ghosts of the cells that the current step changed.
    stale_ghosts: Vec<Point>,
    /// The first generation in which a cell would have been born beyond an edge that is not joined.
    first_spill: Option<u128>,
    /// The arena is swept when it holds more tiles than this.
    sweep_above: usize,
}

impl Tiles {
    pub fn new(world: &World, level: Level) -> Result<Self, LimitError> {
        if world.cells.tile_count() > MAX_TILES as u128 {
            return Err(LimitError::Tiles);
        }
        let phases = world.rule.phases().map(|phase| phase.counts());
        let mut tiles = Self {
            arena: Arena::new(world.grid.limits().grown(-1)),
            grid: world.grid,
            rule: world.rule,
            totals: (phases != [Counts::LIFE; 2]).then(|| phases.map(Totals::from)),
            level,
            first_generation: world.generation,
            generation: world.generation,
            stale_ghosts: Vec::new(),
            first_spill: None,
            sweep_above: 0,
        };
        tiles.load(world);
        Ok(tiles)
    }

    /// Writes the world as if it were the next generation of an empty one.
    fn load(&mut self, world: &World) {
        let tiles = world.cells.tiles();
        // Adding them all before any neighbour keeps them in reading order.
        let ids: Vec<Id> = tiles.iter().map(|&(pos, _)| self.arena.find_or_add(pos)).collect();
        for (id, (_, tile)) in ids.into_iter().zip(tiles) {
            self.write(id, tile);
        }
        self.update_ghosts();
        self.arena.turn();
        self.plan_sweep();
    }

    pub fn generation(&self) -> u128 {
        self.generation
    }

    pub fn wall_hit(&self) -> Option<u128> {
        self.first_spill.filter(|_| self.grid.edges() == Edges::Walls)
    }

    pub fn world(&self) -> World {
        let tiles = self.arena.ids().map(|id| {
            let (pos, tile) = (self.arena.position(id), self.arena.now(id));
            (pos, tile.zip(&self.inside(pos), |cells, inside| cells & inside))
        });
        World {
            cells: tiles.collect(),
            grid: self.grid,
            rule: self.rule,
            generation: self.generation,
        }
    }

    /// Steps towards `target` until about `budget` tiles have been computed.
    pub fn advance(&mut self, target: u128, budget: usize) -> Result<(), LimitError> {
        let (mut due, mut work) = (Vec::new(), 0);
        while self.generation < target && work < budget {
            self.check_coordinates()?;
            self.make_room()?;
            self.arena.take_awake(&mut due);
            if due.is_empty() {
                self.idle_until(target);
            } else {
                self.step(&due)?;
                work += due.len();
            }
        }
        Ok(())
    }

    /// With every tile asleep, the whole world has period 2.
    fn idle_until(&mut self, target: u128) {
        if (target - self.generation) % 2 == 1 {
            self.arena.turn();
        }
        self.generation = target;
    }

    fn step(&mut self, due: &[Id]) -> Result<(), LimitError> {
        match self.totals.as_ref().map(|phases| phases[(self.generation % 2) as usize]) {
            None => dispatch!(self.level, simd => self.compute(simd, &Life, due)),
            Some(totals) => dispatch!(self.level, simd => self.compute(simd, &totals, due)),
        }
        self.check_coordinates()?;
        self.update_ghosts();
        self.arena.turn();
        if self.generation == self.first_generation {
            // The loaded cells came from no earlier generation, so none can be assumed to recur.
            self.arena.wake_all();
        }
        self.generation += 1;
        Ok(())
    }

    #[inline(always)]
    fn compute<S: Simd>(&mut self, simd: S, logic: &impl Logic, due: &[Id]) {
        for &id in due {
            let next = kernel::next(simd, logic, self.arena.block(id));
            self.write(id, &next);
        }
    }

    #[inline(always)]
    fn write(&mut self, id: Id, next: &Tile) {
        let next = if self.arena.is_on_rim(id) { self.apply_edges(id, *next) } else { *next };
        self.arena.write(id, &next);
    }

    /// Puts the old ghosts back in place of whatever was computed outside the grid.
    fn apply_edges(&mut self, id: Id, computed: Tile) -> Tile {
        let pos = self.arena.position(id);
        let inside = self.inside(pos);
        let old = *self.arena.other(id);
        let changes = computed.zip(&old, |new, old| new ^ old).zip(&inside, |a, b| a & b);
        let next = old.zip(&changes, |old, changes| old ^ changes);
        if self.grid.edges() == Edges::Wrap {
            self.note_stale_ghosts(pos, &changes);
        } else if next != computed {
            self.first_spill.get_or_insert(self.generation + 1);
        }
        next
    }

    fn inside(&self, pos: TilePos) -> Tile {
        Tile::covering(pos, self.grid.limits())
    }

    fn note_stale_ghosts(&mut self, pos: TilePos, changes: &Tile) {
        let interior = self.arena.interior().map_or(Tile::EMPTY, |rect| Tile::covering(pos, rect));
        for (col, row) in changes.zip(&interior, |changes, interior| changes & !interior).cells() {
            self.stale_ghosts.extend(self.grid.images(pos.cell(col, row)));
        }
    }

    fn update_ghosts(&mut self) {
        for ghost in self.stale_ghosts.drain(..) {
            let (pos, col, row) = TilePos::locate(ghost);
            let id = self.arena.find_or_add(pos);
            let mut tile = *self.arena.other(id);
            tile.0[row] ^= 1 << col;
            self.arena.write(id, &tile);
        }
    }

    /// The endless plane is run as a world with walls at the coordinate limit.
    fn check_coordinates(&self) -> Result<(), LimitError> {
        match (self.grid, self.first_spill) {
            (Grid::Endless, Some(_)) => Err(LimitError::Coordinate),
            _ => Ok(()),
        }
    }

    fn make_room(&mut self) -> Result<(), LimitError> {
        if self.arena.len() > self.sweep_above {
            self.arena.sweep();
            if self.arena.len() > MAX_TILES {
                return Err(LimitError::Tiles);
            }
            self.plan_sweep();
        }
        Ok(())
    }

    /// Waiting for the arena to double spreads the cost of a sweep over the tiles added.
    fn plan_sweep(&mut self) {
        self.sweep_above = (2 * self.arena.len() + 64).min(MAX_TILES + MAX_TILES / 8);
    }
}
