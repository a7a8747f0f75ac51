//! Takes a world forward in time, with whichever engine is fastest.

mod cpu;
mod cycle;
mod kernel;
mod meter;
mod selector;
mod settings;
mod stepper;
mod steppers;
mod timed_stepper;
mod tracer;

#[cfg(test)]
mod tests;

use std::fmt;
use std::time::Instant;

use fearless_simd::Level;

use crate::grid::{Grid, LimitError, World};
use cpu::Cpu;
use meter::{Clock, Seconds};
use selector::{TrialBudget, TrialSlice};
pub use settings::{Algorithm, EngineError, Settings};
use stepper::{Effort, StepError};
use steppers::{HashLifeCache, StepperKind};
use timed_stepper::TimedStepper;
pub(crate) use tracer::Tracer;

/// Work comes in slices. They start small, and grow until one takes about this long.
const SLICE_TIME: Seconds = 0.004;
const FIRST_SLICE: Effort = 1 << 15;
const LONGEST_SLICE: Effort = 1 << 22;

/// A world in the form that steps fastest.
///
/// It learns as it goes, so keep it between steps, and [`load`](Self::load) it after an edit.
pub struct Engine {
    settings: Settings,
    cpu: Cpu,
    /// The latest snapshot.
    world: World,
    /// The engine that has the job. It is started at the first step.
    active: Option<TimedStepper>,
    /// HashLife, while it tries to overtake the lead.
    challenger: Option<TimedStepper>,
    /// HashLife's, while that is neither.
    cache: Option<HashLifeCache>,
    wall_hit: Option<u128>,
    /// The engines that this world has proved too much for.
    failed: Vec<(StepperKind, StepError)>,
    /// The generations of the jobs that are done. Small jobs usually come in long series.
    completed_generations: u128,
    budget: TrialBudget,
    slice: Effort,
    clock: Box<Clock>,
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Engine").field("generation", &self.generation()).finish_non_exhaustive()
    }
}

impl Engine {
    /// An engine that starts from `world`, with the default settings.
    pub fn new(world: &World) -> Self {
        Self::with_settings(world, Settings::default())
    }

