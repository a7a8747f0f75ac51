//! Proves that a world has settled: that the world consists of repeating objects which will never
//! meet, and of which some move apart.
//!
//! A world whose objects all keep their distance, such as one of still lifes, does not count as
//! settled. Such a world repeats as a whole, which [`search`](super::search) reports instead.

use std::iter;

use itertools::{Itertools, iproduct};
use num_integer::lcm;

use crate::analysis::budget::{Result, WorkBudget};
use crate::analysis::objects::classifier::ClassifiedObject;
use crate::analysis::objects::decomposition;
use crate::analysis::objects::trajectory::relative_velocity;
use crate::analysis::populations::{Periodicity, Populations};
use crate::grid::{Grid, World};

/// The longest period of the total population that is worth storing.
const MAX_CONTINUATION_PERIOD: usize = 100_000;

/// The work of testing whether one pair of objects may meet.
pub(super) const WORK_PER_PAIR: usize = 20;

/// The world's objects, if the world has settled into objects with periods up to `horizon`.
pub(in crate::analysis) fn settled_objects(
    budget: &mut WorkBudget,
    world: &World,
    horizon: u32,
) -> Result<Option<Vec<ClassifiedObject>>> {
    let Some(objects) = decomposition::objects_within(budget, world, horizon)? else {
        return Ok(None);
    };
    // Without relative motion the world repeats as a whole, which is a different fate.
    if has_relative_motion(&objects, world.grid)
        && never_interact(budget, &objects, world.grid, horizon)?
    {
        Ok(Some(objects))
    } else {
        Ok(None)
    }
}

/// Whether any two of the objects differ in their velocity along an endless axis. Other axes do not
/// count, because an object that circles a tube comes back.
fn has_relative_motion(objects: &[ClassifiedObject], grid: Grid) -> bool {
    objects.iter().tuple_windows().any(|(first, second)| {
        iter::zip(grid.sides(), relative_velocity(first.velocity(), second.velocity()))
            .any(|(side, velocity)| side.is_none() && velocity != 0)
    })
}

/// Predicts the population of every generation from the objects of the latest one, and returns the
/// generation since which the population has matched that prediction.
///
/// The prediction is also stored in `populations`, unless its period is longer than
/// [`MAX_CONTINUATION_PERIOD`].
pub(in crate::analysis) fn extrapolate(
    populations: &mut Populations,
    objects: &[ClassifiedObject],
) -> u32 {
    let next_generation = populations.counts.len();
    // A cycle lists an object's population in each phase. Many objects have the same cycle.
    let copies_by_cycle = objects.iter().map(|object| &object.stats.populations[..]).counts();
    let predicted = |generation: usize| -> u64 {
        // Every object is in phase 0 in the latest generation, so the phase is
        // `generation - (next_generation - 1)` modulo the period. One period is added so that the
        // subtraction cannot go below zero.
        let phase = |period: usize| (generation + 1 + period - next_generation % period) % period;
        copies_by_cycle
            .iter()
            .map(|(cycle, &copies)| cycle[phase(cycle.len())] * copies as u64)
            .sum()
    };
    let since = populations.matching_since(predicted);
    if let Some(period) = copies_by_cycle.keys().map(|cycle| cycle.len()).try_fold(1, capped_lcm) {
        populations.counts.extend((next_generation..since as usize + period).map(predicted));
        populations.continuation = Some(Periodicity { since, period: period as u32 });
    }
    since
}

/// The least common multiple of two periods, unless that exceeds [`MAX_CONTINUATION_PERIOD`].
fn capped_lcm(first: usize, second: usize) -> Option<usize> {
    let multiple = lcm(first, second);
    (multiple <= MAX_CONTINUATION_PERIOD).then_some(multiple)
}

/// Whether the objects will each behave for ever as they would alone, given that they do so for the
/// next `horizon` generations.
fn never_interact(
    budget: &mut WorkBudget,
    objects: &[ClassifiedObject],
    grid: Grid,
    horizon: u32,
) -> Result<bool> {
    // Objects with the same period and displacement repeat together within the horizon, so only
    // objects of different groups are compared. Sorting makes the work the same on every run.
    let groups = objects
        .iter()
        .into_group_map_by(|object| object.velocity())
        .into_iter()
        .sorted_by_key(|(velocity, _)| (velocity.period, velocity.dx, velocity.dy))
        .collect_vec();
    for ((velocity, group), (other_velocity, other_group)) in groups.iter().tuple_combinations() {
        let keep_their_distance = relative_velocity(*velocity, *other_velocity) == [0, 0];
        let joint_period = lcm(u64::from(velocity.period), other_velocity.period.into());
        if keep_their_distance && joint_period <= horizon.into() {
            // Every arrangement that these groups will ever be in lies within the horizon.
            continue;
        }
        budget.spend(group.len() * other_group.len() * WORK_PER_PAIR)?;
        let mut pairs = iproduct!(group, other_group);
        if pairs.any(|(object, other)| object.trajectory().may_meet(other.trajectory(), grid)) {
            return Ok(false);
        }
    }
    Ok(true)
}
