//! A slice of work for two engines on the same job, each from its own generation.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use crate::engine::cpu::Cpu;
use crate::engine::meter::Clock;
use crate::engine::stepper::{Effort, StepError};
use crate::engine::timed_stepper::TimedStepper;

/// Side by side, each looks this often whether the other has stopped.
const BEAT: Effort = 1 << 17;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::engine) enum TrialMode {
    /// The lead gets just enough to show progress. Two threads would slow each other down.
    ChallengerFirst,
    /// Side by side if there are threads, and else one after the other.
    Equal,
}

pub(in crate::engine) struct TrialSlice<'a> {
    pub mode: TrialMode,
    pub target: u128,
    pub effort: Effort,
    pub clock: &'a Clock,
}

impl TrialSlice<'_> {
    /// The outcomes for the lead and for the understudy.
    pub fn advance_both(
        &self,
        cpu: &Cpu,
        active: &mut TimedStepper,
        challenger: &mut TimedStepper,
    ) -> (Result<(), StepError>, Result<(), StepError>) {
        let share = if self.mode == TrialMode::ChallengerFirst { 1.0 / 16.0 } else { 1.0 };
        let active_effort = (challenger.meter.latest * share * 1e9) as Effort;
        cpu.run(self.mode == TrialMode::Equal, |parallelism| {
            if parallelism.is_parallel {
                let is_over = AtomicBool::new(false);
                rayon::join(|| self.part(active, &is_over), || self.part(challenger, &is_over))
            } else {
                let led =
                    active.advance(self.target, active_effort.clamp(1, self.effort), self.clock);
                (led, challenger.advance(self.target, self.effort, self.clock))
            }
        })
    }

    fn part(&self, runner: &mut TimedStepper, is_over: &AtomicBool) -> Result<(), StepError> {
        let mut outcome = Ok(());
        for _ in 0..self.effort.div_ceil(BEAT) {
            outcome = runner.advance(self.target, self.effort.min(BEAT), self.clock);
            if outcome.is_err() || runner.generation() == self.target || is_over.load(Relaxed) {
                break;
            }
        }
        is_over.store(true, Relaxed);
        outcome
    }
}
