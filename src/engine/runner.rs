//! One of the three engines at work, with its timings.

use std::any::Any;

use super::crew::Workshop;
use super::flat::Flat;
use super::hashlife::{Cache, HashLife};
use super::meter::{Clock, Meter, Pace};
use super::stepper::{Effort, Stepper, Stop};
use super::tiles::Tiles;
use crate::grid::World;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Flat,
    Tiles,
    HashLife,
}

pub(super) struct Runner {
    pub kind: Kind,
    pub stepper: Box<dyn Stepper>,
    pub meter: Meter,
}

impl Runner {
    /// Only HashLife takes the `cache`.
    pub fn start(
        kind: Kind,
        world: &World,
        workshop: &Workshop,
        memory: usize,
        cache: &mut Option<Cache>,
    ) -> Result<Self, Stop> {
        let stepper: Box<dyn Stepper> = match kind {
            Kind::Flat => Box::new(Flat::new(world, workshop, memory)?),
            Kind::Tiles => Box::new(Tiles::new(world, workshop, memory)?),
            Kind::HashLife => Box::new(HashLife::new(world, cache.take(), workshop.level, memory)?),
        };
        Ok(Self { kind, stepper, meter: Meter::default() })
    }

    pub fn into_cache(self) -> Option<Cache> {
        (self.stepper as Box<dyn Any>).downcast::<HashLife>().ok().map(|it| it.cache)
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
