//! Checks the steppers against the oracle under the rules with more states or a longer reach.

use itertools::iproduct;
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};

use super::*;
use crate::grid::LimitError;
use crate::rule::Family;
use crate::testing::{
    StateOracle, any_larger_oracle, any_notated_rule, any_state_oracle, any_tree_rule,
    seeded_config, states_of,
};

fn check_agreement(engine: &mut Engine, oracle: &StateOracle) -> Result<(), TestCaseError> {
    let world = engine.world();
    let kind = active_kind(engine);
    prop_assert_eq!(&states_of(&world), &oracle.cells, "by {:?} under {}", kind, oracle.rule);
    prop_assert!(world == oracle.world(), "by {kind:?}");
    prop_assert_eq!(engine.wall_hit(), oracle.wall_hit, "by {:?}", kind);
    Ok(())
}

/// Runs each stepper that can start, at each SIMD level, through jobs of these lengths.
fn check_every_stepper(mut oracle: StateOracle, jobs: &[u8]) -> Result<(), TestCaseError> {
    let start = oracle.world();
    let mut engines = Vec::new();
    for (kind, level) in iproduct!(StepperKind::ALL, simd_levels()) {
        let is_near_edge = kind == StepperKind::HashLife && start.grid != Grid::Endless;
        let cpu = Cpu::new(level, NonZero::<usize>::MIN);
        if kind.supports(start.grid, start.rule)
            && (!is_near_edge || kind.start(&start, &cpu, AMPLE_MEMORY as usize, &mut None).is_ok())
        {
            engines.push(pinned(&start, kind, cpu));
        }
    }
    prop_assert!(!engines.is_empty());
    for &generations in jobs {
        (0..generations).for_each(|_| oracle.step());
        for engine in &mut engines {
            advance_bounded(engine, generations.into()).unwrap();
            check_agreement(engine, &oracle)?;
        }
    }
    Ok(())
}

/// Runs an engine with little memory beside the oracle, in tiny slices, while cancelling its jobs
/// and switching its stepper at random.
fn check_with_interruptions(mut oracle: StateOracle, seed: u64) -> Result<(), TestCaseError> {
    const GENERATIONS: u128 = 10;
    let mut random = Pcg32::seed_from_u64(seed);
    let mut random_below = |bound: u32| random.next_u32() % bound;
    let threads = NonZero::new(1 + random_below(2) as usize).unwrap();
    let settings = Settings { threads, memory: 1 << (17 + random_below(4)), ..Settings::default() };
    let mut engine = Engine::with_settings(&oracle.world(), settings);
    engine.clock = erratic_clock(!seed);
    let target = oracle.generation + GENERATIONS;
    while oracle.generation < target {
        engine.slice_effort = 1 << random_below(14);
        let job = (target - oracle.generation).min(1 << random_below(4));
        let outcome = engine.advance_while(job, |_| random_below(3) != 0);
        (oracle.generation..engine.generation()).for_each(|_| oracle.step());
        check_agreement(&mut engine, &oracle)?;
        if let Err(error) = outcome {
            prop_assert_eq!(error, EngineError::Memory(settings.memory));
            break;
        }
        if let Some(&kind) = engine.selector.candidates().get(random_below(6) as usize) {
            engine.switch_to(kind);
        }
    }
    Ok(())
}

fn any_jobs() -> impl Strategy<Value = Vec<u8>> {
    prop::collection::vec(prop_oneof![4 => 0..4_u8, 1 => 8..19_u8], 1..4)
}

proptest! {
    #![proptest_config(seeded_config(200))]

    #[test]
    fn generations_and_marked_rules_match_the_oracle(
        oracle in any_state_oracle(any_notated_rule()),
        jobs in any_jobs(),
    ) {
        check_every_stepper(oracle, &jobs)?;
    }

    #[test]
    fn larger_than_life_matches_the_oracle(oracle in any_larger_oracle()) {
        check_every_stepper(oracle, &[1, 2])?;
    }
}

