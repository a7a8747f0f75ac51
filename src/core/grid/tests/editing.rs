//! Checks changes of grid, and random fills.

use crate::grid::*;

#[test]
fn a_new_size_centres_the_cells_and_counts_those_that_do_not_fit() {
    let mut world = World::default();
    for x in 1000..1005 {
        world.set(Point::new(x, -77), true);
    }
    let walled = world.on_grid(Grid::Walls(Size::new(2, 3).unwrap()));
    assert_eq!((walled.dropped, walled.world.dead()), (2, 3));
    assert_eq!(walled.world.bounds(), Some(Rect { left: -1, top: 0, right: 1, bottom: 0 }));
}

#[test]
fn new_edges_of_the_same_size_move_nothing() {
    let size = Size::new(8, 8).unwrap();
    let mut world = World::new(Grid::Walls(size));
    world.set(size.rect().top_left(), true);
    for grid in [Grid::Wrap(size), Grid::Endless] {
        assert_eq!(world.on_grid(grid).world.cells, world.cells);
    }
}

#[test]
fn a_fill_replaces_its_area_at_the_density_asked() {
    let area = Rect::centred(200, 200);
    let mut world = World::default();
    world.set(Point::new(500, 0), true);
    for (density, live) in [("1", 40_000..=40_000), ("30%", 11_700..=12_300), ("0", 0..=0)] {
        world.fill(area, Soup { density: density.parse().unwrap(), seed: 7 }).unwrap();
        assert!(live.contains(&(world.live() - 1)), "{density} gave {}", world.live());
    }
    assert_eq!(
        world.fill(Rect::PLANE, Soup { density: Density::HALF, seed: 0 }),
        Err(LimitError::Tiles)
    );
    assert!(["1.1", "-0.1", "NaN", "half"].iter().all(|text| text.parse::<Density>().is_err()));
}
