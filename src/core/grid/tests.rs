//! The quadtree against a plain set of points.

use itertools::{Itertools, iproduct};
use proptest::prelude::*;

use super::*;
use crate::testing::{Set, any_cells, cells_of, seeded, set_of};

fn near_cells() -> impl Strategy<Value = Set> {
    any_cells(Rect::centred(300, 300))
}

fn cells_anywhere() -> impl Strategy<Value = Set> {
    prop_oneof![near_cells(), any_cells(Rect::PLANE)]
}

fn any_rect() -> impl Strategy<Value = Rect> {
    let corner = || (-160..160_i64, -160..160_i64).prop_map(|(x, y)| Point::new(x, y));
    (corner(), corner()).prop_map(|(a, b)| Rect::spanning(a, b))
}

fn bounds_of(set: &Set) -> Option<Rect> {
    let (left, right) = set.iter().map(|cell| cell.x).minmax().into_option()?;
    let (top, bottom) = set.iter().map(|cell| cell.y).minmax().into_option()?;
    Some(Rect { left, top, right, bottom })
}

#[test]
fn the_runs_of_a_repetitive_pattern_are_whole() {
    let solid = Cells::solid(Rect { left: -1000, top: 0, right: 3000, bottom: 2 });
    let striped = (0..20).fold(solid, |cells, nth| {
        cells.outside(Rect { left: nth * 128, top: 1, right: nth * 128, bottom: 1 })
    });
    // Shifting shares the nodes that are alike.
    let (cells, mut lengths) = (striped.shifted(5, 0), Vec::new());
    cells
        .try_for_each_run(|run| {
            lengths.push(run.length);
            Ok::<_, ()>(())
        })
        .unwrap();
    assert_eq!(lengths, [&[4001, 1000][..], &[127; 19], &[568, 4001]].concat());
    assert_eq!(cells.tiles().map(|(pos, _)| pos).dedup().count() as u128, cells.tile_count());
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn cells_are_found_counted_and_bounded(set in cells_anywhere()) {
        let cells = cells_of(&set);
        prop_assert_eq!(cells.population(), set.len() as u128);
        prop_assert_eq!(cells.bounds(), bounds_of(&set));
        prop_assert_eq!(cells.tile_count(), cells.tiles().count() as u128);
        for cell in set.iter().flat_map(|cell| [*cell, cell.offset(1, 0)]) {
            prop_assert_eq!(cells.get(cell), set.contains(&cell));
        }
    }

    #[test]
    fn an_edit_leaves_earlier_clones_alone(set in cells_anywhere()) {
        let before = cells_of(&set);
        let mut after = before.clone();
        set.iter().for_each(|&cell| after.set(cell, false));
        prop_assert_eq!(after.bounds(), None);
        prop_assert_eq!(set_of(&before), set);
    }

    #[test]
    fn runs_are_whole_and_in_reading_order(set in cells_anywhere()) {
        let mut runs = Vec::new();
        cells_of(&set).try_for_each_run(|run| { runs.push(run); Ok::<_, ()>(()) }).unwrap();
        let in_order = |(a, b): (&Run, &Run)| (a.end().y, a.end().x) < (b.start.y, b.start.x);
        prop_assert!(runs.iter().tuple_windows().all(in_order));
        let mut builder = Builder::default();
        runs.into_iter().try_for_each(|run| builder.add_run(run)).unwrap();
        prop_assert_eq!(set_of(&builder.finish()), set);
    }

    #[test]
    fn set_operations_match(a in cells_anywhere(), b in near_cells(), rect in any_rect()) {
        let (inside, outside): (Set, Set) = a.iter().partition(|&&cell| rect.contains(cell));
        let cells = cells_of(&a);
        prop_assert_eq!(set_of(&cells.inside(rect)), inside);
        prop_assert_eq!(set_of(&cells.outside(rect)), outside);
        prop_assert_eq!(set_of(&cells.union(&cells_of(&b))), &a | &b);
        prop_assert_eq!(set_of(&cells.xor(&cells_of(&b))), &a ^ &b);
        prop_assert_eq!(cells == cells_of(&b), a == b);
    }

    #[test]
    fn turning_moves_every_cell_about_the_frame(set in near_cells(), frame in any_rect()) {
        use Turn::*;
        for turn in [FlipX, FlipY, Clockwise, Anticlockwise] {
            let turned = |cell: &Point| {
                let (col, row) = (cell.x - frame.left, cell.y - frame.top);
                let (from_right, from_bottom) = (frame.right - cell.x, frame.bottom - cell.y);
                let (dx, dy) = match turn {
                    FlipX => (from_right, row),
                    FlipY => (col, from_bottom),
                    Clockwise => (from_bottom, col),
                    Anticlockwise => (row, from_right),
                };
                turn.of(frame).top_left().offset(dx, dy)
            };
            let expected: Set = set.iter().map(turned).collect();
            prop_assert_eq!(set_of(&cells_of(&set).turned(turn, frame)), expected);
        }
        prop_assert_eq!(Anticlockwise.of(Clockwise.of(frame)), frame);
    }

    #[test]
    fn shifting_moves_every_cell(
        set in near_cells(),
        dx in prop_oneof![-70..70_i64, -(1_i64 << 61)..1 << 61],
        dy in prop_oneof![Just(0), -70..70_i64, -(1_i64 << 61)..1 << 61],
    ) {
        let shifted = cells_of(&set).shifted(dx, dy);
        prop_assert_eq!(set_of(&shifted), set.iter().map(|cell| cell.offset(dx, dy)).collect::<Set>());
        prop_assert_eq!(shifted.shifted(-dx, -dy), cells_of(&set));
    }

    #[test]
    fn a_dot_is_lit_if_any_cell_under_it_lives(
        set in cells_anywhere(),
        exponent in prop_oneof![0..8_u32, 0..70_u32],
        area in any_rect(),
    ) {
        let scale = Scale::power_of_two(exponent);
        let lit: Set = set.iter().map(|&cell| scale.dot(cell)).collect();
        let raster = Raster::new(&cells_of(&set), scale, area);
        for (x, y) in iproduct!(area.left..=area.right, area.top..=area.bottom) {
            prop_assert_eq!(raster.is_lit(Point::new(x, y)), lit.contains(&Point::new(x, y)));
        }
        for cell in set {
            prop_assert!(scale.cells(scale.dots(Rect::spanning(cell, cell))).contains(cell));
        }
    }
}

