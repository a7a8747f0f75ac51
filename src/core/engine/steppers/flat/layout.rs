//! How the flat stepper stores a world: as vertical strips, each of which is a window of the
//! kernel.

use std::iter;

use crate::grid::{Cells, CellsBuilder, Grid, Size, Tile};

/// The width of a strip's margin, which is also the most generations that one pass can compute.
pub(super) const MARGIN: usize = 8;
/// The most columns that fit in a 64-bit row between two margins.
const MAX_STRIP_WIDTH: usize = 64 - 2 * MARGIN;

/// The number of rows in a vector.
pub(super) const LANES: usize = 8;
/// A vector of rows, as it is stored between passes.
pub(super) type StripVector = [u64; LANES];

/// How a finite grid is divided into strips.
#[derive(Clone, Copy)]
pub(super) struct StripLayout {
    pub size: Size,
    /// Whether the grid is a torus. Otherwise the grid has walls.
    pub wraps: bool,
    pub strip_count: usize,
    /// The number of vectors in a strip, including the margins above and below.
    pub vectors_per_strip: usize,
}

impl StripLayout {
    /// Returns `None` unless the grid has plain walls or plain wrap.
    pub fn of(grid: Grid) -> Option<Self> {
        let (Grid::Walls(size) | Grid::Wrap(size)) = grid else { return None };
        let strip_count = (size.cols() as usize).div_ceil(MAX_STRIP_WIDTH);
        let vectors_per_strip = (size.rows() as usize + 2 * MARGIN).div_ceil(LANES);
        Some(Self { size, wraps: grid.is_joined(), strip_count, vectors_per_strip })
    }

    pub fn rows(self) -> usize {
        self.size.rows() as usize
    }

    /// The most generations that one pass can compute. On a torus each margin is filled from one
    /// neighbour only, so a very small world limits the stride.
    pub fn longest_stride(self) -> usize {
        if self.wraps { MARGIN.min(self.rows()).min(self.width(0)) } else { MARGIN }
    }

    /// The first column of a strip. All strips are equally wide to within a cell, so that the last
    /// one is never very narrow.
    fn first_col(self, strip: usize) -> usize {
        (strip as u64 * self.size.cols() / self.strip_count as u64) as usize
    }

    pub fn width(self, strip: usize) -> usize {
        self.first_col(strip + 1) - self.first_col(strip)
    }

    /// The bits of a row that hold the strip's own cells and not its margins.
    pub fn own_mask(self, strip: usize) -> u64 {
        ((1 << self.width(strip)) - 1) << MARGIN
    }

    /// The vector and the lane of each row of a window, from `row` down. Row 0 is the top of the
    /// margin. The iterator never ends, so the caller must stop it.
    pub fn slots(self, row: usize) -> impl Iterator<Item = (usize, usize)> {
        let following = move |&(vector, lane): &(usize, usize)| {
            Some(if vector + 1 < self.vectors_per_strip {
                (vector + 1, lane)
            } else {
                (0, lane + 1)
            })
        };
        iter::successors(
            Some((row % self.vectors_per_strip, row / self.vectors_per_strip)),
            following,
        )
    }

    /// Converts a quadtree to strips.
    pub fn to_strips(self, cells: &Cells) -> Vec<StripVector> {
        let mut strips = vec![StripVector::default(); self.strip_count * self.vectors_per_strip];
        let limits = self.size.rect();
        let cols = self.size.cols() as i64;
        for (pos, tile) in cells.tiles() {
            let (row, col) = self.size.row_and_col(pos.cell(0, 0));
            let Some(part) = pos.rect().intersection(limits) else { continue };
            // `row` and `col` are negative if the tile starts above or to the left of the grid.
            let rows = &tile.0[(-row).max(0) as usize..][..part.height() as usize];
            let first_strip = (col.max(0) * self.strip_count as i64 / cols) as usize;
            let starts_before_tile_ends =
                |&strip: &usize| (self.first_col(strip) as i64) < col + Tile::SIDE as i64;
            for strip in (first_strip..self.strip_count).take_while(starts_before_tile_ends) {
                let col_in_window = col - self.first_col(strip) as i64 + MARGIN as i64;
                let own_mask = self.own_mask(strip);
                let window = &mut strips[strip * self.vectors_per_strip..];
                for (&bits, (vector, lane)) in
                    rows.iter().zip(self.slots(row.max(0) as usize + MARGIN))
                {
                    window[vector][lane] |= place_tile_row(bits, col_in_window) & own_mask;
                }
            }
        }
        strips
    }

    /// Converts strips to a quadtree.
    pub fn to_cells(self, strips: &[StripVector]) -> Cells {
        let mut builder = CellsBuilder::default();
        for (strip, window) in strips.chunks(self.vectors_per_strip).enumerate() {
            for top in (0..self.rows()).step_by(Tile::SIDE) {
                // A strip can be wider than one tile, so each row is split between two.
                let mut halves = [Tile::EMPTY; 2];
                let rows = self.slots(top + MARGIN).take(Tile::SIDE.min(self.rows() - top));
                for (row, (vector, lane)) in rows.enumerate() {
                    let bits = window[vector][lane] >> MARGIN;
                    halves[0].0[row] = bits as u32;
                    halves[1].0[row] = (bits >> Tile::SIDE) as u32;
                }
                let corner =
                    self.size.rect().top_left().offset(self.first_col(strip) as i64, top as i64);
                builder.add_tile(corner, &halves[0]);
                builder.add_tile(corner.offset(Tile::SIDE as i64, 0), &halves[1]);
            }
        }
        builder.finish()
    }
}

/// Moves a tile's row so that it starts at column `col` of a strip's row. `col` may be as low as
/// -32, and cells that fall outside the strip's row are dropped.
#[inline(always)]
fn place_tile_row(bits: u32, col: i64) -> u64 {
    // Shifting too far and then back keeps both distances from being negative.
    (u128::from(bits) << (col + 32) >> 32) as u64
}
