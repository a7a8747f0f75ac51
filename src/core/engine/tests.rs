//! Every engine, and the changes between them, against the oracle.

use std::num::NonZero;
use std::sync::Mutex;

use fearless_simd::Level;
use proptest::prelude::*;
use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};

use super::cpu::Cpu;
use super::steppers::StepperKind;
use super::{Algorithm, Engine, EngineError, Settings};
use crate::grid::{Cells, Grid, LimitError, Point, Rect, Size, Soup, World};
use crate::library;
use crate::rule::Rule;
use crate::testing::{Board, Naive, any_cells, any_life, seeded, set_of};

const KINDS: [StepperKind; 3] = [StepperKind::Flat, StepperKind::Tiles, StepperKind::HashLife];
const ALGORITHMS: [Algorithm; 3] = [Algorithm::Auto, Algorithm::Tiles, Algorithm::HashLife];
const AMPLE: u64 = 1 << 28;

/// Every SIMD level that this processor can run.
fn levels() -> Vec<Level> {
    let best = Level::new();
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    let levels = [
        best.as_sse2().map(fearless_simd::Simd::level),
        best.as_sse4_2().map(fearless_simd::Simd::level),
        best.as_avx2().map(fearless_simd::Simd::level),
        best.as_avx512().map(fearless_simd::Simd::level),
    ];
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
    let levels = [Some(best)];
    levels.into_iter().flatten().collect()
}

fn engine(world: &World, algorithm: Algorithm, memory: u64) -> Engine {
    Engine::with_settings(world, Settings { algorithm, memory, threads: NonZero::<usize>::MIN })
}

/// An engine that starts with `kind` and, with its clock stopped, stays with it while it can.
fn pinned(world: &World, kind: StepperKind, level: Level, memory: u64) -> Engine {
    let mut engine = engine(world, Algorithm::Auto, memory);
    engine.cpu = Cpu::new(level, NonZero::<usize>::MIN);
    engine.clock = Box::new(|| 0.0);
    engine.switch_to(kind);
    engine
}

fn kind_of(engine: &Engine) -> Option<StepperKind> {
    engine.active.as_ref().map(|active| active.kind)
}

fn agree(engine: &mut Engine, naive: &Naive) -> Result<(), TestCaseError> {
    let (world, kind) = (engine.world(), kind_of(engine));
    prop_assert_eq!(world.generation, naive.generation);
    prop_assert_eq!(&set_of(&world.cells), &naive.cells, "by {:?}", kind);
    prop_assert_eq!(engine.wall_hit(), naive.wall_hit, "by {:?}", kind);
    Ok(())
}

/// Runs each engine that suits the world, at each SIMD level.
fn check(mut naive: Naive, strides: &[u8]) -> Result<(), TestCaseError> {
    let start = naive.world();
    let all = itertools::iproduct!(KINDS, levels())
        .map(|(kind, level)| pinned(&start, kind, level, AMPLE));
    let mut engines: Vec<_> = all.filter(|engine| engine.active.is_some()).collect();
    for &stride in strides {
        (0..stride).for_each(|_| naive.step());
        for engine in &mut engines {
            engine.advance(stride.into()).unwrap();
            agree(engine, &naive)?;
        }
    }
    Ok(())
}

/// Cancels the job again and again, under a clock that makes nonsense of every measurement.
fn check_harassed(
    mut naive: Naive,
    mut engine: Engine,
    distance: u8,
    seed: u64,
) -> Result<(), TestCaseError> {
    let (mut random, time) =
        (Pcg32::seed_from_u64(seed), Mutex::new((0.0, Pcg32::seed_from_u64(!seed))));
    engine.clock = Box::new(move || {
        let (now, ticks) = &mut *time.lock().unwrap();
        *now += 0.5_f64.powi((ticks.next_u32() % 20) as i32);
        *now
    });
    let target = naive.generation + u128::from(distance);
    while naive.generation < target {
        let choice = random.next_u32() as usize;
        engine.slice = 1 << (choice % 14);
        engine
            .advance_while((target - naive.generation).min(1 << (choice >> 16 & 7)), |_| {
                !random.next_u32().is_multiple_of(3)
            })
            .unwrap();
        (naive.generation..engine.generation()).for_each(|_| naive.step());
        agree(&mut engine, &naive)?;
        let kinds = engine.selector.candidates();
        match kinds.get(choice >> 8 & 15) {
            Some(&kind) => engine.switch_to(kind),
            None if kinds.len() > 1
                && kinds.contains(&StepperKind::HashLife)
                && choice >> 12 & 3 == 0 =>
            {
                engine.start_trial()
            }
            None => {}
        }
    }
    Ok(())
}

