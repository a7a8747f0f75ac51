//! Tests of the analysis, and the helpers that they share.

mod anatomy;
mod families;
mod growth;
mod known_answers;
mod properties;
mod single_cells;

use itertools::Itertools;

use super::*;
use crate::grid::{RuleSpec, World};
use crate::library::{self, LibraryEntry};

/// Builds a world from a library name or a pattern's text. An `@` may follow, with a rule and its
/// grid.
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

/// Identifies a world, searching at most this many generations.
fn identify_within(world: &World, generations: u32) -> Identity {
    let limits = Limits { generations: Some(generations), ..Limits::default() };
    identify_while(world, limits, |_| true).unwrap()
}

/// The cycle's library name, or else its apgcode, or else `?`.
fn name(cycle: &Cycle) -> &str {
    cycle.entry.map(LibraryEntry::name).or(cycle.apgcode.as_deref()).unwrap_or("?")
}

/// A census in the form `8 block, 6 glider`.
fn census_text(census: &Census) -> String {
    census
        .species
        .iter()
        .map(|species| format!("{} {}", species.objects.len(), name(&species.cycle)))
        .join(", ")
}
