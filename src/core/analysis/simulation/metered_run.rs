//! A world that goes one generation at a time, and pays for each.

use super::fingerprint::{Fingerprinter, GenerationStats};
use crate::analysis::budget::{Result, WorkBudget};
use crate::engine::Tracer;
use crate::grid::{Point, World};

/// The work of stepping one tile under Life, and of looking at it.
const STEP_COST: usize = 35;
const MEASURE_COST: usize = 45;

/// What a tile takes besides at a wall, and at a seam.
const WALL_COST: usize = 150;
const SEAM_COST: usize = 900;

/// And once there are more than a processor's cache holds.
const CACHE_MISS_COST: usize = 80;
const CACHED_TILES: usize = 8192;

/// The work of copying one tile to or from a [`World`].
const COPY_COST: usize = 500;

/// The work of a generation, and of a start, however few the tiles.
const STEP_OVERHEAD: usize = 400;
const START_OVERHEAD: u128 = 10_000;

pub(in crate::analysis) struct MeteredRun {
    pub tracer: Tracer,
    pub stats: GenerationStats,
    /// The generations made so far.
    pub steps: u32,
    fingerprinter: Fingerprinter,
    edge_cost: usize,
}

impl MeteredRun {
    pub fn start(budget: &mut WorkBudget, world: &World) -> Result<Self> {
        budget.spend(
            world
                .cells
                .tile_count()
                .saturating_mul(COPY_COST as u128)
                .saturating_add(START_OVERHEAD),
        )?;
        let (tracer, mut fingerprinter) =
            (Tracer::new(world, budget.memory)?, Fingerprinter::new(world.grid));
        let edge_cost = if world.grid.is_joined() { SEAM_COST } else { WALL_COST };
        Ok(Self {
            stats: fingerprinter.measure(&tracer),
            tracer,
            steps: 0,
            fingerprinter,
            edge_cost,
        })
    }

    pub fn step(&mut self, budget: &mut WorkBudget) -> Result<()> {
        self.skip(budget, 1)
    }

    /// Goes on without looking at the generations between.
    pub fn skip(&mut self, budget: &mut WorkBudget, generations: u32) -> Result<()> {
        for _ in 0..generations {
            let GenerationStats { tiles, edge_tiles, .. } = self.stats;
            let uncached = tiles.saturating_sub(CACHED_TILES) * CACHE_MISS_COST;
            let work = tiles * (self.tracer.weigh(STEP_COST) + MEASURE_COST)
                + edge_tiles * self.edge_cost
                + uncached;
            budget.spend(STEP_OVERHEAD + work)?;
            self.tracer.step()?;
        }
        (self.steps, self.stats) =
            (self.steps + generations, self.fingerprinter.measure(&self.tracer));
        Ok(())
    }

    pub fn world(&mut self, budget: &mut WorkBudget) -> Result<World> {
        budget.spend(self.stats.tiles * COPY_COST)?;
        Ok(self.tracer.world())
    }

    pub fn cells(&self) -> Vec<Point> {
        let mut cells = Vec::new();
        self.tracer.for_each_live(|corner, tile| {
            cells.extend(tile.cells().map(|(col, row)| corner.offset(col as i64, row as i64)));
        });
        cells
    }
}
