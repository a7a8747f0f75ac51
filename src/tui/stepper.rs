//! Advances worlds a slice of time at a go, keeping the engine between slices.

use std::time::{Duration, Instant};

use anyhow::Result;
use lifelens::{Engine, World};

use crate::app::Advanced;

/// Long enough to be worth a frame, short enough that a stale job is soon over.
const SLICE: Duration = Duration::from_millis(25);

/// A slice lasts this many times as long as making its snapshot, so that stepping dominates.
const SLICES_PER_SNAPSHOT: u32 = 4;

#[derive(Default)]
pub struct Stepper {
    /// The engine, and the world that it last gave.
    latest: Option<(Engine, World)>,
    snapshot_time: Duration,
}

impl Stepper {
    pub fn advance(&mut self, from: &World, generations: u128) -> Result<Advanced> {
        let mut engine = match self.latest.take().filter(|(_, world)| world == from) {
            Some((engine, _)) => engine,
            None => Engine::new(from)?,
        };
        let deadline = Instant::now() + SLICE.max(self.snapshot_time * SLICES_PER_SNAPSHOT);
        let stopped_by = engine.advance_while(generations, || Instant::now() < deadline).err();

        let start = Instant::now();
        let (world, wall_hit) = (engine.world(), engine.wall_hit());
        self.snapshot_time = start.elapsed();
        self.latest = Some((engine, world.clone()));
        Ok(Advanced { world, wall_hit, stopped_by })
    }
}
