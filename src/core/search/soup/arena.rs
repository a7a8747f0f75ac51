//! A square of 1,536×1,536 cells that is made for running small patterns, one after another.
//!
//! The engine's steppers can hold any world, and pay for that with hashing and allocation. The arena
//! is a plain array. Its tiles are 24×24 cells, so a tile with a margin of 4 is a window of 32×32,
//! which the kernel takes through 4 generations at once. A tile that is the same as 4 generations
//! before *sleeps*, until a change nearby wakes it.

use std::iter;

use arrayvec::ArrayVec;
use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u32x16};

use super::tile_set::{TILES, TileIndex, TileSet};
use crate::engine::kernel::BinaryKernel;
use crate::grid::{Point, Rect, set_bits};

/// The cells along each side of a tile.
pub(super) const TILE_SIDE: usize = 24;
/// The generations of one step, which is also the width of a window's margin.
pub(super) const STEP: u32 = 4;
/// The cells along each side of the arena.
pub(super) const SIDE: usize = TILES * TILE_SIDE;

/// The rows of a tile that have the same parity.
const HALF: usize = TILE_SIDE / 2;
/// The bits of a window's row that belong to its tile.
const CORE: u32 = 0x0fff_fff0;
/// The bits of a tile's row that its left and its right neighbour can see.
const LEFT_EDGE: u32 = 0x0000_00f0;
const RIGHT_EDGE: u32 = 0x0f00_0000;
/// The lanes of a window's vectors that belong to its tile, and those that the tiles above and below
/// can see.
const CORE_LANES: u64 = 0x3ffc;
const TOP_LANES: u64 = 0x000c;
const BOTTOM_LANES: u64 = 0x3000;

/// The most tiles that are stepped at once. More mean that the pattern explodes.
const MAX_AWAKE_TILES: usize = 1000;

/// The even and the odd rows of a column of tiles. Keeping them apart makes each half of a window
/// one vector in memory.
type Column = [[u32; TILES * HALF]; 2];

/// The even and the odd rows of a window.
type Window<S> = [u32x16<S>; 2];

/// The windows of one step. They are on the stack, because aligned memory is slow to allocate.
type Windows<S> = ArrayVec<Window<S>, MAX_AWAKE_TILES>;

/// Why the arena cannot go on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Overflow {
    /// A change has come near the edge.
    Edge,
    /// Too many tiles are awake.
    Activity,
}

/// Cells in an array of columns. The origin is in the middle.
pub(super) struct TileArray(Vec<Column>);

pub(super) struct Arena {
    level: Level,
    kernel: BinaryKernel,
    cells: TileArray,
    awake: TileSet,
    /// The tiles that have changed since `occupied` was brought up to date.
    touched: TileSet,
    occupied: TileSet,
    /// The tiles of the current step.
    batch: Vec<TileIndex>,
    visits: u64,
}

impl Default for TileArray {
    fn default() -> Self {
        Self(vec![[[0; TILES * HALF]; 2]; TILES])
    }
}

impl TileArray {
    /// The rows of a tile that have this parity.
    #[inline(always)]
    fn rows(&self, tile: TileIndex, parity: usize) -> &[u32] {
        &self.0[usize::from(tile.col)][parity][usize::from(tile.row) * HALF..][..HALF]
    }

    #[inline(always)]
    fn rows_mut(&mut self, tile: TileIndex, parity: usize) -> &mut [u32] {
        &mut self.0[usize::from(tile.col)][parity][usize::from(tile.row) * HALF..][..HALF]
    }

    #[inline(always)]
    fn window<S: Simd>(&self, simd: S, tile: TileIndex) -> Window<S> {
        let (col, first) = (usize::from(tile.col), usize::from(tile.row) * HALF - 2);
        let [left, middle, right] = [&self.0[col - 1], &self.0[col], &self.0[col + 1]];
        let mut window = [u32x16::splat(simd, 0); 2];
        for (parity, half) in window.iter_mut().enumerate() {
            *half = u32x16::from_slice(simd, &middle[parity][first..][..16])
                | u32x16::from_slice(simd, &left[parity][first..][..16]) >> 24
                | u32x16::from_slice(simd, &right[parity][first..][..16]) << 24;
        }
        window
    }

    /// Calls `visit` with each row of a tile that has a live cell: the row's leftmost cell, and a
    /// bit for each of its cells.
    #[inline(always)]
    pub fn for_each_row(&self, tile: TileIndex, mut visit: impl FnMut(Point, u32)) {
        let corner = corner_of(tile);
        for parity in 0..2 {
            let rows = self.rows(tile, parity);
            let used = rows.iter().rev().fold(0, |used, &bits| used * 2 + u64::from(bits != 0));
            for index in set_bits(used) {
                visit(
                    Point::new(corner.x, corner.y + (2 * index + parity) as i64),
                    rows[index] >> STEP,
                );
            }
        }
    }