#[test]
fn shared_nodes_are_never_expanded() {
    let side = (1 << 40) + 3;
    let square = Rect::centred(side, side);
    let cells = Cells::solid(square).shifted(5, -7);
    assert_eq!(cells.population(), square.area());
    assert_eq!(cells.bounds().map(Rect::centre), Some(Point::new(5, -7)));
    assert_eq!(cells.inside(square).population(), u128::from(side - 5) * u128::from(side - 7));
    assert_eq!(cells.shifted(-5, 7), Cells::solid(square));
    assert!(cells.tile_count() > 1 << 70);
    assert_eq!(cells.turned(Turn::Clockwise, square).bounds(), Some(square.offset(7, 5)));
    assert!(cells.bytes_beyond(&Cells::default()) < 1 << 20);
    assert!(
        Raster::new(&cells, Scale::power_of_two(36), Rect::centred(40, 40))
            .is_lit(Point::new(3, 3))
    );
    assert_eq!(Cells::solid(Rect::PLANE).bounds(), Some(Rect::PLANE));
}

#[test]
fn a_flip_reaches_across_the_whole_plane() {
    let (mut world, Rect { left, top, right, .. }) = (World::default(), Rect::PLANE);
    world.set(Point::new(right, top), true);
    assert!(world.turned(Turn::FlipX, Rect::PLANE).get(Point::new(left, top)));
    assert_eq!(world.turned(Turn::FlipX, world.bounds().unwrap()), world);
}

