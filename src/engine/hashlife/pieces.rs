//! The base case for rules whose kernel is slow: one more level of the recursion, on pieces of
//! 16×16 cells.
//!
//! Pieces recur far more often than tiles. They are not worth being nodes, so a small table
//! remembers their futures by value, and overwrites whatever is in the way.

use std::array;
use std::hash::BuildHasher;

use fearless_simd::{prelude::*, u32x8};
use hashbrown::DefaultHashBuilder;

use crate::engine::kernel::Kernel;
use crate::grid::Tile;

/// Few enough to stay in the processor's cache.
const ENTRIES: usize = 1 << 12;

const SIDE: usize = Tile::SIDE / 2;

/// The rows are in the order of a window of four vectors: 0, 4, 8, 12, 1, 5…
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Piece([u16; SIDE]);

/// The place of a row in a piece, and the other way round.
const fn shuffled(row: usize) -> usize {
    row % 4 * 4 + row / 4
}

/// Four pieces in reading order.
#[derive(Clone, Copy, Default)]
struct Square([Piece; 4]);

impl Square {
    #[inline(always)]
    fn equals(&self, other: &Self) -> bool {
        let differences = |row| (0..4).fold(0, |any, q| any | self.0[q].0[row] ^ other.0[q].0[row]);
        (0..SIDE).fold(0, |any, row| any | differences(row)) == 0
    }

    #[inline(always)]
    fn window<S: Simd>(&self, simd: S) -> [u32x8<S>; 4] {
        let mut window = [u32x8::splat(simd, 0); 4];
        for (vector, rows) in window.iter_mut().enumerate() {
            for lane in 0..8 {
                let (west, east, at) = (lane / 4 * 2, lane / 4 * 2 + 1, vector * 4 + lane % 4);
                rows[lane] = u32::from(self.0[west].0[at]) | u32::from(self.0[east].0[at]) << SIDE;
            }
        }
        window
    }
}

pub(super) struct Pieces {
    /// A square, and its middle eight generations later.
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
        let mut grid = [[Piece::default(); 4]; 4];
        for (y, line) in grid.iter_mut().enumerate() {
            for (x, pair) in line.as_chunks_mut::<2>().0.iter_mut().enumerate() {
                let tile = tiles[y / 2 * 2 + x];
                let rows: [u32; SIDE] = array::from_fn(|at| tile.0[y % 2 * SIDE + shuffled(at)]);
                *pair =
                    [Piece(rows.map(|it| it as u16)), Piece(rows.map(|it| (it >> SIDE) as u16))];
            }
        }
        let halfway: [_; 3] = self.half_leap(simd, kernel, &grid);
        let arrived: [_; 2] = self.half_leap(simd, kernel, &halfway);
        Tile(array::from_fn(|row| {
            let [west, east] = arrived[row / SIDE].map(|it| u32::from(it.0[shuffled(row % SIDE)]));
            west | east << SIDE
        }))
    }

    /// The future of every square in a grid. Those not in the table are computed together.
    #[inline(always)]
    fn half_leap<S: Simd, const FROM: usize, const TO: usize>(
        &mut self,
        simd: S,
        kernel: &Kernel,
        grid: &[[Piece; FROM]; FROM],
    ) -> [[Piece; TO]; TO] {
        let square = |x: usize, y: usize| {
            Square([grid[y][x], grid[y][x + 1], grid[y + 1][x], grid[y + 1][x + 1]])
        };
        let mut futures = [[Piece::default(); TO]; TO];
        let (mut windows, mut missed, mut count) =
            ([[u32x8::splat(simd, 0); 4]; 9], [(0, 0, 0); 9], 0);
        for (x, y) in (0..TO * TO).map(|at| (at % TO, at / TO)) {
            let square = square(x, y);
            if square.equals(&Square::default()) {
                continue;
            }
            let slot = self.slot(&square);
            if self.entries[slot].0.equals(&square) {
                futures[y][x] = self.entries[slot].1;
            } else {
                (windows[count], missed[count]) = (square.window(simd), (x, y, slot));
                count += 1;
            }
        }
        kernel.run(simd, 0..SIDE / 2, &mut windows[..count]);
        for (&(x, y, slot), window) in missed[..count].iter().zip(&windows) {
            futures[y][x] = Piece(array::from_fn(|at| (window[at / 4][2 + at % 4] >> 8) as u16));
            self.entries[slot] = (square(x, y), futures[y][x]);
        }
        futures
    }

    #[inline(always)]
    fn slot(&self, square: &Square) -> usize {
        let word = |rows: &[u16]| {
            rows.iter().rev().fold(0_u128, |word, &row| word << 16 | u128::from(row))
        };
        self.hasher.hash_one(square.0.map(|it| (word(&it.0[..8]), word(&it.0[8..])))) as usize
            % ENTRIES
    }
}
