//! Runs one slice of a trial, in which two steppers work on the same job, each from its own
//! generation.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::cpu::Cpu;
use super::meter::Clock;
use super::selector::TrialMode;
use super::stepper::{Effort, StepError};
use super::timed_stepper::TimedStepper;

/// When the steppers run side by side, each checks after this much effort whether the other has
/// stopped.
const POLL_EFFORT: Effort = 1 << 17;

/// The time that the active stepper gets under [`TrialMode::ChallengerFirst`], as a share of the
/// challenger's.
const MINOR_SHARE: f64 = 1.0 / 16.0;

/// The effort that takes roughly a second.
const EFFORT_PER_SECOND: f64 = 1e9;

/// One slice of work for both the active stepper and the challenger.
pub(super) struct TrialSlice<'a> {
    pub mode: TrialMode,
    pub target: u128,
    /// The most effort that either stepper spends.
    pub effort: Effort,
    pub clock: &'a Clock,
}

impl TrialSlice<'_> {
    /// Runs the slice. Returns the active stepper's outcome, and then the challenger's.
    pub fn advance_both(
        &self,
        cpu: &Cpu,
        active: &mut TimedStepper,
        challenger: &mut TimedStepper,
    ) -> (Result<(), StepError>, Result<(), StepError>) {
        cpu.run(self.mode == TrialMode::Equal, |parallelism| {
            if parallelism.is_parallel {
                let has_stopped = AtomicBool::new(false);
                rayon::join(
                    || self.advance_until_either_stops(active, &has_stopped),
                    || self.advance_until_either_stops(challenger, &has_stopped),
                )
            } else {
                let outcome =
                    active.advance(self.target, self.active_effort(challenger), self.clock);
                (outcome, challenger.advance(self.target, self.effort, self.clock))
            }
        })
    }

    /// The active stepper's effort when the two take turns, which is matched to the time of the
    /// challenger's latest turn.
    fn active_effort(&self, challenger: &TimedStepper) -> Effort {
        let share = match self.mode {
            TrialMode::ChallengerFirst => MINOR_SHARE,
            TrialMode::Equal => 1.0,
        };
        let effort = (challenger.meter.latest * share * EFFORT_PER_SECOND) as Effort;
        effort.clamp(1, self.effort)
    }

    /// Runs one of two steppers that work side by side. Whichever stops first sets `has_stopped`,
    /// so that neither waits long for the other.
    fn advance_until_either_stops(
        &self,
        stepper: &mut TimedStepper,
        has_stopped: &AtomicBool,
    ) -> Result<(), StepError> {
        let mut outcome = Ok(());
        for _ in 0..self.effort.div_ceil(POLL_EFFORT) {
            outcome = stepper.advance(self.target, self.effort.min(POLL_EFFORT), self.clock);
            if outcome.is_err() || stepper.generation() == self.target || has_stopped.load(Relaxed)
            {
                break;
            }
        }
        has_stopped.store(true, Relaxed);
        outcome
    }
}
