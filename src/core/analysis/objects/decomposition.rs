//! Divides a world into objects, where the world as a whole need not repeat.
//!
//! A *spark* is a piece of an object that is about to die. A spark that touches nothing is split
//! off as a part of its own, which leaves two parts that do not repeat. Such parts are put together
//! again here.

use itertools::Itertools;

use super::classifier::{ClassifiedObject, ObjectClassifier};
use super::recurrence::{self, CandidatePeriods};
use super::split;
use crate::analysis::budget::{Result, WorkBudget};
use crate::analysis::simulation::metered_run::MeteredRun;
use crate::grid::{Cells, Point, World};

/// The objects of `world`, if it consists of objects with periods up to `horizon` that stay
/// independent for that long.
pub(in crate::analysis) fn objects_within(
    budget: &mut WorkBudget,
    world: &World,
    horizon: u32,
) -> Result<Option<Vec<ClassifiedObject>>> {
    let mut classifier = ObjectClassifier::new(world, CandidatePeriods::UpTo(horizon));
    let mut objects = Vec::new();
    // The cells of the parts that do not repeat, and of the objects that those parts turn into.
    let mut incomplete = Vec::new();
    let mut completed = Vec::new();
    for part in split::parts_within(budget, world, horizon)? {
        if let Some(object) = classifier.classify(budget, &part)? {
            objects.push(object);
            continue;
        }
        let Some(cells) = with_sparks(budget, world, &part, horizon)? else { return Ok(None) };
        if !cells.is_empty() {
            let Some(object) = classifier.classify(budget, &cells)? else { return Ok(None) };
            objects.push(object);
        }
        incomplete.extend(part);
        completed.extend(cells);
    }
    let is_accounted_for = incomplete.len() == completed.len()
        && Cells::from_iter(incomplete) == Cells::from_iter(completed);
    Ok(is_accounted_for.then_some(objects))
}

/// The cells that `part` would have now, if it had always been the object that it turns into. A
/// part that dies has none. Returns `None` if the part does neither within the `horizon`.
fn with_sparks(
    budget: &mut WorkBudget,
    world: &World,
    part: &[Point],
    horizon: u32,
) -> Result<Option<Vec<Point>>> {
    let mut run =
        MeteredRun::start(budget, &world.with_live_cells(part.iter().copied().collect()))?;
    while run.steps < horizon && run.stats.live > 0 {
        run.step(budget)?;
    }
    if run.stats.live == 0 {
        return Ok(Some(Vec::new()));
    }
    let later = run.world(budget)?;
    let Some(velocity) = recurrence::find(budget, &later, CandidatePeriods::UpTo(horizon))? else {
        return Ok(None);
    };
    let periods = horizon.div_ceil(velocity.period);
    run.skip(budget, periods * velocity.period - horizon)?;
    let [dx, dy] = [velocity.dx, velocity.dy].map(|cells| i64::from(cells) * i64::from(periods));
    let moved_back =
        run.cells().into_iter().map(|cell| world.grid.moved(cell, Point::new(-dx, -dy)));
    let cells = moved_back.collect_vec();
    // An object with cells that the world lacks is still forming.
    Ok(cells.iter().all(|&cell| world.get(cell)).then_some(cells))
}
