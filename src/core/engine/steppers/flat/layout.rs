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
    /// The number of strips.
    pub count: usize,
    /// The number of vectors in a strip.
    pub length: usize,
}

impl StripLayout {
    /// Returns `None` unless the grid has plain walls or plain wrap.
    pub fn of(grid: Grid) -> Option<Self> {
        let (Grid::Walls(size) | Grid::Wrap(size)) = grid else { return None };
        let count = (size.cols() as usize).div_ceil(MAX_STRIP_WIDTH);
        let length = (size.rows() as usize + 2 * MARGIN).div_ceil(LANES);
        Some(Self { size, wraps: grid.is_joined(), count, length })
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
    fn start(self, strip: usize) -> usize {
        (strip as u64 * self.size.cols() / self.count as u64) as usize
    }

    pub fn width(self, strip: usize) -> usize {
        self.start(strip + 1) - self.start(strip)
    }

    /// The bits of a row that hold the strip's own cells and not its margins.
    pub fn own_mask(self, strip: usize) -> u64 {
        ((1 << self.width(strip)) - 1) << MARGIN
    }

    /// The vector and the lane of each row of a window, from `row` down.
    pub fn slots(self, row: usize) -> impl Iterator<Item = (usize, usize)> {
        let following = move |&(vector, lane): &(usize, usize)| {
            Some(if vector + 1 < self.length { (vector + 1, lane) } else { (0, lane + 1) })
        };
        iter::successors(Some((row % self.length, row / self.length)), following)
    }

    /// Converts a quadtree to strips.
    pub fn to_strips(self, cells: &Cells) -> Vec<StripVector> {
        let mut strips = vec![StripVector::default(); self.count * self.length];
        let limits = self.size.rect();
        let cols = self.size.cols() as i64;
        for (pos, tile) in cells.tiles() {
            let (row, col) = self.size.row_and_col(pos.cell(0, 0));
            let Some(part) = pos.rect().intersection(limits) else { continue };
            let rows = &tile.0[(-row).max(0) as usize..][..part.height() as usize];
            let first = (col.max(0) * self.count as i64 / cols) as usize;
            for strip in
                (first..self.count).take_while(|&strip| (self.start(strip) as i64) < col + 32)
            {
                let shift = col - self.start(strip) as i64 + MARGIN as i64;
                let own_mask = self.own_mask(strip);
                let window = &mut strips[strip * self.length..];
                for (&bits, (vector, lane)) in
                    rows.iter().zip(self.slots(row.max(0) as usize + MARGIN))
                {
                    window[vector][lane] |=
                        (u128::from(bits) << (shift + 32) >> 32) as u64 & own_mask;
                }
            }
        }
        strips
    }

    /// Converts strips to a quadtree.
    pub fn to_cells(self, strips: &[StripVector]) -> Cells {
        let mut builder = CellsBuilder::default();
        for (strip, window) in strips.chunks(self.length).enumerate() {
            for top in (0..self.rows()).step_by(Tile::SIDE) {
                let mut halves = [Tile::EMPTY; 2];
                let rows = self.slots(top + MARGIN).take(Tile::SIDE.min(self.rows() - top));
                for (row, (vector, lane)) in rows.enumerate() {
                    let bits = window[vector][lane] >> MARGIN;
                    halves[0].0[row] = bits as u32;
                    halves[1].0[row] = (bits >> 32) as u32;
                }
                let corner =
                    self.size.rect().top_left().offset(self.start(strip) as i64, top as i64);
                builder.add_tile(corner, &halves[0]);
                builder.add_tile(corner.offset(32, 0), &halves[1]);
            }
        }
        builder.finish()
    }
}
