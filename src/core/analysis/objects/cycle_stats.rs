//! Everything that one period of a repeating world shows.

use hashbrown::HashMap;

use super::shape::{self, ShapeCode};
use crate::analysis::budget::{Result, WorkBudget};
use crate::analysis::identity::Cycle;
use crate::analysis::simulation::metered_run::MeteredRun;
use crate::grid::{Point, Rect, Tile, Velocity, World};

/// With more cells than this over all its phases, a pattern gets no code.
const MAX_CELLS_FOR_CODE: u64 = 1 << 21;

#[derive(Clone, Debug)]
pub(in crate::analysis) struct CycleStats {
    /// It has no name yet.
    pub cycle: Cycle,
    /// Of each phase.
    pub populations: Vec<u64>,
    /// What holds every phase of the first period.
    pub envelope: Rect,
}

impl CycleStats {
    /// `world` must be known to come back with this velocity.
    pub fn measure(budget: &mut WorkBudget, world: &World, velocity: Velocity) -> Result<Self> {
        let mut run = MeteredRun::start(budget, world)?;
        let mut envelope = run.stats.bounds.unwrap_or(Rect::PLANE);
        let (mut populations, mut rotor) = (Vec::new(), Rotor::default());
        let is_small = run.stats.live.saturating_mul(velocity.period.into()) <= MAX_CELLS_FOR_CODE;
        let mut code = if is_small { phase_code(budget, &run, world)? } else { None };
        for _ in 0..velocity.period {
            populations.push(run.stats.live);
            envelope = run.stats.bounds.map_or(envelope, |bounds| envelope.hull(bounds));
            if code.is_some() && run.steps > 0 {
                code = phase_code(budget, &run, world)?.zip(code).map(|(a, b)| a.min(b));
            }
            run.step(budget)?;
            rotor.record(&run);
        }
        let cycle = Cycle {
            velocity,
            entry: None,
            apgcode: code.and_then(|code| code.apgcode(velocity, run.stats.live)),
            live_min: populations.iter().copied().min().unwrap_or(0),
            live_max: populations.iter().copied().max().unwrap_or(0),
            heat: rotor.changes as f64 / f64::from(velocity.period),
            volatility: (!velocity.is_moving()).then(|| rotor.volatility(&run)),
        };
        Ok(Self { cycle, populations, envelope })
    }
}

/// A phase's claim to give the canonical code. The least wins.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum PhaseCode {
    Even(ShapeCode),
    /// A code opens at generation 0, so under a strobing rule only even phases have one.
    Odd,
}

/// `None` if the pattern can have no code at all.
fn phase_code(
    budget: &mut WorkBudget,
    run: &MeteredRun,
    first: &World,
) -> Result<Option<PhaseCode>> {
    if first.rule.strobes() && first.generation % 2 != u128::from(run.steps % 2) {
        return Ok(Some(PhaseCode::Odd));
    }
    budget.spend(run.stats.live * shape::WORK_PER_CELL)?;
    let cells = first.grid.unrolled(run.cells());
    Ok(cells.and_then(|cells| shape::canonical_code(&cells, first.rule)).map(PhaseCode::Even))
}

impl PhaseCode {
    fn apgcode(self, velocity: Velocity, live: u64) -> Option<String> {
        let Self::Even(ShapeCode { strips, .. }) = self else { return None };
        Some(match velocity.period {
            period if velocity.is_moving() => format!("xq{period}_{strips}"),
            1 => format!("xs{live}_{strips}"),
            period => format!("xp{period}_{strips}"),
        })
    }
}

/// The cells that ever change.
#[derive(Default)]
struct Rotor {
    tiles: HashMap<Point, Tile>,
    changes: u64,
}

impl Rotor {
    fn record(&mut self, run: &MeteredRun) {
        run.tracer.for_each_change(
            #[inline(always)]
            |corner, changed| {
                self.changes += u64::from(changed.population());
                let tile = self.tiles.entry(corner).or_default();
                *tile = tile.zip(changed, |a, b| a | b);
            },
        );
    }

    /// Its share of all the cells that ever live.
    fn volatility(&self, run: &MeteredRun) -> f64 {
        let rotor: u64 = self.tiles.values().map(|tile| u64::from(tile.population())).sum();
        let mut stator = 0;
        run.tracer.for_each_live(|corner, live| {
            let changing = self.tiles.get(&corner).unwrap_or(&Tile::EMPTY);
            stator += u64::from(live.zip(changing, |live, changing| live & !changing).population());
        });
        rotor as f64 / (rotor + stator) as f64
    }
}
