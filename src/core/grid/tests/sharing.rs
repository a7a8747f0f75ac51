//! Checks that huge, repetitive patterns stay cheap, because their nodes are shared.

use crate::grid::raster::Measure;
use crate::grid::*;

/// Far more nodes than these tests need, and far fewer than expanding a shared node would take.
const MAX_VISITS: u64 = 1_000_000;

#[test]
fn shared_nodes_are_never_expanded() {
    let _limit = VisitLimit::new(MAX_VISITS);
    let side = (1 << 40) + 3;
    let square = Rect::centred(side, side);
    let cells = Cells::solid(square).shifted(5, -7);
    assert_eq!(cells.population(), square.area());
    assert_eq!(cells.bounds().map(Rect::centre), Some(Point::new(5, -7)));
    assert_eq!(cells.inside(square).population(), u128::from(side - 5) * u128::from(side - 7));
    assert_eq!(cells.shifted(-5, 7), Cells::solid(square));
    assert!(cells.tile_count() > 1 << 70);
    assert_eq!(cells.transformed(Transform::Clockwise, square).bounds(), Some(square.offset(7, 5)));
    assert!(cells.bytes_beyond(&Cells::default()) < 1 << 20);
    assert!(
        Raster::new(&cells, Scale::power_of_two(36), Rect::centred(40, 40), Measure::Presence)
            .is_lit(Point::new(3, 3))
    );
    assert_eq!(Cells::solid(Rect::PLANE).bounds(), Some(Rect::PLANE));
}

#[test]
fn a_flip_reaches_across_the_whole_plane() {
    let _limit = VisitLimit::new(MAX_VISITS);
    let Rect { left, top, right, .. } = Rect::PLANE;
    let mut world = World::default();
    world.set(Point::new(right, top), true);
    assert!(world.transformed(Transform::FlipX, Rect::PLANE).get(Point::new(left, top)));
    assert_eq!(world.transformed(Transform::FlipX, world.bounds().unwrap()), world);
}

#[test]
fn an_edit_takes_memory_only_for_what_it_changed() {
    let mut soup = World::default();
    soup.fill(Rect::centred(1024, 1024), Soup { density: Density::HALF, seed: 1 }).unwrap();
    let mut edited = soup.clone();
    edited.set(Point::new(5, 5), !soup.get(Point::new(5, 5)));
    let bitmap_bytes = 1024 * 1024 / 8;
    assert!((bitmap_bytes..2 * bitmap_bytes).contains(&soup.bytes_beyond(&World::default())));
    assert!((128..2000).contains(&soup.bytes_beyond(&edited)));
    assert_eq!(soup.bytes_beyond(&soup.clone()), 0);
}

#[test]
fn a_long_run_is_built_from_shared_nodes() {
    let _limit = VisitLimit::new(MAX_VISITS);
    let mut builder = CellsBuilder::default();
    builder.add(Point::new(7, 7)).unwrap();
    builder.add_run(CellRun { start: Point::new(-3, 2), length: 100_000_000 }).unwrap();
    let cells = builder.finish();
    assert_eq!(cells.population(), 100_000_001);
    assert!(cells.bytes_beyond(&Cells::default()) < 1 << 20);
    assert_eq!(cells.bounds(), Some(Rect { left: -3, top: 2, right: 99_999_996, bottom: 7 }));
}
