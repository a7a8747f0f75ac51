//! A world that goes one generation at a time, and pays for each.

use super::glance::{Eye, Glance};
use super::lab::{Lab, Result};
use crate::engine::Tracer;
use crate::grid::{Point, World};

/// The work of stepping one tile under Life, and of looking at it.
const STEP: usize = 35;
const GLANCE: usize = 45;

/// What a tile takes besides at a wall, and at a seam.
const WALL: usize = 150;
const SEAM: usize = 900;

/// And once there are more than a processor's cache holds.
const UNCACHED: usize = 80;
const CACHED_TILES: usize = 8192;

/// The work of copying one tile to or from a [`World`].
const COPY: usize = 500;

/// The work of a generation, and of a start, however few the tiles.
const EACH_STEP: usize = 400;
const EACH_START: u128 = 10_000;

pub(super) struct Run {
    pub tracer: Tracer,
    pub glance: Glance,
    /// The generations made so far.
    pub steps: u32,
    eye: Eye,
    rim: usize,
}

impl Run {
    pub fn start(lab: &mut Lab, world: &World) -> Result<Self> {
        lab.spend(
            world.cells.tile_count().saturating_mul(COPY as u128).saturating_add(EACH_START),
        )?;
        let (tracer, mut eye) = (Tracer::new(world, lab.memory)?, Eye::new(world.grid));
        let rim = if world.grid.is_joined() { SEAM } else { WALL };
        Ok(Self { glance: eye.glance(&tracer), tracer, steps: 0, eye, rim })
    }

    pub fn step(&mut self, lab: &mut Lab) -> Result<()> {
        self.skip(lab, 1)
    }

    /// Goes on without looking at the generations between.
    pub fn skip(&mut self, lab: &mut Lab, generations: u32) -> Result<()> {
        for _ in 0..generations {
            let Glance { tiles, on_rim, .. } = self.glance;
            let uncached = tiles.saturating_sub(CACHED_TILES) * UNCACHED;
            let work = tiles * (self.tracer.weigh(STEP) + GLANCE) + on_rim * self.rim + uncached;
            lab.spend(EACH_STEP + work)?;
            self.tracer.step()?;
        }
        (self.steps, self.glance) = (self.steps + generations, self.eye.glance(&self.tracer));
        Ok(())
    }

    pub fn world(&mut self, lab: &mut Lab) -> Result<World> {
        lab.spend(self.glance.tiles * COPY)?;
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
