//! One of the engines at work, with its timings.

use super::meter::{Clock, Meter, Pace};
use super::stepper::{Effort, Stepper, Stop};
use super::steppers::{self, Cache, Kind};

pub(super) struct Runner {
    pub kind: Kind,
    pub stepper: Box<dyn Stepper>,
    pub meter: Meter,
}

impl Runner {
    pub fn new(kind: Kind, stepper: Box<dyn Stepper>) -> Self {
        Self { kind, stepper, meter: Meter::default() }
    }

    pub fn into_cache(self) -> Option<Cache> {
        steppers::legacy(self.stepper)
    }

    pub fn generation(&self) -> u128 {
        self.stepper.generation()
    }

    pub fn pace(&self, target: u128) -> Pace {
        let is_busy = self.generation() < target;
        self.meter.pace(if is_busy { self.stepper.leap_length(target) } else { u128::MAX })
    }

    pub fn advance(&mut self, target: u128, effort: Effort, clock: &Clock) -> Result<(), Stop> {
        let (start, before) = (clock(), self.generation());
        let outcome = if before < target { self.stepper.advance(target, effort) } else { Ok(()) };
        self.meter.record(clock() - start, self.generation() - before);
        outcome
    }
}
