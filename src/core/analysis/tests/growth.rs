//! Guns, puffers, growth that is only observed, and worlds that never repeat as a whole.

use super::*;
use crate::engine::Engine;
use crate::grid::{Point, Transform, Velocity};

/// A pattern that grows steadily for thousands of generations and then shrinks.
const SAWTOOTH_177: &str = "\
    59b2o$59b2o3$56b2o$56b2o8b2o$7b2o57bo$7b2o50b2o6bo$59b2o5b2o2$10b2o54b2o$2o8b2o55bo$bo61bo$o6b2o\
    53bo3bo$2o5b2o55b2o2$2o$o$4bo43b3o$bo3bo41bo2bo$2b2o43bo3bo$46b2obobo$46b2ob2o$47b3o$17b3o$17bo2\
    bo$16bo3bo29b2o$16bobob2o27bo2bo$17b2ob2o25b5o$18b3o25b2ob3o$46b3o$47bobo$16b2o22bo7b2o$15bo2bo1\
    0bo8b3o$16b5o8bobo5bo$16b3ob2o7b2o6b2o$19b3o$18bobo$18b2o15bo$34bobo$29bo3bo3bo$27b2o5b3o$28b2o2\
    b2o3b2o11$7b4o24b2o$5b2o4b2o22b2o$5b2o5bo$7b2obobo$12bo9bo4bo$8bo3bo7b2ob4ob2o$8bo4bo8bo4bo$10b3\
    o3bo$10b2o4bo$16b2o$18bo$18b3o3$21bo$20bob5o$19b2o5bo$19b2o3bo2bo$27bo$21b2obo2bo$24bo2bo$25b2o$\
    25b2o!";

fn growth_of(identity: &Identity) -> Growth {
    let Fate::Grows(growth) = identity.fate else { panic!("{:?}", identity.fate) };
    growth
}

/// Two worlds side by side, with the top left of the second this far from that of the first.
fn together(first: &World, second: &World, dx: i64, dy: i64) -> World {
    let [from, to] = [second, first].map(|world| world.bounds().unwrap().top_left());
    let mut both = first.clone();
    both.paste(second, Point::new(to.x + dx - from.x, to.y + dy - from.y));
    both
}

#[test]
fn a_gun_or_a_puffer_is_proved_with_its_output() {
    for (name, period, output) in [
        ("gosper-glider-gun", 30, "1 glider"),
        ("simkin-glider-gun", 120, "1 glider"),
        ("space-rake", 20, "1 glider"),
        ("block-laying-switch-engine", 288, "8 block"),
    ] {
        let identity = identify(&world(name)).unwrap();
        let growth = growth_of(&identity);
        assert_eq!((growth.is_proved, growth.period), (true, period), "{name}");
        assert_eq!(census_text(identity.output.as_ref().unwrap()), output, "{name}");
        let mut engine = Engine::new(&world(name));
        engine.advance(1 << 20).unwrap();
        assert_eq!(identity.live_after(1 << 20), Some(engine.world().live()), "{name}");
    }
}

#[test]
fn a_sawtooth_does_not_grow() {
    assert!(matches!(identify_within(&world(SAWTOOTH_177), 12_000).fate, Fate::Unknown));
}

#[test]
fn a_gun_that_will_hit_something_far_away_is_no_gun_yet() {
    let gun = world("gosper-glider-gun");
    for distance in [2000, 2007] {
        let aimed = together(&gun, &world("pond"), distance + 14, distance);
        assert!(matches!(identify_within(&aimed, 3000).fate, Fate::Unknown));
    }
    let missed = together(&gun, &world("pond"), 600, 400);
    assert!(growth_of(&identify_within(&missed, 3000)).is_proved);
}

#[test]
fn two_sources_are_observed_far_ahead_but_not_proved() {
    let both = together(&world("gosper-glider-gun"), &world("space-rake"), 200, -300);
    let growth = growth_of(&identify(&both).unwrap());
    assert_eq!((growth.is_proved, growth.period, growth.seen_until), (false, 60, 1 << 30));
}

#[test]
fn spaceships_with_loose_sparks_drift_apart_in_every_phase() {
    let mut ships = Engine::new(&world("bo2bo18b2o$o21b4o$o3bo17b2ob2o$4o20b2o!"));
    for _ in 0..4 {
        let fate = identify(&ships.world()).unwrap().fate;
        assert!(matches!(fate, Fate::Settles { since: 0, .. }), "{fate:?}");
        assert_eq!(census_text(fate.census().unwrap()), "2 lightweight-spaceship");
        ships.advance(1).unwrap();
    }
    let glider = world("bo$2bo$3o!");
    for transform in [Transform::FlipX, Transform::Clockwise] {
        let engine = world("schick-engine");
        let engine = engine.transformed(transform, engine.bounds().unwrap());
        let fate = identify(&together(&engine, &glider, 60, 60)).unwrap().fate;
        assert_eq!(census_text(fate.census().unwrap()), "1 glider, 1 schick-engine");
    }
}

#[test]
fn oscillators_without_a_common_period_in_reach_are_still_counted() {
    let names = ["twin-bees-shuttle", "queen-bee-shuttle", "figure-eight", "tumbler", "blinker"];
    let all = (1..)
        .zip(names)
        .fold(world("block"), |all, (nth, name)| together(&all, &world(name), 50 * nth, 0));
    let fate = identify_within(&all, 2500).fate;
    assert!(matches!(fate, Fate::Settles { since: 0, .. }), "{fate:?}");
    assert_eq!(
        census_text(fate.census().unwrap()),
        "1 blinker, 1 block, 1 figure-eight, 1 queen-bee-shuttle, 1 tumbler, 1 twin-bees-shuttle"
    );
}

#[test]
fn a_hexagonal_object_has_one_code_in_all_twelve_orientations() {
    let fate = identify(&world("x = 21, y = 2, rule = B2/S34H\n2o8bo9bo$11bo8bo!")).unwrap().fate;
    let [species] = &fate.census().unwrap().species[..] else { panic!("{fate:?}") };
    assert_eq!((species.cycle.apgcode.as_deref(), species.count()), (Some("xp2_3"), 3));
}

#[test]
fn an_oblique_speed_is_reduced() {
    assert_eq!(Velocity { period: 144, dx: 24, dy: -48 }.to_string(), "(2,1)c/6 oblique");
}