proptest! {
    #![proptest_config(seeded_config(60))]

    #[test]
    fn decision_trees_match_the_oracle(oracle in any_state_oracle(any_tree_rule()), jobs in any_jobs()) {
        check_every_stepper(oracle, &jobs)?;
    }

    #[test]
    fn cancelling_and_a_tiny_memory_change_nothing(
        oracle in prop_oneof![
            2 => any_state_oracle(any_notated_rule()),
            2 => any_state_oracle(any_tree_rule()),
            1 => any_larger_oracle(),
        ],
        seed: u64,
    ) {
        check_with_interruptions(oracle, seed)?;
    }
}

fn soup_under(rule: &str, grid: Grid, side: u64) -> World {
    let mut world = soup(grid, side);
    world.set_rule(rule.parse().unwrap());
    world
}

#[test]
fn life_in_the_notation_of_other_families_runs_as_life() {
    let life = world_after(&mut Engine::new(&soup(Grid::Endless, 150)), 300);
    for rule in ["R1,C0,M1,S3..4,B3..3,NM", "LifeHistory", "LifeSuper", "LifeInvestigator"] {
        let world = soup_under(rule, Grid::Endless, 150);
        for kind in
            StepperKind::ALL.into_iter().filter(|kind| kind.supports(world.grid, world.rule))
        {
            let later = world_after(&mut pinned(&world, kind, cpu(2)), 300);
            assert!(later.cells == life.cells, "{rule} by {kind:?}");
        }
    }
}

#[test]
fn hashlife_collects_garbage_under_every_kind_of_leaf() {
    const LIMIT: u64 = 1 << 20;
    let mut runner = proptest::test_runner::TestRunner::deterministic();
    let tree = any_tree_rule().new_tree(&mut runner).unwrap().current();
    for (rule, generations) in
        [("345/2/4".parse().unwrap(), 100), ("LifeHistory".parse().unwrap(), 2000), (tree, 24)]
    {
        let world = World { rule, ..soup(Grid::Endless, 40) };
        let mut ample = engine(&world, Algorithm::HashLife, AMPLE_MEMORY);
        let expected =
            world_after(&mut engine(&world, Algorithm::Tiles, AMPLE_MEMORY), generations);
        assert!(world_after(&mut ample, generations) == expected, "{rule}");
        let limit = LIMIT.min(ample.bytes() as u64);
        assert!(
            world_after(&mut engine(&world, Algorithm::HashLife, limit), generations) == expected,
            "{rule}"
        );
    }
}

#[test]
fn a_still_world_of_larger_than_life_reaches_any_generation() {
    let world = soup_under("R3,C0,M1,S1..49,B49..49,NM", Grid::Endless, 30);
    assert!(world_after(&mut Engine::new(&world), 1 << 100).cells == world.cells);
}

#[test]
fn larger_than_life_stops_at_the_coordinate_limit() {
    let mut world = World::default();
    world.set_rule("R2,C2,S,B1".parse().unwrap());
    world.set(Point::new(Rect::PLANE.right - 5, 0), true);
    let mut engine = Engine::new(&world);
    for _ in 0..2 {
        assert_eq!(engine.advance(9), Err(LimitError::Coordinate.into()));
        assert_eq!(engine.generation(), 2);
    }
}

#[test]
fn larger_than_life_refuses_hashlife_and_twisted_grids() {
    let world = soup_under("Bugs", Grid::Endless, 9);
    assert_eq!(world.rule.family(), Family::LargerThanLife);
    let refusal = engine(&world, Algorithm::HashLife, AMPLE_MEMORY).advance(1);
    assert_eq!(refusal, Err(EngineError::LargerThanLife));
    let klein = OracleGrid::plain('K', 30, 30).grid();
    assert_eq!(Engine::new(&world.on_grid(klein).world).advance(1), Err(EngineError::Grid(klein)));
}
