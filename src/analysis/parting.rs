//! Proves that objects will never meet.

use itertools::{Itertools, iproduct};
use num_integer::lcm;

use super::lab::{Lab, Result};
use super::survey::Find;
use crate::grid::{Grid, Rect};
use crate::library::Velocity;

/// Cells further apart than this have no neighbour in common. The half is for rounding.
const REACH: f64 = 2.5;

/// Whether these objects go on for ever as each would alone, given that they have for `checked`
/// generations.
pub(super) fn is_final(lab: &mut Lab, finds: &[Find], grid: Grid, checked: u32) -> Result<bool> {
    let fleets = finds.iter().into_group_map_by(|find| find.velocity());
    let fleets =
        fleets.into_iter().sorted_by_key(|(it, _)| (it.period, it.dx, it.dy)).collect_vec();
    for ((a, these), (b, those)) in fleets.iter().tuple_combinations() {
        // Objects that keep their distance have been through every pair of their phases.
        if keep_pace(*a, *b) && lcm(u64::from(a.period), b.period.into()) <= checked.into() {
            continue;
        }
        lab.spend(these.len() * those.len() * 20)?;
        if iproduct!(these, those).any(|(a, b)| may_meet(a, b, grid)) {
            return Ok(false);
        }
    }
    Ok(true)
}

pub(super) fn keep_pace(a: Velocity, b: Velocity) -> bool {
    gaining(a, b) == [0, 0]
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
