//! Decides which stepper runs: measurements go in, and decisions come out.
//!
//! The selector has no clock, stepper or thread. [`Engine`](super::Engine) takes the measurements
//! and carries the decisions out. No decision can change a result, only the time that it takes.
//!
//! The first stepper is a guess from the look of the world and the length of the job. The stepper
//! that has the job is called active, and from time to time a review compares it with the others, in one of two ways:
//!
//! - A *race* runs a rival for a moment to measure its pace. This suits the tile and flat
//!   steppers, which reach their full speed at once.
//! - A *trial* lets HashLife, as the *challenger*, work on the same job beside the active stepper,
//!   and take over if it gets ahead. HashLife starts slowly and may then leap ahead, so a race
//!   would misjudge it. For the same reason, an active HashLife is given time to learn before
//!   it can lose a race.
//!
//! [`TrialBudget`] limits the time that races and trials take, and [`tuning`] holds every
//! threshold.

mod budget;
mod measurements;
mod tuning;

#[cfg(test)]
mod tests;

use super::meter::Seconds;
use super::settings::{Algorithm, EngineError, Settings};
use super::stepper::StepError;
use super::steppers::StepperKind;
use crate::grid::Grid;
use crate::rule::{Family, Rule};
use budget::{Contention, JobEstimate, TrialBudget, allowance_share, conversion_time};
pub(super) use measurements::{ActiveStats, ChallengerStats, RaceResult, WorldStats};
use tuning::*;

/// How a review should compare a rival with the active stepper.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Comparison {
    /// Leave the rival alone.
    Skip,
    /// Race the rival, if it would have to hold fewer than `tile_limit` tiles.
    Race { tile_limit: u128 },
    /// Give the rival a trial, if [`Selector::can_afford_trial`] agrees.
    Trial,
}

/// What to do after a race.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum RaceVerdict {
    /// Keep the active stepper.
    Stay,
    /// Give the job to the rival.
    Switch,
}

/// How the active stepper and the challenger share a slice of work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum TrialMode {
    /// The challenger gets nearly all the time, and the active stepper just enough to show
    /// progress. Both run on one thread, because two threads would slow each other down.
    ChallengerFirst,
    /// Both get the same time: side by side if there are threads, and otherwise in turn.
    Equal,
}

/// What to do with the challenger after a slice of work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum TrialVerdict {
    /// Let the trial go on.
    Continue,
    /// Make the challenger the active stepper.
    Promote,
    /// End the trial.
    Dismiss,
    /// Start the challenger again from the active stepper's generation.
    Restart,
}

/// The choice of stepper for one world, and what has been recorded about that world so far.
pub(super) struct Selector {
    settings: Settings,
    grid: Grid,
    rule: Rule,
    /// The steppers that have failed on this world, each with its reason.
    failures: Vec<(StepperKind, StepError)>,
    /// The total length of the finished jobs, in generations.
    completed_generations: u128,
    budget: TrialBudget,
}

impl Selector {
    pub fn new(settings: Settings, grid: Grid, rule: Rule) -> Self {
        let budget = TrialBudget::default();
        Self { settings, grid, rule, failures: Vec::new(), completed_generations: 0, budget }
    }

    /// Records the time of a slice of work.
    pub fn record_work(&mut self, time: Seconds) {
        self.budget.record_work(time);
    }

    /// Records a finished job of this many generations.
    pub fn record_job(&mut self, generations: u128) {
        self.completed_generations += generations;
    }

    /// Records that a stepper could not start or continue, which rules it out.
    pub fn record_failure(&mut self, kind: StepperKind, error: StepError) {
        self.failures.push((kind, error));
    }

    /// Records that a trial has started or restarted.
    pub fn record_trial_start(&mut self) {
        self.budget.record_trial_start();
    }

    /// Records that a trial has ended, after the challenger worked for `elapsed`.
    pub fn record_trial_end(&mut self, elapsed: Seconds) {
        self.budget.record_trial_end(elapsed);
    }

    /// The steppers that the settings allow, that support the grid and the rule, and that have not failed.
    pub fn candidates(&self) -> Vec<StepperKind> {
        let algorithm = self.settings.algorithm;
        let is_candidate = |&kind: &StepperKind| {
            let is_allowed = algorithm == Algorithm::Auto || algorithm == kind.algorithm();
            let has_failed = self.failures.iter().any(|&(failed, _)| failed == kind);
            is_allowed && kind.supports(self.grid, self.rule) && !has_failed
        };
        StepperKind::ALL.into_iter().filter(is_candidate).collect()
    }

    /// Chooses a stepper when none is active, or says why none can run the world.
    pub fn first_choice(&self, world: WorldStats) -> Result<StepperKind, EngineError> {
        let Settings { algorithm, memory, .. } = self.settings;
        if self.rule.family() == Family::LargerThanLife {
            if algorithm == Algorithm::HashLife {
                return Err(EngineError::LargerThanLife);
            } else if self.grid.edges().is_none() {
                return Err(EngineError::Grid(self.grid));
            }
        }
        if algorithm == Algorithm::HashLife && self.grid != Grid::Endless {
            return Err(EngineError::Edges(self.grid));
        }
        let candidates = self.candidates();
        let guess = guess_fastest(world, self.rule);
        if candidates.contains(&guess) {
            return Ok(guess);
        }
        match candidates.first() {
            Some(&kind) => Ok(kind),
            None if algorithm == Algorithm::Tiles => Err(EngineError::Tiles(memory)),
            None => Err(EngineError::Memory(memory)),
        }
    }

