//! A slice of work for two engines on the same job, each from its own generation.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use crate::engine::crew::Workshop;
use crate::engine::meter::Clock;
use crate::engine::runner::Runner;
use crate::engine::stepper::{Effort, Stop};

/// Side by side, each looks this often whether the other has stopped.
const BEAT: Effort = 1 << 17;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::engine) enum Turns {
    /// The lead gets just enough to show progress. Two threads would slow each other down.
    Solo,
    /// Side by side if there are threads, and else one after the other.
    Together,
}

pub(in crate::engine) struct Duet<'a> {
    pub turns: Turns,
    pub target: u128,
    pub effort: Effort,
    pub clock: &'a Clock,
}

impl Duet<'_> {
    /// The outcomes for the lead and for the understudy.
    pub fn play(
        &self,
        workshop: &Workshop,
        lead: &mut Runner,
        understudy: &mut Runner,
    ) -> (Result<(), Stop>, Result<(), Stop>) {
        let share = if self.turns == Turns::Solo { 1.0 / 16.0 } else { 1.0 };
        let lead_effort = (understudy.meter.latest * share * 1e9) as Effort;
        workshop.employ(self.turns == Turns::Together, |crew| {
            if crew.is_parallel {
                let is_over = AtomicBool::new(false);
                rayon::join(|| self.part(lead, &is_over), || self.part(understudy, &is_over))
            } else {
                let led = lead.advance(self.target, lead_effort.clamp(1, self.effort), self.clock);
                (led, understudy.advance(self.target, self.effort, self.clock))
            }
        })
    }

    fn part(&self, runner: &mut Runner, is_over: &AtomicBool) -> Result<(), Stop> {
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
