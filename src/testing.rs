//! What the core's tests share: the oracle, and sources of random worlds.

use std::collections::HashSet;

use itertools::iproduct;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::grid::{Cells, Edges, Grid, Point, Rect, Size, World};
use crate::rule::Counts;

pub type Set = HashSet<Point>;

/// The same cases on every run, unless `PROPTEST_RNG_SEED` or `PROPTEST_CASES` asks for others.
pub fn seeded(cases: u32) -> ProptestConfig {
    let fixed = ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1970),
        failure_persistence: None,
        ..ProptestConfig::default()
    };
    proptest::test_runner::contextualize_config(fixed)
}

pub fn set_of(cells: &Cells) -> Set {
    let tiles = cells.tiles();
    tiles.iter().flat_map(|(pos, tile)| tile.cells().map(|(col, row)| pos.cell(col, row))).collect()
}

pub fn cells_of(set: &Set) -> Cells {
    let mut cells = Cells::default();
    set.iter().for_each(|&cell| cells.set(cell, true));
    cells
}

/// Life as it is defined, one cell at a time.
#[derive(Clone, Debug)]
pub struct Naive {
    pub cells: Set,
    pub counts: Counts,
    pub grid: Grid,
    pub generation: u128,
    pub wall_hit: Option<u128>,
}

impl Naive {
    pub fn world(&self) -> World {
        let Self { grid, generation, .. } = *self;
        World { cells: cells_of(&self.cells), grid, rule: self.counts.into(), generation }
    }

    pub fn step(&mut self) {
        let candidates: Set = self.cells.iter().flat_map(|&cell| self.block(cell)).collect();
        let (inside, outside): (Set, Set) = candidates
            .into_iter()
            .filter(|&cell| self.is_stored_next(cell))
            .partition(|&cell| self.grid.limits().contains(cell));
        self.cells = inside;
        self.generation += 1;
        if !outside.is_empty() {
            self.wall_hit.get_or_insert(self.generation);
        }
    }

    /// The cells that are stored are those that differ from the background.
    fn is_stored_next(&self, cell: Point) -> bool {
        let lives = |cell| self.cells.contains(&cell) != self.background(self.generation);
        let neighbours =
            self.block(cell).filter(|&cell| lives(cell)).count() - lives(cell) as usize;
        let fates = if lives(cell) { self.counts.survival } else { self.counts.birth };
        (fates >> neighbours & 1 == 1) != self.background(self.generation + 1)
    }

    fn background(&self, generation: u128) -> bool {
        let (b0, s8) = (self.counts.birth & 1 == 1, self.counts.survival >> 8 == 1);
        b0 && (s8 || generation % 2 == 1)
    }

    fn block(&self, cell: Point) -> impl Iterator<Item = Point> {
        iproduct!(-1..=1, -1..=1).map(move |(dx, dy)| self.wrapped(cell.offset(dx, dy)))
    }

    fn wrapped(&self, cell: Point) -> Point {
        let Grid::Wrap(size) = self.grid else { return cell };
        let (row, col) = size.row_and_col(cell);
        size.cell(row.rem_euclid(size.rows() as i64), col.rem_euclid(size.cols() as i64)).unwrap()
    }
}

pub fn any_counts() -> impl Strategy<Value = Counts> {
    (0..512_u16, 0..512_u16).prop_map(|(birth, survival)| Counts { birth, survival })
}

/// Sides from 1 up, and those that put an edge on either side of a tile's.
pub fn any_size() -> impl Strategy<Value = Size> {
    let side =
        || prop_oneof![3 => 1..=6_u64, 2 => 7..=40_u64, 4 => 60..=69_u64, 1 => 126..=131_u64];
    (side(), side()).prop_map(|(rows, cols)| Size::new(rows, cols).unwrap())
}

pub fn any_grid() -> impl Strategy<Value = Grid> {
    let edges = prop::sample::select(vec![Edges::Walls, Edges::Wrap, Edges::Endless]);
    (edges, any_size()).prop_map(|(edges, size)| edges.around(size))
}

/// A few dense patches in `area`, often up against its sides.
pub fn any_cells(area: Rect) -> impl Strategy<Value = Set> {
    let along =
        |first: i64, last: i64| prop_oneof![2 => first..=last, 1 => Just(first), 1 => Just(last)];
    let offsets = prop::collection::vec((-5..=5_i64, -5..=5_i64), 0..70);
    let patch = (along(area.left, area.right), along(area.top, area.bottom), offsets);
    prop::collection::vec(patch, 1..4).prop_map(move |patches| {
        let cells = patches.into_iter().flat_map(|(x, y, offsets)| {
            offsets.into_iter().map(move |(dx, dy)| Point::new(x + dx, y + dy))
        });
        cells.filter(|&cell| area.contains(cell)).collect()
    })
}

pub fn any_life() -> impl Strategy<Value = Naive> {
    let counts = prop_oneof![Just(Counts::LIFE), any_counts()];
    (any_grid(), counts, 0..4_u128).prop_flat_map(|(grid, counts, generation)| {
        let area = grid.size().map_or(Rect::centred(140, 140), Size::rect);
        any_cells(area).prop_map(move |cells| Naive {
            cells,
            counts,
            grid,
            generation,
            wall_hit: None,
        })
    })
}
