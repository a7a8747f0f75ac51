//! Recognises the library's patterns under the families of rules that have no apgcodes.

use super::recognition::{MAX_LIBRARY_POPULATION, entries_under, velocity_of};
use crate::analysis::budget::{Result, WorkBudget};
use crate::analysis::simulation::metered_run::MeteredRun;
use crate::grid::{Grid, Transform, World};
use crate::library::LibraryEntry;

/// The work, for each live cell, of comparing two patterns in every orientation.
const WORK_PER_CELL: u128 = 1000;

/// The library pattern that has the states of `world` in some phase and orientation. Two-state rules
/// on 3×3 cells are left to [`recognition`](super::recognition).
pub(in crate::analysis) fn find(
    budget: &mut WorkBudget,
    world: &World,
) -> Result<Option<&'static LibraryEntry>> {
    if world.rule.binary().is_some() || world.live() > MAX_LIBRARY_POPULATION {
        return Ok(None);
    }
    for entry in entries_under(world.rule) {
        let mut run = MeteredRun::start(budget, &entry.pattern().world)?;
        for _ in 0..velocity_of(entry).map_or(1, |velocity| velocity.period) {
            if u128::from(run.stats.live) == world.live() {
                budget.spend(world.live() * WORK_PER_CELL)?;
                if is_congruent(&run.world(budget)?, world) {
                    return Ok(Some(entry));
                }
            }
            run.step(budget)?;
        }
    }
    Ok(None)
}

/// Whether moving, turning and flipping `pattern` can give it the states of `other`.
fn is_congruent(pattern: &World, other: &World) -> bool {
    use Transform::{Clockwise, FlipX};
    let Some(wanted) = other.bounds() else { return false };
    let mut pattern = World { grid: Grid::Endless, ..pattern.clone() };
    // These steps lead through all eight orientations.
    for transform in [Clockwise, Clockwise, Clockwise, FlipX].repeat(2) {
        let Some(bounds) = pattern.bounds() else { return false };
        if (bounds.width(), bounds.height()) == (wanted.width(), wanted.height()) {
            let moved = pattern
                .map_trees(|tree| tree.shifted(wanted.left - bounds.left, wanted.top - bounds.top));
            if moved.cells == other.cells && moved.states == other.states {
                return true;
            }
        }
        pattern = pattern.transformed(transform, bounds);
    }
    false
}