    pub fn erase(&mut self, tile: TileIndex) {
        for parity in 0..2 {
            self.rows_mut(tile, parity).fill(0);
        }
    }

    pub fn get(&self, cell: Point) -> bool {
        let (col, y, bit) = locate(cell);
        self.0[col][y % 2][y / 2] & bit != 0
    }
}

/// A cell's column of tiles, its row in the arena, and its bit in that row.
fn locate(cell: Point) -> (usize, usize, u32) {
    let [x, y] = [cell.x, cell.y].map(|coordinate| (coordinate + SIDE as i64 / 2) as usize);
    (x / TILE_SIDE, y, 1 << (x % TILE_SIDE + STEP as usize))
}

fn corner_of(tile: TileIndex) -> Point {
    let along = |index: u8| (usize::from(index) * TILE_SIDE) as i64 - SIDE as i64 / 2;
    Point::new(along(tile.col), along(tile.row))
}

impl Arena {
    pub fn new(kernel: BinaryKernel, level: Level) -> Self {
        Self {
            level,
            kernel,
            cells: TileArray::default(),
            awake: TileSet::default(),
            touched: TileSet::default(),
            occupied: TileSet::default(),
            batch: Vec::new(),
            visits: 0,
        }
    }

    /// Replaces the pattern with these cells, which must be near the origin.
    pub fn load(&mut self, cells: &[Point]) {
        for tile in self.touched.iter().chain(self.occupied.iter()) {
            self.cells.erase(tile);
        }
        self.awake = TileSet::default();
        self.touched = TileSet::default();
        self.occupied = TileSet::default();
        for &cell in cells {
            let (col, y, bit) = locate(cell);
            self.cells.0[col][y % 2][y / 2] |= bit;
            self.occupied.insert(TileIndex { col: col as u8, row: (y / TILE_SIDE) as u8 });
        }
        self.wake_all();
    }

    pub fn cells(&self) -> &TileArray {
        &self.cells
    }

    pub fn awake(&self) -> &TileSet {
        &self.awake
    }

    /// The tiles that hold a live cell.
    pub fn occupied(&self) -> &TileSet {
        &self.occupied
    }

    /// The number of times that a tile has been stepped.
    pub fn visits(&self) -> u64 {
        self.visits
    }

    /// Kills every cell of a tile that has no live neighbours in other tiles.
    pub fn erase(&mut self, tile: TileIndex) {
        self.cells.erase(tile);
        self.occupied.remove(tile);
        self.awake.insert_with_neighbours(tile);
    }

    /// Makes some steps, or fewer if every tile falls asleep. Adds to `ever_occupied` each tile that
    /// holds a live cell after any of them.
    pub fn advance(&mut self, steps: u32, ever_occupied: &mut TileSet) -> Result<(), Overflow> {
        dispatch!(self.level, simd => {
            let mut windows = Windows::new();
            for _ in 0..steps {
                self.gather(simd, &mut windows)?;
                if self.batch.is_empty() {
                    break;
                }
                self.kernel.run(simd, 0..STEP as usize, &mut windows);
                self.scatter(&windows);
            }
            self.update_occupied(ever_occupied);
            Ok(())
        })
    }

    /// Makes some steps, and adds every cell that lives in any generation of them to `envelope`.
    /// Returns the tiles that may have got such a cell.
    pub fn record(
        &mut self,
        steps: u32,
        envelope: &mut TileArray,
    ) -> (TileSet, Result<(), Overflow>) {
        self.wake_all();
        let mut recorded = TileSet::default();
        let outcome = dispatch!(self.level, simd => {
            let mut windows = Windows::new();
            let mut unions = Windows::new();
            for _ in 0..steps {
                self.gather(simd, &mut windows)?;
                unions.clear();
                unions.extend(windows.iter().copied());
                for generation in 0..STEP as usize {
                    self.kernel.run(simd, generation..generation + 1, &mut windows);
                    for (union, window) in iter::zip(&mut unions, &windows) {
                        *union = [union[0] | window[0], union[1] | window[1]];
                    }
                }
                for (&tile, union) in iter::zip(&self.batch, &unions) {
                    if lanes_with(union[0] | union[1], CORE) & CORE_LANES != 0 {
                        recorded.insert(tile);
                        for (parity, &half) in union.iter().enumerate() {
                            let rows = envelope.rows_mut(tile, parity);
                            for (row, bits) in iter::zip(rows, &half.as_slice()[2..]) {
                                *row |= bits & CORE;
                            }
                        }
                    }
                }
                self.scatter(&windows);
            }
            self.update_occupied(&mut recorded);
            Ok(())
        });
        (recorded, outcome)
    }

    /// Whether one of `tiles` overlaps `area`.
    pub fn any_overlaps(tiles: &TileSet, area: Rect) -> bool {
        let half = SIDE as i64 / 2;
        let whole = Rect { left: -half, top: -half, right: half - 1, bottom: half - 1 };
        let Some(area) = area.intersection(whole) else { return false };
        let index = |coordinate: i64| (coordinate + half) as usize / TILE_SIDE;
        let columns = u64::MAX >> (63 - index(area.right)) & u64::MAX << index(area.left);
        (index(area.top)..=index(area.bottom)).any(|row| tiles.row(row) & columns != 0)
    }