    /// An engine that starts from `world`.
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
            failed: Vec::new(),
            completed_generations: 0,
            budget: TrialBudget::default(),
            slice: FIRST_SLICE,
            clock: Box::new(move || start.elapsed().as_secs_f64()),
        }
    }

    /// Goes on from another world, and keeps what it has learnt.
    pub fn load(&mut self, world: &World) {
        // No snapshot of the old world is wanted.
        self.world.generation = self.generation();
        self.stop_all();
        (self.world, self.wall_hit) = (world.clone(), None);
        (self.budget, self.slice) = (TrialBudget::default(), FIRST_SLICE);
        (self.failed, self.completed_generations) = (Vec::new(), 0);
    }

    /// Goes forward. After an error the engine stays at the last good generation.
    pub fn advance(&mut self, generations: u128) -> Result<(), EngineError> {
        self.advance_while(generations, |_| true)
    }

    /// Goes forward, and every few milliseconds asks `go_on`, with the generation reached.
    ///
    /// Stopping loses no work, even if the generation has not changed yet.
    pub fn advance_while(
        &mut self,
        generations: u128,
        mut go_on: impl FnMut(u128) -> bool,
    ) -> Result<(), EngineError> {
        let target = self.generation().checked_add(generations).ok_or(LimitError::Generation)?;
        if self.challenger.as_ref().is_some_and(|it| it.generation() > target) {
            self.dismiss_challenger();
        }
        while self.generation() < target {
            if self.budget.is_review_due() {
                self.review(target);
            }
            self.work(target)?;
            if self.generation() < target && !go_on(self.generation()) {
                return Ok(());
            }
        }
        self.completed_generations += generations;
        Ok(())
    }

    /// The generation reached.
    pub fn generation(&self) -> u128 {
        self.active.as_ref().map_or(self.world.generation, TimedStepper::generation)
    }

    /// The world at that generation.
    pub fn world(&mut self) -> World {
        let start = (self.clock)();
        self.take_snapshot();
        // For those who look at every few generations, snapshots are part of an engine's speed.
        if let Some(active) = &mut self.active {
            active.meter.record((self.clock)() - start, 0);
        }
        self.world.clone()
    }

    /// The first generation in which a wall kept a cell from being born.
    pub fn wall_hit(&self) -> Option<u128> {
        self.wall_hit
    }

    fn take_snapshot(&mut self) {
        if let Some(active) =
            self.active.as_mut().filter(|it| it.generation() != self.world.generation)
        {
            self.world = active.stepper.world();
        }
    }

    /// One slice of work.
    fn work(&mut self, target: u128) -> Result<(), EngineError> {
        let mode = self.mode(target);
        let Some(active) = &mut self.active else { return self.start_any() };
        let (start, effort, clock) = ((self.clock)(), self.slice, &*self.clock);
        let (outcome, trial) = match &mut self.challenger {
            Some(challenger) => TrialSlice { mode, target, effort, clock }
                .advance_both(&self.cpu, active, challenger),
            None => (active.advance(target, effort, clock), Ok(())),
        };
        let time = clock() - start;
        self.budget.busy += time;
        self.wall_hit = self.wall_hit.or(active.stepper.wall_hit());
        self.slice = if time < SLICE_TIME {
            (2 * effort).min(LONGEST_SLICE)
        } else {
            (effort / 2).max(FIRST_SLICE)
        };
        match (outcome, trial) {
            (Err(StepError::CoordinateLimit), _) => return Err(LimitError::Coordinate.into()),
            (Err(stop), _) => {
                self.failed.push((active.kind, stop));
                self.stop_all();
            }
            (_, Err(_)) => self.dismiss_challenger(),
            _ => self.judge_trial(target),
        }
        self.keep_to_budget();
        Ok(())
    }

    fn start_any(&mut self) -> Result<(), EngineError> {
        let (Settings { algorithm, memory, .. }, grid) = (self.settings, self.world.grid);
        match (algorithm, self.first_choice()) {
            (Algorithm::HashLife, _) if grid != Grid::Endless => Err(EngineError::Edges(grid)),
            (Algorithm::Tiles, None) => Err(EngineError::Tiles(memory)),
            (_, None) => Err(EngineError::Memory(memory)),
            (_, Some(kind)) => {
                self.switch_to(kind);
                Ok(())
            }
        }
    }

    /// A runner at the current generation.
    fn start(&mut self, kind: StepperKind, memory: usize) -> Result<TimedStepper, StepError> {
        self.take_snapshot();
        Ok(TimedStepper::new(kind, kind.start(&self.world, &self.cpu, memory, &mut self.cache)?))
    }

    fn start_or_rule_out(&mut self, kind: StepperKind) -> Option<TimedStepper> {
        self.start(kind, self.memory()).inspect_err(|&stop| self.failed.push((kind, stop))).ok()
    }

    fn switch_to(&mut self, kind: StepperKind) {
        self.stop_all();
        self.active = self.start_or_rule_out(kind);
    }

    fn stop_all(&mut self) {
        self.take_snapshot();
        self.dismiss_challenger();
        self.cache = self.active.take().and_then(TimedStepper::into_cache).or(self.cache.take());
    }

    fn memory(&self) -> usize {
        self.settings.memory.try_into().unwrap_or(usize::MAX)
    }

    fn bytes(&self) -> usize {
        let runners = self.active.iter().chain(&self.challenger).map(|it| it.stepper.bytes());
        runners.chain(self.cache.as_ref().map(HashLifeCache::bytes)).sum()
    }

    /// The lead minds its own memory, and has first call on it.
    fn keep_to_budget(&mut self) {
        if self.bytes() > self.memory() {
            self.dismiss_challenger();
            self.cache = None;
        }
    }
}
