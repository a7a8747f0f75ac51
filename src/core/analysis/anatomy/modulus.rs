//! Finds the *mod* of a pattern: the generations until it reappears in any orientation.

use crate::analysis::budget::{Result, WorkBudget};
use crate::analysis::objects::shape::{self, ShapeCode};
use crate::analysis::simulation::metered_run::MeteredRun;
use crate::grid::World;

/// The mod of a world that comes back after `period` generations. Returns `None` if a phase that
/// has to be compared has no shape code.
pub(super) fn measure(budget: &mut WorkBudget, world: &World, period: u32) -> Result<Option<u32>> {
    let mut run = MeteredRun::start(budget, world)?;
    let mut first_shape = None;
    // The mod divides the period. Under a strobing rule it is also even, as the period is.
    let candidates = (1..=period / 2)
        .filter(|&steps| period.is_multiple_of(steps))
        .filter(|steps| steps % 2 == 0 || !world.rule.strobes());
    for steps in candidates {
        run.skip(budget, steps - run.steps)?;
        if u128::from(run.stats.live) != world.live() {
            continue;
        }
        if first_shape.is_none() {
            first_shape = shape_of(budget, world)?;
        }
        let later = run.world(budget)?;
        let later_shape = shape_of(budget, &later)?;
        if first_shape.is_none() || later_shape.is_none() {
            return Ok(None);
        }
        if later_shape == first_shape {
            return Ok(Some(steps));
        }
    }
    Ok(Some(period))
}

/// The code that the world's cells have in every position and orientation.
fn shape_of(budget: &mut WorkBudget, world: &World) -> Result<Option<ShapeCode>> {
    budget.spend(world.live().saturating_mul(shape::WORK_PER_CELL.into()))?;
    let cells = world.grid.unrolled(world.live_cells().collect());
    Ok(cells.and_then(|cells| shape::canonical_code(&cells, world.rule)))
}
