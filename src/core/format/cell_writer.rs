//! Helpers for readers whose formats give cells row by row.

use std::iter;

use super::error::ParseError;
use super::metadata::parse_number;
use crate::grid::{CellRun, Cells, CellsBuilder, Grid, LimitError, MAX_TILES, Point, Rect};
use crate::rule::Rule;

/// A cursor that builds a pattern's cells as a reader moves it along the rows.
///
/// The position saturates far outside the plane, so that no count in a file can overflow it.
pub(super) struct CellWriter {
    /// The cells whose state is odd, which under a two-state rule are the live ones.
    builder: CellsBuilder,
    /// The cells that have each higher bit of their state set, as far as any state has needed.
    higher_planes: Vec<CellsBuilder>,
    /// The area of the grid. Cells outside this area are dropped.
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
        Self {
            builder: CellsBuilder::default(),
            higher_planes: Vec::new(),
            limits: grid.limits(),
            left: origin.x,
            position: origin,
            dropped: 0,
        }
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

    /// Moves past one or more cells that are not in state 0, and returns those that are on the
    /// grid. The others are dropped, but a cell outside the plane is an error.
    #[inline]
    fn take_run(&mut self, length: u64, is_live: bool) -> Result<Option<CellRun>, LimitError> {
        let start = self.position;
        self.skip(length);
        let run = Rect::spanning(start, self.position.offset(-1, 0));
        if self.limits.encloses(run) {
            return Ok(Some(CellRun { start, length }));
        }
        if !Rect::PLANE.encloses(run) {
            return Err(LimitError::Coordinate);
        }
        let kept = run.intersection(self.limits);
        if is_live {
            self.dropped += run.area() - kept.map_or(0, Rect::area);
        }
        Ok(kept.map(|kept| CellRun { start: kept.top_left(), length: kept.width() }))
    }

    #[inline]
    fn write_live_run(&mut self, length: u64) -> Result<(), LimitError> {
        self.take_run(length, true)?.map_or(Ok(()), |run| self.builder.add_run(run))
    }

    /// Writes one or more cells in a state of `rule`. The planes share the limit on tiles.
    pub fn write_state_run(
        &mut self,
        state: u8,
        length: u64,
        rule: &Rule,
    ) -> Result<(), LimitError> {
        if state == 0 {
            self.skip(length);
            return Ok(());
        }
        let Some(run) = self.take_run(length, rule.is_live(state))? else { return Ok(()) };
        if self.higher_planes.len() < state.ilog2() as usize {
            self.higher_planes.resize_with(state.ilog2() as usize, CellsBuilder::default);
        }
        let mut tiles = 0;
        for (bit, plane) in iter::once(&mut self.builder).chain(&mut self.higher_planes).enumerate()
        {
            if state >> bit & 1 == 1 {
                plane.add_run(run)?;
            }
            tiles += plane.tile_count();
        }
        if tiles > MAX_TILES { Err(LimitError::Tiles) } else { Ok(()) }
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

    /// The number of cells from the next one on that are all on the grid.
    #[inline]
    pub fn room_in_row(&self) -> u64 {
        if self.limits.contains(self.position) {
            self.limits.right.abs_diff(self.position.x) + 1
        } else {
            0
        }
    }

    /// Writes `length` cells, starting from the lowest bit. Any live ones must be on the grid: see
    /// [`Self::room_in_row`].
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

    /// The bit planes of the states, from the lowest up.
    pub fn finish(self) -> Vec<Cells> {
        iter::once(self.builder).chain(self.higher_planes).map(CellsBuilder::finish).collect()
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
