//! Identification of patterns whose fates are known.

use super::*;
use crate::analysis::budget::WorkBudget;
use crate::analysis::objects::recognition;
use crate::analysis::simulation::metered_run::MeteredRun;
use crate::engine::{Engine, EngineError};
use crate::grid::{Point, Rect, Transform, Velocity};
use crate::library::Behaviour;

fn fate(source: &str) -> Fate {
    identify(&world(source)).unwrap().fate
}

fn census(source: &str) -> String {
    census_text(fate(source).census().unwrap())
}

/// The first generation to repeat, the period and the displacement.
fn motion(world: &World) -> (u32, u32, i32, i32) {
    let fate = identify(world).unwrap().fate;
    let Velocity { period, dx, dy } = fate.cycle().unwrap().velocity;
    (fate.since().unwrap(), period, dx, dy)
}

fn later(world: &World, generations: u128) -> World {
    let mut engine = Engine::new(world);
    engine.advance(generations).unwrap();
    engine.world()
}

#[test]
fn methuselahs_settle_into_their_known_ash() {
    assert!(matches!(fate("r-pentomino"), Fate::Settles { since: 1103, .. }));
    assert_eq!(
        census("r-pentomino"),
        "8 block, 6 glider, 4 beehive, 4 blinker, 1 boat, 1 loaf, 1 ship"
    );
    assert!(matches!(fate("acorn"), Fate::Settles { since: 5206, .. }));
    assert!(census("acorn").starts_with("41 blinker, 34 block, 30 beehive, 13 glider"));
    assert!(matches!(fate("diehard"), Fate::Dies { since: 130 }));
}

#[test]
fn a_pulsar_has_its_published_figures() {
    let cycle = fate("pulsar").cycle().unwrap().clone();
    assert_eq!(cycle.apgcode.unwrap(), "xp3_co9nas0san9oczgoldlo0oldlogz1047210127401");
    assert_eq!((cycle.live_min, cycle.live_max), (48, 72));
    assert_eq!(format!("{:.2} {:.2}", cycle.heat, cycle.volatility.unwrap()), "42.67 0.73");
}

#[test]
fn objects_that_stand_alone_count_apart() {
    assert_eq!(census("traffic-light"), "4 blinker");
    assert_eq!(census("2ob2o$2ob2o!"), "2 block");
    assert_eq!(census("honey-farm"), "4 beehive");
    for whole in
        ["pulsar", "aircraft-carrier", "beacon", "queen-bee-shuttle", "snark-loop", "coe-ship"]
    {
        assert_eq!(census(whole), format!("1 {whole}"));
    }
    // A table needs the block that it stands on, and the second block needs nothing.
    assert_eq!(census("o2bo$4o2$2o$2o2$2o$2o!"), "1 block, 1 xs10_32qr");
}

#[test]
fn the_library_is_recognised_in_any_phase_and_orientation() {
    for entry in library::entries().iter().filter(|entry| entry.behaviour().repeats()) {
        let world = later(&entry.pattern().world, 5);
        let transformed = world.transformed(Transform::Clockwise, world.bounds().unwrap());
        let fate = identify(&transformed).unwrap().fate;
        assert_eq!(name(fate.cycle().unwrap()), entry.name());
        assert_eq!(fate.velocity().map(|velocity| velocity.period), entry.behaviour().period());
    }
    for (source, generations) in [("gosper-glider-gun", 77), ("puffer-1", 9), ("acorn", 0)] {
        let world = later(&world(source), generations);
        let transformed = world.transformed(Transform::FlipX, world.bounds().unwrap());
        assert_eq!(identify_within(&transformed, 2000).entry.map(LibraryEntry::name), Some(source));
    }
}

#[test]
fn a_gun_and_a_growing_pattern_of_the_same_period_both_keep_their_names() {
    for source in ["p144-gun", "one-line-infinite-growth"] {
        assert_eq!(identify_within(&later(&world(source), 5), 4000).name(), Some(source));
    }
}

#[test]
fn library_lifespans_match_the_identified_fates() {
    for entry in library::entries() {
        if let Some(lifespan @ ..6000) = entry.behaviour().lifespan() {
            let identity = identify(&entry.pattern().world).unwrap();
            let dies = matches!(entry.behaviour(), Behaviour::Dies(_));
            assert_eq!(matches!(identity.fate, Fate::Dies { .. }), dies, "{}", entry.name());
            assert_eq!(identity.fate.since(), Some(lifespan), "{}", entry.name());
        }
    }
}

#[test]
fn guns_and_puffers_grow_and_a_breeder_is_unknown() {
    for (source, period, gains, shift) in [
        ("gosper-glider-gun", 30, (5, 5), (0, 0)),
        // This gun's spaceships swell and shrink in step, so its phases gain different amounts.
        ("p44-mwss-gun", 44, (11, 15), (0, 0)),
        ("space-rake", 20, (5, 5), (10, 0)),
    ] {
        let identity = identify_within(&world(source), 1000);
        let Fate::Grows(growth) = identity.fate else { panic!("{source}") };
        assert_eq!((growth.gain_min, growth.gain_max), gains);
        assert_eq!(growth.source, Some(Velocity { period, dx: shift.0, dy: shift.1 }));
        assert_eq!(identity.live_after(54_321), Some(later(&world(source), 54_321).live()));
    }
    assert!(matches!(identify_within(&world("breeder-1"), 1500).fate, Fate::Unknown));
}

