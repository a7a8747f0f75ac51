//! Checks the quadtree and its pictures against a plain set of points.

use itertools::{Itertools, iproduct};
use proptest::prelude::*;

use crate::grid::raster::Measure;
use crate::grid::*;
use crate::testing::{PointSet, any_cells, cells_of, seeded_config, set_of};

/// Generates cells near the origin.
fn near_cells() -> impl Strategy<Value = PointSet> {
    any_cells(Rect::centred(300, 300))
}

/// Generates cells near the origin, or anywhere up to the coordinate limit.
fn cells_anywhere() -> impl Strategy<Value = PointSet> {
    prop_oneof![near_cells(), any_cells(Rect::PLANE)]
}

/// Generates rectangles near the origin.
fn any_rect() -> impl Strategy<Value = Rect> {
    let corner = || (-160..160_i64, -160..160_i64).prop_map(|(x, y)| Point::new(x, y));
    (corner(), corner()).prop_map(|(a, b)| Rect::spanning(a, b))
}

fn bounds_of(set: &PointSet) -> Option<Rect> {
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
    // Shifting makes equal nodes shared.
    let cells = striped.shifted(5, 0);
    let mut lengths = Vec::new();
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
    #![proptest_config(seeded_config(200))]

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
        for &cell in &set {
            after.set(cell, false);
        }
        prop_assert_eq!(after.bounds(), None);
        prop_assert_eq!(set_of(&before), set);
    }

    #[test]
    fn runs_are_whole_and_in_reading_order(set in cells_anywhere()) {
        let mut runs = Vec::new();
        cells_of(&set).try_for_each_run(|run| { runs.push(run); Ok::<_, ()>(()) }).unwrap();
        let in_order = |(a, b): (&CellRun, &CellRun)| (a.end().y, a.end().x) < (b.start.y, b.start.x);
        prop_assert!(runs.iter().tuple_windows().all(in_order));
        let mut builder = CellsBuilder::default();
        for run in runs {
            builder.add_run(run).unwrap();
        }
        prop_assert_eq!(set_of(&builder.finish()), set);
    }

    #[test]
    fn set_operations_match(a in cells_anywhere(), b in near_cells(), rect in any_rect()) {
        let (inside, outside): (PointSet, PointSet) = a.iter().partition(|&&cell| rect.contains(cell));
        let cells = cells_of(&a);
        prop_assert_eq!(set_of(&cells.inside(rect)), inside);
        prop_assert_eq!(set_of(&cells.outside(rect)), outside);
        prop_assert_eq!(set_of(&cells.union(&cells_of(&b))), &a | &b);
        prop_assert_eq!(set_of(&cells.xor(&cells_of(&b))), &a ^ &b);
        prop_assert_eq!(cells == cells_of(&b), a == b);
    }

    #[test]
    fn turning_moves_every_cell_about_the_frame(set in near_cells(), frame in any_rect()) {
        use Transform::*;
        for transform in [FlipX, FlipY, Clockwise, Anticlockwise] {
            let transformed = |cell: &Point| {
                let col = cell.x - frame.left;
                let row = cell.y - frame.top;
                let from_right = frame.right - cell.x;
                let from_bottom = frame.bottom - cell.y;
                let (dx, dy) = match transform {
                    FlipX => (from_right, row),
                    FlipY => (col, from_bottom),
                    Clockwise => (from_bottom, col),
                    Anticlockwise => (row, from_right),
                };
                transform.apply_to_rect(frame).top_left().offset(dx, dy)
            };
            let expected: PointSet = set.iter().map(transformed).collect();
            prop_assert_eq!(set_of(&cells_of(&set).transformed(transform, frame)), expected);
        }
        prop_assert_eq!(Anticlockwise.apply_to_rect(Clockwise.apply_to_rect(frame)), frame);
    }

    #[test]
    fn shifting_moves_every_cell(
        set in near_cells(),
        dx in prop_oneof![-70..70_i64, -(1_i64 << 61)..1 << 61],
        dy in prop_oneof![Just(0), -70..70_i64, -(1_i64 << 61)..1 << 61],
    ) {
        let shifted = cells_of(&set).shifted(dx, dy);
        let expected: PointSet = set.iter().map(|cell| cell.offset(dx, dy)).collect();
        prop_assert_eq!(set_of(&shifted), expected);
        prop_assert_eq!(shifted.shifted(-dx, -dy), cells_of(&set));
    }

    #[test]
    fn a_dot_is_lit_if_any_cell_under_it_lives(
        set in cells_anywhere(),
        exponent in prop_oneof![0..8_u32, 0..70_u32],
        area in any_rect(),
    ) {
        let scale = Scale::power_of_two(exponent);
        let lit: PointSet = set.iter().map(|&cell| scale.dot(cell)).collect();
        let raster = Raster::new(&cells_of(&set), scale, area, Measure::Presence);
        let densities = Raster::new(&cells_of(&set), scale, area, Measure::Density);
        let dots = iproduct!(area.top..=area.bottom, area.left..=area.right);
        for ((y, x), &density) in dots.zip(densities.values()) {
            let live = set.iter().filter(|&&cell| scale.dot(cell) == Point::new(x, y)).count();
            let share = (live as f64).log(scale.side() as f64) / 2.0;
            match live {
                0 => prop_assert_eq!(density, 0),
                _ if scale == Scale::CELL => prop_assert_eq!(density, 255),
                _ => prop_assert!((f64::from(density) - 1.0 - 254.0 * share).abs() <= 1.0),
            }
        }
        for (x, y) in iproduct!(area.left..=area.right, area.top..=area.bottom) {
            prop_assert_eq!(raster.is_lit(Point::new(x, y)), lit.contains(&Point::new(x, y)));
        }
        for cell in set {
            prop_assert!(scale.cells(scale.dots(Rect::spanning(cell, cell))).contains(cell));
        }
    }
}
