//! Proves that a world has settled: that the world consists of repeating objects which will never
//! meet.

use std::iter;

use itertools::{Itertools, iproduct};
use num_integer::lcm;

use crate::analysis::budget::{Result, WorkBudget};
use crate::analysis::objects::classifier::{ClassifiedObject, ObjectClassifier};
use crate::analysis::objects::recurrence::CandidatePeriods;
use crate::analysis::objects::split;
use crate::analysis::populations::{Periodicity, Populations};
use crate::grid::{Grid, Rect, Velocity, World};

/// Cells further apart than this have no neighbour in common. The extra half allows for rounding.
const INTERACTION_DISTANCE: f64 = 2.5;

/// The longest period of the total population that is worth storing.
const MAX_CONTINUATION_PERIOD: usize = 100_000;

/// The world's objects, if the world has settled into objects that drift apart and have periods up
/// to `horizon`.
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
    // Only motion along an endless axis counts, because an object that circles a tube comes back.
    let diverge = |(a, b)| {
        iter::zip(world.grid.sides(), relative_velocity(a, b))
            .any(|(side, gain)| side.is_none() && gain != 0)
    };
    let drifts_apart = objects.iter().map(ClassifiedObject::velocity).tuple_windows().any(diverge);
    if drifts_apart && never_interact(budget, &objects, world.grid, horizon)? {
        Ok(Some(objects))
    } else {
        Ok(None)
    }
}

/// Extends `populations` with what the objects of the latest generation predict for all time.
/// Returns the generation since which the population has matched that prediction.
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
        Some(lcm(period, counts.len())).filter(|&multiple| multiple <= MAX_CONTINUATION_PERIOD)
    };
    if let Some(period) = phases.keys().try_fold(1, common) {
        populations.counts.extend((next..since as usize + period).map(expected));
        populations.continuation = Some(Periodicity { since, period: period as u32 });
    }
    since
}

/// Whether the objects will each behave for ever as they would alone, given that they have done so
/// for `checked` generations.
fn never_interact(
    budget: &mut WorkBudget,
    objects: &[ClassifiedObject],
    grid: Grid,
    checked: u32,
) -> Result<bool> {
    let groups = objects.iter().into_group_map_by(|object| object.velocity());
    let groups = groups
        .into_iter()
        .sorted_by_key(|(velocity, _)| (velocity.period, velocity.dx, velocity.dy))
        .collect_vec();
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

/// How far `b` moves relative to `a`, across and down, in the product of their periods.
fn relative_velocity(a: Velocity, b: Velocity) -> [i128; 2] {
    let scaled = |cells: i32, period: u32| i128::from(cells) * i128::from(period);
    [(a.dx, b.dx), (a.dy, b.dy)].map(|(of_a, of_b)| scaled(of_b, a.period) - scaled(of_a, b.period))
}

/// Whether two objects may ever come close enough to interact.
///
/// Along each endless axis, two steadily moving boxes are close for one interval of time. The
/// objects may meet if those intervals overlap in the future.
fn may_meet(a: &ClassifiedObject, b: &ClassifiedObject, grid: Grid) -> bool {
    let spans = |object| {
        let Rect { left, top, right, bottom } = moving_bounds(object);
        [(left, right), (top, bottom)]
    };
    let mut from = 0.0_f64;
    let mut until = f64::INFINITY;
    let axes = itertools::izip!(
        grid.sides(),
        spans(a),
        spans(b),
        relative_velocity(a.velocity(), b.velocity())
    );
    for (_, a, b, speed) in axes.filter(|(side, ..)| side.is_none()) {
        let gap = |to: i64, from: i64| (i128::from(to) - i128::from(from)) as f64;
        let least = gap(a.0, b.1) - INTERACTION_DISTANCE;
        let most = gap(a.1, b.0) + INTERACTION_DISTANCE;
        // At zero speed these times are infinite, and their signs still give the right interval.
        let first = least / speed as f64;
        let second = most / speed as f64;
        from = from.max(first.min(second));
        until = until.min(first.max(second));
    }
    from <= until && from.is_finite()
}

/// A box that always contains the object, if the box moves at the object's mean speed.
fn moving_bounds(object: &ClassifiedObject) -> Rect {
    let Velocity { dx, dy, .. } = object.velocity();
    object.envelope.hull(object.envelope.offset(-i64::from(dx), -i64::from(dy)))
}
