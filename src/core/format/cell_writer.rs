//! Helpers for readers whose formats give cells row by row.

use super::error::ParseError;
use super::metadata::parse_number;
use crate::grid::{CellRun, Cells, CellsBuilder, Grid, LimitError, Point, Rect};

/// A cursor that builds a pattern's cells as a reader moves it along the rows.
///
/// The position saturates far outside the plane, so that no count in a file can overflow it.
pub(super) struct CellWriter {
    builder: CellsBuilder,
    /// The area of the grid. Live cells outside this area are dropped.
    limits: Rect,
    /// The column at which each row starts.
    left: i64,
    /// The next cell to be written.
    position: Point,
    /// The number of live cells that fell outside the grid.
    pub dropped: u128,
}

impl Default for CellWriter {
    fn default() -> Self {
        Self::new(Point::default(), Grid::Endless)
    }
}

impl CellWriter {
    /// Creates a writer whose first row starts at `origin`.
    pub fn new(origin: Point, grid: Grid) -> Self {
        let builder = CellsBuilder::default();
        Self { builder, limits: grid.limits(), left: origin.x, position: origin, dropped: 0 }
    }

    /// Starts a new block of rows at `origin`.
    pub fn move_to(&mut self, origin: Point) {
        self.left = origin.x;
        self.position = origin;
    }

    /// Moves past this many dead cells.
    #[inline]
    pub fn skip(&mut self, cells: u64) {
        self.position.x = self.position.x.saturating_add_unsigned(cells);
    }

    /// Moves down this many rows, to the start of the row.
    pub fn advance_rows(&mut self, rows: u64) {
        self.position = Point::new(self.left, self.position.y.saturating_add_unsigned(rows));
    }

    /// Writes one or more live cells. Cells outside the grid are dropped, but a cell outside the
    /// plane is an error.
    #[inline]
    fn write_live_run(&mut self, length: u64) -> Result<(), LimitError> {
        let start = self.position;
        self.skip(length);
        let run = Rect::spanning(start, self.position.offset(-1, 0));
        if self.limits.encloses(run) {
            return self.builder.add_run(CellRun { start, length });
        }
        if !Rect::PLANE.encloses(run) {
            return Err(LimitError::Coordinate);
        }
        let kept = run.intersection(self.limits);
        self.dropped += run.area() - kept.map_or(0, Rect::area);
        kept.map_or(Ok(()), |kept| {
            self.builder.add_run(CellRun { start: kept.top_left(), length: kept.width() })
        })
    }

    /// Writes one or more live or dead cells. An error is located at the start of `rest`.
    #[inline]
    pub fn write_run(&mut self, alive: bool, length: u64, rest: &str) -> Result<(), ParseError> {
        if alive {
            return self.write_live_run(length).map_err(|limit| ParseError::at(rest, limit));
        }
        self.skip(length);
        Ok(())
    }

    /// Whether the next `cells` cells of the row are all on the grid.
    #[inline]
    pub fn has_room_for(&self, cells: u32) -> bool {
        self.limits.contains(self.position)
            && self.limits.right.abs_diff(self.position.x) >= cells.into()
    }

    /// Writes `length` cells, starting from the lowest bit. Any live ones must be on the grid: see
    /// [`Self::has_room_for`].
    #[inline]
    pub fn write_bits(&mut self, bits: u32, length: u32) -> Result<(), LimitError> {
        let start = self.position;
        self.skip(length.into());
        self.builder.add_bits(start, bits)
    }

    /// Adds one live cell anywhere on the plane, without moving the cursor.
    pub fn write_cell(&mut self, cell: Point) -> Result<(), LimitError> {
        self.builder.add(cell)
    }

    pub fn finish(self) -> Cells {
        self.builder.finish()
    }
}

/// Parses two coordinates into a point, which must be on the plane.
pub(super) fn parse_point(x: &str, y: &str) -> Result<Point, ParseError> {
    let point = Point::new(
        parse_number(x, LimitError::Coordinate)?,
        parse_number(y, LimitError::Coordinate)?,
    );
    if Rect::PLANE.contains(point) {
        Ok(point)
    } else {
        Err(ParseError::at(x, LimitError::Coordinate))
    }
}

/// The repeat count before a cell, such as the 12 in `12o`, read one digit at a time.
#[derive(Default)]
pub(super) struct RunCount(Option<u64>);

impl RunCount {
    /// Appends a digit. An error is located at the start of `rest`.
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

    /// Returns the count, which is 1 if no digit was read, and resets it.
    #[inline]
    pub fn take(&mut self) -> u64 {
        self.0.take().unwrap_or(1)
    }

    /// Fails if `data` ended with a count that no cell followed.
    pub fn finish(self, data: &str) -> Result<(), ParseError> {
        if self.is_empty() {
            Ok(())
        } else {
            Err(ParseError::missing(data, "the cell after a count"))
        }
    }
}
