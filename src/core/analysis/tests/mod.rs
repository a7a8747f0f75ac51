//! Known answers, and properties held against the naive Life.

mod known_answers;
mod properties;
mod single_cells;

use itertools::Itertools;

use super::*;
use crate::grid::{RuleSpec, World};
use crate::library::{self, Entry};

/// A library name or the text of a pattern, then perhaps `@` and a rule with its grid.
fn world(source: &str) -> World {
    let (source, spec) = source.split_once('@').unwrap_or((source, ""));
    let read = || crate::read(source.as_bytes(), None).unwrap().pattern;
    let mut world = library::find(source).unwrap_or_else(read).world;
    if let Ok(RuleSpec { rule, grid }) = spec.parse() {
        world = world.on_grid(grid.unwrap_or(world.grid)).world;
        world.rule = rule;
    }
    world
}

fn identify_within(world: &World, generations: u32) -> Identity {
    let limits = Limits { generations: Some(generations), ..Limits::default() };
    identify_while(world, limits, |_| true).unwrap()
}

fn name(cycle: &Cycle) -> &str {
    cycle.entry.map(Entry::name).or(cycle.apgcode.as_deref()).unwrap_or("?")
}

fn census_text(census: &Census) -> String {
    census.species.iter().map(|it| format!("{} {}", it.objects.len(), name(&it.cycle))).join(", ")
}