    /// Whether it is time to look for a faster stepper.
    pub fn is_review_due(&self) -> bool {
        self.budget.is_review_due()
    }

    /// Starts a review and schedules the next. Returns the steppers to consider, in order.
    pub fn start_review(&mut self) -> Vec<StepperKind> {
        // A stepper that was too near an edge gets another chance, since the cells may have moved.
        self.failures.retain(|&(_, error)| error != StepError::NearEdge);
        self.budget.schedule_review();
        self.candidates()
    }

    /// Decides how to compare `rival` with the active stepper.
    pub fn plan_comparison(&self, rival: StepperKind, active: &ActiveStats) -> Comparison {
        if rival == active.kind {
            Comparison::Skip
        } else if rival != StepperKind::HashLife {
            Comparison::Race { tile_limit: self.budget.race_tile_limit(self.estimate(active)) }
        } else if active.has_challenger {
            Comparison::Skip
        } else {
            Comparison::Trial
        }
    }

    /// Charges a race to the budget, and decides whether the rival takes over.
    pub fn judge_race(&mut self, active: &ActiveStats, race: &RaceResult) -> RaceVerdict {
        let slowdown = race.pace.map_or(1.0, |pace| pace / active.pace);
        self.budget.record_race(race.cost, slowdown);
        let Some(pace) = race.pace else { return RaceVerdict::Stay };
        let active_time = expected_time(active.kind, self.estimate(active).time_left);
        let rival_time = expected_time(race.kind, pace * self.expected_generations(active));
        if conversion_time(race.tiles) + rival_time > SWITCH_THRESHOLD * active_time {
            return RaceVerdict::Stay;
        }
        if active.kind == StepperKind::HashLife {
            let allowance = LEARNING_SHARE * rival_time * allowance_share(active.pace / pace);
            if active.elapsed < allowance {
                return RaceVerdict::Stay;
            }
            // HashLife has just had its chance, so its next trial must wait.
            self.budget.record_trial_end(allowance);
        }
        RaceVerdict::Switch
    }

    /// Whether there are the memory and the time to start a trial on a world of this many tiles.
    pub fn can_afford_trial(&self, active: &ActiveStats, tiles: u128) -> bool {
        let has_room = TRIAL_MEMORY_FACTOR * active.bytes <= self.settings.memory_limit();
        has_room && self.budget.allows_trial(self.estimate(active), tiles)
    }

    /// Decides how the next slice of a trial is shared.
    pub fn trial_mode(&self, active: &ActiveStats, challenger: &ChallengerStats) -> TrialMode {
        let head_start = (HEAD_START_SHARE * self.estimate(active).time_left).min(MAX_HEAD_START);
        if challenger.elapsed < head_start { TrialMode::ChallengerFirst } else { TrialMode::Equal }
    }

    /// Decides what becomes of the challenger after a slice of a trial.
    pub fn judge_trial(&self, active: &ActiveStats, challenger: &ChallengerStats) -> TrialVerdict {
        let is_ahead = challenger.generations_left < active.generations_left;
        let slowdown = challenger.pace / active.pace;
        if is_ahead && (slowdown < 1.0 || challenger.generations_left == 0) {
            TrialVerdict::Promote
        } else if self.budget.is_trial_over(self.estimate(active), challenger.elapsed, slowdown) {
            TrialVerdict::Dismiss
        } else if !is_ahead && self.budget.is_trial_stale(slowdown) {
            TrialVerdict::Restart
        } else {
            TrialVerdict::Continue
        }
    }

    /// The generations that are likely still to come. Small jobs usually come in long series, so
    /// this is at least as many as have been completed.
    fn expected_generations(&self, active: &ActiveStats) -> f64 {
        active.generations_left.max(self.completed_generations) as f64
    }

    fn estimate(&self, active: &ActiveStats) -> JobEstimate {
        JobEstimate {
            time_left: active.pace * self.expected_generations(active),
            contention: Contention::of(self.settings.threads.get(), active.uses_threads),
        }
    }
}

/// The stepper that is likely to be fastest, before anything is measured.
fn guess_fastest(world: WorldStats, rule: Rule) -> StepperKind {
    if world.grid_tiles <= CROWDED_RATIO * (world.occupied_tiles + 1) {
        StepperKind::Flat
    } else if rule.family() == Family::File && rule.states() > 2 {
        // A decision tree is so slow that remembering its results pays even in a young world.
        StepperKind::HashLife
    } else if world.occupied_tiles > REPETITIVE_RATIO * world.stored_tiles || is_long_job(world) {
        StepperKind::HashLife
    } else {
        StepperKind::Tiles
    }
}

/// Whether the job is so long that the world is likely to be regular for most of it.
fn is_long_job(world: WorldStats) -> bool {
    let looks_like_soup = world.occupied_tiles >= MIN_SOUP_TILES
        && world.occupied_cells / world.occupied_tiles >= MIN_SOUP_CELLS_PER_TILE;
    world.generations_left >= if looks_like_soup { LONG_SOUP_JOB } else { LONG_JOB }
}

/// The time that a stepper is expected to need, given the time that its pace alone predicts.
///
/// The flat stepper skips cycles, which is the best chance that a hopelessly long job has, so its
/// time for such a job is discounted.
fn expected_time(kind: StepperKind, time: Seconds) -> Seconds {
    if kind == StepperKind::Flat && time > HOPELESS_TIME {
        (time / CYCLE_DISCOUNT).max(HOPELESS_TIME)
    } else {
        time
    }
}
