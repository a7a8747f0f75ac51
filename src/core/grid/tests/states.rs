//! Checks the states of a world, and every edit of them, against a plain map.

use itertools::Itertools;
use proptest::prelude::*;

use crate::grid::*;
use crate::rule::Rule;
use crate::testing::{
    StateMap, StateOracle, any_notated_rule, any_state_oracle, seeded_config, states_of,
};

fn any_world() -> impl Strategy<Value = StateOracle> {
    any_state_oracle(prop_oneof![4 => any_notated_rule(), 1 => Just(Rule::default())])
}

fn any_area() -> impl Strategy<Value = Rect> {
    let point = || (-40..40_i64, -40..40_i64).prop_map(|(x, y)| Point::new(x, y));
    (point(), point()).prop_map(|(a, b)| Rect::spanning(a, b))
}

/// Checks that `world` has these cells, in the one form that compares equal.
fn check(world: &World, oracle: &StateOracle, mut cells: StateMap) -> Result<(), TestCaseError> {
    cells.retain(|&cell, state| *state != 0 && world.grid.limits().contains(cell));
    prop_assert_eq!(&states_of(world), &cells);
    let expected = StateOracle { cells, rule: world.rule, ..oracle.clone() }.world();
    prop_assert!(*world == expected);
    Ok(())
}

/// The state that a cell gets when its rule changes.
fn converted(state: u8, from: Rule, to: Rule) -> u8 {
    match (u16::from(state) < to.states(), from.is_live(state), to.has_marks()) {
        (true, ..) => state,
        (false, false, _) => 0,
        (false, true, true) => 1,
        (false, true, false) => to.last_state(),
    }
}

proptest! {
    #![proptest_config(seeded_config(100))]

    #[test]
    fn counts_and_bounds_follow_the_states(oracle in any_world()) {
        let world = oracle.world();
        prop_assert_eq!(&states_of(&world), &oracle.cells);
        let live = || oracle.cells.iter().filter(|(_, state)| world.rule.is_live(**state));
        prop_assert_eq!(world.live(), live().count() as u128);
        prop_assert_eq!(world.bounds(), Rect::bounding(live().map(|(&cell, _)| cell)));
        prop_assert_eq!(world.occupied_bounds(), Rect::bounding(oracle.cells.keys().copied()));
        prop_assert_eq!(world.is_empty(), oracle.cells.is_empty());

        let counts = oracle.cells.values().copied().counts().into_iter().sorted();
        prop_assert_eq!(world.state_counts(), counts.map(|(state, count)| (state, count as u128)).collect_vec());
        for (state, count) in world.state_counts() {
            prop_assert_eq!(world.only_state(state).state_counts(), [(state, count)]);
        }
    }

    #[test]
    fn an_area_is_cropped_and_filled_in_every_state(oracle in any_world(), area in any_area(), pick: u8) {
        let mut world = oracle.world();
        let mut inside = oracle.cells.clone();
        inside.retain(|&cell, _| area.contains(cell));
        check(&world.cropped(area), &oracle, inside)?;

        let state = (u16::from(pick) % world.rule.states()) as u8;
        world.set_area(area, state);
        let mut filled = oracle.cells.clone();
        filled.extend(Cells::solid(area).points().map(|cell| (cell, state)));
        check(&world, &oracle, filled)?;
    }

    #[test]
    fn pasting_replaces_what_lies_under_the_other_cells(oracle in any_world(), other in any_world(), dx in -9..9_i64) {
        let mut world = oracle.world();
        world.paste(&other.world(), Point::new(dx, 3));
        let pasted = other.cells.iter().map(|(cell, &state)| (cell.offset(dx, 3), converted(state, other.rule, oracle.rule)));
        let mut cells = oracle.cells.clone();
        cells.extend(pasted.filter(|&(_, state)| state != 0));
        check(&world, &oracle, cells)?;
    }

    #[test]
    fn a_new_rule_keeps_the_states_that_it_has(oracle in any_world(), other in any_world()) {
        let mut world = oracle.world();
        world.set_rule(other.rule);
        let cells = oracle.cells.iter().map(|(&cell, &state)| (cell, converted(state, oracle.rule, other.rule)));
        check(&world, &oracle, cells.collect())?;
    }
}

#[test]
fn a_state_that_the_rule_lacks_is_ignored() {
    let mut world = World::default();
    world.set_state(Point::default(), 2);
    world.set_area(Rect::centred(3, 3), 2);
    assert!(world.is_empty());
}

#[test]
fn erasing_the_last_mark_leaves_an_empty_world() {
    let mut world = World::default();
    world.set_rule("LifeHistory".parse().unwrap());
    let empty = world.clone();
    world.set_state(Point::new(900, 0), 4);
    assert_eq!((world.live(), world.is_empty()), (0, false));
    world.set(Point::new(900, 0), false);
    assert_eq!(world, empty);
}
