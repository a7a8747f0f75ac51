//! Proves that a pattern is a gun or a puffer.
//!
//! The world is divided into three. The *source* comes back after a period, perhaps moved. It holds
//! the gun or the puffer, and also the regular stream or trail behind it. The *output* is what the
//! source leaves in that period, at the far end of the stream. The *strays* are all the other cells.
//!
//! The output and the strays must be objects that leave the source's box for good, on paths that
//! never cross. The time until they have left is then checked by running the world.

use std::cmp::Reverse;
use std::iter;

use itertools::{Itertools, iproduct};

use super::settling::WORK_PER_PAIR;
use crate::analysis::budget::{Result, WorkBudget};
use crate::analysis::objects::classifier::ClassifiedObject;
use crate::analysis::objects::clusters::ClusterFinder;
use crate::analysis::objects::decomposition;
use crate::analysis::objects::trajectory::Trajectory;
use crate::analysis::simulation::metered_run::{COPY_COST, MeteredRun};
use crate::grid::{Cells, Grid, Rect, Velocity, World};

/// How many periods of the population are tried as the period of the source. A gun with several
/// barrels gains cells several times before its own cells come back.
pub(super) const MAX_BARRELS: u32 = 4;

/// How many displacements are tried for each period.
const MAX_DISPLACEMENTS: usize = 3;

/// How often strays are removed before a displacement is given up.
const MAX_ROUNDS: usize = 16;

/// The longest period of an object among the output or the strays.
const MAX_OBJECT_PERIOD: u32 = 128;

/// The most generations that the output may take to leave the source.
const MAX_GENERATIONS_TO_LEAVE: u32 = 1 << 17;

/// A gun or a puffer that is proved to run for ever.
pub(super) struct ProvedSource {
    pub velocity: Velocity,
    /// What the source leaves in one period, as it is one period after the world that was examined.
    pub output: Vec<ClassifiedObject>,
    /// The cells of the output.
    pub output_world: World,
}

/// The division of a world that a proof rests on.
struct Division {
    velocity: Velocity,
    source: World,
    /// The bounding box of the source over one period.
    envelope: Rect,
    /// The output, which is one period later than the other two.
    output: World,
    strays: World,
}

/// Tries to prove that `world` grows for ever, with a multiple of the population's `period`.
pub(super) fn prove(
    budget: &mut WorkBudget,
    world: &World,
    period: u32,
) -> Result<Option<ProvedSource>> {
    if world.grid != Grid::Endless || world.rule.binary().is_none() {
        return Ok(None);
    }
    let mut run = MeteredRun::start(budget, world)?;
    for _ in 0..MAX_BARRELS {
        run.skip(budget, period)?;
        if world.rule.strobes() && run.steps % 2 == 1 {
            continue;
        }
        let later = run.world(budget)?;
        for velocity in likely_velocities(budget, world, &later, run.steps)? {
            if let Some(division) = Division::find(budget, world, &later, velocity)?
                && let Some(proved) = division.prove(budget, world)?
            {
                return Ok(Some(proved));
            }
        }
    }
    Ok(None)
}

/// The velocities that would explain most of the cells of `later`. A puffer pushes a side or a corner
/// of the bounding box ahead of it, so only the moves of those are tried.
fn likely_velocities(
    budget: &mut WorkBudget,
    world: &World,
    later: &World,
    period: u32,
) -> Result<Vec<Velocity>> {
    let (Some(from), Some(to)) = (world.bounds(), later.bounds()) else { return Ok(Vec::new()) };
    let moves = iproduct!(
        [0, to.left - from.left, to.right - from.right],
        [0, to.top - from.top, to.bottom - from.bottom]
    );
    let mut scored = Vec::new();
    for (dx, dy) in moves.unique() {
        let velocity = Velocity { period, dx: dx as i32, dy: dy as i32 };
        let explained = moved(budget, &world.cells, velocity)?.intersection(&later.cells);
        scored.push((explained.population(), velocity));
    }
    scored.sort_by_key(|&(explained, _)| Reverse(explained));
    Ok(scored.into_iter().take(MAX_DISPLACEMENTS).map(|(_, velocity)| velocity).collect())
}

impl Division {
    /// Removes from `world` every cluster that does not come back with this velocity, until the rest
    /// comes back on its own. Returns `None` if that rest leaves no output.
    fn find(
        budget: &mut WorkBudget,
        world: &World,
        later: &World,
        velocity: Velocity,
    ) -> Result<Option<Self>> {
        let backwards = Velocity { dx: -velocity.dx, dy: -velocity.dy, ..velocity };
        let mut source = world.clone();
        let mut later = later.clone();
        let mut envelope = None;
        for _ in 0..MAX_ROUNDS {
            let missing = source.cells.difference(&moved(budget, &later.cells, backwards)?);
            if missing.is_empty()
                && let Some(envelope) = envelope
            {
                let output = later.cells.difference(&moved(budget, &source.cells, velocity)?);
                let output = later.with_live_cells(output);
                let strays = world.with_live_cells(world.cells.difference(&source.cells));
                let division = Self { velocity, source, envelope, output, strays };
                return Ok((division.output.live() > 0).then_some(division));
            }
            let mut finder = ClusterFinder::new(&source.cells);
            let strays: Vec<_> =
                missing.points().map(|seed| finder.take(budget, seed)).try_collect()?;
            source.cells = source.cells.difference(&strays.into_iter().flatten().collect());

            let mut run = MeteredRun::start(budget, &source)?;
            envelope = run.stats.bounds;
            while run.steps < velocity.period && run.stats.live > 0 {
                run.step(budget)?;
                envelope = envelope.into_iter().chain(run.stats.bounds).reduce(Rect::hull);
            }
            if envelope.is_none() {
                break;
            }
            later = run.world(budget)?;
        }
        Ok(None)
    }

