//! Prints a world as a picture, with one character for every cell.

use std::io::{self, Write};

use super::error::WriteError;
use super::limit;
use crate::grid::{Point, Rect, Size, World};

/// How many cells are printed with one write.
const BATCH: usize = 256;

/// How to print a rectangle of cells, with one row on each line.
#[derive(Clone, Copy, Debug)]
pub struct PictureStyle {
    /// The character for a live cell.
    pub live: char,
    /// The character for a dead cell.
    pub dead: char,
    /// The text between two cells.
    pub between: &'static str,
    /// The text at the start of a row.
    pub row_prefix: &'static str,
    /// The text at the end of a row.
    pub row_suffix: &'static str,
}

impl PictureStyle {
    /// Fails if a picture of `area` would exceed the size limit on text.
    pub fn check(&self, area: Rect) -> Result<(), WriteError> {
        let per_cell = 1 + self.between.len() as u128;
        let per_row = (self.row_prefix.len() + self.row_suffix.len() + 1) as u128;
        limit::check_lines(area.height().into(), u128::from(area.width()) * per_cell + per_row)
    }

    /// Prints the cells of `area`.
    pub fn write(&self, world: &World, area: Rect, out: &mut impl Write) -> Result<(), WriteError> {
        self.check(area)?;
        let batch = |mark| format!("{}{mark}", self.between).repeat(BATCH);
        let live = batch(self.live);
        let dead = batch(self.dead);
        let mut printer = PicturePrinter { picture: self, area, position: area.top_left(), out };
        world.cells.inside(area).try_for_each_run(|run| {
            printer.fill(&dead, run.start)?;
            printer.fill(&live, run.end())
        })?;
        Ok(printer.fill(&dead, Point::new(area.left, area.bottom + 1))?)
    }
}

/// The state of a picture that is being printed.
struct PicturePrinter<'a, W> {
    picture: &'a PictureStyle,
    area: Rect,
    /// The next cell to be printed.
    position: Point,
    out: W,
}

impl<W: Write> PicturePrinter<'_, W> {
    /// Prints cells row after row, up to but not including `end`. `batch` is the text of [`BATCH`]
    /// equal cells.
    fn fill(&mut self, batch: &str, end: Point) -> io::Result<()> {
        while self.position.y < end.y {
            self.fill_row(batch, self.area.right + 1)?;
            writeln!(self.out, "{}", self.picture.row_suffix)?;
            self.position = Point::new(self.area.left, self.position.y + 1);
        }
        self.fill_row(batch, end.x)
    }

    /// Prints cells in the current row, up to but not including the column `end`.
    fn fill_row(&mut self, batch: &str, end: i64) -> io::Result<()> {
        while self.position.x < end {
            let cells = (end - self.position.x).min(BATCH as i64);
            let mut marks = &batch.as_bytes()[..cells as usize * (batch.len() / BATCH)];
            if self.position.x == self.area.left {
                self.out.write_all(self.picture.row_prefix.as_bytes())?;
                // A batch has the separator before each cell, but a row's first cell needs none.
                marks = &marks[self.picture.between.len()..];
            }
            self.out.write_all(marks)?;
            self.position.x += cells;
        }
        Ok(())
    }
}

/// The area that is written by the classroom formats, whose worlds always have walls.
pub(super) fn walled_area(world: &World) -> Rect {
    world.extent().unwrap_or(smallest_area())
}

/// The area that is written for an empty world, since a picture needs at least one cell.
pub(super) fn smallest_area() -> Rect {
    Size::ONE_CELL.rect()
}
