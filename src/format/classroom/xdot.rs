//! `xdot`: `x` lives, `.` is dead, `#` ends a row and `=` ends the world.

use std::io::Write;

use crate::format::codec::{Codec, Keeps, Out};
use crate::format::error::{Fault, WriteError};
use crate::format::picture::{self, Picture};
use crate::format::{Format, Pattern, Reading};
use crate::grid::{Builder, Grid, Point, Size, World};

pub(in crate::format) const CODEC: Codec = Codec {
    name: "xdot",
    extensions: &[],
    is_header: |_| false,
    read: |it| Ok(Reading::new(read(it.body)?.into(), Format::Xdot)),
    write: Some(write),
    keeps: Keeps::Walls,
};

/// Short rows are padded, and the last `#` may be missing.
fn read(text: &str) -> Result<World, Fault> {
    let mut builder = Builder::default();
    let (mut next, mut cols) = (Point::default(), 0);
    for (offset, mark) in text.char_indices().take_while(|&(_, mark)| mark != '=') {
        match mark {
            'x' | 'X' => {
                builder.add(next)?;
                next.x += 1;
            }
            '.' => next.x += 1,
            '#' => next = Point::new(0, next.y + 1),
            _ if mark.is_whitespace() => {}
            _ => return Err(Fault::stray(&text[offset..], "an xdot world holds x . # and =")),
        }
        cols = cols.max(next.x);
    }
    let rows = next.y + i64::from(next.x > 0);
    let size = Size::new(rows.cast_unsigned(), cols.cast_unsigned())?;
    let corner = size.rect().top_left();
    let cells = builder.finish().shifted(corner.x, corner.y);
    Ok(World { cells, ..World::new(Grid::Walls(size)) })
}

fn write(Pattern { world, .. }: &Pattern, out: &mut Out) -> Result<(), WriteError> {
    const MARKS: Picture = Picture { live: 'x', dead: '.', between: "", left: "", right: "#" };
    MARKS.write(world, picture::frame(world), out)?;
    Ok(writeln!(out, "=")?)
}
