//! Proves that a world has settled: that it is all objects, which will never meet.

use std::iter;

use itertools::{Itertools, iproduct};
use num_integer::lcm;

use super::lab::{Lab, Result};
use super::populations::{Populations, Rhythm};
use super::recurrence::Periods;
use super::split;
use super::survey::{Find, Survey};
use crate::grid::{Grid, Rect, Velocity, World};

/// Cells further apart than this have no neighbour in common. The half is for rounding.
const REACH: f64 = 2.5;

/// A longer period of the population is not worth writing out.
const LONGEST_SEQUEL: usize = 100_000;

/// Its objects, if it has settled into some with periods up to `horizon` that drift apart.
pub(super) fn objects(lab: &mut Lab, world: &World, horizon: u32) -> Result<Option<Vec<Find>>> {
    let parts = split::over(lab, world, horizon)?;
    let Some(finds) = Survey::new(world, Periods::UpTo(horizon)).all(lab, &parts)? else {
        return Ok(None);
    };
    // Going round a tube is no way to leave.
    let parts_ways = |(a, b)| {
        iter::zip(world.grid.sides(), gaining(a, b)).any(|(side, gain)| side.is_none() && gain != 0)
    };
    let drifts_apart = finds.iter().map(Find::velocity).tuple_windows().any(parts_ways);
    Ok((drifts_apart && is_final(lab, &finds, world.grid, horizon)?).then_some(finds))
}

/// The objects of the latest generation say what the population will be for ever. Returns the
/// generation since which it has been just that.
pub(super) fn foretell(populations: &mut Populations, finds: &[Find]) -> u32 {
    let next = populations.counts.len();
    let phases = finds.iter().map(|find| &find.portrait.populations[..]).counts();
    let expected = |at: usize| -> u64 {
        let phase = |period: usize| (at + 1 + period - next % period) % period;
        phases.iter().map(|(counts, &many)| counts[phase(counts.len())] * many as u64).sum()
    };
    let since = populations.agree_since(expected);
    let common = |period, counts: &&[u64]| {
        Some(lcm(period, counts.len())).filter(|&it| it <= LONGEST_SEQUEL)
    };
    if let Some(period) = phases.keys().try_fold(1, common) {
        populations.counts.extend((next..since as usize + period).map(expected));
        populations.sequel = Some(Rhythm { since, period: period as u32 });
    }
    since
}

/// Whether these objects go on for ever as each would alone, given that they have for `checked`
/// generations.
fn is_final(lab: &mut Lab, finds: &[Find], grid: Grid, checked: u32) -> Result<bool> {
    let fleets = finds.iter().into_group_map_by(|find| find.velocity());
    let fleets =
        fleets.into_iter().sorted_by_key(|(it, _)| (it.period, it.dx, it.dy)).collect_vec();
    for ((a, these), (b, those)) in fleets.iter().tuple_combinations() {
        // Objects that keep their distance have been through every pair of their phases.
        if gaining(*a, *b) == [0, 0] && lcm(u64::from(a.period), b.period.into()) <= checked.into()
        {
            continue;
        }
        lab.spend(these.len() * those.len() * 20)?;
        if iproduct!(these, those).any(|(a, b)| may_meet(a, b, grid)) {
            return Ok(false);
        }
    }
    Ok(true)
}

/// How far `b` gains on `a` across and down, in the product of their periods.
fn gaining(a: Velocity, b: Velocity) -> [i128; 2] {
    let scaled = |cells: i32, period: u32| i128::from(cells) * i128::from(period);
    [(a.dx, b.dx), (a.dy, b.dy)].map(|(of_a, of_b)| scaled(of_b, a.period) - scaled(of_a, b.period))
}

/// Along each endless axis, two boxes that move steadily are in reach for one stretch of time.
fn may_meet(a: &Find, b: &Find, grid: Grid) -> bool {
    let spans = |find| {
        let Rect { left, top, right, bottom } = steady_box(find);
        [(left, right), (top, bottom)]
    };
    let (mut from, mut until) = (0.0_f64, f64::INFINITY);
    let axes =
        itertools::izip!(grid.sides(), spans(a), spans(b), gaining(a.velocity(), b.velocity()));
    for (_, a, b, speed) in axes.filter(|(side, ..)| side.is_none()) {
        let gap = |to: i64, from: i64| (i128::from(to) - i128::from(from)) as f64;
        let (least, most) = (gap(a.0, b.1) - REACH, gap(a.1, b.0) + REACH);
        // With no speed these are infinite, and their signs still say all.
        let (first, second) = (least / speed as f64, most / speed as f64);
        (from, until) = (from.max(first.min(second)), until.min(first.max(second)));
    }
    from <= until && from.is_finite()
}

/// A box that always holds the object, if it moves at the object's mean speed.
fn steady_box(find: &Find) -> Rect {
    let Velocity { dx, dy, .. } = find.velocity();
    find.envelope.hull(find.envelope.offset(-i64::from(dx), -i64::from(dy)))
}
