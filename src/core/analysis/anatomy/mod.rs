//! Measures the finer figures of a world that repeats: the period of each cell, the mod, the size,
//! and the rules in which the world works.
//!
//! These figures are no part of an identification, so that nobody who only wants the fate waits
//! for them. Each is measured in a run of its own, and is left out if that run is too much work.

mod box_size;
mod cell_periods;
mod modulus;
mod rule_range;

use super::budget::{MILLISECOND, Result, WorkBudget, WorkUnits};
use super::identity::Fate;
pub use box_size::BoxSize;
pub use cell_periods::CellPeriods;
pub use rule_range::RuleRange;

/// The work allowed for each figure.
const FIGURE_ALLOWANCE: WorkUnits = 400 * MILLISECOND;

/// The finer figures of what a world ends as. A figure is `None` if it does not apply, or if the
/// world is too large to measure it.
#[derive(Clone, Debug, Default)]
pub struct Anatomy {
    /// The period of each cell of the still lifes and oscillators.
    pub cell_periods: Option<CellPeriods>,
    /// The share of the oscillator's cells that take the full period to repeat.
    pub strict_volatility: Option<f64>,
    /// The *mod*: the generations until the pattern reappears in any orientation.
    pub modulus: Option<u32>,
    /// The box that holds every phase of an oscillator, or the largest phase of a spaceship.
    pub size: Option<BoxSize>,
    /// The isotropic rules in which the pattern behaves the same.
    pub rules: Option<RuleRange>,
}

impl Anatomy {
    /// Measures what a world ends as, using at most `memory` bytes. A world that settles while
    /// spaceships leave has no period of its own, and so gets only its cell periods.
    ///
    /// `go_on` is called about every millisecond. Once it returns false, nothing more is measured.
    pub fn measure(fate: &Fate, memory: u64, mut go_on: impl FnMut() -> bool) -> Self {
        let should_continue = &mut |_| go_on();
        // The run and the measurement's own tables each get half of the memory.
        let budget = &mut WorkBudget::new(memory / 2, should_continue);
        let mut anatomy = Self::default();
        match fate {
            Fate::Repeats { cycle, census, .. } => {
                let world = &census.world;
                let velocity = cycle.velocity;
                let period = velocity.period;
                if !velocity.is_moving() {
                    anatomy.cell_periods =
                        if_affordable(budget, |budget| CellPeriods::measure(budget, world, period));
                }
                anatomy.strict_volatility =
                    anatomy.cell_periods.as_ref().map(|cells| cells.strict_volatility(period));
                anatomy.modulus =
                    if_affordable(budget, |budget| modulus::measure(budget, world, period));
                anatomy.size =
                    if_affordable(budget, |budget| BoxSize::measure(budget, world, velocity));
                anatomy.rules =
                    if_affordable(budget, |budget| RuleRange::measure(budget, world, period));
            }
            Fate::Settles { census, .. } => {
                anatomy.cell_periods = if_affordable(budget, |budget| {
                    CellPeriods::measure_without_spaceships(budget, census)
                });
            }
            Fate::Dies { .. } | Fate::Grows(_) | Fate::Unknown => {}
        }
        anatomy
    }
}

/// Measures one figure. Returns `None` if that runs out of work or memory, or is cancelled.
fn if_affordable<T>(
    budget: &mut WorkBudget,
    measure: impl FnOnce(&mut WorkBudget) -> Result<Option<T>>,
) -> Option<T> {
    budget.with_allowance(FIGURE_ALLOWANCE, |budget| measure(budget)).ok().flatten()
}
