//! Counts and names what a survey has found.

use std::cmp::Reverse;
use std::rc::Rc;

use itertools::Itertools;

use super::answer::{Census, Species};
use super::lab::{Lab, Result, Work};
use super::portrait::Portrait;
use super::recurrence::Periods;
use super::survey::{Find, Survey};
use super::{names, split};
use crate::grid::{Rect, World};
use crate::rule::Rule;

/// What makes two objects the same sort.
#[derive(PartialEq, Eq, Hash)]
enum Sort<'a> {
    Code(&'a str),
    /// Without a code, only the very same shape.
    Shape(*const Portrait),
}

pub(super) fn of(finds: &[Find], rule: Rule, generation: u32) -> Census {
    let sorts = finds.iter().into_group_map_by(|find| match &find.portrait.cycle.apgcode {
        Some(code) => Sort::Code(code),
        None => Sort::Shape(Rc::as_ptr(&find.portrait)),
    });
    let species = sorts.into_values().map(|mut finds| {
        finds.sort_by_key(|find| (find.bounds.top, find.bounds.left));
        let cycle = names::named(&finds[0].portrait.cycle, rule);
        Species { cycle, objects: finds.into_iter().map(Find::object).collect() }
    });
    let rank = |Species { cycle, objects }: &Species| {
        let (name, Rect { top, left, .. }) = (cycle.name(), objects[0].bounds);
        (Reverse(objects.len()), name.is_none(), name, cycle.apgcode.clone(), top, left)
    };
    Census { generation, species: species.sorted_by_cached_key(rank).collect(), is_split: true }
}

/// The census of a world that repeats as the `whole` shows.
pub(super) fn of_cycle(
    lab: &mut Lab,
    world: &World,
    whole: Portrait,
    generation: u32,
    allowance: Work,
) -> Result<Census> {
    let (velocity, envelope) = (whole.cycle.velocity, whole.envelope);
    let bounds = world.bounds().unwrap_or(envelope);
    let whole = vec![Find { portrait: Rc::new(whole), bounds, envelope }];
    let finds = lab.within(allowance, |lab| match &split::for_ever(lab, world, velocity)?[..] {
        [_] if !world.grid.is_joined() => Ok(Some(whole.clone())),
        parts => Survey::new(world, Periods::Dividing(velocity.period)).all(lab, parts),
    })?;
    Ok(Census { is_split: finds.is_some(), ..of(&finds.unwrap_or(whole), world.rule, generation) })
}
