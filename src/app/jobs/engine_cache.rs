//! An engine that is kept from one job to the next, since it gets faster as it learns a pattern.

use std::num::NonZero;
use std::time::Duration;

use lifelens::{Engine, EngineError, Settings, World};

use super::monitor::JobMonitor;

/// A worker thread's engine, and what is known of its state.
pub struct EngineCache {
    settings: Settings,
    /// `None` until a job needs an engine.
    engine: Option<Engine>,
    /// The world that the engine stands at, if that is known.
    current_world: Option<World>,
    /// How long the engine took to turn its latest result into a [`World`].
    snapshot_time: Duration,
}

impl EngineCache {
    pub fn new(settings: Settings) -> Self {
        Self { settings, engine: None, current_world: None, snapshot_time: Duration::ZERO }
    }

    /// The engine, standing at `world`. The world is loaded only if the engine is elsewhere.
    pub fn engine_at(&mut self, world: &World, memory: u64) -> &mut Engine {
        self.set_memory(memory);
        let is_loaded = self.current_world.as_ref() == Some(world);
        let engine = self.engine(memory);
        if !is_loaded {
            engine.load(world);
        }
        engine
    }

    /// The engine, for a caller that will load its own world.
    pub fn engine(&mut self, memory: u64) -> &mut Engine {
        self.set_memory(memory);
        self.current_world = None;
        self.engine.get_or_insert_with(|| Engine::with_settings(&World::default(), self.settings))
    }

    /// Returns `world` some generations later. If the job is cancelled, the result is an earlier
    /// generation, which the reducer ignores like any outcome of a cancelled job.
    pub fn advance(
        &mut self,
        world: &World,
        generations: u128,
        memory: u64,
        monitor: &dyn JobMonitor,
    ) -> Result<World, EngineError> {
        let engine = self.engine(memory);
        engine.load(world);
        engine.advance_while(generations, |_| !monitor.is_cancelled())?;
        Ok(engine.world())
    }

    /// Records the world that the engine has reached, and how long its snapshot took.
    pub fn record_snapshot(&mut self, world: World, time: Duration) {
        self.current_world = Some(world);
        self.snapshot_time = time;
    }

    /// The threads that a job may use.
    pub fn threads(&self) -> NonZero<usize> {
        self.settings.threads
    }

    pub fn snapshot_time(&self) -> Duration {
        self.snapshot_time
    }

    /// Whether there is no engine to free.
    pub fn is_empty(&self) -> bool {
        self.engine.is_none()
    }

    /// Frees the engine and everything that it has learnt.
    pub fn clear(&mut self) {
        *self = Self::new(self.settings);
    }

    /// An engine's memory limit is fixed, so another limit needs another engine.
    fn set_memory(&mut self, memory: u64) {
        if memory != self.settings.memory {
            self.settings.memory = memory;
            self.clear();
        }
    }
}
