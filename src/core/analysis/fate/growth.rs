//! Weighs the evidence for a growth that cannot be proved.

use super::source::MAX_BARRELS;
use crate::analysis::budget::{MILLISECOND, Result, WorkBudget, WorkUnits};
use crate::analysis::objects::classifier::without_objects;
use crate::analysis::objects::recurrence;
use crate::analysis::populations::Populations;
use crate::analysis::simulation::metered_run::MeteredRun;
use crate::engine::LeapingStepper;
use crate::grid::{Velocity, World};

/// The furthest that HashLife looks ahead, as a power of two.
const MAX_LOOK_AHEAD_EXPONENT: u32 = 30;
/// The work allowed for looking ahead.
const LOOK_AHEAD_ALLOWANCE: WorkUnits = 1500 * MILLISECOND;
/// The work of one slice of looking ahead. A slice that ends early is still charged in full.
const LOOK_AHEAD_SLICE: usize = 200_000;

/// The generations that a glider takes to travel one cell.
const GLIDER_GENERATIONS_PER_CELL: u64 = 4;
/// The generations that a slow spaceship takes to travel one cell.
const SLOW_SHIP_GENERATIONS_PER_CELL: u64 = 12;

/// The fewest generations of steady growth that are believed, however small the pattern.
const MIN_EVIDENCE: u64 = 2048;
/// The fewest generations of steady growth that are believed when the search cannot go on.
const MIN_FINAL_EVIDENCE: u64 = 64;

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
    let start_bounds = start.bounds()?;
    let current_bounds = run.stats.bounds?;
    let generations_per_cell =
        if is_last { GLIDER_GENERATIONS_PER_CELL } else { SLOW_SHIP_GENERATIONS_PER_CELL };
    let min_evidence = if is_last { MIN_FINAL_EVIDENCE } else { MIN_EVIDENCE };
    let longer_side = start_bounds.width().max(start_bounds.height());
    let crossing_time = longer_side.saturating_mul(generations_per_cell);
    let needed = crossing_time.max(min_evidence).max(u64::from(run.steps / 2));
    let has_endless_axis = start.grid.size().is_none();
    let is_spreading = has_endless_axis && !start_bounds.encloses(current_bounds);
    (is_spreading && needed <= run.steps.into()).then_some(needed as usize)
}

/// Runs `start` far ahead with HashLife, and compares its population with the predicted one at each
/// power of two. Returns the last generation that was compared, or `None` if one differs.
///
/// Anything that is heading back towards the source, or that a stream is catching up with, ends the
/// steady growth long before the last of those generations.
pub(in crate::analysis) fn look_ahead(
    budget: &mut WorkBudget,
    start: &World,
    predicted: &Populations,
) -> Result<Option<u32>> {
    let mut seen = budget.generations_searched;
    let Some(mut stepper) = LeapingStepper::new(start, budget.memory) else {
        return Ok(Some(seen));
    };
    let differs = budget.with_allowance(LOOK_AHEAD_ALLOWANCE, |budget| {
        for exponent in seen.max(1).ilog2() + 1..=MAX_LOOK_AHEAD_EXPONENT {
            let generations = 1 << exponent;
            let target = start.generation + u128::from(generations);
            loop {
                budget.spend(LOOK_AHEAD_SLICE)?;
                match stepper.advance(target, LOOK_AHEAD_SLICE) {
                    Some(reached) if reached == target => break,
                    Some(_) => {}
                    None => return Ok(None),
                }
            }
            if predicted.after(generations.into()) != Some(stepper.live()) {
                return Ok(Some(true));
            }
            seen = generations;
        }
        Ok(Some(false))
    })?;
    Ok((differs != Some(true)).then_some(seen))
}

/// The velocity of the gun or puffer, which is what remains once all short-period objects are
/// removed. Its period is a multiple of the population's `period`.
pub(in crate::analysis) fn source_velocity(
    budget: &mut WorkBudget,
    world: &World,
    period: u32,
) -> Result<Option<Velocity>> {
    let source = without_objects(budget, world, |_| true)?;
    let mut run = MeteredRun::start(budget, world)?;
    if source.live() == 0 {
        return Ok(None);
    }
    for _ in 0..MAX_BARRELS {
        run.skip(budget, period)?;
        let later_world = run.world(budget)?;
        let later_source = without_objects(budget, &later_world, |_| true)?;
        if let Some(velocity) =
            recurrence::velocity_between(budget, &source, &later_source, run.steps)?
        {
            return Ok(Some(velocity));
        }
    }
    Ok(None)
}
