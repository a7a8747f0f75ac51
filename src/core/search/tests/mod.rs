//! Tests of the searches, and the helpers that they share.

mod parent;
mod periodic;
mod placement;
mod soups;

use proptest::prelude::*;

use super::*;
use crate::grid::{Point, Rect, Symmetry, World};
use crate::rule::Rule;
use crate::testing::{Oracle, OracleGrid, any_rule, seeded_config};

/// A library pattern, or the pattern in a text.
fn world(source: &str) -> World {
    let read = || crate::read(source.as_bytes(), None).unwrap().pattern;
    crate::library::find(source).unwrap_or_else(read).world
}

/// Random rules, of which a quarter are Life.
fn life_or_any_rule() -> impl Strategy<Value = Rule> {
    prop_oneof![1 => Just(Rule::default()), 3 => any_rule()]
}

/// The oracle for a world on the endless plane.
fn oracle_of(world: &World) -> Oracle {
    let World { rule, generation, .. } = *world;
    let cells = world.live_cells().collect();
    Oracle { cells, rule, grid: OracleGrid::ENDLESS, generation, wall_hit: None }
}
