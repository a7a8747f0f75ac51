//! Measures one period of a repeating world: its apgcode, populations, heat, rotor and stator.

use hashbrown::HashMap;

use super::shape::{self, ShapeCode};
use crate::analysis::budget::{Result, WorkBudget};
use crate::analysis::identity::Cycle;
use crate::analysis::simulation::metered_run::MeteredRun;
use crate::grid::{Point, Rect, Tile, Velocity, World};

/// A pattern with more cells than this over all its phases gets no apgcode.
const MAX_CELLS_FOR_CODE: u64 = 1 << 21;

/// The measurements of one period of a repeating world.
#[derive(Clone, Debug)]
pub(in crate::analysis) struct CycleStats {
    /// The public figures. The library entry has not been looked up yet.
    pub cycle: Cycle,
    /// The population of each phase.
    pub populations: Vec<u64>,
    /// The bounding box of all phases of the first period.
    pub envelope: Rect,
}

impl CycleStats {
    /// Runs `world` for one period. The world must be known to come back with this velocity.
    pub fn measure(budget: &mut WorkBudget, world: &World, velocity: Velocity) -> Result<Self> {
        let mut run = MeteredRun::start(budget, world)?;
        let mut envelope = run.stats.bounds.unwrap_or(Rect::PLANE);
        let mut populations = Vec::new();
        let mut rotor = Rotor::default();
        let is_small = run.stats.live.saturating_mul(velocity.period.into()) <= MAX_CELLS_FOR_CODE;
        // The least candidate so far. One phase that can have no code leaves the whole without one.
        let mut code = if is_small { phase_code(budget, &run, world)? } else { None };
        for _ in 0..velocity.period {
            populations.push(run.stats.live);
            envelope = run.stats.bounds.map_or(envelope, |bounds| envelope.hull(bounds));
            if code.is_some() && run.steps > 0 {
                code =
                    phase_code(budget, &run, world)?.zip(code).map(|(new, least)| new.min(least));
            }
            run.step(budget)?;
            rotor.record(&run);
        }
        let mut cycle = Cycle {
            velocity,
            entry: None,
            user_entry: None,
            apgcode: code.and_then(|code| code.apgcode(velocity, run.stats.live)),
            live_min: populations.iter().copied().min().unwrap_or(0),
            live_max: populations.iter().copied().max().unwrap_or(0),
            heat: rotor.changes as f64 / f64::from(velocity.period),
            volatility: None,
            rotor: None,
            stator: None,
        };
        if !velocity.is_moving() {
            let rotor_cells = rotor.population();
            let stator_cells = rotor.stator_population(&run);
            cycle.volatility = Some(rotor_cells as f64 / (rotor_cells + stator_cells) as f64);
            cycle.rotor = Some(rotor_cells);
            cycle.stator = Some(stator_cells);
        }
        Ok(Self { cycle, populations, envelope })
    }
}

/// One phase's candidate for the canonical apgcode. The least candidate wins.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum PhaseCode {
    /// The code of an even phase, or of any phase if the rule does not strobe.
    Even(ShapeCode),
    /// An odd phase under a strobing rule. Such a phase has no code, because an apgcode always
    /// opens at generation 0.
    Odd,
}

/// The candidate from the run's current phase, or `None` if the pattern can have no code at all.
/// `start` is the world that the run began with.
fn phase_code(
    budget: &mut WorkBudget,
    run: &MeteredRun,
    start: &World,
) -> Result<Option<PhaseCode>> {
    let is_odd_generation = start.generation % 2 != u128::from(run.steps % 2);
    if start.rule.strobes() && is_odd_generation {
        return Ok(Some(PhaseCode::Odd));
    }
    budget.spend(run.stats.live * shape::WORK_PER_CELL)?;
    let cells = start.grid.unrolled(run.cells());
    Ok(cells.and_then(|cells| shape::canonical_code(&cells, start.rule)).map(PhaseCode::Even))
}

impl PhaseCode {
    /// The full apgcode, with its prefix: `xq` for a spaceship, `xs` for a still life and `xp` for
    /// an oscillator.
    fn apgcode(self, velocity: Velocity, live: u64) -> Option<String> {
        let Self::Even(ShapeCode { strips, .. }) = self else { return None };
        Some(match velocity.period {
            period if velocity.is_moving() => format!("xq{period}_{strips}"),
            1 => format!("xs{live}_{strips}"),
            period => format!("xp{period}_{strips}"),
        })
    }
}

/// The rotor of an oscillator: the cells that change at some time in the period.
#[derive(Default)]
struct Rotor {
    /// The cells that have changed, by the corner of their tile.
    tiles: HashMap<Point, Tile>,
    /// The total number of births and deaths.
    changes: u64,
}

impl Rotor {
    /// Adds the changes of the run's latest step.
    fn record(&mut self, run: &MeteredRun) {
        run.stepper.for_each_change(
            #[inline(always)]
            |corner, changed| {
                self.changes += u64::from(changed.population());
                let tile = self.tiles.entry(corner).or_default();
                *tile = tile.zip(changed, |earlier, latest| earlier | latest);
            },
        );
    }

    fn population(&self) -> u64 {
        self.tiles.values().map(|tile| u64::from(tile.population())).sum()
    }

    /// The number of the run's live cells that are outside the rotor, and so alive in every phase.
    fn stator_population(&self, run: &MeteredRun) -> u64 {
        let mut stator = 0;
        run.stepper.for_each_live(|corner, live| {
            let changing = self.tiles.get(&corner).unwrap_or(&Tile::EMPTY);
            stator += u64::from(live.zip(changing, |live, changing| live & !changing).population());
        });
        stator
    }
}
