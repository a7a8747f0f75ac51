//! A rectangle of states in one list, which is what a block's computation reads and writes.

use fearless_simd::{prelude::*, u8x32};

use crate::grid::{Point, Rect, Tile};

/// The number of cells that are computed together, which is one row of a tile.
pub(super) const RUN: usize = Tile::SIDE;

/// The states of a rectangle of cells, row after row.
///
/// The list has spare room at both ends, so that a whole run can be read or written wherever one of
/// its cells is in the rectangle.
#[derive(Default)]
pub(super) struct Window {
    states: Vec<u8>,
    corner: Point,
    row_length: usize,
}

impl Window {
    /// The room after the last row. A row is rounded up to whole runs, and so is the margin beside it.
    const SPARE: usize = 2 * RUN;

    /// Makes this an empty window that covers `area`.
    #[inline(always)]
    pub fn reset(&mut self, area: Rect) {
        self.corner = area.top_left();
        self.row_length = area.width() as usize;
        self.states.clear();
        self.states.resize(RUN + self.row_length * area.height() as usize + Self::SPARE, 0);
    }

    pub fn bytes(&self) -> usize {
        self.states.capacity()
    }

    #[inline(always)]
    pub fn row_length(&self) -> usize {
        self.row_length
    }

    /// The states from the start of this row to the end of the list.
    #[inline(always)]
    pub fn rows_from(&self, row: usize) -> &[u8] {
        &self.states[RUN + row * self.row_length..]
    }

    /// The run of cells that starts at `cell`.
    #[inline(always)]
    pub fn run<S: Simd>(&self, simd: S, cell: Point) -> u8x32<S> {
        u8x32::from_slice(simd, &self.states[self.position(cell)..][..RUN])
    }

    /// Writes the run of cells that starts at `cell`.
    #[inline(always)]
    pub fn set_run<S: Simd>(&mut self, cell: Point, states: u8x32<S>) {
        let position = self.position(cell);
        self.states[position..][..RUN].copy_from_slice(&states.to_array());
    }

    /// The number of cells in `area` that are not in state 0.
    pub fn occupied_in(&self, area: Rect) -> usize {
        let rows = (area.top..=area.bottom).map(|y| self.position(Point::new(area.left, y)));
        let states = rows.flat_map(|first| &self.states[first..][..area.width() as usize]);
        states.filter(|&&state| state != 0).count()
    }

    #[inline(always)]
    fn position(&self, cell: Point) -> usize {
        let row = (cell.y - self.corner.y) as usize;
        (RUN + row * self.row_length).wrapping_add_signed((cell.x - self.corner.x) as isize)
    }
}
