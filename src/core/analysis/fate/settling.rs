//! Proves that a world has settled: that it is all objects, which will never meet.

use std::iter;

use itertools::{Itertools, iproduct};
use num_integer::lcm;

use crate::analysis::budget::{Result, WorkBudget};
use crate::analysis::objects::classifier::{ClassifiedObject, ObjectClassifier};
use crate::analysis::objects::recurrence::CandidatePeriods;
use crate::analysis::objects::split;
use crate::analysis::populations::{Periodicity, Populations};
use crate::grid::{Grid, Rect, Velocity, World};

/// Cells further apart than this have no neighbour in common. The half is for rounding.
const INTERACTION_DISTANCE: f64 = 2.5;

/// A longer period of the population is not worth writing out.
const MAX_CONTINUATION_PERIOD: usize = 100_000;

/// Its objects, if it has settled into some with periods up to `horizon` that drift apart.
pub(in crate::analysis) fn settled_objects(
    budget: &mut WorkBudget,
    world: &World,
    horizon: u32,
) -> Result<Option<Vec<ClassifiedObject>>> {
    let parts = split::parts_within(budget, world, horizon)?;
    let Some(objects) = ObjectClassifier::new(world, CandidatePeriods::UpTo(horizon))
        .classify_all(budget, &parts)?
    else {
        return Ok(None);
    };
    // Going round a tube is no way to leave.
    let diverge = |(a, b)| {
        iter::zip(world.grid.sides(), relative_velocity(a, b))
            .any(|(side, gain)| side.is_none() && gain != 0)
    };
    let drifts_apart = objects.iter().map(ClassifiedObject::velocity).tuple_windows().any(diverge);
    Ok((drifts_apart && never_interact(budget, &objects, world.grid, horizon)?).then_some(objects))
}

/// The objects of the latest generation say what the population will be for ever. Returns the
/// generation since which it has been just that.
pub(in crate::analysis) fn extrapolate(
    populations: &mut Populations,
    objects: &[ClassifiedObject],
) -> u32 {
    let next = populations.counts.len();
    let phases = objects.iter().map(|object| &object.stats.populations[..]).counts();
    let expected = |at: usize| -> u64 {
        let phase = |period: usize| (at + 1 + period - next % period) % period;
        phases.iter().map(|(counts, &many)| counts[phase(counts.len())] * many as u64).sum()
    };
    let since = populations.matching_since(expected);
    let common = |period, counts: &&[u64]| {
        Some(lcm(period, counts.len())).filter(|&it| it <= MAX_CONTINUATION_PERIOD)
    };
    if let Some(period) = phases.keys().try_fold(1, common) {
        populations.counts.extend((next..since as usize + period).map(expected));
        populations.continuation = Some(Periodicity { since, period: period as u32 });
    }
    since
}

/// Whether these objects go on for ever as each would alone, given that they have for `checked`
/// generations.
fn never_interact(
    budget: &mut WorkBudget,
    objects: &[ClassifiedObject],
    grid: Grid,
    checked: u32,
) -> Result<bool> {
    let groups = objects.iter().into_group_map_by(|object| object.velocity());
    let groups =
        groups.into_iter().sorted_by_key(|(it, _)| (it.period, it.dx, it.dy)).collect_vec();
    for ((a, these), (b, those)) in groups.iter().tuple_combinations() {
        // Objects that keep their distance have been through every pair of their phases.
        if relative_velocity(*a, *b) == [0, 0]
            && lcm(u64::from(a.period), b.period.into()) <= checked.into()
        {
            continue;
        }
        budget.spend(these.len() * those.len() * 20)?;
        if iproduct!(these, those).any(|(a, b)| may_meet(a, b, grid)) {
            return Ok(false);
        }
    }
    Ok(true)
}

/// How far `b` gains on `a` across and down, in the product of their periods.
fn relative_velocity(a: Velocity, b: Velocity) -> [i128; 2] {
    let scaled = |cells: i32, period: u32| i128::from(cells) * i128::from(period);
    [(a.dx, b.dx), (a.dy, b.dy)].map(|(of_a, of_b)| scaled(of_b, a.period) - scaled(of_a, b.period))
}

/// Along each endless axis, two boxes that move steadily are in reach for one stretch of time.
fn may_meet(a: &ClassifiedObject, b: &ClassifiedObject, grid: Grid) -> bool {
    let spans = |object| {
        let Rect { left, top, right, bottom } = moving_bounds(object);
        [(left, right), (top, bottom)]
    };
    let (mut from, mut until) = (0.0_f64, f64::INFINITY);
    let axes = itertools::izip!(
        grid.sides(),
        spans(a),
        spans(b),
        relative_velocity(a.velocity(), b.velocity())
    );
    for (_, a, b, speed) in axes.filter(|(side, ..)| side.is_none()) {
        let gap = |to: i64, from: i64| (i128::from(to) - i128::from(from)) as f64;
        let (least, most) =
            (gap(a.0, b.1) - INTERACTION_DISTANCE, gap(a.1, b.0) + INTERACTION_DISTANCE);
        // With no speed these are infinite, and their signs still say all.
        let (first, second) = (least / speed as f64, most / speed as f64);
        (from, until) = (from.max(first.min(second)), until.min(first.max(second)));
    }
    from <= until && from.is_finite()
}

/// A box that always holds the object, if it moves at the object's mean speed.
fn moving_bounds(object: &ClassifiedObject) -> Rect {
    let Velocity { dx, dy, .. } = object.velocity();
    object.envelope.hull(object.envelope.offset(-i64::from(dx), -i64::from(dy)))
}
