//! Recognises a collection of oscillators whose common period is longer than any search.
//!
//! The world is run for a while, and every cell that lives in that time is recorded. Clusters of
//! those cells cannot have affected each other, so it is enough that each repeats on its own.

use hashbrown::HashMap;
use itertools::Itertools;

use crate::analysis::budget::{MILLISECOND, Result, WorkBudget, WorkUnits};
use crate::analysis::objects::classifier::{ClassifiedObject, ObjectClassifier};
use crate::analysis::objects::clusters::ClusterFinder;
use crate::analysis::objects::recurrence::CandidatePeriods;
use crate::analysis::objects::split;
use crate::analysis::simulation::metered_run::MeteredRun;
use crate::grid::{Cells, Point, Tile, World};

/// The work of recording one tile of one generation.
const WORK_PER_TILE: usize = 30;

/// The work of listing one cell that has lived.
const WORK_PER_CELL: u32 = 100;

/// The work allowed for splitting one cluster. A cluster that needs more counts as one object.
const SPLIT_ALLOWANCE: WorkUnits = 50 * MILLISECOND;

/// The world's objects, if each repeats within the `horizon` and no two will ever meet.
pub(super) fn objects(
    budget: &mut WorkBudget,
    world: &World,
    horizon: u32,
) -> Result<Option<Vec<ClassifiedObject>>> {
    let ever_alive = cells_ever_alive(budget, world, horizon)?;
    let mut finder = ClusterFinder::new(&ever_alive);
    let mut classifier = ObjectClassifier::new(world, CandidatePeriods::UpTo(horizon));
    let mut clusters = Vec::new();
    for seed in world.cells.points() {
        let mut cells = finder.take(budget, seed)?;
        cells.retain(|&cell| world.get(cell));
        if !cells.is_empty() {
            let Some(whole) = classifier.classify(budget, &cells)? else { return Ok(None) };
            clusters.push((cells, whole));
        }
    }
    for (index, (_, ship)) in clusters.iter().enumerate() {
        if ship.velocity().is_moving() {
            budget.spend(clusters.len() * super::settling::WORK_PER_PAIR)?;
            let mut others = clusters[..index].iter().chain(&clusters[index + 1..]);
            if others.any(|(_, other)| ship.trajectory().may_meet(other.trajectory(), world.grid)) {
                return Ok(None);
            }
        }
    }
    let mut objects = Vec::new();
    for (cells, whole) in clusters {
        let cluster = world.with_live_cells(cells.into_iter().collect());
        let pieces = budget.with_allowance(SPLIT_ALLOWANCE, |budget| {
            let parts = split::parts_of_cycle(budget, &cluster, whole.velocity())?;
            classifier.classify_all(budget, &parts)
        })?;
        objects.extend(pieces.unwrap_or_else(|| vec![whole]));
    }
    Ok(Some(objects))
}

/// Every cell that lives now or in the next `generations`.
fn cells_ever_alive(budget: &mut WorkBudget, world: &World, generations: u32) -> Result<Cells> {
    let mut run = MeteredRun::start(budget, world)?;
    let mut tiles: HashMap<Point, Tile> = HashMap::new();
    for _ in 0..generations {
        run.step(budget)?;
        budget.spend(run.stats.tiles * WORK_PER_TILE)?;
        run.stepper.for_each_change(
            #[inline(always)]
            |corner, changed| {
                let tile = tiles.entry(corner).or_default();
                *tile = tile.zip(changed, |earlier, latest| earlier | latest);
            },
        );
    }
    budget.spend(
        tiles.values().map(|tile| u64::from(tile.population() * WORK_PER_CELL)).sum::<u64>(),
    )?;
    let changed = tiles.iter().flat_map(|(corner, tile)| {
        tile.cells().map(|(col, row)| corner.offset(col as i64, row as i64))
    });
    Ok(Cells::from_iter(changed.collect_vec()).union(&world.cells))
}
