//! Jobs that are far too long to compute generation by generation. Each must finish within
//! [`MAX_SLICES`], which only a shortcut can do.

use super::*;
use crate::grid::LimitError;
use crate::testing::set_of;

#[test]
fn a_settled_world_reaches_any_generation_at_once() {
    let mut blinker = life_oracle([-1, 0, 1].map(|x| Point::new(x, 0)), OracleGrid::ENDLESS);
    let start = blinker.world();
    blinker.step();
    let expected = World { generation: u128::MAX, ..blinker.world() };
    for algorithm in ALGORITHMS {
        let mut engine = engine(&start, algorithm, AMPLE_MEMORY);
        assert_eq!(world_after(&mut engine, u128::MAX), expected);
        assert_eq!(engine.advance(1), Err(LimitError::Generation.into()));
    }
}

#[test]
fn a_small_world_that_cycles_reaches_any_generation_at_once() {
    // The glider is back at its start after 4 × 30 × 7 generations.
    let mut oracle = life_oracle(glider(Point::default()), OracleGrid::plain('T', 30, 7));
    let end = world_after(&mut Engine::new(&oracle.world()), 840 * 10_u128.pow(30) + 11);
    step_oracle(&mut oracle, 11);
    assert_eq!(set_of(&end.cells), oracle.cells);
}

#[test]
fn an_oscillator_far_from_the_edges_reaches_any_generation_at_once() {
    let pulsar = library::find("pulsar").unwrap().world;
    let size = Size::new(100_000, 200).unwrap();
    for grid in [Grid::Walls(size), Grid::Wrap(size)] {
        let start = pulsar.on_grid(grid).world;
        let end = world_after(&mut Engine::new(&start), 3 << 100);
        assert_eq!(end.cells, start.cells);
    }
}

#[test]
fn a_gun_goes_to_hashlife_and_any_generation_is_exact() {
    let periods = 10_u128.pow(12);
    let early = world_after(&mut engine(&glider_gun(), Algorithm::Tiles, AMPLE_MEMORY), 307);
    let mut engine = Engine::new(&glider_gun());
    let late = world_after(&mut engine, 307 + 30 * periods);
    assert_eq!(late.live(), early.live() + 5 * periods);
    assert_eq!(active_kind(&engine), Some(StepperKind::HashLife));
}
