//! Draws rows of cells as a file gives them.

use super::error::Fault;
use super::setting::number;
use crate::grid::{Builder, Cells, Grid, LimitError, Point, Rect, Run};

/// Moves over the world as the data says. Its position saturates far outside the plane.
pub(super) struct Pen {
    builder: Builder,
    limits: Rect,
    left: i64,
    at: Point,
    /// The live cells that fell outside the grid.
    pub dropped: u128,
}

impl Default for Pen {
    fn default() -> Self {
        Self::new(Point::default(), Grid::Endless)
    }
}

impl Pen {
    pub fn new(origin: Point, grid: Grid) -> Self {
        let builder = Builder::default();
        Self { builder, limits: grid.limits(), left: origin.x, at: origin, dropped: 0 }
    }

    /// Starts a new block of rows.
    pub fn move_to(&mut self, origin: Point) {
        (self.left, self.at) = (origin.x, origin);
    }

    #[inline]
    pub fn skip(&mut self, cells: u64) {
        self.at.x = self.at.x.saturating_add_unsigned(cells);
    }

    pub fn next_row(&mut self, rows: u64) {
        self.at = Point::new(self.left, self.at.y.saturating_add_unsigned(rows));
    }

    /// Draws one or more live cells.
    #[inline]
    fn draw(&mut self, length: u64) -> Result<(), LimitError> {
        let start = self.at;
        self.skip(length);
        let run = Rect::spanning(start, self.at.offset(-1, 0));
        if self.limits.encloses(run) {
            return self.builder.add_run(Run { start, length });
        }
        if !Rect::PLANE.encloses(run) {
            return Err(LimitError::Coordinate);
        }
        let kept = run.intersection(self.limits);
        self.dropped += run.area() - kept.map_or(0, Rect::area);
        kept.map_or(Ok(()), |kept| {
            self.builder.add_run(Run { start: kept.top_left(), length: kept.width() })
        })
    }

    /// Draws one or more cells for the mark at the start of `place`.
    #[inline]
    pub fn put(&mut self, alive: bool, length: u64, place: &str) -> Result<(), Fault> {
        if alive {
            return self.draw(length).map_err(|limit| Fault::at(place, limit));
        }
        self.skip(length);
        Ok(())
    }

    /// Whether this many cells from here on are all on the grid.
    #[inline]
    pub fn has_room_for(&self, cells: u32) -> bool {
        self.limits.contains(self.at) && self.limits.right.abs_diff(self.at.x) >= cells.into()
    }

    /// Draws `length` cells that it has room for, the first from the lowest bit.
    #[inline]
    pub fn put_bits(&mut self, bits: u32, length: u32) -> Result<(), LimitError> {
        let start = self.at;
        self.skip(length.into());
        self.builder.add_bits(start, bits)
    }

    /// Draws one cell of the plane, and stays where it is.
    pub fn dot(&mut self, cell: Point) -> Result<(), LimitError> {
        self.builder.add(cell)
    }

    pub fn finish(self) -> Cells {
        self.builder.finish()
    }
}

/// The point with these two coordinates, which must be on the plane.
pub(super) fn point(x: &str, y: &str) -> Result<Point, Fault> {
    let point = Point::new(number(x, LimitError::Coordinate)?, number(y, LimitError::Coordinate)?);
    Rect::PLANE.contains(point).then_some(point).ok_or_else(|| Fault::at(x, LimitError::Coordinate))
}

/// The number before a mark, which repeats it.
#[derive(Default)]
pub(super) struct Count(Option<u64>);

impl Count {
    /// Adds the digit at the start of `place`.
    #[inline]
    pub fn push(&mut self, digit: u8, place: &str) -> Result<(), Fault> {
        if digit == b'0' && self.0.is_none() {
            return Err(Fault::stray(place, "a count starts with 1 to 9"));
        }
        let tens = self.0.unwrap_or(0).saturating_mul(10);
        self.0 = Some(tens.saturating_add((digit - b'0').into()));
        Ok(())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_none()
    }

    #[inline]
    pub fn take(&mut self) -> u64 {
        self.0.take().unwrap_or(1)
    }

    /// Fails if `data` has ended in a count.
    pub fn finish(self, data: &str) -> Result<(), Fault> {
        self.0.map_or(Ok(()), |_| Err(Fault::missing(data, "the cell after a count")))
    }
}
