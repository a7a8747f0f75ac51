//! The base case for rules whose kernel is slow: four short leaps on pieces of 8×8 cells.
//!
//! Pieces recur far more often than tiles. They are not worth being nodes, so a small table
//! remembers their futures by value, and overwrites whatever is in the way.

use std::array;
use std::hash::BuildHasher;

use arrayvec::ArrayVec;
use fearless_simd::{prelude::*, u16x16};
use hashbrown::DefaultHashBuilder;

use crate::engine::kernel::Kernel;
use crate::grid::Tile;

/// Few enough to stay in the processor's cache.
const ENTRIES: usize = 1 << 14;

const SIDE: usize = 8;

/// A byte for each row.
type Piece = u64;

/// Four pieces in reading order.
type Square = [Piece; 4];

/// The pieces of four tiles, by row and column.
type Grid = [[Piece; ACROSS]; ACROSS];
const ACROSS: usize = 2 * Tile::SIDE / SIDE;

pub(super) struct Pieces {
    /// A square, and its middle four generations later.
    entries: Vec<(Square, Piece)>,
    hasher: DefaultHashBuilder,
}

impl Default for Pieces {
    fn default() -> Self {
        Self { entries: vec![Default::default(); ENTRIES], hasher: Default::default() }
    }
}

impl Pieces {
    /// The middle of four tiles after sixteen generations, from an even one.
    #[inline(always)]
    pub fn future<S: Simd>(&mut self, simd: S, kernel: &Kernel, tiles: [&Tile; 4]) -> Tile {
        let mut grid = Grid::default();
        for (y, line) in grid.iter_mut().enumerate() {
            for (x, piece) in line.iter_mut().enumerate() {
                let rows = &tiles[y / 4 * 2 + x / 4].0[y % 4 * SIDE..][..SIDE];
                *piece = Piece::from_le_bytes(array::from_fn(|row| rows[row].to_le_bytes()[x % 4]));
            }
        }
        for across in (ACROSS / 2..ACROSS).rev() {
            self.leap(simd, kernel, &mut grid, across);
        }
        Tile(array::from_fn(|row| {
            u32::from_le_bytes(array::from_fn(|x| grid[row / SIDE][x].to_le_bytes()[row % SIDE]))
        }))
    }

    /// Puts the future of each square where its first piece was, which leaves `across` a side.
    #[inline(always)]
    fn leap<S: Simd>(&mut self, simd: S, kernel: &Kernel, grid: &mut Grid, across: usize) {
        let mut missed = ArrayVec::<_, { ACROSS * ACROSS }>::new();
        let mut windows = ArrayVec::<_, { ACROSS * ACROSS }>::new();
        for y in 0..across {
            for x in 0..across {
                let square = [grid[y][x], grid[y][x + 1], grid[y + 1][x], grid[y + 1][x + 1]];
                let slot = self.slot(square);
                let (known, future) = self.entries[slot];
                grid[y][x] = future;
                if (0..4).fold(0, |any, q| any | known[q] ^ square[q]) != 0 {
                    missed.push((x, y, slot, square));
                    windows.push([window(simd, square)]);
                }
            }
        }
        kernel.run(simd, 0..SIDE / 2, &mut windows);
        for (&(x, y, slot, square), [rows]) in missed.iter().zip(&windows) {
            grid[y][x] = Piece::from_le_bytes(array::from_fn(|row| (rows[4 + row] >> 4) as u8));
            self.entries[slot] = (square, grid[y][x]);
        }
    }

    #[inline(always)]
    fn slot(&self, [nw, ne, sw, se]: Square) -> usize {
        let pair = |west, east| u128::from(west) << 64 | u128::from(east);
        self.hasher.hash_one((pair(nw, ne), pair(sw, se))) as usize % ENTRIES
    }
}

#[inline(always)]
fn window<S: Simd>(simd: S, square: Square) -> u16x16<S> {
    let bytes = square.map(Piece::to_le_bytes);
    let mut rows = [0; 2 * SIDE];
    for (y, row) in rows.iter_mut().enumerate() {
        *row =
            u16::from_le_bytes([bytes[y / SIDE * 2][y % SIDE], bytes[y / SIDE * 2 + 1][y % SIDE]]);
    }
    u16x16::load_array(simd, rows)
}
