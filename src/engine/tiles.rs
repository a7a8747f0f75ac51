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
use super::kernel::{self, Life, Logic, Table, Totals};
use crate::grid::{Grid, LimitError, MAX_TILES, Point, Rect, Seams, Tile, TilePos, World};
use crate::rule::{Counts, Rule};

/// The cheapest logic for a rule.
#[derive(Clone, Copy)]
enum Kernel {
    Life,
    Totals(Totals),
    Table(Table),
}

impl From<Rule> for Kernel {
    fn from(rule: Rule) -> Self {
        match rule.counts() {
            Some(Counts::LIFE) => Self::Life,
            Some(counts) => Self::Totals(counts.into()),
            None => Self::Table(rule.into()),
        }
    }
}

pub(super) struct Tiles {
    arena: Arena,
    grid: Grid,
    limits: Rect,
    seams: Option<Seams>,
    rule: Rule,
    /// For even and for odd generations.
    kernels: [Kernel; 2],
    level: Level,
    first_generation: u128,
    generation: u128,
    /// The ghosts of the cells that the current step changed.
    stale_ghosts: Vec<Point>,
    /// The first generation in which a cell would have been born beyond a wall.
    wall_hit: Option<u128>,
    /// Whether the next generation has a cell past the coordinate limit.
    overflows: bool,
    /// The arena is swept when it holds more tiles than this.
    sweep_above: usize,
}

impl Tiles {
    pub fn new(world: &World, level: Level) -> Result<Self, LimitError> {
        if world.cells.tile_count() > MAX_TILES as u128 {
            return Err(LimitError::Tiles);
        }
        let mut tiles = Self {
            arena: Arena::new(world.grid.limits().grown(-1)),
            grid: world.grid,
            limits: world.grid.limits(),
            seams: Seams::of(world.grid),
            rule: world.rule,
            kernels: world.rule.phases().map(Kernel::from),
            level,
            first_generation: world.generation,
            generation: world.generation,
            stale_ghosts: Vec::new(),
            wall_hit: None,
            overflows: false,
            sweep_above: 0,
        };
        tiles.load(world);
        Ok(tiles)
    }

    /// Writes the world as if it were the next generation of an empty one.
    fn load(&mut self, world: &World) {
        // Adding them all before any neighbour keeps them in reading order.
        let ids: Vec<Id> =
            world.cells.tiles().map(|(pos, _)| self.arena.find_or_add(pos)).collect();
        for (id, (_, tile)) in ids.into_iter().zip(world.cells.tiles()) {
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
        self.wall_hit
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
        match self.kernels[(self.generation % 2) as usize] {
            Kernel::Life => dispatch!(self.level, simd => self.compute(simd, &Life, due)),
            Kernel::Totals(it) => dispatch!(self.level, simd => self.compute(simd, &it, due)),
            Kernel::Table(it) => dispatch!(self.level, simd => self.compute(simd, &it, due)),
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
        if !Rect::PLANE.encloses(pos.rect()) && self.passes_the_plane(pos, &computed) {
            self.overflows = true;
        } else if self.seams.is_some() {
            self.note_stale_ghosts(pos, &changes);
        } else if next != computed {
            self.wall_hit.get_or_insert(self.generation + 1);
        }
        next
    }

    /// Whether a cell lives past the coordinate limit, in a direction in which the grid is endless.
    fn passes_the_plane(&self, pos: TilePos, cells: &Tile) -> bool {
        let [dx, dy] = self.grid.sides().map(|side| i64::from(side.is_none()));
        let (first, last) = (self.limits.top_left(), self.limits.bottom_right());
        let longer = Rect::spanning(first.offset(-dx, -dy), last.offset(dx, dy));
        let beyond = Tile::covering(pos, longer).zip(&self.inside(pos), |a, b| a & !b);
        !cells.zip(&beyond, |cells, beyond| cells & beyond).is_empty()
    }

    fn inside(&self, pos: TilePos) -> Tile {
        Tile::covering(pos, self.limits)
    }

    fn note_stale_ghosts(&mut self, pos: TilePos, changes: &Tile) {
        let Some(seams) = &self.seams else { return };
        let interior = self.arena.interior().map_or(Tile::EMPTY, |rect| Tile::covering(pos, rect));
        for (col, row) in changes.zip(&interior, |changes, interior| changes & !interior).cells() {
            self.stale_ghosts.extend(seams.ghosts(pos.cell(col, row)));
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

    fn check_coordinates(&self) -> Result<(), LimitError> {
        if self.overflows { Err(LimitError::Coordinate) } else { Ok(()) }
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