#[test]
fn a_pending_collision_rules_out_settling_and_growth() {
    let mut crash = world("glider");
    crash.paste(&world("block"), Point::new(1000, 1001));
    assert!(matches!(identify_within(&crash, 3000).fate, Fate::Unknown));
    assert!(identify(&crash).unwrap().fate.since().unwrap() > 3900);

    let mut miss = world("glider");
    miss.paste(&world("block"), Point::new(1000, 1020));
    assert!(matches!(identify_within(&miss, 100).fate, Fate::Settles { since: 0, .. }));

    let mut aimed = world("gosper-glider-gun");
    aimed.paste(&world("block"), Point::new(1023, 1010));
    assert!(matches!(identify_within(&aimed, 3000).fate, Fate::Unknown));
}

#[test]
fn a_glider_is_a_spaceship_wherever_the_grid_lets_it_go_on() {
    for grid in ["T8,9", "T5,5", "T1000,999", "T12+3,10", "T0,7"] {
        let start = world(&format!("glider@B3/S23:{grid}"));
        for generations in (0..40).step_by(3) {
            let world = later(&start, generations);
            assert_eq!(motion(&world), (0, 4, 1, 1), "{grid} at {generations}");
            assert_eq!(name(identify(&world).unwrap().fate.cycle().unwrap()), "glider");
        }
    }
    assert_eq!(motion(&world("lwss@B3/S23:P0,9")).1, 4);
    assert_eq!(census("glider@B3/S23:P8,9"), "1 block");
    // On a Klein bottle the glider comes back mirrored, which does not count as the same cells
    // moved.
    assert_eq!(motion(&world("glider@B3/S23:K10*,10")), (0, 80, 0, 0));
    assert_eq!(census("glider@B3/S23:K10*,10"), "1 glider");
}

#[test]
fn edges_change_a_fate() {
    assert!(matches!(fate("5 5 3 0 1 0 2 0 3"), Fate::Dies { since: 2 }));
    let pair = "bo$2bo$3o3$14b2o$14b2o!@B3/S23:T24,24";
    assert_eq!(motion(&world(pair)), (0, 96, 0, 0));
    assert_eq!(census(pair), "1 block, 1 glider");
    // Stripes go all the way round, and so have no code.
    assert_eq!(census("6o2$6o!@B3/S23:T6,4"), "1 ?");
}

#[test]
fn circling_a_tube_is_not_escaping_and_alternating_oscillators_do_not_move() {
    let circling = world("bo2bo$o$o3bo$4o20$2o$2o!@B3/S23:T200,0");
    assert_eq!(motion(&circling), (0, 400, 0, 0));

    let mut pair = World::new(world("block@B3/S23:T40,28").grid);
    for (generation, y) in [(0, -10), (15, 4)] {
        pair.paste(&later(&world("queen-bee-shuttle"), generation), Point::new(-11, y));
    }
    assert_eq!(motion(&pair), (0, 30, 0, 0));
    assert_eq!(census_text(identify(&pair).unwrap().fate.census().unwrap()), "2 queen-bee-shuttle");
}

#[test]
fn the_search_stops_at_its_limits_and_reports_them() {
    let identity = identify_within(&world("diehard"), 129);
    assert!(matches!((identity.fate, identity.looked), (Fate::Unknown, 129)));
    assert!(identify_within(&world("pulsar"), 3).fate.cycle().is_some());

    let stopped = identify_while(&world("lidka"), Limits::default(), |steps| steps < 500).unwrap();
    assert!(matches!(stopped.fate, Fate::Unknown) && stopped.looked < 5000);
    let tight = Limits { memory: 1 << 16, ..Limits::default() };
    let error = identify_while(&world("lidka"), tight, |_| true).unwrap_err();
    assert_eq!(error, EngineError::Memory(1 << 16));
}

#[test]
fn a_huge_world_is_given_up_before_its_cells_are_visited() {
    let solid_square = |side| {
        let mut world = World::default();
        world.set_all(Rect::centred(side, side), true);
        world
    };

    // Both steps that could visit every cell must decline without doing any work. This square is
    // small enough that a step which fails to decline still ends.
    let large = solid_square(128);
    assert!(recognition::StartingShape::of(&large).is_none());
    let mut never_cancel = |_| true;
    let budget = &mut WorkBudget::new(u64::MAX, &mut never_cancel);
    // Copying any tile would exceed this memory limit, and fail with an error.
    budget.memory = 0;
    let run = budget.with_allowance(1, |budget| MeteredRun::start(budget, &large).map(Some));
    assert!(run.unwrap().is_none());
    assert_eq!(budget.spent(), 0);

    let huge = solid_square(1 << 40);
    let identity = identify(&huge).unwrap();
    assert!(matches!((identity.fate, identity.looked), (Fate::Unknown, 0)));
}

#[test]
fn far_places_and_late_generations_change_nothing() {
    let mut far = World { generation: u128::MAX, ..World::default() };
    for corner in [-1 << 62, 1 << 62] {
        far.paste(&world("blinker"), Point::new(corner / 8 * 7, corner / 8 * 7));
    }
    let fate = identify(&far).unwrap().fate;
    assert_eq!(census_text(fate.census().unwrap()), "2 blinker");
    assert_eq!(fate.cycle().unwrap().apgcode, None);
}
