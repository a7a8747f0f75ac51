//! The job that finds out what the world would become if the floating stamp were placed.

use anyhow::Result;
use lifelens::{Identity, World};

use super::edit::{self, StampPlacement};
use super::engine_cache::EngineCache;
use super::identify::IdentifyJob;
use super::monitor::JobMonitor;

/// Places the stamp on a copy of the world, and identifies the result just as the sidebar would.
#[derive(Debug)]
pub struct StampTrialJob {
    /// The identification of the world as it is without the stamp.
    pub identify: IdentifyJob,
    pub placement: StampPlacement,
    pub wants_ghost: bool,
}

/// What the world would become.
#[derive(Debug)]
pub struct StampTrial {
    pub identity: Identity,
    /// The world in the generation in which it settles, if it does and that was asked for.
    pub ghost: Option<World>,
}

impl StampTrialJob {
    pub fn run(self, cache: &mut EngineCache, monitor: &mut dyn JobMonitor) -> Result<StampTrial> {
        let Self { mut identify, placement, wants_ghost } = self;
        let memory = identify.memory;
        edit::ensure_room(placement.estimate_bytes(), memory)?;
        placement.apply(&mut identify.world)?;
        let world = identify.world.clone();
        let identity = identify.run(monitor)?;

        let mut ghost = None;
        if wants_ghost && let Some(since) = identity.fate.since() {
            // The verdict is still right if its ghost does not fit in memory.
            ghost = cache.advance(&world, since.into(), memory, monitor).ok();
            cache.clear();
        }
        Ok(StampTrial { identity, ghost })
    }
}
