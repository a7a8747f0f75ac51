//! The leaf of the quadtree: a tile of 32×32 cells stored as bits, and the position of a tile.

use std::{array, iter};

use itertools::iproduct;

use crate::grid::geometry::{Point, Rect};

/// The top left cell of the tile at position 0, 0. Tiles are aligned like Golly's macrocell nodes,
/// which have a corner at x = 0, y = 1.
pub(in crate::grid) const TILE_ORIGIN: Point = Point::new(0, 1);

/// A position counted in tiles. Positions sort in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct TilePos {
    pub y: i64,
    pub x: i64,
}

impl TilePos {
    /// The tile that holds `cell`, and the cell's column and row in it.
    pub fn locate(cell: Point) -> (Self, usize, usize) {
        let Point { x, y } = cell.offset(-TILE_ORIGIN.x, -TILE_ORIGIN.y);
        let within = |coordinate: i64| (coordinate & (Tile::SIDE as i64 - 1)) as usize;
        (Self { x: x >> Tile::LEVEL, y: y >> Tile::LEVEL }, within(x), within(y))
    }

    /// The positions of the tiles that hold a part of `rect`, in reading order.
    pub fn all_in(rect: Rect) -> impl Iterator<Item = Self> {
        let (first, ..) = Self::locate(rect.top_left());
        let (last, ..) = Self::locate(rect.bottom_right());
        iproduct!(first.y..last.y + 1, first.x..last.x + 1).map(|(y, x)| Self { x, y })
    }

    /// The cell at a column and row of this tile.
    pub fn cell(self, col: usize, row: usize) -> Point {
        let corner = TILE_ORIGIN.offset(self.x << Tile::LEVEL, self.y << Tile::LEVEL);
        corner.offset(col as i64, row as i64)
    }

    /// The cells that this tile covers.
    pub fn rect(self) -> Rect {
        Rect::spanning(self.cell(0, 0), self.cell(Tile::SIDE - 1, Tile::SIDE - 1))
    }
}

/// A square of 32×32 cells, as rows from the top. Bit 0 of a row is its leftmost cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tile(pub [u32; Tile::SIDE]);

impl Tile {
    /// The base-2 logarithm of the side.
    pub const LEVEL: u32 = 5;
    pub const SIDE: usize = 1 << Self::LEVEL;
    pub const EMPTY: Self = Self([0; Self::SIDE]);

    /// A row in which the columns from `first` to `last` inclusive are set.
    pub fn span(first: usize, last: usize) -> u32 {
        u32::MAX << first & u32::MAX >> (Self::SIDE - 1 - last)
    }

    /// The tile at `pos` with just the cells of `rect` alive.
    pub fn covering(pos: TilePos, rect: Rect) -> Self {
        let mut tile = Self::EMPTY;
        if let Some(part) = rect.intersection(pos.rect()) {
            let (_, left, top) = TilePos::locate(part.top_left());
            let (_, right, bottom) = TilePos::locate(part.bottom_right());
            tile.0[top..=bottom].fill(Self::span(left, right));
        }
        tile
    }

    /// Cuts out the tile that starts `col` and `row` cells into a quad of tiles.
    pub fn window([nw, ne, sw, se]: [&Self; 4], col: usize, row: usize) -> Self {
        Self(array::from_fn(|line| {
            let (west, east) = if row + line < Self::SIDE { (nw, ne) } else { (sw, se) };
            let source = (row + line) % Self::SIDE;
            ((u64::from(east.0[source]) << Self::SIDE | u64::from(west.0[source])) >> col) as u32
        }))
    }

    /// Moves the cells right by `dx` and down by `dy`, and drops those that leave the tile. Both
    /// distances must be less than the side.
    #[inline(always)]
    pub fn moved(&self, dx: i64, dy: i64) -> Self {
        // The rows are padded with an empty tile above and below, and then read at an offset. Bit 0
        // is the leftmost cell, so `<<` moves cells to the right.
        let mut padded = [0; 3 * Self::SIDE];
        let to_the_right = dx.max(0) as u32;
        let to_the_left = (-dx).max(0) as u32;
        padded[Self::SIDE..][..Self::SIDE].copy_from_slice(&self.0);
        let rows = &padded[(Self::SIDE as i64 - dy) as usize..][..Self::SIDE];
        Self(array::from_fn(|row| rows[row] << to_the_right >> to_the_left))
    }

    /// The smallest rectangle that holds the live cells, given that the tile starts at `corner`.
    #[inline(always)]
    pub fn bounds(&self, corner: Point) -> Option<Rect> {
        let columns = self.columns();
        let rows = self.rows();
        let last = corner.offset(columns.checked_ilog2()?.into(), rows.ilog2().into());
        let first = corner.offset(columns.trailing_zeros().into(), rows.trailing_zeros().into());
        Some(Rect::spanning(first, last))
    }

    /// Combines two tiles row by row.
    #[inline(always)]
    pub fn zip(&self, other: &Self, combine: impl Fn(u32, u32) -> u32) -> Self {
        let mut result = *self;
        for (row, &other) in result.0.iter_mut().zip(&other.0) {
            *row = combine(*row, other);
        }
        result
    }

    /// A bit for each column that holds a live cell.
    #[inline(always)]
    pub fn columns(&self) -> u32 {
        self.0.iter().fold(0, |columns, row| columns | row)
    }

    /// A bit for each row that holds a live cell.
    #[inline(always)]
    pub fn rows(&self) -> u32 {
        (0..Self::SIDE).fold(0, |rows, row| rows | u32::from(self.0[row] != 0) << row)
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.columns() == 0
    }

    #[inline(always)]
    pub fn population(&self) -> u32 {
        self.0.iter().map(|row| row.count_ones()).sum()
    }

    /// The first column and the length of each run of live cells in a row.
    pub fn runs(&self, row: usize) -> impl Iterator<Item = (usize, usize)> + use<> {
        let bits = u64::from(self.0[row]);
        let firsts = set_bits(bits & !(bits << 1));
        let lasts = set_bits(bits & !(bits >> 1));
        iter::zip(firsts, lasts).map(|(first, last)| (first, last + 1 - first))
    }

    /// The column and row of each live cell.
    pub fn cells(&self) -> impl Iterator<Item = (usize, usize)> {
        (0..Self::SIDE).flat_map(|row| {
            self.runs(row).flat_map(|(start, length)| start..start + length).zip(iter::repeat(row))
        })
    }
}

/// The indices of the set bits, from the lowest up.
#[inline(always)]
pub(crate) fn set_bits(mut bits: u64) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        if bits == 0 {
            return None;
        }
        let lowest = bits.trailing_zeros() as usize;
        // Subtracting 1 borrows from the lowest set bit, so this clears that bit.
        bits &= bits - 1;
        Some(lowest)
    })
}
