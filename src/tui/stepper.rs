//! Advances worlds a slice of time at a go, keeping the engine between slices.

use std::time::{Duration, Instant};

use lifelens::{Engine, Settings, World};

use crate::app::Advanced;

/// Long enough to be worth a frame, short enough that a stale job is soon over.
const SLICE: Duration = Duration::from_millis(25);

/// A slice lasts this many times as long as making its snapshot, so that stepping dominates.
const SLICES_PER_SNAPSHOT: u32 = 4;

pub struct Stepper {
    engine: Engine,
    /// The world that the engine last gave.
    latest: World,
    snapshot_time: Duration,
}

impl Stepper {
    pub fn new(settings: Settings) -> Self {
        let latest = World::default();
        Self {
            engine: Engine::with_settings(&latest, settings),
            latest,
            snapshot_time: Duration::ZERO,
        }
    }

    pub fn advance(&mut self, from: &World, generations: u128) -> Advanced {
        if *from != self.latest {
            self.engine.load(from);
        }
        let deadline = Instant::now() + SLICE.max(self.snapshot_time * SLICES_PER_SNAPSHOT);
        let stopped_by =
            self.engine.advance_while(generations, |_| Instant::now() < deadline).err();

        let start = Instant::now();
        self.latest = self.engine.world();
        self.snapshot_time = start.elapsed();
        Advanced { world: self.latest.clone(), wall_hit: self.engine.wall_hit(), stopped_by }
    }
}