#[test]
fn an_edit_weighs_only_what_it_changed() {
    let mut soup = World::default();
    soup.fill(Rect::centred(1024, 1024), Soup { density: Density::HALF, seed: 1 }).unwrap();
    let mut edited = soup.clone();
    edited.set(Point::new(5, 5), !soup.get(Point::new(5, 5)));
    let bits = 1024 * 1024 / 8;
    assert!((bits..2 * bits).contains(&soup.bytes_beyond(&World::default())));
    assert!((128..2000).contains(&soup.bytes_beyond(&edited)));
    assert_eq!(soup.bytes_beyond(&soup.clone()), 0);
}

#[test]
fn a_long_run_is_built_from_shared_nodes() {
    let mut builder = Builder::default();
    builder.add(Point::new(7, 7)).unwrap();
    builder.add_run(Run { start: Point::new(-3, 2), length: 100_000_000 }).unwrap();
    let cells = builder.finish();
    assert_eq!(cells.population(), 100_000_001);
    assert_eq!(cells.bounds(), Some(Rect { left: -3, top: 2, right: 99_999_996, bottom: 7 }));
}

#[test]
fn a_finite_world_lies_where_golly_puts_it() {
    let size = Size::new(9, 10).unwrap();
    assert_eq!(size.rect(), Rect { left: -5, top: -4, right: 4, bottom: 4 });
    assert_eq!(size.cell(0, 9), Ok(Point::new(4, -4)));
    assert!(size.cell(9, 0).is_err() && size.cell(0, -1).is_err());
}

#[test]
fn suffixes_name_grids() {
    let grid = |text: &str| text.parse::<RuleSpec>().map(|spec| spec.grid);
    let size = |rows, cols| Size::new(rows, cols).unwrap();
    assert_eq!(grid("B3/S23"), Ok(None));
    assert_eq!(grid("B3/S23:P10,8"), Ok(Some(Grid::Walls(size(8, 10)))));
    assert_eq!(grid("B3/S23:t10"), Ok(Some(Grid::Wrap(size(10, 10)))));
    assert_eq!(grid("B3/S23:T0,0"), Ok(Some(Grid::Endless)));
    assert_eq!(
        grid("B3/S23:T2000000001,1"),
        Err(topology::GridError::Size(LimitError::LongSide).into())
    );
}

#[test]
fn a_suffix_is_printed_as_golly_prints_it() {
    let spellings = [
        ("k10", ":K10,10*"),
        ("K10*-3,8", ":K10*+1,8"),
        ("K9*+1,8", ":K9*,8"),
        ("T10+13,8", ":T10+3,8"),
        ("T10, 8-10", ":T10,8-2"),
        ("T10+10,8", ":T10,8"),
        ("T,5", ":T0,5"),
        ("P5,0", ":P5,0"),
        ("c4,3", ":C4,3"),
        ("S7", ":S7"),
        ("", ""),
    ];
    for (typed, printed) in spellings {
        let spec: RuleSpec = format!("B3/S23:{typed}").parse().unwrap();
        assert_eq!(spec.to_string(), format!("B3/S23{printed}"));
    }
}

#[test]
fn an_impossible_suffix_is_refused_with_the_reason() {
    let refusals = [
        ("T10+1,8+1", "only one side"),
        ("K10*,8*", "only one side"),
        ("K10+1,8", "the side with the *"),
        ("T10*,8", "only K"),
        ("P10+1,8", "only T and K"),
        ("T10+1,0", "side of 0"),
        ("K0,8", "side of 0"),
        ("S10,8", "one size"),
        ("Q10,8", "write P, T"),
        ("T10x8", "write P, T"),
        ("é", "write P, T"),
    ];
    for (suffix, reason) in refusals {
        let message = format!("B3/S23:{suffix}").parse::<RuleSpec>().unwrap_err().to_string();
        assert!(message.contains(suffix) && message.contains(reason), "{message}");
    }
}

#[test]
fn a_new_size_centres_the_cells_and_counts_those_that_do_not_fit() {
    let mut world = World::default();
    (1000..1005).for_each(|x| world.set(Point::new(x, -77), true));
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
