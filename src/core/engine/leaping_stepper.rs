//! Takes a world far ahead with HashLife, for analysis that only needs a few generations.

use std::num::NonZero;

use fearless_simd::Level;

use super::cpu::Cpu;
use super::stepper::{Effort, Stepper};
use super::steppers::StepperKind;
use crate::grid::World;

/// A HashLife stepper that uses one thread and reads no clock.
pub(crate) struct LeapingStepper(Box<dyn Stepper>);

impl LeapingStepper {
    /// Starts from `world`. Returns `None` if HashLife cannot run it in `memory` bytes.
    pub fn new(world: &World, memory: u64) -> Option<Self> {
        let cpu = Cpu::new(Level::new(), NonZero::<usize>::MIN);
        let limit = memory.try_into().unwrap_or(usize::MAX);
        StepperKind::HashLife.start(world, &cpu, limit, &mut None).ok().map(Self)
    }

    /// Works towards generation `target` for about `effort` nanoseconds of counted work. Returns
    /// the generation reached, or `None` if HashLife can go no further.
    pub fn advance(&mut self, target: u128, effort: Effort) -> Option<u128> {
        self.0.advance(target, effort).ok()?;
        Some(self.0.generation())
    }

    /// The population of the generation reached.
    pub fn live(&mut self) -> u128 {
        self.0.world().live()
    }
}
