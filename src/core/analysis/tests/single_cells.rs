//! Questions about one cell: its forecast, and the object that it belongs to.

use proptest::prelude::*;

use super::*;
use crate::grid::{Point, Rect};
use crate::testing::{PointSet, any_oracle, seeded_config, set_of};

#[test]
fn a_forecast_gives_the_neighbour_count_and_the_transition() {
    let forecast = |source, x, y| {
        let CellForecast { neighbours, transition, .. } =
            CellForecast::of(&world(source), Point::new(x, y));
        (neighbours, transition)
    };
    assert_eq!(forecast("r-pentomino", 0, 0), (3, Transition::Born));
    assert_eq!(forecast("r-pentomino", 1, 0), (3, Transition::Survives));
    assert_eq!(forecast("r-pentomino", 1, 1), (4, Transition::Overcrowding));
    assert_eq!(forecast("r-pentomino", 2, 1), (4, Transition::StaysDead));
    assert_eq!(forecast("3o!", 0, 0), (1, Transition::Loneliness));
    assert_eq!(forecast("r-pentomino@B3/S24", 1, 0), (3, Transition::Dies));
    assert_eq!(forecast("r-pentomino@B2/S34H", 1, 1), (3, Transition::Survives));
    assert_eq!(forecast("r-pentomino@B3/S23V", 1, 1), (3, Transition::Survives));
}

#[test]
fn a_nearby_object_takes_in_the_cells_up_to_two_away() {
    // The first two blocks have one dead column between them, and the third stands two further off.
    let blocks = world("2ob2o2b2o$2ob2o2b2o!");
    let bounds_near = |x, y| NearbyObject::find(&blocks, Point::new(x, y))?.bounds();
    assert_eq!(bounds_near(0, 3), Some(Rect::spanning(Point::new(0, 0), Point::new(4, 1))));
    assert_eq!(bounds_near(6, 0), Some(Rect::spanning(Point::new(7, 0), Point::new(8, 1))));
    assert_eq!(bounds_near(0, 4), None);

    let long_line = world("5001o!");
    assert_eq!(NearbyObject::find(&long_line, Point::new(0, 0)).unwrap().bounds(), None);
}

#[test]
fn the_object_at_a_cell_is_found_beside_chaos_and_before_a_wall() {
    let at_first_cell = |world: &World, area: Rect| {
        let cell = world.cropped(area).cells.points().next().unwrap();
        NearbyObject::find(world, cell)?.cycle().map(|cycle| name(&cycle).to_owned())
    };
    for source in ["pulsar", "pentadecathlon", "queen-bee-shuttle", "glider"] {
        let mut busy = world(source);
        busy.paste(&world("acorn"), Point::new(60, 0));
        assert_eq!(at_first_cell(&busy, world(source).bounds().unwrap()).unwrap(), source);
    }
    assert_eq!(at_first_cell(&world("traffic-light"), Rect::PLANE).unwrap(), "blinker");
    assert_eq!(at_first_cell(&world("glider@B3/S23:P9,9"), Rect::PLANE).unwrap(), "glider");
    assert_eq!(at_first_cell(&world("r-pentomino"), Rect::PLANE), None);
}

#[test]
fn the_far_ends_of_a_tube_are_not_neighbours() {
    let mut tube = world("1 1 0@B3/S23:T0,9");
    let ends = [Rect::PLANE.left, Rect::PLANE.right].map(|x| Point::new(x, 0));
    for end in ends {
        tube.set(end, true);
    }
    for end in ends {
        assert_eq!(CellForecast::of(&tube, end).neighbours, 0);
        let next = next_generation_in(&tube, Rect::spanning(end.offset(-3, -9), end.offset(3, 9)));
        assert_eq!(next.map(|world| world.live()), Some(0));
    }
}

proptest! {
    #![proptest_config(seeded_config(100))]

    #[test]
    fn forecasts_match_the_next_generation(mut oracle in any_oracle(), (x, y) in (-70..70_i64, -70..70_i64)) {
        let world = oracle.world();
        let corner = world.grid.limits().nearest(Point::new(x, y));
        let area = Rect::spanning(corner.offset(-12, -9), corner.offset(12, 9));
        oracle.step();
        let expected: PointSet = oracle.cells.iter().copied().filter(|&cell| area.contains(cell)).collect();
        assert_eq!(set_of(&next_generation_in(&world, area).unwrap().cells), expected);
        for cell in world.cells.points().chain(oracle.cells.iter().copied()).take(150) {
            let transition = CellForecast::of(&world, cell).transition;
            assert_eq!(matches!(transition, Transition::Born | Transition::Survives), oracle.cells.contains(&cell));
        }
    }
}
