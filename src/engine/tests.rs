//! The engine against the oracle.

use fearless_simd::{Level, Simd};
use proptest::prelude::*;

use super::Engine;
use crate::grid::{Cells, LimitError, Point, Rect, Size, World};
use crate::rule::Rule;
use crate::testing::{Board, Naive, any_cells, any_life, seeded, set_of};

/// Every SIMD level that this processor can run.
fn levels() -> Vec<Level> {
    let best = Level::new();
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    let levels = [
        best.as_sse2().map(Simd::level),
        best.as_sse4_2().map(Simd::level),
        best.as_avx2().map(Simd::level),
        best.as_avx512().map(Simd::level),
    ];
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
    let levels = [Some(best)];
    levels.into_iter().flatten().collect()
}

fn check(mut naive: Naive, strides: &[u8]) -> Result<(), TestCaseError> {
    let start = naive.world();
    let mut engines: Vec<_> = levels()
        .into_iter()
        .map(|level| (level, Engine::with_level(&start, level).unwrap()))
        .collect();
    for &stride in strides {
        (0..stride).for_each(|_| naive.step());
        for (level, engine) in &mut engines {
            engine.advance(stride.into()).unwrap();
            let world = engine.world();
            prop_assert_eq!(world.generation, naive.generation);
            prop_assert_eq!(&set_of(&world.cells), &naive.cells, "at {:?}", level);
            prop_assert_eq!(engine.wall_hit(), naive.wall_hit, "at {:?}", level);
        }
    }
    Ok(())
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
    #![proptest_config(seeded(600))]

    #[test]
    fn any_rule_on_any_grid_matches_the_oracle(
        naive in any_life(),
        strides in prop::collection::vec(0..6_u8, 1..6),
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
    let mut engine = Engine::new(&naive.world()).unwrap();
    engine.advance(u128::MAX).unwrap();
    naive.step();
    assert_eq!(engine.world(), World { generation: u128::MAX, ..naive.world() });
    assert_eq!(engine.advance(1), Err(LimitError::Generation));
}

#[test]
fn the_coordinate_limit_stops_the_engine_at_the_last_good_generation() {
    let mut naive = life(glider(Rect::PLANE.bottom_right().offset(-9, -9)), Board::ENDLESS);
    let mut engine = Engine::new(&naive.world()).unwrap();
    for _ in 0..2 {
        assert_eq!(engine.advance(100), Err(LimitError::Coordinate));
    }
    (0..engine.generation()).for_each(|_| naive.step());
    assert_eq!((engine.world(), naive.wall_hit), (naive.world(), None));
    naive.step();
    assert!(naive.wall_hit.is_some());
}

#[test]
fn a_tube_and_a_corridor_have_the_coordinate_limit_too() {
    for kind in ['T', 'P'] {
        let at = Point::new(Rect::PLANE.right - 9, -20);
        let mut engine = Engine::new(&life(glider(at), Board::plain(kind, 0, 50)).world()).unwrap();
        assert_eq!((engine.advance(100), engine.wall_hit()), (Err(LimitError::Coordinate), None));
    }
}

#[test]
fn an_interrupted_run_goes_on_where_it_stopped() {
    let start = life(glider(Point::default()), Board::ENDLESS).world();
    let mut engine = Engine::new(&start).unwrap();
    engine.advance_while(40_000, || false).unwrap();
    assert!((1..40_000).contains(&engine.generation()));
    engine.advance(40_000 - engine.generation()).unwrap();
    assert_eq!(engine.world().cells, start.cells.shifted(10_000, 10_000));
}

#[test]
fn a_world_too_large_to_expand_is_refused() {
    let world = World { cells: Cells::solid(Rect::PLANE), ..World::default() };
    assert_eq!(Engine::new(&world).err(), Some(LimitError::Tiles));
}
