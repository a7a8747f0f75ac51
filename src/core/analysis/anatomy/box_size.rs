//! Measures the box that an oscillator or a spaceship needs.

use hashbrown::HashSet;

use crate::analysis::budget::{Result, WorkBudget};
use crate::analysis::simulation::metered_run::MeteredRun;
use crate::grid::{Grid, Point, Rect, Velocity, World};

/// The work of laying out one cell of a pattern that may lie across a seam.
const UNROLL_WORK_PER_CELL: u64 = 150;
/// The work of adding one cell to the set of those that have lived.
const INSERT_WORK_PER_CELL: u64 = 40;
/// The memory for one cell in that set, and in the list that is laid out.
const BYTES_PER_CELL: u128 = 64;

/// The sides of a bounding box, in cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BoxSize {
    /// The number of columns.
    pub width: u64,
    /// The number of rows.
    pub height: u64,
}

impl BoxSize {
    /// The size of a world that comes back with this velocity. Returns `None` if the pattern goes
    /// all the way round its grid.
    pub(super) fn measure(
        budget: &mut WorkBudget,
        world: &World,
        velocity: Velocity,
    ) -> Result<Option<Self>> {
        let run = MeteredRun::start(budget, world)?;
        let bounds = if velocity.is_moving() {
            largest_phase(budget, run, world.grid, velocity.period)?
        } else if world.grid.is_joined() {
            envelope_across_seams(budget, run, world.grid, velocity.period)?
        } else {
            envelope(budget, run, velocity.period)?
        };
        Ok(bounds.map(|bounds| Self { width: bounds.width(), height: bounds.height() }))
    }
}

/// The bounding box of the phase whose box has the greatest area. Of two such boxes the wider wins,
/// so that the answer does not depend on which phase comes first.
fn largest_phase(
    budget: &mut WorkBudget,
    mut run: MeteredRun,
    grid: Grid,
    period: u32,
) -> Result<Option<Rect>> {
    let mut boxes = Vec::new();
    for _ in 0..period {
        let mut bounds = run.stats.bounds;
        if grid.is_joined() {
            budget.spend(run.stats.live * UNROLL_WORK_PER_CELL)?;
            bounds = grid.unrolled(run.cells()).and_then(Rect::bounding);
        }
        let Some(bounds) = bounds else { return Ok(None) };
        boxes.push(bounds);
        run.step(budget)?;
    }
    Ok(boxes.into_iter().max_by_key(|bounds| (bounds.area(), bounds.width())))
}

/// The bounding box of all phases, on a grid without seams.
fn envelope(budget: &mut WorkBudget, mut run: MeteredRun, period: u32) -> Result<Option<Rect>> {
    let mut envelope = run.stats.bounds;
    for _ in 1..period {
        run.step(budget)?;
        envelope = envelope.into_iter().chain(run.stats.bounds).reduce(Rect::hull);
    }
    Ok(envelope)
}

/// The bounding box of all phases, once the grid is cut open where no cell ever lives.
fn envelope_across_seams(
    budget: &mut WorkBudget,
    mut run: MeteredRun,
    grid: Grid,
    period: u32,
) -> Result<Option<Rect>> {
    budget.spend(run.stats.live * INSERT_WORK_PER_CELL)?;
    budget.check_memory(u128::from(run.stats.live) * BYTES_PER_CELL)?;
    let mut ever_alive: HashSet<Point> = run.cells().into_iter().collect();
    for _ in 1..period {
        run.step(budget)?;
        ever_alive.extend(run.changed_cells(budget, INSERT_WORK_PER_CELL)?);
        budget.check_memory(ever_alive.len() as u128 * BYTES_PER_CELL)?;
    }
    budget.spend(ever_alive.len() as u64 * UNROLL_WORK_PER_CELL)?;
    Ok(grid.unrolled(ever_alive.into_iter().collect()).and_then(Rect::bounding))
}
