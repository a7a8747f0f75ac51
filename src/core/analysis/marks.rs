//! Reduces a world of History or Super to what decides its fate.
//!
//! Marks do not change which cells live, so such a world is analysed as its live cells under the
//! base rule. The one exception is the *wall*, which kills the live cells beside it.

use itertools::iproduct;

use super::budget::{Result, WorkBudget};
use super::identity::Fate;
use super::populations::Populations;
use super::simulation::metered_run::MeteredRun;
use crate::grid::{Cells, World};
use crate::rule::{Definition, MarkedRule};

/// The generations that a slow spaceship takes to travel one cell.
const SLOW_SHIP_GENERATIONS_PER_CELL: u64 = 12;

/// The live cells of a History or Super world, under the base rule. Any other world stays as it is.
pub(super) fn live_cells_only(world: &World) -> World {
    if !world.rule.has_marks() {
        return world.clone();
    }
    World { rule: world.rule.without_marks(), ..world.with_live_cells(world.cells.clone()) }
}

/// The live cells and the walls of a History or Super world, or `None` if it has no walls.
///
/// The live cells get a state that leaves no trail, so that the states repeat whenever they do.
pub(super) fn with_walls(world: &World) -> Option<World> {
    let Definition::Marked(rule) = world.rule.definition() else { return None };
    if !world.rule.has_marks() || world.only_state(MarkedRule::WALL).is_empty() {
        return None;
    }
    let mut walled = World { rule: rule.to_super().into(), ..world.cleared() };
    let walls = world.only_state(MarkedRule::WALL).occupied_cells();
    let beside_walls = iproduct!(-1..=1, -1..=1)
        .fold(Cells::default(), |all, (dx, dy)| all.union(&walls.shifted(dx, dy)));
    for (state, cells) in world.cells_by_state() {
        match state {
            MarkedRule::WALL => walled.add_cells(&cells, state),
            _ if world.rule.is_live(state) => walled.add_cells(&cells, MarkedRule::WITHOUT_TRAIL),
            // A wall erases these marks, and nothing is born on them in that generation.
            8 | MarkedRule::VANISHING_LABEL.. => {
                walled.add_cells(&cells.intersection(&beside_walls), MarkedRule::VANISHING_LABEL);
            }
            _ => {}
        }
    }
    Some(walled)
}

/// Whether `walled` has the populations that its live cells have without the walls, until they have
/// met their `fate` and every spaceship has had time to pass the walls.
pub(super) fn has_same_populations(
    budget: &mut WorkBudget,
    walled: &World,
    fate: &Fate,
    populations: &Populations,
) -> Result<bool> {
    let longer_side =
        walled.occupied_bounds().map_or(0, |bounds| bounds.width().max(bounds.height()));
    let crossing_time = longer_side.saturating_mul(SLOW_SHIP_GENERATIONS_PER_CELL);
    let searched = populations.counts.len() as u64;
    let generations = match fate {
        Fate::Unknown | Fate::Dies { .. } => searched,
        Fate::Repeats { cycle, .. } if !cycle.velocity.is_moving() => searched + 1,
        _ => searched.saturating_add(crossing_time),
    };
    let mut run = MeteredRun::start(budget, &World { generation: 0, ..walled.clone() })?;
    for generation in 0..generations {
        if populations.after(generation.into()).is_some_and(|live| live != run.stats.live.into()) {
            return Ok(false);
        }
        run.step(budget)?;
    }
    Ok(true)
}
