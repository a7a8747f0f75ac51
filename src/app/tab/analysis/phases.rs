//! The period of a tab's world, the phase that is shown, and the pictures of all its phases.

use lifelens::{Fate, Velocity, World};

use crate::app::generations;
use crate::app::tab::Tab;
use crate::app::tab::document::Revision;

/// The longest period, and the longest side in cells, for which the phases are kept.
const MAX_PHASES: u32 = 30;
const MAX_SIDE: u64 = 64;

/// Where a world that repeats is in its cycle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Phase {
    /// The phase, counted from 0 at the first generation that comes back.
    pub index: u32,
    /// The period, and how far the world moves in it.
    pub velocity: Velocity,
}

/// The phases of the latest small world that repeated, in order.
#[derive(Default)]
pub(in crate::app::tab) struct PhaseCache {
    revision: Option<Revision>,
    worlds: Vec<World>,
}

impl Tab {
    /// The generations after which all that the world ends as repeats, if that is known.
    pub fn period(&self) -> Option<u128> {
        match &self.identity(None).description()?.identity.fate {
            Fate::Repeats { cycle, .. } => Some(cycle.velocity.period.into()),
            Fate::Grows(growth) => Some(growth.period.into()),
            Fate::Settles { census, .. } => census.species.iter().try_fold(1, |common, species| {
                let period = u128::from(species.cycle.velocity.period);
                (common / num_integer::gcd(common, period)).checked_mul(period)
            }),
            _ => None,
        }
    }

    /// The phase of the world that is shown, if that world is known to come back.
    pub fn phase(&self) -> Option<Phase> {
        let description = self.identity(None).description()?;
        let Fate::Repeats { since, cycle, .. } = &description.identity.fate else { return None };
        let first = description.first_generation.checked_add((*since).into())?;
        let index =
            self.world().generation().checked_sub(first)? % u128::from(cycle.velocity.period);
        Some(Phase { index: index as u32, velocity: cycle.velocity })
    }

    /// Every phase in order, as [`find_phases`](Self::find_phases) found them. There are none unless
    /// the world is small and repeats.
    pub fn phases(&self) -> &[World] {
        let is_current = self.phases.revision == Some(self.history.revision());
        if is_current && self.phase().is_some() { &self.phases.worlds } else { &[] }
    }

    /// Computes the phases of a world that repeats, unless that has been done for this run.
    pub fn find_phases(&mut self) {
        let revision = Some(self.history.revision());
        let Some(phase) = self.phase() else { return };
        if self.phases.revision == revision {
            return;
        }
        let period = phase.velocity.period;
        let is_small =
            self.world().bounds().is_some_and(|area| area.width().max(area.height()) <= MAX_SIDE);
        let mut worlds = Vec::new();
        if is_small && (2..=MAX_PHASES).contains(&period) {
            let steps_to_first = (period - phase.index) % period;
            let phases = generations::from(self.world()).skip(steps_to_first as usize);
            worlds.extend(phases.take(period as usize));
        }
        self.phases = PhaseCache { revision, worlds };
    }
}
