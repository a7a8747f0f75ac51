//! The `xdot` format: `x` is a live cell, `.` a dead one, `#` ends a row and `=` ends the world.

use std::io::Write;

use crate::format::codec::{BufferedOutput, Codec, Preserves};
use crate::format::error::{ParseError, WriteError};
use crate::format::picture::{self, PictureStyle};
use crate::format::{Format, Pattern, Reading, Warning, text};
use crate::grid::{CellsBuilder, Grid, Point, Size, World};

pub(in crate::format) const CODEC: Codec = Codec {
    name: "xdot",
    extensions: &[],
    is_header: |_| false,
    read: |source| {
        let mut reading = Reading::new(read(source.body)?.into(), Format::Xdot);
        if lacks_row_ends(source.body) {
            reading.warnings.push(Warning::RowsJoined);
        }
        Ok(reading)
    },
    write: Some(write),
    preserves: Preserves::Walls,
};

/// Reads a world with walls. Short rows are padded, and the last `#` may be missing.
fn read(text: &str) -> Result<World, ParseError> {
    let mut builder = CellsBuilder::default();
    let mut cursor = Point::default();
    let mut cols = 0;
    for (offset, mark) in text.char_indices().take_while(|&(_, mark)| mark != '=') {
        match mark {
            'x' | 'X' => {
                builder.add(cursor)?;
                cursor.x += 1;
            }
            '.' => cursor.x += 1,
            '#' => cursor = Point::new(0, cursor.y + 1),
            _ if mark.is_whitespace() => {}
            _ => {
                return Err(ParseError::invalid_char(
                    &text[offset..],
                    "an xdot world holds x . # and =",
                ));
            }
        }
        cols = cols.max(cursor.x);
    }
    // A last row without its `#` counts too.
    let rows = cursor.y + i64::from(cursor.x > 0);
    let size = Size::new(rows.cast_unsigned(), cols.cast_unsigned())?;
    let corner = size.rect().top_left();
    let cells = builder.finish().shifted(corner.x, corner.y);
    Ok(World { cells, ..World::new(Grid::Walls(size)) })
}

/// Whether the cells span several lines with no `#` between them, and so are read as one row.
fn lacks_row_ends(body: &str) -> bool {
    let cells = body.split('=').next().unwrap_or(body).trim_end().trim_end_matches('#');
    !cells.contains('#') && text::lines(cells).nth(1).is_some()
}

fn write(Pattern { world, .. }: &Pattern, out: &mut BufferedOutput) -> Result<(), WriteError> {
    const MARKS: PictureStyle =
        PictureStyle { live: 'x', dead: '.', between: "", row_prefix: "", row_suffix: "#" };
    MARKS.write(world, picture::walled_area(world), out)?;
    Ok(writeln!(out, "=")?)
}
