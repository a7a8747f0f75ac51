//! Worlds as text with a character for every cell.

use std::io::{self, Write};

use super::error::WriteError;
use super::limit;
use crate::grid::{Point, Rect, Size, World};

/// How many cells are printed with one write.
const BATCH: usize = 256;

/// How to print a rectangle of cells, a row to a line.
#[derive(Clone, Copy, Debug)]
pub struct Picture {
    /// A live cell.
    pub live: char,
    /// A dead cell.
    pub dead: char,
    /// What stands between two cells.
    pub between: &'static str,
    /// What starts a row.
    pub left: &'static str,
    /// What ends it.
    pub right: &'static str,
}

impl Picture {
    /// Fails if a picture of `area` would pass the limit on text.
    pub fn check(&self, area: Rect) -> Result<(), WriteError> {
        let per_cell = 1 + self.between.len() as u128;
        let per_row = (self.left.len() + self.right.len() + 1) as u128;
        limit::check_lines(area.height().into(), u128::from(area.width()) * per_cell + per_row)
    }

    /// Prints the cells of `area`.
    pub fn write(&self, world: &World, area: Rect, out: &mut impl Write) -> Result<(), WriteError> {
        self.check(area)?;
        let batch = |mark| format!("{}{mark}", self.between).repeat(BATCH);
        let (live, dead) = (batch(self.live), batch(self.dead));
        let mut printer = PicturePrinter { picture: self, area, position: area.top_left(), out };
        world.cells.inside(area).try_for_each_run(|run| {
            printer.fill(&dead, run.start)?;
            printer.fill(&live, run.end())
        })?;
        Ok(printer.fill(&dead, Point::new(area.left, area.bottom + 1))?)
    }
}

struct PicturePrinter<'a, W> {
    picture: &'a Picture,
    area: Rect,
    /// The next cell.
    position: Point,
    out: W,
}

impl<W: Write> PicturePrinter<'_, W> {
    /// Prints cells from `batch`, row after row, until `end` is the next.
    fn fill(&mut self, batch: &str, end: Point) -> io::Result<()> {
        while self.position.y < end.y {
            self.fill_row(batch, self.area.right + 1)?;
            writeln!(self.out, "{}", self.picture.right)?;
            self.position = Point::new(self.area.left, self.position.y + 1);
        }
        self.fill_row(batch, end.x)
    }

    fn fill_row(&mut self, batch: &str, end: i64) -> io::Result<()> {
        while self.position.x < end {
            let cells = (end - self.position.x).min(BATCH as i64);
            let mut marks = &batch.as_bytes()[..cells as usize * (batch.len() / BATCH)];
            if self.position.x == self.area.left {
                self.out.write_all(self.picture.left.as_bytes())?;
                marks = &marks[self.picture.between.len()..];
            }
            self.out.write_all(marks)?;
            self.position.x += cells;
        }
        Ok(())
    }
}

/// What a format that always has walls holds of a world.
pub(super) fn walled_area(world: &World) -> Rect {
    world.extent().unwrap_or(smallest_area())
}

/// A picture cannot be smaller than one cell.
pub(super) fn smallest_area() -> Rect {
    Size::ONE_CELL.rect()
}
