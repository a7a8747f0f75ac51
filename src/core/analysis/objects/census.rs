//! Counts and names what a survey has found.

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
use crate::rule::Rule;

/// What makes two objects the same sort.
#[derive(PartialEq, Eq, Hash)]
enum SpeciesKey<'a> {
    Code(&'a str),
    /// Without a code, only the very same shape.
    Shape(*const CycleStats),
}

pub(in crate::analysis) fn from_objects(
    objects: &[ClassifiedObject],
    rule: Rule,
    generation: u32,
) -> Census {
    let groups = objects.iter().into_group_map_by(|object| match &object.stats.cycle.apgcode {
        Some(code) => SpeciesKey::Code(code),
        None => SpeciesKey::Shape(Rc::as_ptr(&object.stats)),
    });
    let species = groups.into_values().map(|mut objects| {
        objects.sort_by_key(|object| (object.bounds.top, object.bounds.left));
        let cycle = recognition::with_name(&objects[0].stats.cycle, rule);
        Species { cycle, objects: objects.into_iter().map(ClassifiedObject::object).collect() }
    });
    let rank = |Species { cycle, objects }: &Species| {
        let (name, Rect { top, left, .. }) = (cycle.name(), objects[0].bounds);
        (Reverse(objects.len()), name.is_none(), name, cycle.apgcode.clone(), top, left)
    };
    Census { generation, species: species.sorted_by_cached_key(rank).collect(), is_split: true }
}

/// The census of a world that repeats as the `whole` shows.
pub(in crate::analysis) fn from_cycle(
    budget: &mut WorkBudget,
    world: &World,
    whole: CycleStats,
    generation: u32,
    allowance: WorkUnits,
) -> Result<Census> {
    let (velocity, envelope) = (whole.cycle.velocity, whole.envelope);
    let bounds = world.bounds().unwrap_or(envelope);
    let whole = vec![ClassifiedObject { stats: Rc::new(whole), bounds, envelope }];
    let objects = budget.with_allowance(allowance, |budget| {
        match &split::parts_of_cycle(budget, world, velocity)?[..] {
            [_] if !world.grid.is_joined() => Ok(Some(whole.clone())),
            parts => ObjectClassifier::new(world, CandidatePeriods::Dividing(velocity.period))
                .classify_all(budget, parts),
        }
    })?;
    Ok(Census {
        is_split: objects.is_some(),
        ..from_objects(&objects.unwrap_or(whole), world.rule, generation)
    })
}
