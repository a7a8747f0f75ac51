//! Takes a world forward in time, with whichever algorithm is fastest.
//!
//! Each algorithm is a stepper in [`steppers`], and those for 3×3 cells share the [`kernel`].
//! [`Engine`] runs a stepper in short slices of work and times them. Between slices it
//! asks the [`selector`] whether another stepper should take over.
//!
//! - A *job* is one request to go forward, and its *target* is the generation at which it ends.
//! - A *slice* is a few milliseconds of a job. Its size is given as an [`Effort`].
//! - A *snapshot* is a stepper's cells converted back to a [`World`].
//!
//! The [`selector`] defines the terms for choosing a stepper: active, challenger, race and trial.

mod cpu;
mod cycle;
pub(crate) mod kernel;
mod leaping_stepper;
mod meter;
mod selector;
mod settings;
mod single_stepper;
mod stepper;
mod steppers;
mod switching;
mod timed_stepper;
mod trial_slice;

#[cfg(test)]
mod tests;

use std::fmt;
use std::time::Instant;

use fearless_simd::Level;

use crate::grid::{LimitError, World};
use cpu::Cpu;
pub(crate) use leaping_stepper::LeapingStepper;
use meter::{Clock, Seconds};
use selector::Selector;
pub use settings::{Algorithm, EngineError, Settings};
pub(crate) use single_stepper::SingleStepper;
use stepper::{Effort, StepError, StepperCache};
use timed_stepper::TimedStepper;
use trial_slice::TrialSlice;

/// The time that a slice of work should take. Slices start small, and grow until they take this
/// long.
const SLICE_TIME: Seconds = 0.004;

/// The effort of the first slice, and the least of any.
const MIN_SLICE_EFFORT: Effort = 1 << 15;

/// The most effort of any slice.
const MAX_SLICE_EFFORT: Effort = 1 << 22;

/// A world in the form that steps fastest.
///
/// An engine learns as it goes, so keep it between steps, and call [`load`](Self::load) after an
/// edit.
pub struct Engine {
    settings: Settings,
    cpu: Cpu,
    /// The latest snapshot, which may be behind the active stepper.
    world: World,
    /// The stepper that has the job. None is started until the first step.
    active: Option<TimedStepper>,
    /// HashLife during a trial, while it tries to overtake the active stepper.
    challenger: Option<TimedStepper>,
    /// HashLife's cache, kept here while HashLife is not running.
    cache: Option<StepperCache>,
    wall_hit: Option<u128>,
    selector: Selector,
    /// The effort of the next slice.
    slice_effort: Effort,
    clock: Box<Clock>,
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Engine").field("generation", &self.generation()).finish_non_exhaustive()
    }
}

impl Engine {
    /// Creates an engine that starts from `world`, with the default settings.
    pub fn new(world: &World) -> Self {
        Self::with_settings(world, Settings::default())
    }

    /// Creates an engine that starts from `world`.
    pub fn with_settings(world: &World, settings: Settings) -> Self {
        let start = Instant::now();
        Self {
            settings,
            cpu: Cpu::new(Level::new(), settings.threads),
            world: world.clone(),
            active: None,
            challenger: None,
            cache: None,
            wall_hit: None,
            selector: Selector::new(settings, world.grid, world.rule),
            slice_effort: MIN_SLICE_EFFORT,
            clock: Box::new(move || start.elapsed().as_secs_f64()),
        }
    }

    /// Replaces the world. The engine keeps the results that it has cached.
    pub fn load(&mut self, world: &World) {
        // Marking the snapshot as current keeps `stop_all` from taking one of the old world.
        self.world.generation = self.generation();
        self.stop_all();
        self.world = world.clone();
        self.wall_hit = None;
        self.selector = Selector::new(self.settings, world.grid, world.rule);
        self.slice_effort = MIN_SLICE_EFFORT;
    }

    /// Goes forward by `generations`. After an error the engine stays at the last good generation.
    pub fn advance(&mut self, generations: u128) -> Result<(), EngineError> {
        self.advance_while(generations, |_| true)
    }

