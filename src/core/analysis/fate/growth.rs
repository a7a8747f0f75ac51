//! Decides when growth counts as steady, and finds the gun or puffer that causes the growth.

use crate::analysis::budget::{Result, WorkBudget};
use crate::analysis::objects::classifier::without_objects;
use crate::analysis::objects::recurrence;
use crate::analysis::simulation::metered_run::MeteredRun;
use crate::grid::{Velocity, World};

/// How many periods of the population are tried as the period of the source. A gun with several
/// barrels gains cells several times before its own cells come back.
const MAX_BARRELS: u32 = 4;

/// For how many generations growth must have been steady, or `None` if the run cannot yet show
/// growth.
///
/// Growth may end when a stream of spaceships hits something. The pattern must therefore have left
/// its first bounds. The growth must also have lasted for half the run, and for as long as a slow
/// spaceship takes to cross those bounds. In the last generation of the search, a glider's crossing
/// time is enough.
pub(in crate::analysis) fn evidence_needed(
    start: &World,
    run: &MeteredRun,
    is_last: bool,
) -> Option<usize> {
    let (first, now) = start.bounds().zip(run.stats.bounds)?;
    // `slowness` is the number of generations that the spaceship takes for each cell.
    let (slowness, least) = if is_last { (4, 64) } else { (12, 2048) };
    let crossing = first.width().max(first.height()).saturating_mul(slowness);
    let needed = crossing.max(least).max(u64::from(run.steps / 2));
    let has_room_to_grow = start.grid.size().is_none() && !first.encloses(now);
    (has_room_to_grow && needed <= run.steps.into()).then_some(needed as usize)
}

/// The velocity of the gun or puffer, which is what remains once all short-period objects are
/// removed. Its period is a multiple of the population's `period`.
pub(in crate::analysis) fn source_velocity(
    budget: &mut WorkBudget,
    world: &World,
    period: u32,
) -> Result<Option<Velocity>> {
    let first = without_objects(budget, world, |_| true)?;
    let mut run = MeteredRun::start(budget, world)?;
    if first.live() == 0 {
        return Ok(None);
    }
    for _ in 0..MAX_BARRELS {
        run.skip(budget, period)?;
        let later = run.world(budget)?;
        let later = without_objects(budget, &later, |_| true)?;
        if let Some(velocity) = recurrence::velocity_between(budget, &first, &later, run.steps)? {
            return Ok(Some(velocity));
        }
    }
    Ok(None)
}
