//! HashLife's base case for rules whose kernel is slow: four leaps of four generations each, on
//! blocks of 8×8 cells.
//!
//! Blocks recur far more often than tiles. A block is too small to be worth a node in the store, so
//! a small table remembers the futures by value, and a new entry overwrites whatever is in its
//! slot.

use std::array;
use std::hash::BuildHasher;

use arrayvec::ArrayVec;
use fearless_simd::{prelude::*, u16x16};
use hashbrown::DefaultHashBuilder;

use crate::engine::kernel::BinaryKernel;
use crate::grid::Tile;

/// The size of the table, which is small enough to stay in the processor's cache.
const ENTRIES: usize = 1 << 14;

/// The side of a block, in cells.
const SIDE: usize = 8;

/// A block of 8×8 cells, with a byte for each row.
type Block8x8 = u64;

/// A square of 2×2 blocks, in reading order.
type BlockQuad = [Block8x8; 4];

/// The blocks of 2×2 tiles, by row and column.
type BlockGrid = [[Block8x8; BLOCKS_PER_SIDE]; BLOCKS_PER_SIDE];

/// The number of blocks along the side of a tile.
const BLOCKS_PER_TILE: usize = Tile::SIDE / SIDE;

/// The number of blocks along the side of a [`BlockGrid`].
const BLOCKS_PER_SIDE: usize = 2 * BLOCKS_PER_TILE;

/// The number of cells between a quad's edge and its middle block, which is also the number of
/// generations for which the quad determines that block.
const MARGIN: usize = SIDE / 2;

/// A direct-mapped cache of the futures of 16×16 squares.
pub(super) struct BlockCache {
    /// Pairs of a quad and its middle block four generations later.
    entries: Vec<(BlockQuad, Block8x8)>,
    hasher: DefaultHashBuilder,
}

impl Default for BlockCache {
    fn default() -> Self {
        Self { entries: vec![Default::default(); ENTRIES], hasher: Default::default() }
    }
}

impl BlockCache {
    /// The middle of 2×2 tiles after sixteen generations, starting from an even generation.
    #[inline(always)]
    pub fn future<S: Simd>(&mut self, simd: S, kernel: &BinaryKernel, tiles: [&Tile; 4]) -> Tile {
        let mut grid = BlockGrid::default();
        for (y, line) in grid.iter_mut().enumerate() {
            for (x, block) in line.iter_mut().enumerate() {
                let tile = tiles[y / BLOCKS_PER_TILE * 2 + x / BLOCKS_PER_TILE];
                let rows = &tile.0[y % BLOCKS_PER_TILE * SIDE..][..SIDE];
                *block = Block8x8::from_le_bytes(array::from_fn(|row| {
                    rows[row].to_le_bytes()[x % BLOCKS_PER_TILE]
                }));
            }
        }
        // Each leap leaves one block fewer on a side, until only the middle tile is left.
        for valid_side in (BLOCKS_PER_SIDE / 2..BLOCKS_PER_SIDE).rev() {
            self.leap(simd, kernel, &mut grid, valid_side);
        }
        Tile(array::from_fn(|row| {
            u32::from_le_bytes(array::from_fn(|x| grid[row / SIDE][x].to_le_bytes()[row % SIDE]))
        }))
    }

    /// Replaces the top left block of each quad with the quad's future. Afterwards the valid part
    /// of `grid` is `valid_side` blocks a side.
    #[inline(always)]
    fn leap<S: Simd>(
        &mut self,
        simd: S,
        kernel: &BinaryKernel,
        grid: &mut BlockGrid,
        valid_side: usize,
    ) {
        let mut missed = ArrayVec::<_, { BLOCKS_PER_SIDE * BLOCKS_PER_SIDE }>::new();
        let mut windows = ArrayVec::<_, { BLOCKS_PER_SIDE * BLOCKS_PER_SIDE }>::new();
        for y in 0..valid_side {
            for x in 0..valid_side {
                let quad = [grid[y][x], grid[y][x + 1], grid[y + 1][x], grid[y + 1][x + 1]];
                let slot = self.slot(quad);
                let (cached_quad, future) = self.entries[slot];
                grid[y][x] = future;
                // The quads are compared without a branch for each block. After a miss, the future
                // that was just written is replaced below.
                let difference = (0..4)
                    .fold(0, |bits, quadrant| bits | (cached_quad[quadrant] ^ quad[quadrant]));
                if difference != 0 {
                    missed.push((x, y, slot, quad));
                    windows.push([window(simd, quad)]);
                }
            }
        }
        kernel.run(simd, 0..MARGIN, &mut windows);
        for (&(x, y, slot, quad), [rows]) in missed.iter().zip(&windows) {
            grid[y][x] =
                Block8x8::from_le_bytes(array::from_fn(|row| (rows[MARGIN + row] >> MARGIN) as u8));
            self.entries[slot] = (quad, grid[y][x]);
        }
    }

    #[inline(always)]
    fn slot(&self, [nw, ne, sw, se]: BlockQuad) -> usize {
        let pair = |west, east| u128::from(west) << 64 | u128::from(east);
        self.hasher.hash_one((pair(nw, ne), pair(sw, se))) as usize % ENTRIES
    }
}

/// Loads a quad as a window of the kernel.
#[inline(always)]
fn window<S: Simd>(simd: S, quad: BlockQuad) -> u16x16<S> {
    let bytes = quad.map(Block8x8::to_le_bytes);
    let mut rows = [0; 2 * SIDE];
    for (y, row) in rows.iter_mut().enumerate() {
        *row =
            u16::from_le_bytes([bytes[y / SIDE * 2][y % SIDE], bytes[y / SIDE * 2 + 1][y % SIDE]]);
    }
    u16x16::load_array(simd, rows)
}
