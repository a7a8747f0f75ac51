//! Takes the measurements that the [selector](super::selector) needs, and carries out its
//! decisions by starting and stopping steppers.

use super::meter::Pace;
use super::selector::{
    ActiveStats, ChallengerStats, Comparison, RaceResult, RaceVerdict, TrialMode, TrialVerdict,
    WorldStats,
};
use super::stepper::{Effort, StepError};
use super::steppers::{StepperKind, area_in_tiles};
use super::timed_stepper::TimedStepper;
use super::{Engine, EngineError, MIN_SLICE_EFFORT};

/// The pieces of work in a race. The first three are a single pass each, in which the rival finds
/// out which parts of the world are asleep. The last two give its pace.
const RACE_EFFORTS: [Effort; 5] = [1, 1, 1, MIN_SLICE_EFFORT / 4, MIN_SLICE_EFFORT / 4];

impl Engine {
    /// Starts the selector's first choice. If that stepper fails to start it is ruled out, and the
    /// next call tries another.
    pub(super) fn start_first_choice(&mut self, target: u128) -> Result<(), EngineError> {
        let cells = self.world.occupied_cells();
        let counts = cells.tile_counts();
        let kind = self.selector.first_choice(WorldStats {
            grid_tiles: area_in_tiles(self.world.grid),
            occupied_tiles: counts.tiles,
            stored_tiles: counts.stored as u128,
            occupied_cells: cells.population(),
            generations_left: target - self.world.generation,
        })?;
        self.switch_to(kind);
        Ok(())
    }

    /// Compares the active stepper with each of the others, as far as the selector allows.
    pub(super) fn review(&mut self, target: u128) {
        for rival in self.selector.start_review() {
            let Some(active) = self.active_stats(target) else { return };
            match self.selector.plan_comparison(rival, &active) {
                Comparison::Skip => {}
                Comparison::Race { tile_limit } => {
                    if let Some(race) = self.race(rival, tile_limit)
                        && self.selector.judge_race(&active, &race) == RaceVerdict::Switch
                    {
                        self.switch_to(rival);
                        return;
                    }
                }
                Comparison::Trial => {
                    let tiles = self.tiles_to_convert(rival, u128::MAX).unwrap_or(u128::MAX);
                    if self.selector.can_afford_trial(&active, tiles) {
                        self.start_trial();
                    }
                }
            }
        }
    }

    /// Stops every stepper, and gives the job to a new one of this kind if it can start.
    pub(super) fn switch_to(&mut self, kind: StepperKind) {
        self.stop_all();
        self.active = self.start_or_rule_out(kind);
    }

    /// Stops every stepper, but keeps the world that was reached and HashLife's cache.
    pub(super) fn stop_all(&mut self) {
        self.take_snapshot();
        self.dismiss_challenger();
        if let Some(cache) = self.active.take().and_then(TimedStepper::into_cache) {
            self.cache = Some(cache);
        }
    }

    /// Starts HashLife as the challenger from the current generation. If a trial is under way, the
    /// time that it has taken still counts.
    pub(super) fn start_trial(&mut self) {
        let start = (self.clock)();
        let earlier_time =
            self.challenger.as_ref().map_or(0.0, |challenger| challenger.meter.total);
        self.dismiss_challenger();
        self.selector.record_trial_start();
        self.challenger = self.start_or_rule_out(StepperKind::HashLife);
        let elapsed = earlier_time + (self.clock)() - start;
        match &mut self.challenger {
            Some(challenger) => challenger.meter.total = elapsed,
            None => self.selector.record_trial_end(elapsed),
        }
    }

    /// How the next slice is to be shared, or `None` if no trial is under way.
    pub(super) fn trial_mode(&self, target: u128) -> Option<TrialMode> {
        let challenger = self.challenger_stats(target)?;
        let active = self.active_stats(target)?;
        Some(self.selector.trial_mode(&active, &challenger))
    }

    /// Carries out the selector's verdict on the trial, if one is under way.
    pub(super) fn apply_trial_verdict(&mut self, target: u128) {
        let Some(challenger) = self.challenger_stats(target) else { return };
        let Some(active) = self.active_stats(target) else { return };
        match self.selector.judge_trial(&active, &challenger) {
            TrialVerdict::Continue => {}
            TrialVerdict::Promote => {
                self.selector.record_trial_end(challenger.elapsed);
                self.active = self.challenger.take();
            }
            TrialVerdict::Dismiss => self.dismiss_challenger(),
            TrialVerdict::Restart => self.start_trial(),
        }
    }

    /// Ends the trial, if one is under way, and keeps HashLife's cache for the next.
    pub(super) fn dismiss_challenger(&mut self) {
        if let Some(challenger) = self.challenger.take() {
            self.selector.record_trial_end(challenger.meter.total);
            self.cache = challenger.into_cache();
        }
    }

    fn active_stats(&self, target: u128) -> Option<ActiveStats> {
        let active = self.active.as_ref()?;
        Some(ActiveStats {
            kind: active.kind,
            pace: active.pace(target),
            generations_left: target - active.generation(),
            elapsed: active.meter.total,
            uses_threads: active.stepper.uses_threads(),
            bytes: active.stepper.bytes(),
            has_challenger: self.challenger.is_some(),
        })
    }

    fn challenger_stats(&self, target: u128) -> Option<ChallengerStats> {
        let challenger = self.challenger.as_ref()?;
        Some(ChallengerStats {
            pace: challenger.pace(target),
            generations_left: target - challenger.generation(),
            elapsed: challenger.meter.total,
        })
    }

    /// The number of tiles that `rival` would hold, or `None` if that is `limit` or more.
    fn tiles_to_convert(&self, rival: StepperKind, limit: u128) -> Option<u128> {
        if rival == StepperKind::Flat {
            let tiles = area_in_tiles(self.world.grid);
            (tiles < limit).then_some(tiles)
        } else {
            self.active.as_ref()?.stepper.tile_count(limit)
        }
    }

    /// Races a stepper of this kind, unless it would have to hold `tile_limit` tiles or more.
    fn race(&mut self, kind: StepperKind, tile_limit: u128) -> Option<RaceResult> {
        let tiles = self.tiles_to_convert(kind, tile_limit)?;
        let start = (self.clock)();
        let pace = self.measure_pace(kind).ok();
        Some(RaceResult { kind, pace, tiles, cost: (self.clock)() - start })
    }

    /// Runs a new stepper for a moment in the memory that is free, and discards it.
    fn measure_pace(&mut self, kind: StepperKind) -> Result<Pace, StepError> {
        let free_memory = self.settings.memory_limit().saturating_sub(self.bytes());
        let mut rival = self.start(kind, free_memory)?;
        for effort in RACE_EFFORTS {
            rival.advance(u128::MAX, effort, &*self.clock)?;
        }
        Ok(rival.pace(u128::MAX))
    }

    /// Starts a stepper with all the memory, or tells the selector why it cannot start.
    fn start_or_rule_out(&mut self, kind: StepperKind) -> Option<TimedStepper> {
        match self.start(kind, self.settings.memory_limit()) {
            Ok(stepper) => Some(stepper),
            Err(error) => {
                self.selector.record_failure(kind, error);
                None
            }
        }
    }

    /// Starts a stepper from the current generation.
    fn start(&mut self, kind: StepperKind, memory: usize) -> Result<TimedStepper, StepError> {
        self.take_snapshot();
        let stepper = kind.start(&self.world, &self.cpu, memory, &mut self.cache)?;
        Ok(TimedStepper::new(kind, stepper))
    }
}
