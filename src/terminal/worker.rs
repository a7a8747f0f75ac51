//! Does the reducer's computations, keeping the engine from one to the next.

use std::time::{Duration, Instant};

use anyhow::Result;
use lifelens::{Engine, Settings, World};

use crate::app::jobs::export;
use crate::app::{Advanced, Computation, Outcome, Work};

/// Long enough to be worth a frame, short enough that a stale job is soon over.
const SLICE: Duration = Duration::from_millis(25);

/// A slice lasts this many times as long as making its snapshot, so that stepping dominates.
const SLICES_PER_SNAPSHOT: u32 = 4;

pub struct Worker {
    engine: Engine,
    settings: Settings,
    /// The world that the engine stands at, if that is the last one that it gave.
    latest: Option<World>,
    snapshot_time: Duration,
}

impl Worker {
    pub fn new(settings: Settings) -> Self {
        let engine = Engine::with_settings(&World::default(), settings);
        Self { engine, settings, latest: None, snapshot_time: Duration::ZERO }
    }

    pub fn perform(&mut self, Computation { world, work, memory }: Computation) -> Result<Outcome> {
        if memory != self.settings.memory {
            self.settings.memory = memory;
            *self = Self::new(self.settings);
        }
        Ok(match work {
            Work::Advance(generations) => Outcome::Advanced(self.advance(&world, generations)),
            Work::Edit(edit) => {
                // The engine's caches give way to a large edit.
                if edit.bytes(&world) > u128::from(memory / 16) {
                    *self = Self::new(self.settings);
                }
                self.latest = None;
                Outcome::Edited(edit.apply(world, &mut self.engine, memory)?)
            }
            Work::Export => Outcome::Exported(export::text(world)),
        })
    }

    fn advance(&mut self, from: &World, generations: u128) -> Advanced {
        if self.latest.as_ref() != Some(from) {
            self.engine.load(from);
        }
        let deadline = Instant::now() + SLICE.max(self.snapshot_time * SLICES_PER_SNAPSHOT);
        let stopped_by =
            self.engine.advance_while(generations, |_| Instant::now() < deadline).err();

        let start = Instant::now();
        let advanced = Advanced::of(&mut self.engine, stopped_by);
        (self.latest, self.snapshot_time) = (Some(advanced.world.clone()), start.elapsed());
        advanced
    }
}
