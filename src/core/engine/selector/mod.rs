//! The choice of engine: a guess at the start, and then races and auditions.
//!
//! The tile and flat engines reach their speed at once, so a short race measures them. HashLife
//! starts slowly and may then leap ahead, so it gets a long audition.

mod budget;
mod trial;
mod trial_slice;

use super::meter::{Pace, Seconds};
use super::stepper::StepError;
use super::steppers::{StepperKind, area_in_tiles};
use super::timed_stepper::TimedStepper;
use super::{Algorithm, Engine, FIRST_SLICE};
pub(super) use budget::TrialBudget;
use budget::{Load, Outlook, time_to_move};
pub(super) use trial_slice::TrialSlice;

/// A change must promise to finish in this share of the time, so that noise does not cause one.
const CLEARLY_SOONER: f64 = 0.85;

/// Nobody waits this long for a job, so only a short cut can finish it.
const HOPELESS: Seconds = 3600.0;

impl Engine {
    /// The engines that the settings allow, and that this world has not proved too much for.
    pub(super) fn candidates(&self) -> Vec<StepperKind> {
        let is_allowed = |kind: StepperKind| {
            [Algorithm::Auto, kind.algorithm()].contains(&self.settings.algorithm)
        };
        let has_failed = |kind: StepperKind| self.failed.iter().any(|&(failed, _)| failed == kind);
        let is_open = |&kind: &StepperKind| {
            is_allowed(kind) && kind.supports(self.world.grid) && !has_failed(kind)
        };
        StepperKind::ALL.into_iter().filter(is_open).collect()
    }

    /// The engine to start with, before anything is measured.
    pub(super) fn first_choice(&self) -> Option<StepperKind> {
        let guess = StepperKind::initial_guess(&self.world);
        self.candidates().into_iter().min_by_key(|&kind| kind != guess)
    }

    /// Looks for a faster engine, as far as there is time to.
    pub(super) fn review(&mut self, target: u128) {
        // The cells may have left the edge since.
        self.failed.retain(|&(_, stop)| stop != StepError::NearEdge);
        for rival in self.candidates() {
            let Some(active) = self.active.as_ref().filter(|active| active.kind != rival) else {
                continue;
            };
            let outlook = self.outlook(active, target);
            if rival == StepperKind::HashLife {
                self.consider_trial(outlook);
            } else if self.wins_race(rival, outlook, target) == Some(true) {
                self.switch_to(rival);
                break;
            }
        }
        self.budget.schedule_review();
    }

    /// The generations that are likely still to come.
    fn distance(&self, target: u128) -> f64 {
        (target - self.generation()).max(self.completed_generations) as f64
    }

    fn outlook(&self, active: &TimedStepper, target: u128) -> Outlook {
        let load = match (self.settings.threads.get(), active.stepper.uses_threads()) {
            // Of four threads or more, the lead hardly misses one.
            (4.., _) | (2.., false) => Load::Light,
            (_, false) => Load::OneThread,
            (_, true) => Load::Heavy,
        };
        Outlook { time_left: active.pace(target) * self.distance(target), load }
    }

    /// `None` if there is no time or no room for the race.
    fn wins_race(&mut self, kind: StepperKind, outlook: Outlook, target: u128) -> Option<bool> {
        let (most, active) = (self.budget.tiles_for_a_race(outlook), self.active.as_ref()?);
        let tiles = match kind {
            StepperKind::Flat => {
                Some(area_in_tiles(self.world.grid)).filter(|&tiles| tiles < most)?
            }
            _ => active.stepper.tile_count(most)?,
        };
        let (start, to_beat) = ((self.clock)(), with_luck(active.kind, outlook.time_left));
        let pace = self.measure(kind);
        self.budget.note_race((self.clock)() - start);
        let time_left = with_luck(kind, pace? * self.distance(target));
        Some(time_to_move(tiles) + time_left <= CLEARLY_SOONER * to_beat)
    }

    /// The pace of an engine, once its first visits have found out what is asleep.
    fn measure(&mut self, kind: StepperKind) -> Option<Pace> {
        let mut rival = self.start(kind, self.memory().saturating_sub(self.bytes())).ok()?;
        for effort in [1, 1, 1, FIRST_SLICE / 4, FIRST_SLICE / 4] {
            rival.advance(u128::MAX, effort, &*self.clock).ok()?;
        }
        Some(rival.pace(u128::MAX))
    }
}

/// The flat engine skips cycles, which is the best chance that a hopeless job has.
fn with_luck(kind: StepperKind, time: Seconds) -> Seconds {
    if kind == StepperKind::Flat && time > HOPELESS { (time / 100.0).max(HOPELESS) } else { time }
}