    /// Goes forward by `generations`, and every few milliseconds calls `go_on` with the generation
    /// reached. The engine stops early if `go_on` returns `false`.
    ///
    /// Stopping loses no work, even if the generation has not changed yet.
    pub fn advance_while(
        &mut self,
        generations: u128,
        mut go_on: impl FnMut(u128) -> bool,
    ) -> Result<(), EngineError> {
        let target = self.generation().checked_add(generations).ok_or(LimitError::Generation)?;
        // A challenger left from a longer job may be past this target, and cannot go back.
        if self.challenger.as_ref().is_some_and(|challenger| challenger.generation() > target) {
            self.dismiss_challenger();
        }
        while self.generation() < target {
            if self.selector.is_review_due() {
                self.review(target);
            }
            self.run_slice(target)?;
            if self.generation() < target && !go_on(self.generation()) {
                return Ok(());
            }
        }
        self.selector.record_job(generations);
        Ok(())
    }

    /// The generation reached.
    pub fn generation(&self) -> u128 {
        self.active.as_ref().map_or(self.world.generation, TimedStepper::generation)
    }

    /// The world at the generation reached.
    pub fn world(&mut self) -> World {
        let start = (self.clock)();
        self.take_snapshot();
        // A caller may take a snapshot every few generations, so snapshots count towards a
        // stepper's pace.
        if let Some(active) = &mut self.active {
            active.meter.record((self.clock)() - start, 0);
        }
        self.world.clone()
    }

    /// The first generation in which a wall kept a cell from being born.
    pub fn wall_hit(&self) -> Option<u128> {
        self.wall_hit
    }

    /// Brings `self.world` up to the active stepper's generation.
    fn take_snapshot(&mut self) {
        if let Some(active) = &mut self.active
            && active.generation() != self.world.generation
        {
            self.world = active.stepper.world();
        }
    }

    /// Does one slice of work towards `target`, or starts a stepper if none is active.
    fn run_slice(&mut self, target: u128) -> Result<(), EngineError> {
        let trial_mode = self.trial_mode(target);
        let Some(active) = &mut self.active else { return self.start_first_choice(target) };
        let effort = self.slice_effort;
        let clock = &*self.clock;

        let start = clock();
        let (outcome, challenger_outcome) = match (&mut self.challenger, trial_mode) {
            (Some(challenger), Some(mode)) => {
                let slice = TrialSlice { mode, target, effort, clock };
                slice.advance_both(&self.cpu, active, challenger)
            }
            _ => (active.advance(target, effort, clock), Ok(())),
        };
        let time = clock() - start;

        self.selector.record_work(time);
        self.wall_hit = self.wall_hit.or(active.stepper.wall_hit());
        self.slice_effort = if time < SLICE_TIME {
            (2 * effort).min(MAX_SLICE_EFFORT)
        } else {
            (effort / 2).max(MIN_SLICE_EFFORT)
        };
        match outcome {
            Err(StepError::CoordinateLimit) => return Err(LimitError::Coordinate.into()),
            Err(error) => {
                self.selector.record_failure(active.kind, error);
                self.stop_all();
            }
            Ok(()) if challenger_outcome.is_err() => self.dismiss_challenger(),
            Ok(()) => self.apply_trial_verdict(target),
        }
        self.enforce_memory_limit();
        Ok(())
    }

    /// The memory that the steppers and the cache hold together.
    fn bytes(&self) -> usize {
        let running = self.active.iter().chain(&self.challenger);
        let stepper_bytes: usize = running.map(|timed| timed.stepper.bytes()).sum();
        stepper_bytes + self.cache.as_ref().map_or(0, StepperCache::bytes)
    }

    /// Drops the challenger and the cache if the total memory is over the limit. The active stepper
    /// has priority, and keeps within the limit by itself.
    fn enforce_memory_limit(&mut self) {
        if self.bytes() > self.settings.memory_limit() {
            self.dismiss_challenger();
            self.cache = None;
        }
    }
}
