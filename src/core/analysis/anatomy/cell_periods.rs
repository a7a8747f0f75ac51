//! Finds the period of each cell of an oscillator, from the generations in which the cell changes.

use std::collections::BTreeMap;

use hashbrown::HashMap;
use itertools::iproduct;
use num_integer::gcd;

use crate::analysis::budget::{Result, WorkBudget};
use crate::analysis::identity::Census;
use crate::analysis::simulation::metered_run::MeteredRun;
use crate::grid::{Cells, Point, World};

/// The work of recording one birth or death, and of examining it afterwards.
const WORK_PER_CHANGE: u64 = 60;
/// The further work for each cell of the rotor.
const WORK_PER_ROTOR_CELL: usize = 300;
/// The work of clearing one cell of a spaceship's bounding box.
const WORK_PER_CLEARED_CELL: u128 = 200;

/// The memory for one birth or death, with the spare capacity of its list.
const BYTES_PER_CHANGE: usize = 8;
/// The memory for one entry in the table of the rotor's cells.
const BYTES_PER_ROTOR_CELL: usize = 100;

/// The cells that ever live in a world of still lifes and oscillators, grouped by their own period.
/// The cells of period 1 are the stator, and all the others are the rotor.
#[derive(Clone, Debug)]
pub struct CellPeriods {
    /// For each period that some cell has, a world in which just those cells are alive.
    by_period: BTreeMap<u32, World>,
}

impl CellPeriods {
    /// Each period with its cells, from the shortest period to the longest.
    pub fn groups(&self) -> impl Iterator<Item = (u32, &World)> {
        self.by_period.iter().map(|(&period, cells)| (period, cells))
    }

    /// Runs `world` for `period` generations. Returns `None` unless it comes back in place, and has
    /// only two states.
    pub(super) fn measure(
        budget: &mut WorkBudget,
        world: &World,
        period: u32,
    ) -> Result<Option<Self>> {
        if world.rule.states() > 2 {
            return Ok(None);
        }
        let mut run = MeteredRun::start(budget, world)?;
        let mut change_times: HashMap<Point, Vec<u32>> = HashMap::new();
        let mut change_count = 0;
        for _ in 0..period {
            run.step(budget)?;
            let changed = run.changed_cells(budget, WORK_PER_CHANGE)?;
            let known_cells = change_times.len();
            change_count += changed.len();
            let most_cells = known_cells + changed.len();
            let bytes = change_count * BYTES_PER_CHANGE + most_cells * BYTES_PER_ROTOR_CELL;
            budget.check_memory(bytes as u128)?;
            for cell in changed {
                change_times.entry(cell).or_default().push(run.steps);
            }
            budget.spend((change_times.len() - known_cells) * WORK_PER_ROTOR_CELL)?;
        }
        // A cell is back in its first state only after an even number of changes.
        if change_times.values().any(|times| times.len() % 2 == 1) {
            return Ok(None);
        }

        let mut rotor: BTreeMap<u32, Vec<Point>> = BTreeMap::new();
        for (&cell, times) in &change_times {
            rotor.entry(least_period(times, period)).or_default().push(cell);
        }
        let live_rotor: Cells = change_times.into_keys().filter(|&cell| world.get(cell)).collect();
        let stator = (1, world.cells.xor(&live_rotor));
        let by_period = rotor
            .into_iter()
            .map(|(period, cells)| (period, Cells::from_iter(cells)))
            .chain([stator])
            .filter(|(_, cells)| cells.population() > 0)
            .map(|(period, cells)| (period, world.with_live_cells(cells)))
            .collect();
        Ok(Some(Self { by_period }))
    }

    /// Measures the still lifes and oscillators of a world that has settled. The bounding boxes of
    /// its spaceships hold nothing else, so clearing those boxes leaves a world that repeats.
    pub(super) fn measure_without_spaceships(
        budget: &mut WorkBudget,
        census: &Census,
    ) -> Result<Option<Self>> {
        let mut world = census.world.clone();
        let mut common_period: u32 = 1;
        for object in census.species.iter().flat_map(|species| &species.objects) {
            if object.velocity.is_moving() {
                let bounds = object.bounds;
                budget.spend(bounds.area().saturating_mul(WORK_PER_CLEARED_CELL))?;
                for (y, x) in iproduct!(bounds.top..=bounds.bottom, bounds.left..=bounds.right) {
                    // In a tube, the box may extend across the seam.
                    world.set(world.grid.moved(Point::new(x, y), Point::default()), false);
                }
            } else {
                let period = object.velocity.period;
                let factor = period / gcd(period, common_period);
                let Some(multiple) = common_period.checked_mul(factor) else { return Ok(None) };
                common_period = multiple;
            }
        }
        Self::measure(budget, &world, common_period)
    }

    /// The share of the rotor's and the stator's cells that oscillate at `full_period`. Nothing
    /// oscillates in a still life, so its share is 0.
    pub(super) fn strict_volatility(&self, full_period: u32) -> f64 {
        let all: u128 = self.by_period.values().map(World::live).sum();
        match self.by_period.get(&full_period) {
            Some(cells) if full_period > 1 => cells.live() as f64 / all as f64,
            _ => 0.0,
        }
    }
}

/// The least period of a cell that changes at these `times` in each `full_period`.
///
/// A shorter period divides the changes into equal rounds, each of which is the previous one
/// delayed by that period. A round has as many births as deaths, so its length is even.
fn least_period(times: &[u32], full_period: u32) -> u32 {
    let period_with_rounds_of = |length: usize| {
        let rounds = (times.len() / length) as u32;
        let period = full_period / rounds;
        let repeats = times.len().is_multiple_of(length)
            && full_period.is_multiple_of(rounds)
            && times.iter().zip(&times[length..]).all(|(early, late)| late - early == period);
        repeats.then_some(period)
    };
    (2..=times.len() / 2).step_by(2).find_map(period_with_rounds_of).unwrap_or(full_period)
}
