//! A running stepper together with the measurements of its speed.

use super::meter::{Clock, Pace, SpeedMeter};
use super::stepper::{Effort, StepError, Stepper, StepperCache};
use super::steppers::StepperKind;

/// A stepper whose work is timed.
pub(super) struct TimedStepper {
    pub kind: StepperKind,
    pub stepper: Box<dyn Stepper>,
    pub meter: SpeedMeter,
}

impl TimedStepper {
    pub fn new(kind: StepperKind, stepper: Box<dyn Stepper>) -> Self {
        Self { kind, stepper, meter: SpeedMeter::default() }
    }

    /// Drops the stepper, and returns its cache if it is HashLife.
    pub fn into_cache(self) -> Option<StepperCache> {
        self.stepper.into_cache()
    }

    pub fn generation(&self) -> u128 {
        self.stepper.generation()
    }

    /// The stepper's recent pace on its way to `target`.
    pub fn pace(&self, target: u128) -> Pace {
        // A stepper at its target has no unfinished leap. An endless leap makes the meter disregard
        // the time since the generation last changed.
        let is_busy = self.generation() < target;
        self.meter.pace(if is_busy { self.stepper.leap_length(target) } else { u128::MAX })
    }

    /// Works towards `target` until about `effort` is spent, and records the time taken.
    pub fn advance(
        &mut self,
        target: u128,
        effort: Effort,
        clock: &Clock,
    ) -> Result<(), StepError> {
        let start_time = clock();
        let start_generation = self.generation();
        let outcome =
            if start_generation < target { self.stepper.advance(target, effort) } else { Ok(()) };
        self.meter.record(clock() - start_time, self.generation() - start_generation);
        outcome
    }
}