    /// The bounding box of the cells of `tiles`.
    pub fn area_of(tiles: &TileSet) -> Option<Rect> {
        let [first, last] = tiles.corners()?.map(corner_of);
        Some(Rect::spanning(first, last.offset(TILE_SIDE as i64 - 1, TILE_SIDE as i64 - 1)))
    }

    fn wake_all(&mut self) {
        for tile in self.occupied.iter() {
            self.awake.insert_with_neighbours(tile);
        }
    }

    /// Makes the awake tiles the batch, and loads their windows.
    #[inline(always)]
    fn gather<S: Simd>(&mut self, simd: S, windows: &mut Windows<S>) -> Result<(), Overflow> {
        self.batch.clear();
        self.awake.drain_into(&mut self.batch);
        if self.batch.len() > MAX_AWAKE_TILES {
            return Err(Overflow::Activity);
        }
        self.visits += self.batch.len() as u64;
        windows.clear();
        for &tile in &self.batch {
            // The outermost tiles stay empty, so that every other tile has eight neighbours.
            let is_inside = |index: u8| (1..TILES as u8 - 1).contains(&index);
            if !is_inside(tile.col) || !is_inside(tile.row) {
                return Err(Overflow::Edge);
            }
            windows.push(self.cells.window(simd, tile));
        }
        Ok(())
    }

    /// Stores the batch's new cells, and wakes the tiles that can see a change.
    #[inline(always)]
    fn scatter<S: Simd>(&mut self, windows: &[Window<S>]) {
        // All the old cells are read before any is replaced, because a processor is slow to read a
        // vector that overlaps a recent write.
        for (&tile, &[even, odd]) in iter::zip(&self.batch, windows) {
            let (col, row) = (usize::from(tile.col), usize::from(tile.row));
            let [old_even, old_odd] = &self.cells.0[col];
            let first = row * HALF - 2;
            let changes = even ^ u32x16::from_slice(even.token(), &old_even[first..][..16])
                | odd ^ u32x16::from_slice(odd.token(), &old_odd[first..][..16]);
            let left = lanes_with(changes, LEFT_EDGE);
            let middle = lanes_with(changes, CORE);
            let right = lanes_with(changes, RIGHT_EDGE);
            for (row, lanes) in [(row - 1, TOP_LANES), (row, CORE_LANES), (row + 1, BOTTOM_LANES)] {
                let bit = |changed: u64| u64::from(changed & lanes != 0);
                let columns = bit(left) | bit(middle) << 1 | bit(right) << 2;
                self.awake.insert_in_row(row, columns << (col - 1));
            }
            self.touched.insert_in_row(row, u64::from(middle & CORE_LANES != 0) << col);
        }
        for (&tile, window) in iter::zip(&self.batch, windows) {
            for (parity, &half) in window.iter().enumerate() {
                self.cells
                    .rows_mut(tile, parity)
                    .copy_from_slice(&(half & CORE).as_slice()[2..][..HALF]);
            }
        }
    }

    /// Looks again at the tiles that have changed, and adds them to `ever_occupied`.
    #[inline(always)]
    fn update_occupied(&mut self, ever_occupied: &mut TileSet) {
        self.batch.clear();
        self.touched.drain_into(&mut self.batch);
        for &tile in &self.batch {
            // A tile that has changed has a live cell now, or had one before.
            ever_occupied.insert(tile);
            let rows = iter::zip(self.cells.rows(tile, 0), self.cells.rows(tile, 1));
            let is_occupied = rows.fold(0, |all, (even, odd)| all | even | odd) != 0;
            self.occupied.remove(tile);
            self.occupied.insert_in_row(tile.row.into(), u64::from(is_occupied) << tile.col);
        }
    }

    /// A hash of all the cells.
    pub fn hash(&self) -> u64 {
        const MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;
        let hash_of = |tile: TileIndex| {
            let rows = iter::zip(self.cells.rows(tile, 0), self.cells.rows(tile, 1));
            rows.fold(u64::from(tile.col) << 8 | u64::from(tile.row), |hash, (&even, &odd)| {
                (hash.wrapping_mul(MULTIPLIER).rotate_left(23))
                    ^ (u64::from(even) << 32 | u64::from(odd))
            })
        };
        self.occupied.iter().fold(0, |sum, tile| {
            let hash = hash_of(tile).wrapping_mul(MULTIPLIER);
            sum.wrapping_add((hash ^ hash >> 29).wrapping_mul(MULTIPLIER))
        })
    }
}

/// A bit for each lane that has any of these `bits` set.
#[inline(always)]
fn lanes_with<S: Simd>(rows: u32x16<S>, bits: u32) -> u64 {
    !(rows & bits).simd_eq(0).to_bitmask()
}
