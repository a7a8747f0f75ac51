//! Identification and forecasts under the rules with more states or a longer reach.

use proptest::prelude::*;

use super::*;
use crate::grid::{Point, Rect, Velocity};
use crate::rule::MarkedRule;
use crate::testing::{
    StateOracle, any_larger_oracle, any_notated_rule, any_state_oracle, any_tree_rule,
    seeded_config, states_of,
};

/// A world from rows of digits, each of which is a state.
fn states(rule: &str, rows: &[&str]) -> World {
    let RuleSpec { rule, grid } = rule.parse().unwrap();
    let mut world = World { rule, ..World::new(grid.unwrap_or_default()) };
    for (row, y) in rows.iter().zip(0..) {
        for (digit, x) in row.chars().zip(0..) {
            world.set_state(Point::new(x, y), digit.to_digit(10).unwrap() as u8);
        }
    }
    world
}

/// The generation from which a world repeats, with its period and displacement.
fn repetition(world: &World) -> (u32, u32, i32, i32) {
    let Fate::Repeats { since, cycle, .. } = identify(world).unwrap().fate else { panic!() };
    let Velocity { period, dx, dy } = cycle.velocity;
    (since, period, dx, dy)
}

#[test]
fn every_family_gets_a_period_and_a_displacement() {
    assert_eq!(repetition(&states("/2/3", &["11", "22"])), (0, 1, 0, -1));
    assert_eq!(repetition(&states("/2/3:T9,9", &["21", "21"])), (0, 1, 1, 0));
    assert_eq!(repetition(&states("/2/3", &["0010", "1220", "0221", "0100"])), (0, 3, 0, 0));
    assert_eq!(repetition(&world("glider@R1,C0,M1,S3..4,B3..3,NM")), (0, 4, 1, 1));
    // Each cell is born two cells to the right of its parent, which is faster than Life's light.
    assert_eq!(repetition(&states("R2,C2,S,B1,N@002000", &["1"])), (0, 1, 2, 0));
}

#[test]
fn a_world_whose_cells_stay_but_whose_states_change_is_no_still_life() {
    assert_eq!(repetition(&states("LifeInvestigator", &["6"])), (0, 2, 0, 0));
    let fate = identify(&states("/2/9", &["1"])).unwrap().fate;
    assert!(matches!(fate, Fate::Dies { since: 8 }), "{fate:?}");
}

#[test]
fn marks_change_nothing_in_the_answer() {
    for rule in ["LifeHistory", "LifeSuper"] {
        let mut marked = world(&format!("r-pentomino@{rule}"));
        marked.set_state(Point::new(1, 1), 5);
        marked.set_area(Rect::spanning(Point::new(5, 5), Point::new(9, 9)), 4);
        let identity = identify(&marked).unwrap();
        assert_eq!((identity.name(), identity.fate.since()), (Some("r-pentomino"), Some(1103)));
        assert!(census_text(identity.fate.census().unwrap()).starts_with("8 block, 6 glider"));
    }
}

#[test]
fn a_wall_counts_only_if_life_reaches_it() {
    let with_wall = |source: &str, corner: i64| {
        let mut walled = world(&format!("{source}@LifeHistory"));
        let wall = Rect::spanning(Point::new(corner - 20, corner), Point::new(corner + 40, corner));
        walled.set_area(wall, MarkedRule::WALL);
        identify(&walled).unwrap().fate
    };
    assert_eq!(with_wall("glider", -30).cycle().map(name), Some("glider"));
    assert!(with_wall("glider", 30).velocity().is_none_or(|velocity| !velocity.is_moving()));
    assert!(matches!(with_wall("gosper-glider-gun", -30), Fate::Grows(_)));
    let stopped = with_wall("gosper-glider-gun", 30);
    assert!(stopped.cycle().is_some_and(|cycle| cycle.velocity.period % 30 == 0), "{stopped:?}");
}

fn any_family() -> impl Strategy<Value = StateOracle> {
    prop_oneof![
        any_state_oracle(any_notated_rule()),
        any_state_oracle(any_tree_rule()),
        any_larger_oracle()
    ]
}

proptest! {
    #![proptest_config(seeded_config(120))]

    #[test]
    fn forecasts_agree_with_the_oracle(mut oracle in any_family(), dx in -3..3_i64, dy in -3..3_i64) {
        let world = oracle.world();
        let limits = world.grid.limits();
        let first = world.occupied_cells().points().next().unwrap_or_default();
        let cell = limits.nearest(first.offset(dx, dy));
        prop_assert_eq!(CellForecast::of(&world, cell).next_state, oracle.next_state(cell));

        let area = Rect::spanning(cell.offset(-4, -2), cell.offset(3, 9));
        let next = next_generation_in(&world, area).unwrap();
        oracle.step();
        oracle.cells.retain(|&cell, _| area.contains(cell));
        prop_assert_eq!(states_of(&next), oracle.cells);
    }

    #[test]
    fn a_period_that_is_found_is_real(oracle in any_family()) {
        let world = oracle.world();
        if let Fate::Repeats { since, cycle, .. } = identify_within(&world, 12).fate {
            let Velocity { period, dx, dy } = cycle.velocity;
            let mut engine = crate::Engine::new(&world);
            let [first, later] = [since, period].map(|generations| {
                engine.advance(generations.into()).unwrap();
                engine.world()
            });
            prop_assert_eq!(first.live(), later.live());
            for cell in first.live_cells() {
                let moved = world.grid.moved(cell, Point::new(dx.into(), dy.into()));
                prop_assert!(later.get(moved));
                prop_assert!(world.rule.has_marks() || later.state(moved) == first.state(cell));
            }
        }
    }
}
