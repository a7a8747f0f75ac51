//! `xdot`: `x` lives, `.` is dead, `#` ends a row and `=` ends the world.

use std::io::Write;

use super::error::{Cause, Fault, WriteError};
use super::picture::{self, Picture};
use crate::grid::{Builder, Grid, Point, Size, World};

/// Whether a text's first line is meant as xdot, even if it has a slip in it.
pub(super) fn is_row(line: &str) -> bool {
    let marks = || line.chars().take_while(|&c| c != '=').filter(|c| !c.is_whitespace());
    let known = marks().filter(|c| ".xX#".contains(*c)).count();
    known * 2 > marks().count() || line == "="
}

/// Short rows are padded, and the last `#` may be missing.
pub(super) fn read(text: &str) -> Result<World, Fault> {
    let end = text.find('=');
    let mut builder = Builder::default();
    let (mut next, mut cols) = (Point::default(), 0);
    for (offset, mark) in text[..end.unwrap_or(text.len())].char_indices() {
        match mark {
            'x' | 'X' => {
                builder.add(next)?;
                next.x += 1;
            }
            '.' => next.x += 1,
            '#' => next = Point::new(0, next.y + 1),
            _ if mark.is_whitespace() => {}
            _ => return Err(Fault::stray(text, offset, "an xdot world holds x . # and =")),
        }
        cols = cols.max(next.x);
    }
    if end.is_none() && next.y == 0 {
        // With neither mark this is a picture with a row on each line, not one long row.
        return Err(Fault::at(
            text.trim_end().len(),
            Cause::Missing("the # or = of an xdot world"),
        ));
    }
    let rows = next.y + i64::from(next.x > 0);
    let size = Size::new(rows.cast_unsigned(), cols.cast_unsigned())?;
    let corner = size.rect().top_left();
    let cells = builder.finish().shifted(corner.x, corner.y);
    Ok(World { cells, ..World::new(Grid::Walls(size)) })
}

pub(super) fn write(world: &World, out: &mut impl Write) -> Result<(), WriteError> {
    const MARKS: Picture = Picture { live: 'x', dead: '.', between: "", left: "", right: "#" };
    MARKS.write(world, picture::frame(world), out)?;
    Ok(writeln!(out, "=")?)
}
