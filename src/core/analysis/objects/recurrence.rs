//! Finds whether and where a world's cells come back, by comparing generations exactly.

use itertools::Itertools;

use super::split;
use crate::analysis::budget::{Result, WorkBudget};
use crate::analysis::simulation::metered_run::MeteredRun;
use crate::grid::{Grid, Point, Torus, Velocity, World};

/// The work, for each live cell, of searching for a shift across seams.
const SEAM_SEARCH_WORK_PER_CELL: u128 = 100;

/// The periods that are worth trying.
#[derive(Clone, Copy, Debug)]
pub(in crate::analysis) enum CandidatePeriods {
    /// Every period up to and including this one.
    UpTo(u32),
    /// Every divisor of this period.
    Dividing(u32),
}

impl CandidatePeriods {
    pub fn longest(self) -> u32 {
        let (Self::UpTo(period) | Self::Dividing(period)) = self;
        period
    }

    fn includes(self, period: u32) -> bool {
        match self {
            Self::UpTo(_) => true,
            Self::Dividing(multiple) => multiple.is_multiple_of(period),
        }
    }
}

/// The least candidate period after which the world's current generation comes back, with its
/// displacement.
pub(in crate::analysis) fn find(
    budget: &mut WorkBudget,
    world: &World,
    periods: CandidatePeriods,
) -> Result<Option<Velocity>> {
    let mut run = MeteredRun::start(budget, world)?;
    let start_stats = run.stats;
    // Sliding across a seam changes the fingerprint, so on such a grid only populations are
    // compared.
    let is_torus = Torus::of(world.grid).is_some();
    while run.steps < periods.longest() && run.stats.live > 0 {
        run.step(budget)?;
        let is_alike = run.stats.live == start_stats.live
            && (is_torus || run.stats.fingerprint == start_stats.fingerprint);
        if is_alike && periods.includes(run.steps) {
            let later = run.world(budget)?;
            if let Some(velocity) = velocity_between(budget, world, &later, run.steps)? {
                return Ok(Some(velocity));
            }
        }
    }
    Ok(None)
}

/// How the cells of `earlier` have moved in `period` generations, if they are those of `later`.
///
/// Only a move that maps the grid onto itself counts, so nothing travels towards a wall.
pub(in crate::analysis) fn velocity_between(
    budget: &mut WorkBudget,
    earlier: &World,
    later: &World,
    period: u32,
) -> Result<Option<Velocity>> {
    // Under a strobing rule, equal cells an odd number of generations apart have opposite
    // backgrounds.
    let backgrounds_differ = earlier.rule.strobes() && period % 2 == 1;
    if earlier.live() != later.live() || backgrounds_differ {
        return Ok(None);
    }
    let shift = match Torus::of(earlier.grid) {
        Some(torus) => shift_across_seams(budget, torus, earlier, later, period)?,
        None => shift_of_bounds(earlier.grid, earlier, later),
    };
    let Some(shift) = shift else { return Ok(None) };
    // On a triangular grid, an odd shift would turn every cell upside down.
    let is_turned_over = earlier.rule.is_triangular() && (shift.x ^ shift.y) & 1 == 1;
    if shift.chebyshev_length() > longest_move(earlier, period) || is_turned_over {
        return Ok(None);
    }
    let (Ok(dx), Ok(dy)) = (shift.x.try_into(), shift.y.try_into()) else { return Ok(None) };
    Ok(Some(Velocity { period, dx, dy }))
}

/// The furthest that anything can move in `period` generations.
fn longest_move(world: &World, period: u32) -> u64 {
    u64::from(period) * u64::from(world.rule.reach())
}

/// The shift along the endless axes that turns `earlier` into `later`, found from their bounds.
fn shift_of_bounds(grid: Grid, earlier: &World, later: &World) -> Option<Point> {
    let from = earlier.bounds()?.top_left();
    let to = later.bounds()?.top_left();
    let [x_is_endless, y_is_endless] = grid.sides().map(|side| side.is_none());
    let dx = to.x.checked_sub(from.x)?;
    let dy = to.y.checked_sub(from.y)?;
    let shift = Point::new(if x_is_endless { dx } else { 0 }, if y_is_endless { dy } else { 0 });
    let moved = earlier.map_trees(|tree| tree.shifted(shift.x, shift.y));
    (moved.cells == later.cells && moved.states == later.states).then_some(shift)
}

/// The shortest shift that turns `earlier` into `later` on a grid where cells can slide across
/// seams.
///
/// Bounds are no guide there. Instead, each cell of `later` within reach of the first cell
/// of `earlier` is tried as that cell's new position.
fn shift_across_seams(
    budget: &mut WorkBudget,
    torus: Torus,
    earlier: &World,
    later: &World,
    period: u32,
) -> Result<Option<Point>> {
    let occupied = earlier.occupied_cells();
    budget.spend(occupied.population() * SEAM_SEARCH_WORK_PER_CELL)?;
    let cells = occupied.points().collect_vec();
    let later_cells = &later.occupied_cells();
    let is_split = earlier.rule.binary().is_some();
    let shifts = cells.first().into_iter().flat_map(|&first| {
        later_cells.points().map(move |cell| torus.shortest_offset(first, cell))
    });
    let shifts = shifts.filter(|shift| shift.chebyshev_length() <= longest_move(earlier, period));
    for shift in
        shifts.sorted_by_key(|shift| (shift.chebyshev_length(), shift.x.abs() + shift.y.abs()))
    {
        let cells_match = cells.iter().all(|&cell| {
            later.state(torus.cell_at(cell.offset(shift.x, shift.y))) == earlier.state(cell)
        });
        // A match may be a coincidence, so a move counts only if some part really makes it.
        if cells_match
            && (shift == Point::default()
                || !is_split
                || split::any_part_travels(budget, earlier, period, shift)?)
        {
            return Ok(Some(shift));
        }
    }
    Ok(None)
}
