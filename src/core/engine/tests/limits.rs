//! What happens at the coordinate limit, and when the chosen algorithm cannot run a world.

use itertools::iproduct;

use super::*;
use crate::grid::{Cells, LimitError, VisitLimit};

#[test]
fn the_coordinate_limit_stops_every_algorithm_at_the_last_good_generation() {
    for (algorithm, inset) in iproduct!(ALGORITHMS, [9, 10]) {
        let start = Rect::PLANE.bottom_right().offset(-inset, -9);
        let mut oracle = life_oracle(glider(start), OracleGrid::ENDLESS);
        let mut engine = engine(&oracle.world(), algorithm, AMPLE_MEMORY);
        for _ in 0..2 {
            assert_eq!(advance_bounded(&mut engine, 100), Err(LimitError::Coordinate.into()));
        }
        step_oracle(&mut oracle, engine.generation());
        assert_eq!(engine.world(), oracle.world());
        // The oracle treats the limit as a wall, which the very next generation hits.
        assert_eq!(oracle.wall_hit, None);
        oracle.step();
        assert!(oracle.wall_hit.is_some());
    }
}

#[test]
fn a_glider_flies_all_the_way_to_the_limit() {
    let mut engine =
        Engine::new(&life_oracle(glider(Point::default()), OracleGrid::ENDLESS).world());
    assert_eq!(advance_bounded(&mut engine, 1 << 100), Err(LimitError::Coordinate.into()));
    assert_eq!(engine.generation(), (1 << 64) - 8);
}

#[test]
fn a_tube_and_a_corridor_have_the_coordinate_limit_too() {
    for kind in ['T', 'P'] {
        let start = Point::new(Rect::PLANE.right - 9, -20);
        let mut engine =
            Engine::new(&life_oracle(glider(start), OracleGrid::plain(kind, 0, 50)).world());
        assert_eq!(advance_bounded(&mut engine, 100), Err(LimitError::Coordinate.into()));
        assert_eq!(engine.wall_hit(), None);
    }
}

#[test]
fn hashlife_refuses_a_grid_with_edges() {
    let walls = Grid::Walls(Size::ONE_CELL);
    let refusal = engine(&World::new(walls), Algorithm::HashLife, AMPLE_MEMORY).advance(1);
    assert_eq!(refusal, Err(EngineError::Edges(walls)));
}

#[test]
fn the_tile_algorithm_refuses_a_huge_world_that_the_automatic_choice_can_run() {
    let _limit = VisitLimit::new(1_000_000);
    let side = 1 << 40;
    let solid = World { cells: Cells::solid(Rect::centred(side, side)), ..World::default() };
    let refusal = engine(&solid, Algorithm::Tiles, AMPLE_MEMORY).advance(1);
    assert_eq!(refusal, Err(EngineError::Tiles(AMPLE_MEMORY)));
    // The four corners survive, and a line is born along each side.
    assert_eq!(world_after(&mut Engine::new(&solid), 1).live(), 4 + 4 * u128::from(side - 2));
}
