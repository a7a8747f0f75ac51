//! Groups classified objects into species, and counts and names them.

use std::cmp::Reverse;
use std::rc::Rc;

use itertools::Itertools;

use super::classifier::{ClassifiedObject, ObjectClassifier};
use super::cycle_stats::CycleStats;
use super::recurrence::CandidatePeriods;
use super::{recognition, split};
use crate::analysis::budget::{Result, WorkBudget, WorkUnits};
use crate::analysis::identity::{Census, Species};
use crate::grid::{Rect, World};

/// What two objects of the same species have in common.
#[derive(PartialEq, Eq, Hash)]
enum SpeciesKey<'a> {
    /// The apgcode.
    Code(&'a str),
    /// The address of the statistics of an object with no apgcode.
    ///
    /// [`ObjectClassifier`] gives the same `Rc` to all parts of identical shape that behave as on
    /// the plane, so equal addresses mean equal shapes. A part that depends on an edge has an `Rc`
    /// of its own, and so is a species of its own.
    SharedStats(*const CycleStats),
}

/// The census of the objects of `world`. Species are sorted by count, then by name and apgcode.
pub(in crate::analysis) fn from_objects(
    objects: &[ClassifiedObject],
    world: &World,
    generation: u32,
) -> Census {
    let groups = objects.iter().into_group_map_by(|object| match &object.stats.cycle.apgcode {
        Some(code) => SpeciesKey::Code(code),
        None => SpeciesKey::SharedStats(Rc::as_ptr(&object.stats)),
    });
    let species = groups.into_values().map(|mut objects| {
        objects.sort_by_key(|object| (object.bounds.top, object.bounds.left));
        let cycle = recognition::with_name(&objects[0].stats.cycle, world.rule);
        Species { cycle, objects: objects.into_iter().map(ClassifiedObject::object).collect() }
    });
    let sort_key = |Species { cycle, objects }: &Species| {
        let name = cycle.name();
        let Rect { top, left, .. } = objects[0].bounds;
        (Reverse(objects.len()), name.is_none(), name, cycle.apgcode.clone(), top, left)
    };
    Census {
        generation,
        species: species.sorted_by_cached_key(sort_key).collect(),
        is_split: true,
        world: world.clone(),
    }
}

/// The census of a world that repeats, with `stats` as the statistics of its cycle.
///
/// If splitting the world takes more work than `allowance`, the world counts as one object.
pub(in crate::analysis) fn from_cycle(
    budget: &mut WorkBudget,
    world: &World,
    stats: CycleStats,
    generation: u32,
    allowance: WorkUnits,
) -> Result<Census> {
    let velocity = stats.cycle.velocity;
    let envelope = stats.envelope;
    let bounds = world.bounds().unwrap_or(envelope);
    let unsplit = vec![ClassifiedObject { stats: Rc::new(stats), bounds, envelope }];
    let objects = budget.with_allowance(allowance, |budget| {
        let parts = split::parts_of_cycle(budget, world, velocity)?;
        // A single part is the whole, unless joined edges make its own period shorter.
        if parts.len() == 1 && !world.grid.is_joined() {
            return Ok(Some(unsplit.clone()));
        }
        ObjectClassifier::new(world, CandidatePeriods::Dividing(velocity.period))
            .classify_all(budget, &parts)
    })?;
    let is_split = objects.is_some();
    Ok(Census { is_split, ..from_objects(&objects.unwrap_or(unsplit), world, generation) })
}
