//! Draws rows of cells as a file gives them.

use super::error::ParseError;
use super::metadata::parse_number;
use crate::grid::{Builder, Cells, Grid, LimitError, Point, Rect, Run};

/// Moves over the world as the data says. Its position saturates far outside the plane.
pub(super) struct CellWriter {
    builder: Builder,
    limits: Rect,
    left: i64,
    position: Point,
    /// The live cells that fell outside the grid.
    pub dropped: u128,
}

impl Default for CellWriter {
    fn default() -> Self {
        Self::new(Point::default(), Grid::Endless)
    }
}

impl CellWriter {
    pub fn new(origin: Point, grid: Grid) -> Self {
        let builder = Builder::default();
        Self { builder, limits: grid.limits(), left: origin.x, position: origin, dropped: 0 }
    }

    /// Starts a new block of rows.
    pub fn move_to(&mut self, origin: Point) {
        (self.left, self.position) = (origin.x, origin);
    }

    #[inline]
    pub fn skip(&mut self, cells: u64) {
        self.position.x = self.position.x.saturating_add_unsigned(cells);
    }

    pub fn advance_rows(&mut self, rows: u64) {
        self.position = Point::new(self.left, self.position.y.saturating_add_unsigned(rows));
    }

    /// Draws one or more live cells.
    #[inline]
    fn write_live_run(&mut self, length: u64) -> Result<(), LimitError> {
        let start = self.position;
        self.skip(length);
        let run = Rect::spanning(start, self.position.offset(-1, 0));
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
    pub fn write_run(&mut self, alive: bool, length: u64, rest: &str) -> Result<(), ParseError> {
        if alive {
            return self.write_live_run(length).map_err(|limit| ParseError::at(rest, limit));
        }
        self.skip(length);
        Ok(())
    }

    /// Whether this many cells from here on are all on the grid.
    #[inline]
    pub fn has_room_for(&self, cells: u32) -> bool {
        self.limits.contains(self.position)
            && self.limits.right.abs_diff(self.position.x) >= cells.into()
    }

    /// Draws `length` cells that it has room for, the first from the lowest bit.
    #[inline]
    pub fn write_bits(&mut self, bits: u32, length: u32) -> Result<(), LimitError> {
        let start = self.position;
        self.skip(length.into());
        self.builder.add_bits(start, bits)
    }

    /// Draws one cell of the plane, and stays where it is.
    pub fn write_cell(&mut self, cell: Point) -> Result<(), LimitError> {
        self.builder.add(cell)
    }

    pub fn finish(self) -> Cells {
        self.builder.finish()
    }
}

/// The point with these two coordinates, which must be on the plane.
pub(super) fn parse_point(x: &str, y: &str) -> Result<Point, ParseError> {
    let point = Point::new(
        parse_number(x, LimitError::Coordinate)?,
        parse_number(y, LimitError::Coordinate)?,
    );
    Rect::PLANE
        .contains(point)
        .then_some(point)
        .ok_or_else(|| ParseError::at(x, LimitError::Coordinate))
}

/// The number before a mark, which repeats it.
#[derive(Default)]
pub(super) struct RunCount(Option<u64>);

impl RunCount {
    /// Adds the digit at the start of `place`.
    #[inline]
    pub fn push(&mut self, digit: u8, rest: &str) -> Result<(), ParseError> {
        if digit == b'0' && self.0.is_none() {
            return Err(ParseError::invalid_char(rest, "a count starts with 1 to 9"));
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
    pub fn finish(self, data: &str) -> Result<(), ParseError> {
        self.0.map_or(Ok(()), |_| Err(ParseError::missing(data, "the cell after a count")))
    }
}
