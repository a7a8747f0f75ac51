//! The job that steps the world for one frame's worth of time.

use std::time::Duration;

use lifelens::{EngineError, World};

use super::engine_cache::EngineCache;
use super::monitor::JobMonitor;

/// How long one job steps: long enough to be worth a frame, and short enough to feel immediate.
const STEPPING_TIME: Duration = Duration::from_millis(25);

/// A job steps for at least this many times as long as its snapshot takes, which is the conversion of
/// the engine's cells to a [`World`]. Otherwise a large world would spend most of its time on that.
const STEPPING_TO_SNAPSHOT_RATIO: u32 = 4;

/// Steps `world` by up to `generations`. A long step is a series of these jobs.
#[derive(Debug)]
pub struct AdvanceJob {
    pub world: World,
    pub generations: u128,
    /// The bytes that the engine may use.
    pub memory: u64,
}

/// Where an [`AdvanceJob`] got to.
#[derive(Debug)]
pub struct Advanced {
    pub world: World,
    /// The memory that keeping `world` in the history would take.
    pub bytes: usize,
    /// The first generation in which a wall prevented a birth.
    pub wall_hit: Option<u128>,
    /// The limit that keeps the world from going further.
    pub stopped_by: Option<EngineError>,
}

impl AdvanceJob {
    pub fn run(self, cache: &mut EngineCache, monitor: &dyn JobMonitor) -> Advanced {
        let stepping_time = STEPPING_TIME.max(cache.snapshot_time() * STEPPING_TO_SNAPSHOT_RATIO);
        let engine = cache.engine_at(&self.world, self.memory);
        let deadline = monitor.elapsed() + stepping_time;
        let keep_going = |_| monitor.elapsed() < deadline && !monitor.is_cancelled();
        let stopped_by = engine.advance_while(self.generations, keep_going).err();

        let snapshot_start = monitor.elapsed();
        let world = engine.world();
        let bytes = world.bytes();
        let wall_hit = engine.wall_hit();
        cache.record_snapshot(world.clone(), monitor.elapsed() - snapshot_start);
        Advanced { world, bytes, wall_hit, stopped_by }
    }
}
