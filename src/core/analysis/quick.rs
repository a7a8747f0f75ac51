//! Analyses with a small allowance of work, for the searches, which need thousands of them.

use super::budget::{MILLISECOND, Result, WorkBudget};
use super::fate::search;
use super::identity::{Census, Cycle, Fate};
use super::objects::classifier::{self, ObjectClassifier};
use super::objects::cycle_stats::CycleStats;
use super::objects::recurrence::{self, CandidatePeriods};
use super::objects::trajectory::Trajectory;
use super::objects::{census, split};
use crate::grid::World;

/// The bytes that one of these analyses may hold.
const MEMORY: u64 = 256 << 20;

/// Runs analyses, each with the same fixed allowance, so that every machine gets the same answers.
/// An analysis gives `None` if it needs more work than that, or is cancelled.
pub(crate) struct QuickAnalysis<'a> {
    /// The work allowed for each analysis, in roughly milliseconds.
    pub milliseconds: u64,
    pub should_continue: &'a dyn Fn() -> bool,
}

/// A world that comes back in the very phase that it is in.
pub(crate) struct RepeatingWorld {
    pub census: Census,
    /// The trajectory of the whole, if it moves.
    pub trajectory: Option<Trajectory>,
}

impl QuickAnalysis<'_> {
    /// What becomes of the world, unless that is unknown or the world grows.
    pub fn fate(&self, world: &World) -> Option<Fate> {
        let allowance = self.milliseconds * MILLISECOND;
        self.run(|budget| search::fate_without_growth(budget, world, allowance))
    }

    /// The cycle of the whole world, if it comes back within `max_period` generations.
    pub fn cycle(&self, world: &World, max_period: u32) -> Option<Cycle> {
        self.run(|budget| {
            let found = recurrence::find(budget, world, CandidatePeriods::UpTo(max_period))?;
            let Some(velocity) = found else { return Ok(None) };
            Ok(Some(CycleStats::measure(budget, world, velocity)?.cycle))
        })
    }

    /// The objects of the world, if it comes back within `max_period` generations.
    pub fn repeating(&self, world: &World, max_period: u32) -> Option<RepeatingWorld> {
        self.run(|budget| {
            let found = recurrence::find(budget, world, CandidatePeriods::UpTo(max_period))?;
            let Some(velocity) = found else { return Ok(None) };
            let parts = split::parts_of_cycle(budget, world, velocity)?;
            let periods = CandidatePeriods::Dividing(velocity.period);
            let classified = ObjectClassifier::new(world, periods).classify_all(budget, &parts)?;
            let Some(objects) = classified else { return Ok(None) };
            let boxes = objects.iter().map(|object| object.trajectory().bounds());
            let bounds = boxes.reduce(|all, next| all.hull(next)).filter(|_| velocity.is_moving());
            let trajectory = bounds.map(|bounds| Trajectory::of_box(bounds, velocity));
            Ok(Some(RepeatingWorld {
                census: census::from_objects(&objects, world, 0),
                trajectory,
            }))
        })
    }

    /// The world without its free spaceships of short period.
    pub fn without_spaceships(&self, world: &World) -> Option<World> {
        self.run(|budget| {
            classifier::without_objects(budget, world, |object| object.velocity().is_moving())
                .map(Some)
        })
    }

    fn run<T>(&self, analysis: impl FnOnce(&mut WorkBudget) -> Result<Option<T>>) -> Option<T> {
        let mut should_continue = |_| (self.should_continue)();
        let mut budget = WorkBudget::new(MEMORY, &mut should_continue);
        // The last stage of an identification may take as much again as its search did.
        budget.with_allowance(2 * self.milliseconds * MILLISECOND, analysis).ok().flatten()
    }
}
