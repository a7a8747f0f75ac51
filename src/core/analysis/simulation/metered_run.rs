//! Steps a world one generation at a time, and charges each step to the budget.

use super::fingerprint::{Fingerprinter, GenerationStats};
use crate::analysis::budget::{Result, WorkBudget};
use crate::engine::SingleStepper;
use crate::grid::{Point, World};

/// The work of stepping one tile under Life.
const STEP_COST: usize = 35;
/// The work of measuring one tile.
const MEASURE_COST: usize = 45;

/// The extra work for a tile at a wall.
const WALL_COST: usize = 150;
/// The extra work for a tile at a seam.
const SEAM_COST: usize = 900;

/// The extra work for each tile beyond the first [`CACHED_TILES`].
const CACHE_MISS_COST: usize = 80;
/// Roughly how many tiles a processor's cache holds.
const CACHED_TILES: usize = 8192;

/// The work of copying one tile to or from a [`World`].
pub(in crate::analysis) const COPY_COST: usize = 500;

/// The fixed work of one generation, however few the tiles.
const STEP_OVERHEAD: usize = 400;
/// The fixed work of starting a run.
const START_OVERHEAD: u128 = 10_000;

/// A running world whose steps are charged to a [`WorkBudget`].
pub(in crate::analysis) struct MeteredRun {
    pub stepper: SingleStepper,
    /// The measurements of the current generation.
    pub stats: GenerationStats,
    /// The number of generations since the start.
    pub steps: u32,
    fingerprinter: Fingerprinter,
    /// The extra work for a tile at this grid's edge.
    edge_cost: usize,
}

impl MeteredRun {
    /// Starts a run. The copy of the world is charged first, so that a huge world fails before any
    /// of it is copied.
    pub fn start(budget: &mut WorkBudget, world: &World) -> Result<Self> {
        budget.spend(
            world
                .cells
                .tile_count()
                .saturating_mul(COPY_COST as u128)
                .saturating_add(START_OVERHEAD),
        )?;
        let stepper = SingleStepper::new(world, budget.memory)?;
        let mut fingerprinter = Fingerprinter::new(world.grid);
        let edge_cost = if world.grid.is_joined() { SEAM_COST } else { WALL_COST };
        Ok(Self {
            stats: fingerprinter.measure(&stepper),
            stepper,
            steps: 0,
            fingerprinter,
            edge_cost,
        })
    }

    /// Advances by one generation.
    pub fn step(&mut self, budget: &mut WorkBudget) -> Result<()> {
        self.skip(budget, 1)
    }

    /// Advances by several generations, and measures only the last.
    pub fn skip(&mut self, budget: &mut WorkBudget, generations: u32) -> Result<()> {
        for _ in 0..generations {
            let GenerationStats { tiles, edge_tiles, .. } = self.stats;
            let cache_miss_work = tiles.saturating_sub(CACHED_TILES) * CACHE_MISS_COST;
            let work = tiles * (self.stepper.scale_cost(STEP_COST) + MEASURE_COST)
                + edge_tiles * self.edge_cost
                + cache_miss_work;
            budget.spend(STEP_OVERHEAD + work)?;
            self.stepper.step()?;
        }
        self.steps += generations;
        self.stats = self.fingerprinter.measure(&self.stepper);
        Ok(())
    }

    /// Copies the current generation into a [`World`].
    pub fn world(&mut self, budget: &mut WorkBudget) -> Result<World> {
        budget.spend(self.stats.tiles * COPY_COST)?;
        Ok(self.stepper.world())
    }

    /// The live cells of the current generation, in no particular order.
    pub fn cells(&self) -> Vec<Point> {
        let mut cells = Vec::new();
        self.stepper.for_each_live(|corner, tile| {
            cells.extend(tile.cells().map(|(col, row)| corner.offset(col as i64, row as i64)));
        });
        cells
    }

    /// The cells that the latest step changed, in no particular order. Each cell is charged
    /// `work_per_cell` before any is listed, so that a huge list is never made.
    pub fn changed_cells(&self, budget: &mut WorkBudget, work_per_cell: u64) -> Result<Vec<Point>> {
        let mut tiles = Vec::new();
        self.stepper.for_each_change(|corner, tile| tiles.push((corner, *tile)));
        let count: u64 = tiles.iter().map(|(_, tile)| u64::from(tile.population())).sum();
        budget.spend(count * work_per_cell + (self.stats.tiles * MEASURE_COST) as u64)?;
        let cells = tiles.iter().flat_map(|(corner, tile)| {
            tile.cells().map(|(col, row)| corner.offset(col as i64, row as i64))
        });
        Ok(cells.collect())
    }
}