fn after(engine: &mut Engine, generations: u128) -> World {
    engine.advance(generations).unwrap();
    engine.world()
}

fn soup(grid: Grid, side: u64) -> World {
    let (mut world, soup) = (World::new(grid), Soup { density: "0.4".parse().unwrap(), seed: 4 });
    world.fill(Rect::centred(side, side), soup).unwrap();
    world
}

fn gun() -> World {
    library::find("gosper-glider-gun").unwrap().world
}

fn life(cells: impl IntoIterator<Item = Point>, board: Board) -> Naive {
    Naive {
        cells: cells.into_iter().collect(),
        rule: Rule::default(),
        board,
        generation: 0,
        wall_hit: None,
    }
}

/// A glider that flies down and to the right.
fn glider(at: Point) -> [Point; 5] {
    [(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)].map(|(dx, dy)| at.offset(dx, dy))
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn any_rule_on_any_grid_matches_the_oracle(
        naive in any_life(),
        strides in prop::collection::vec(prop_oneof![4 => 0..6_u8, 1 => 6..20_u8], 1..5),
    ) {
        check(naive, &strides)?;
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    /// Long enough for tiles to fall asleep and be woken by a passing glider.
    #[test]
    fn long_runs_match_the_oracle(naive in any_life(), strides in [any::<u8>(); 3]) {
        check(Naive { rule: Rule::default(), ..naive }, &strides)?;
    }

    #[test]
    fn changing_over_and_cancelling_change_nothing(
        naive in any_life(),
        distance in 1..50_u8,
        seed: u64,
    ) {
        let threads = NonZero::new(1 + seed as usize % 2).unwrap();
        let settings = Settings { threads, ..Settings::default() };
        let engine = Engine::with_settings(&naive.world(), settings);
        check_harassed(naive, engine, distance, seed)?;
    }

    #[test]
    fn a_tight_budget_changes_nothing(
        cells in any_cells(Rect::centred(140, 140)),
        algorithm in prop::sample::select(&ALGORITHMS),
        distance: u8,
        seed: u64,
    ) {
        let naive = life(cells, Board::ENDLESS);
        // Enough for these cells, and little more.
        let memory = if algorithm == Algorithm::Tiles { 1 << 17 } else { 1 << 14 };
        let engine = engine(&naive.world(), algorithm, memory);
        check_harassed(naive, engine, distance, seed)?;
    }

    #[test]
    fn the_corners_of_a_vast_world_match_the_oracle(
        cells in any_cells(Size::new(VAST as u64, VAST as u64).unwrap().rect()),
        kind in prop::sample::select(vec!['P', 'T', 'K', 'C', 'S']),
    ) {
        check(life(cells, Board::plain(kind, VAST, VAST)), &[1, 40])?;
    }
}

const VAST: i64 = Size::MAX_SIDE as i64;

#[test]
fn sweeping_a_gliders_trail_loses_nothing() {
    let blinker = [-1, 0, 1].map(|x| Point::new(x, 64));
    let torus = Board::plain('T', 1500, 1500);
    for board in [Board::ENDLESS, torus] {
        check(life(glider(Point::default()).into_iter().chain(blinker), board), &[255; 30])
            .unwrap();
    }
}

#[test]
fn a_settled_world_reaches_any_generation_at_once() {
    let mut naive = life([-1, 0, 1].map(|x| Point::new(x, 0)), Board::ENDLESS);
    let start = naive.world();
    naive.step();
    for algorithm in ALGORITHMS {
        let mut engine = engine(&start, algorithm, AMPLE);
        assert_eq!(after(&mut engine, u128::MAX), World { generation: u128::MAX, ..naive.world() });
        assert_eq!(engine.advance(1), Err(LimitError::Generation.into()));
    }
}

#[test]
fn a_small_world_that_cycles_reaches_any_generation_at_once() {
    // The glider is home again after 4 × 30 × 7 generations.
    let mut naive = life(glider(Point::default()), Board::plain('T', 30, 7));
    let end = after(&mut Engine::new(&naive.world()), 840 * 10_u128.pow(30) + 11);
    (0..11).for_each(|_| naive.step());
    assert_eq!(set_of(&end.cells), naive.cells);
}

#[test]
fn the_coordinate_limit_stops_every_engine_at_the_last_good_generation() {
    for (algorithm, inset) in itertools::iproduct!(ALGORITHMS, [9, 10]) {
        let at = Rect::PLANE.bottom_right().offset(-inset, -9);
        let mut naive = life(glider(at), Board::ENDLESS);
        let mut engine = engine(&naive.world(), algorithm, AMPLE);
        for _ in 0..2 {
            assert_eq!(engine.advance(100), Err(LimitError::Coordinate.into()));
        }
        (0..engine.generation()).for_each(|_| naive.step());
        assert_eq!((engine.world(), naive.wall_hit), (naive.world(), None));
        naive.step();
        assert!(naive.wall_hit.is_some());
    }
}

#[test]
fn a_glider_flies_all_the_way_to_the_limit() {
    let mut engine = Engine::new(&life(glider(Point::default()), Board::ENDLESS).world());
    assert_eq!(engine.advance(1 << 100), Err(LimitError::Coordinate.into()));
    assert_eq!(engine.generation(), (1 << 64) - 8);
}

#[test]
fn a_tube_and_a_corridor_have_the_coordinate_limit_too() {
    for kind in ['T', 'P'] {
        let at = Point::new(Rect::PLANE.right - 9, -20);
        let mut engine = Engine::new(&life(glider(at), Board::plain(kind, 0, 50)).world());
        assert_eq!(engine.advance(100), Err(LimitError::Coordinate.into()));
        assert_eq!(engine.wall_hit(), None);
    }
}

#[test]
fn hashlife_hands_over_before_a_wall_is_reached() {
    let world = life(glider(Point::default()), Board::plain('P', VAST, VAST)).world();
    let mut engine = pinned(&world, StepperKind::HashLife, Level::new(), AMPLE);
    assert_eq!(after(&mut engine, 1 << 40).live(), 4);
    assert_eq!(engine.wall_hit(), Some(2 * VAST as u128 - 11));
}

#[test]
fn an_oscillator_far_from_the_edges_reaches_any_generation_at_once() {
    let pulsar = library::find("pulsar").unwrap().world;
    for grid in [Grid::Walls, Grid::Wrap].map(|grid| grid(Size::new(100_000, 200).unwrap())) {
        let start = pulsar.on_grid(grid).world;
        let end = after(&mut Engine::new(&start), 3 << 100);
        assert_eq!(end.cells, start.cells);
    }
}

#[test]
fn hashlife_comes_back_after_a_seam_is_crossed() {
    let start = life(glider(Point::default()), Board::plain('T', VAST, VAST)).world();
    assert_eq!(after(&mut Engine::new(&start), 4 * VAST as u128).cells, start.cells);
}

#[test]
fn a_gun_goes_to_hashlife_and_any_generation_is_exact() {
    let (periods, rest) = (10_u128.pow(12), 7);
    let early = after(&mut engine(&gun(), Algorithm::Tiles, AMPLE), 300 + rest).live();
    let late = after(&mut Engine::new(&gun()), 300 + 30 * periods + rest).live();
    assert_eq!(late, early + 5 * periods);
}

#[test]
fn chaos_goes_back_from_hashlife() {
    let mut world = soup(Grid::Endless, 100);
    world.set_rule("B34/S34".parse().unwrap());
    let mut engine = pinned(&world, StepperKind::HashLife, Level::new(), AMPLE);
    // A slice of HashLife seems to take a second, and a race no time.
    while kind_of(&engine) == Some(StepperKind::HashLife) {
        engine.selector.record_work(1.0);
        engine.active.as_mut().unwrap().meter.record(1.0, 0);
        engine.advance_while(1000 - engine.generation(), |_| false).unwrap();
    }
    assert_eq!(kind_of(&engine), Some(StepperKind::Tiles));
}

#[test]
fn collections_keep_hashlife_within_its_budget() {
    const BUDGET: usize = 1 << 17;
    let acorn = library::find("acorn").unwrap().world;
    let (mut tight, mut ample) = (
        engine(&acorn, Algorithm::HashLife, BUDGET as u64),
        engine(&acorn, Algorithm::HashLife, AMPLE),
    );
    while tight.generation() < 5206 {
        tight.advance_while(5206 - tight.generation(), |_| false).unwrap();
        assert!(tight.bytes() <= BUDGET + BUDGET / 16);
    }
    assert_eq!(tight.world().live(), 633);
    assert_eq!(tight.world(), after(&mut ample, 5206));
    assert!(ample.bytes() > 4 * BUDGET);
}

#[test]
fn a_world_that_outgrows_the_memory_stops_at_a_good_generation() {
    let mut world = soup(Grid::Endless, 20);
    world.set_rule("B2/S".parse().unwrap());
    for algorithm in ALGORITHMS {
        let mut tight = engine(&world, algorithm, 1 << 16);
        let error = tight.advance(10_000).unwrap_err();
        assert!(matches!(error, EngineError::Memory(0x10000) | EngineError::Tiles(0x10000)));
        assert!(tight.generation() > 50);
        assert_eq!(tight.world(), after(&mut Engine::new(&world), tight.generation()));
    }
}

#[test]
fn the_cache_outlives_an_edit() {
    let mut engine = engine(&gun(), Algorithm::HashLife, AMPLE);
    let mut edited = after(&mut engine, 1 << 20);
    let learnt = engine.bytes();
    // A block, out of the stream's way.
    [(0, 0), (0, 1), (1, 0), (1, 1)]
        .into_iter()
        .for_each(|(x, y)| edited.set(Point::new(x - 99, y), true));
    engine.load(&edited);
    assert_eq!(after(&mut engine, 30).live(), edited.live() + 5);
    assert!(engine.bytes() > learnt);
    assert!(engine.world() == after(&mut Engine::new(&edited), 30));
}

#[test]
fn threads_change_nothing() {
    let size = Size::new(1300, 1300).unwrap();
    for (grid, kind) in [
        (Grid::Walls(size), StepperKind::Tiles),
        (Grid::Walls(size), StepperKind::Flat),
        (Grid::Wrap(size), StepperKind::Tiles),
        (Grid::Endless, StepperKind::Tiles),
    ] {
        let world = soup(grid, 1298);
        let [mut one, mut three] = [1, 3].map(|threads| {
            let mut engine = pinned(&world, kind, Level::new(), AMPLE);
            engine.cpu = Cpu::new(Level::new(), NonZero::new(threads).unwrap());
            engine.switch_to(kind);
            engine
        });
        assert!(after(&mut one, 21) == after(&mut three, 21), "{kind:?} on {grid}");
        assert_eq!(one.wall_hit(), three.wall_hit());
    }
}

#[test]
fn a_chosen_engine_says_what_it_cannot_run() {
    let walls = Grid::Walls(Size::ONE_CELL);
    let refusal = engine(&World::new(walls), Algorithm::HashLife, AMPLE).advance(1);
    assert_eq!(refusal, Err(EngineError::Edges(walls)));

    let solid = World { cells: Cells::solid(Rect::centred(1 << 40, 1 << 40)), ..World::default() };
    assert_eq!(engine(&solid, Algorithm::Tiles, AMPLE).advance(1), Err(EngineError::Tiles(AMPLE)));
    assert_eq!(after(&mut Engine::new(&solid), 1).live(), 4 + 4 * ((1 << 40) - 2));
}
