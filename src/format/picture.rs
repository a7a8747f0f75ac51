//! Worlds as text with a character for every cell.

use std::io::Write;

use super::error::WriteError;
use crate::grid::{Point, Rect, Scale, Size, World};

/// The most bytes that one world may be written as.
pub(super) const MAX_TEXT: u128 = 1 << 30;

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
        let bytes =
            (u128::from(area.width()) * per_cell + per_row).saturating_mul(area.height().into());
        if bytes > MAX_TEXT { Err(WriteError::TooLarge) } else { Ok(()) }
    }

    /// Prints the cells of `area`.
    pub fn write(&self, world: &World, area: Rect, out: &mut impl Write) -> Result<(), WriteError> {
        self.check(area)?;
        let mut line = String::new();
        for y in area.top..=area.bottom {
            let row = world.raster(Scale::CELL, Rect { top: y, bottom: y, ..area });
            line.clear();
            for x in area.left..=area.right {
                line.push_str(if x == area.left { self.left } else { self.between });
                line.push(if row.is_lit(Point::new(x, y)) { self.live } else { self.dead });
            }
            writeln!(out, "{line}{}", self.right)?;
        }
        Ok(())
    }
}

/// What a format that always has walls holds of a world. It cannot hold less than one cell.
pub(super) fn frame(world: &World) -> Rect {
    world.extent().unwrap_or(Size::ONE_CELL.rect())
}
