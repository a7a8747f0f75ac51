//! Takes a world forward in time, with whichever engine is fastest.

mod choice;
mod crew;
mod cycle;
mod kernel;
mod meter;
mod runner;
mod settings;
mod stepper;
mod steppers;
mod tracer;

#[cfg(test)]
mod tests;

use std::fmt;
use std::time::Instant;

use fearless_simd::Level;

use crate::grid::{Grid, LimitError, World};
use choice::{Duet, Referee};
use crew::Workshop;
use meter::{Clock, Time};
use runner::Runner;
pub use settings::{Algorithm, EngineError, Settings};
use stepper::{Effort, Stop};
use steppers::{Cache, Kind};
pub(crate) use tracer::Tracer;

/// Work comes in slices. They start small, and grow until one takes about this long.
const SLICE_TIME: Time = 0.004;
const FIRST_SLICE: Effort = 1 << 15;
const LONGEST_SLICE: Effort = 1 << 22;

/// A world in the form that steps fastest.
///
/// It learns as it goes, so keep it between steps, and [`load`](Self::load) it after an edit.
pub struct Engine {
    settings: Settings,
    workshop: Workshop,
    /// The latest snapshot.
    world: World,
    /// The engine that has the job. It is started at the first step.
    lead: Option<Runner>,
    /// HashLife, while it tries to overtake the lead.
    understudy: Option<Runner>,
    /// HashLife's, while that is neither.
    cache: Option<Cache>,
    wall_hit: Option<u128>,
    /// The engines that this world has proved too much for.
    failed: Vec<(Kind, Stop)>,
    /// The generations of the jobs that are done. Small jobs usually come in long series.
    habit: u128,
    referee: Referee,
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
            workshop: Workshop::new(Level::new(), settings.threads),
            world: world.clone(),
            lead: None,
            understudy: None,
            cache: None,
            wall_hit: None,
            failed: Vec::new(),
            habit: 0,
            referee: Referee::default(),
            slice: FIRST_SLICE,
            clock: Box::new(move || start.elapsed().as_secs_f64()),
        }
    }

    /// Goes on from another world, and keeps what it has learnt.
    pub fn load(&mut self, world: &World) {
        // No snapshot of the old world is wanted.
        self.world.generation = self.generation();
        self.retire();
        (self.world, self.wall_hit) = (world.clone(), None);
        (self.referee, self.slice) = (Referee::default(), FIRST_SLICE);
        (self.failed, self.habit) = (Vec::new(), 0);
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
        if self.understudy.as_ref().is_some_and(|it| it.generation() > target) {
            self.dismiss_understudy();
        }
        while self.generation() < target {
            if self.referee.is_review_due() {
                self.review(target);
            }
            self.work(target)?;
            if self.generation() < target && !go_on(self.generation()) {
                return Ok(());
            }
        }
        self.habit += generations;
        Ok(())
    }

    /// The generation reached.
    pub fn generation(&self) -> u128 {
        self.lead.as_ref().map_or(self.world.generation, Runner::generation)
    }

    /// The world at that generation.
    pub fn world(&mut self) -> World {
        let start = (self.clock)();
        self.take_snapshot();
        // For those who look at every few generations, snapshots are part of an engine's speed.
        if let Some(lead) = &mut self.lead {
            lead.meter.record((self.clock)() - start, 0);
        }
        self.world.clone()
    }

    /// The first generation in which a wall kept a cell from being born.
    pub fn wall_hit(&self) -> Option<u128> {
        self.wall_hit
    }

    fn take_snapshot(&mut self) {
        if let Some(lead) = self.lead.as_mut().filter(|it| it.generation() != self.world.generation)
        {
            self.world = lead.stepper.world();
        }
    }

    /// One slice of work.
    fn work(&mut self, target: u128) -> Result<(), EngineError> {
        let turns = self.turns(target);
        let Some(lead) = &mut self.lead else { return self.start_any() };
        let (start, effort, clock) = ((self.clock)(), self.slice, &*self.clock);
        let (outcome, audition) = match &mut self.understudy {
            Some(understudy) => {
                Duet { turns, target, effort, clock }.play(&self.workshop, lead, understudy)
            }
            None => (lead.advance(target, effort, clock), Ok(())),
        };
        let time = clock() - start;
        self.referee.busy += time;
        self.wall_hit = self.wall_hit.or(lead.stepper.wall_hit());
        self.slice = if time < SLICE_TIME {
            (2 * effort).min(LONGEST_SLICE)
        } else {
            (effort / 2).max(FIRST_SLICE)
        };
        match (outcome, audition) {
            (Err(Stop::Coordinate), _) => return Err(LimitError::Coordinate.into()),
            (Err(stop), _) => {
                self.failed.push((lead.kind, stop));
                self.retire();
            }
            (_, Err(_)) => self.dismiss_understudy(),
            _ => self.judge_audition(target),
        }
        self.keep_to_budget();
        Ok(())
    }

    fn start_any(&mut self) -> Result<(), EngineError> {
        let (Settings { algorithm, memory, .. }, grid) = (self.settings, self.world.grid);
        match (algorithm, self.favourite()) {
            (Algorithm::HashLife, _) if grid != Grid::Endless => Err(EngineError::Edges(grid)),
            (Algorithm::Tiles, None) => Err(EngineError::Tiles(memory)),
            (_, None) => Err(EngineError::Memory(memory)),
            (_, Some(kind)) => {
                self.change_to(kind);
                Ok(())
            }
        }
    }

    /// A runner at the current generation.
    fn start(&mut self, kind: Kind, memory: usize) -> Result<Runner, Stop> {
        self.take_snapshot();
        Ok(Runner::new(kind, kind.start(&self.world, &self.workshop, memory, &mut self.cache)?))
    }

    fn start_or_rule_out(&mut self, kind: Kind) -> Option<Runner> {
        self.start(kind, self.memory()).inspect_err(|&stop| self.failed.push((kind, stop))).ok()
    }

    fn change_to(&mut self, kind: Kind) {
        self.retire();
        self.lead = self.start_or_rule_out(kind);
    }

    fn retire(&mut self) {
        self.take_snapshot();
        self.dismiss_understudy();
        self.cache = self.lead.take().and_then(Runner::into_cache).or(self.cache.take());
    }

    fn memory(&self) -> usize {
        self.settings.memory.try_into().unwrap_or(usize::MAX)
    }

    fn bytes(&self) -> usize {
        let runners = self.lead.iter().chain(&self.understudy).map(|it| it.stepper.bytes());
        runners.chain(self.cache.as_ref().map(Cache::bytes)).sum()
    }

    /// The lead minds its own memory, and has first call on it.
    fn keep_to_budget(&mut self) {
        if self.bytes() > self.memory() {
            self.dismiss_understudy();
            self.cache = None;
        }
    }
}
