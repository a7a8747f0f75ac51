//! Checks every stepper at every SIMD level, and the switches between steppers, against the oracle.

use itertools::iproduct;
use proptest::prelude::*;
use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};

use super::*;
use crate::engine::stepper::StepError;
use crate::testing::{any_cells, any_oracle, seeded_config, set_of};

/// The error with which a stepper must refuse one of these tests' worlds, or `None` if the stepper
/// must start.
fn expected_refusal(kind: StepperKind, world: &World) -> Option<StepError> {
    match (kind, world.grid) {
        (StepperKind::Tiles, _) | (StepperKind::HashLife, Grid::Endless) => None,
        (StepperKind::HashLife, grid) => {
            let margin = grid.limits().margin(world.bounds()?);
            (margin < 16).then_some(StepError::NearEdge)
        }
        (StepperKind::Flat, Grid::Walls(size) | Grid::Wrap(size)) => {
            (size.cols() == Size::MAX_SIDE).then_some(StepError::OutOfMemory)
        }
        (StepperKind::Flat | StepperKind::Larger, _) => Some(StepError::Unsupported),
    }
}

fn check_agreement(engine: &mut Engine, oracle: &Oracle) -> Result<(), TestCaseError> {
    let world = engine.world();
    let kind = active_kind(engine);
    prop_assert_eq!(world.generation, oracle.generation);
    prop_assert_eq!(&set_of(&world.cells), &oracle.cells, "by {:?}", kind);
    prop_assert_eq!(engine.wall_hit(), oracle.wall_hit, "by {:?}", kind);
    Ok(())
}

/// Runs each stepper at each SIMD level through jobs of these lengths, beside the oracle.
fn check_every_stepper(mut oracle: Oracle, jobs: &[u8]) -> Result<(), TestCaseError> {
    let start = oracle.world();
    let mut engines = Vec::new();
    for (kind, level) in iproduct!(StepperKind::ALL, simd_levels()) {
        let cpu = Cpu::new(level, NonZero::<usize>::MIN);
        match expected_refusal(kind, &start) {
            None => engines.push((kind, pinned(&start, kind, cpu))),
            Some(reason) => {
                let refusal = kind.start(&start, &cpu, AMPLE_MEMORY as usize, &mut None).err();
                prop_assert_eq!(refusal, Some(reason), "by {:?}", kind);
            }
        }
    }
    for &generations in jobs {
        step_oracle(&mut oracle, generations.into());
        for (kind, engine) in &mut engines {
            advance_bounded(engine, generations.into()).unwrap();
            check_agreement(engine, &oracle)?;
            // Only HashLife may hand the job over, when the cells come near an edge.
            if *kind != StepperKind::HashLife || start.grid == Grid::Endless {
                prop_assert_eq!(active_kind(engine), Some(*kind));
            }
        }
    }
    Ok(())
}

/// Runs the engine beside the oracle under an erratic clock, while cancelling its jobs, switching
/// its stepper and starting trials at random.
fn check_with_interruptions(
    mut oracle: Oracle,
    mut engine: Engine,
    generations: u8,
    seed: u64,
) -> Result<(), TestCaseError> {
    let mut random = Pcg32::seed_from_u64(seed);
    let mut random_below = |bound: u32| random.next_u32() % bound;
    engine.clock = erratic_clock(!seed);
    let target = oracle.generation + u128::from(generations);
    while oracle.generation < target {
        engine.slice_effort = 1 << random_below(14);
        let job = (target - oracle.generation).min(1 << random_below(8));
        engine.advance_while(job, |_| random_below(3) != 0).unwrap();
        let progress = engine.generation() - oracle.generation;
        step_oracle(&mut oracle, progress);
        check_agreement(&mut engine, &oracle)?;

        let kinds = engine.selector.candidates();
        let allows_trial = kinds.len() > 1 && kinds.contains(&StepperKind::HashLife);
        if let Some(&kind) = kinds.get(random_below(16) as usize) {
            engine.switch_to(kind);
        } else if allows_trial && random_below(4) == 0 {
            engine.start_trial();
        }
    }
    Ok(())
}

proptest! {
    #![proptest_config(seeded_config(400))]

    #[test]
    fn any_rule_on_any_grid_matches_the_oracle(
        oracle in any_oracle(),
        jobs in prop::collection::vec(prop_oneof![4 => 0..6_u8, 1 => 6..20_u8], 1..5),
    ) {
        check_every_stepper(oracle, &jobs)?;
    }
}

proptest! {
    #![proptest_config(seeded_config(40))]

    /// The runs are long enough for patches to fall asleep and be woken by a passing glider.
    #[test]
    fn long_runs_match_the_oracle(oracle in any_oracle(), jobs in [any::<u8>(); 3]) {
        check_every_stepper(Oracle { rule: Rule::default(), ..oracle }, &jobs)?;
    }

    #[test]
    fn switching_and_cancelling_change_nothing(
        oracle in any_oracle(),
        generations in 1..50_u8,
        seed: u64,
    ) {
        let threads = NonZero::new(1 + seed as usize % 2).unwrap();
        let settings = Settings { threads, ..Settings::default() };
        let engine = Engine::with_settings(&oracle.world(), settings);
        check_with_interruptions(oracle, engine, generations, seed)?;
    }

    #[test]
    fn a_tight_memory_limit_changes_nothing(
        cells in any_cells(Rect::centred(140, 140)),
        algorithm in prop::sample::select(&ALGORITHMS),
        generations: u8,
        seed: u64,
    ) {
        let oracle = life_oracle(cells, OracleGrid::ENDLESS);
        // The memory is enough for these cells, and for little more.
        let memory = if algorithm == Algorithm::Tiles { 1 << 17 } else { 1 << 14 };
        let engine = engine(&oracle.world(), algorithm, memory);
        check_with_interruptions(oracle, engine, generations, seed)?;
    }

    #[test]
    fn the_corners_of_the_largest_grid_match_the_oracle(
        cells in any_cells(Size::new(Size::MAX_SIDE, Size::MAX_SIDE).unwrap().rect()),
        kind in prop::sample::select(vec!['P', 'T', 'K', 'C', 'S']),
    ) {
        let grid = OracleGrid::plain(kind, MAX_SIDE, MAX_SIDE);
        check_every_stepper(life_oracle(cells, grid), &[1, 40])?;
    }
}

#[test]
fn sweeping_the_empty_patches_behind_a_glider_loses_nothing() {
    let blinker = [-1, 0, 1].map(|x| Point::new(x, 64));
    for grid in [OracleGrid::ENDLESS, OracleGrid::plain('T', 1500, 1500)] {
        let cells = glider(Point::default()).into_iter().chain(blinker);
        check_every_stepper(life_oracle(cells, grid), &[255; 30]).unwrap();
    }
}
