//! When growth is believed, and which part of a growing world makes the rest.

use crate::analysis::budget::{Result, WorkBudget};
use crate::analysis::objects::classifier::without_objects;
use crate::analysis::objects::recurrence;
use crate::analysis::simulation::metered_run::MeteredRun;
use crate::grid::{Velocity, World};

/// A gun with several barrels gains cells several times before its own come back.
const MAX_BARRELS: u32 = 4;

/// For how many generations growth must have been steady, if the run can have seen that many.
///
/// It may end when a stream reaches something. So it must have left the first bounds, and have
/// lasted for half the run and for as long as a slow spaceship takes to cross them. At the last
/// look, a
/// glider's time will do.
pub(in crate::analysis) fn evidence_needed(
    start: &World,
    run: &MeteredRun,
    is_last: bool,
) -> Option<usize> {
    let (first, now) = start.bounds().zip(run.stats.bounds)?;
    let (slowness, least) = if is_last { (4, 64) } else { (12, 2048) };
    let crossing = first.width().max(first.height()).saturating_mul(slowness);
    let needed = crossing.max(least).max(u64::from(run.steps / 2));
    let has_room_to_grow = start.grid.size().is_none() && !first.encloses(now);
    (has_room_to_grow && needed <= run.steps.into()).then_some(needed as usize)
}

/// How the cells that do not repeat on their own move, in a multiple of the population's period.
pub(in crate::analysis) fn source_velocity(
    budget: &mut WorkBudget,
    world: &World,
    period: u32,
) -> Result<Option<Velocity>> {
    let (first, mut run) =
        (without_objects(budget, world, |_| true)?, MeteredRun::start(budget, world)?);
    for _ in (0..MAX_BARRELS).take_while(|_| first.live() > 0) {
        run.skip(budget, period)?;
        let later = run.world(budget)?;
        let later = without_objects(budget, &later, |_| true)?;
        if let Some(velocity) = recurrence::velocity_between(budget, &first, &later, run.steps)? {
            return Ok(Some(velocity));
        }
    }
    Ok(None)
}