    fn prove(self, budget: &mut WorkBudget, world: &World) -> Result<Option<ProvedSource>> {
        let mut objects_of = |part| decomposition::objects_within(budget, part, MAX_OBJECT_PERIOD);
        let Some(output) = objects_of(&self.output)? else { return Ok(None) };
        let Some(strays) = objects_of(&self.strays)? else { return Ok(None) };
        let period = self.velocity.period;
        let doublings = iter::successors(Some(period), |generations| generations.checked_mul(2));
        for generations in
            doublings.take_while(|&time| time <= MAX_GENERATIONS_TO_LEAVE.max(2 * period))
        {
            if self.have_left_after(budget, &output, &strays, generations)? {
                // Objects that keep their distance are watched through their periods as well.
                let periods = (generations + MAX_OBJECT_PERIOD).div_ceil(period) + 2;
                let is_proved = self.holds_for(budget, world, periods)?;
                let proved =
                    ProvedSource { velocity: self.velocity, output, output_world: self.output };
                return Ok(is_proved.then_some(proved));
            }
        }
        Ok(None)
    }

    /// Whether the first output and the strays can no longer meet the source, each other or any
    /// later output, once the first output is this many generations old.
    fn have_left_after(
        &self,
        budget: &mut WorkBudget,
        output: &[ClassifiedObject],
        strays: &[ClassifiedObject],
        generations: u32,
    ) -> Result<bool> {
        let now = self.velocity.period + generations;
        let Velocity { dx, dy, period } = self.velocity;
        let [dx, dy] = [dx, dy].map(|cells| i64::from(cells) * i64::from(generations / period));
        let source = Trajectory::new(self.envelope, self.velocity).after(now);
        let newest = output
            .iter()
            .map(|object| Trajectory::new(object.envelope.offset(dx, dy), object.velocity()))
            .collect_vec();
        let oldest = output.iter().map(|object| object.trajectory().after(generations));
        let strays = strays.iter().map(|object| object.trajectory().after(now)).collect_vec();
        let pairs = (output.len() + strays.len()) * (output.len() + 1);
        budget.spend(pairs * WORK_PER_PAIR)?;
        let has_left = |object: Trajectory| {
            let avoids = |other: &Trajectory| {
                object.keeps_its_distance_from(*other) || !object.may_cross(*other, self.velocity)
            };
            !object.may_meet(source, Grid::Endless) && newest.iter().all(avoids)
        };
        if !oldest.chain(strays.iter().copied()).all(has_left) {
            return Ok(false);
        }
        budget.spend(strays.len() * strays.len() * WORK_PER_PAIR / 4)?;
        Ok(strays.iter().tuple_combinations().all(|(&stray, &other)| {
            stray.keeps_its_distance_from(other) || !stray.may_meet(other, Grid::Endless)
        }))
    }

    /// Whether `world` is the sum of the source, each period's output and the strays, for this many
    /// periods.
    fn holds_for(&self, budget: &mut WorkBudget, world: &World, periods: u32) -> Result<bool> {
        let period = self.velocity.period;
        let mut whole = MeteredRun::start(budget, world)?;
        let mut strays = MeteredRun::start(budget, &self.strays)?;
        let mut oldest_output = MeteredRun::start(budget, &self.output)?;
        let mut source = self.source.cells.clone();
        let mut live = source.population();
        for _ in 0..periods {
            whole.skip(budget, period)?;
            strays.skip(budget, period)?;
            source = moved(budget, &source, self.velocity)?;
            source = source.union(&oldest_output.world(budget)?.cells);
            live += u128::from(oldest_output.stats.live);
            let expected = source.union(&strays.world(budget)?.cells);
            let has_overlap = expected.population() != live + u128::from(strays.stats.live);
            if has_overlap || whole.world(budget)?.cells != expected {
                return Ok(false);
            }
            oldest_output.skip(budget, period)?;
        }
        Ok(true)
    }
}

/// The cells moved by the displacement of one period.
fn moved(budget: &mut WorkBudget, cells: &Cells, velocity: Velocity) -> Result<Cells> {
    budget.spend(cells.tile_count().saturating_mul(COPY_COST as u128))?;
    Ok(cells.shifted(velocity.dx, velocity.dy))
}
