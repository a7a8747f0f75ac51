//! Life 1.05, which has blocks of `.` and `*` at positions, and Life 1.06, which lists cells.
//!
//! As in Golly, one reader takes both, even mixed.

use std::io::{self, Write};

use itertools::Itertools;

use crate::format::cell_writer::{self, CellWriter};
use crate::format::codec::{BufferedOutput, Codec, PatternText, Preserves};
use crate::format::error::{ParseError, WriteError};
use crate::format::metadata::Metadata;
use crate::format::notes::NoteTags;
use crate::format::{Format, Pattern, Reading, limit, picture, split_words, text};
use crate::grid::{Cells, Grid, Point, Rect, Tile, TilePos, World};
use crate::rule::Rule;

pub(in crate::format) const LIFE_105: Codec = Codec {
    name: "life105",
    extensions: &["lif", "life"],
    is_header: |_| false,
    read: |source| read(source, Format::Life105),
    write: Some(write_life_105),
    preserves: Preserves::RuleAndGrid,
};

pub(in crate::format) const LIFE_106: Codec = Codec {
    name: "life106",
    read: |source| read(source, Format::Life106),
    write: Some(write_life_106),
    preserves: Preserves::Nothing,
    ..LIFE_105
};

/// Reads either format. `format` is only what the result is labelled with.
fn read(source: PatternText, format: Format) -> Result<Reading, ParseError> {
    let mut metadata = Metadata::new(source);
    let mut writer = CellWriter::default();
    // The indentation of the first row, which every other row must share.
    let mut indent = None;
    for untrimmed in source.comments().chain(source.multiline_body()?.lines()) {
        let line = untrimmed.trim();
        match line.as_bytes().first() {
            None => {}
            Some(b'#') => read_directive(line, &mut metadata, &mut writer)?,
            Some(b'!') => metadata.notes.add_labelled_comment(&line[1..]),
            Some(b'.' | b'*' | b'O' | b'o') => {
                let row_indent = text::offset(untrimmed, line);
                if *indent.get_or_insert(row_indent) != row_indent {
                    return Err(ParseError::unexpected(
                        untrimmed,
                        "a row under the last, with . for a dead cell",
                    ));
                }
                draw_row(line, &mut writer)?;
            }
            _ => writer.write_cell(parse_position(line)?)?,
        }
    }
    Ok(metadata.finish(format, writer.finish(), 0))
}

/// Reads a line that starts with `#`: a block's position, the rule or a note.
fn read_directive(
    line: &str,
    metadata: &mut Metadata,
    writer: &mut CellWriter,
) -> Result<(), ParseError> {
    let (tag, rest) = line.split_at_checked(2).unwrap_or((line, ""));
    match tag.to_ascii_uppercase().as_str() {
        _ if text::strip_prefix_ignore_case(line, "#Life").is_some() => {}
        "#P" if rest.is_empty() => writer.move_to(Point::default()),
        "#P" if !rest.starts_with(char::is_alphabetic) => writer.move_to(parse_position(rest)?),
        "#R" => {
            metadata.read_rule(text::strip_prefix_ignore_case(line, "#Rule").unwrap_or(rest))?
        }
        // In these formats `#N` means "normal rules", not a name.
        "#N" => {
            metadata.reset_rule();
            if let Some(comment) = rest.strip_prefix(' ') {
                metadata.notes.add_labelled_comment(comment);
            }
        }
        "#D" | "#C" => metadata.notes.add_labelled_comment(rest),
        _ => metadata.notes.add_hash_line(line),
    }
    Ok(())
}

fn parse_position(text: &str) -> Result<Point, ParseError> {
    let pair = split_words(text).collect_tuple();
    let (x, y) = pair.ok_or_else(|| ParseError::unexpected(text.trim(), "two numbers, x and y"))?;
    cell_writer::parse_point(x, y)
}

fn draw_row(row: &str, writer: &mut CellWriter) -> Result<(), ParseError> {
    for (offset, mark) in row.char_indices() {
        match mark {
            '.' => writer.skip(1),
            '*' | 'O' | 'o' => writer.write_run(true, 1, &row[offset..])?,
            _ => {
                return Err(ParseError::invalid_char(
                    &row[offset..],
                    "a row of Life 1.05 holds . and *",
                ));
            }
        }
    }
    writer.advance_rows(1);
    Ok(())
}

/// Writes Life 1.05, with one block for each tile. That keeps lines within the format's 80 columns,
/// and leaves out empty space.
fn write_life_105(pattern: &Pattern, out: &mut BufferedOutput) -> Result<(), WriteError> {
    // Aligning may spread a tile over four. Each takes 32 rows with their line ends, and a
    // position.
    const MAX_BYTES_PER_TILE: u128 = 4 * (32 * 33 + 48);
    // The shortest block has the line `#P 0 0`, and one line end after its cells.
    const MIN_OVERHEAD_PER_TILE: u128 = 8;
    let tiles = pattern.world.cells.tile_count();
    let min_bytes = pattern.world.live() + MIN_OVERHEAD_PER_TILE * tiles;
    let max_bytes =
        tiles.saturating_mul(MAX_BYTES_PER_TILE).saturating_add(pattern.notes.max_written_len());
    limit::check_length(min_bytes..=max_bytes, |sink| write_life_105_text(pattern, sink))?;
    Ok(write_life_105_text(pattern, out)?)
}

fn write_life_105_text(Pattern { world, notes }: &Pattern, out: &mut impl Write) -> io::Result<()> {
    const TAGS: NoteTags =
        NoteTags { name: "#D Name:", author: "#D Author:", comment: "#D", max_line_len: 80 };
    writeln!(out, "#Life 1.05")?;
    notes.write(&TAGS, out)?;
    writeln!(out, "{}", rule_line(world))?;
    let (aligned, shift) = align_to_tile(&world.cells);
    // Each block is trimmed to its live cells.
    for (pos, tile) in aligned.tiles() {
        // These masks have a bit for each occupied column and for each occupied row.
        let left = tile.columns().trailing_zeros();
        let rows = tile.rows();
        let top = rows.trailing_zeros() as usize;
        let bottom = rows.ilog2() as usize;
        let Point { x, y } = pos.cell(left as usize, top).offset(shift.x, shift.y);
        writeln!(out, "#P {x} {y}")?;
        for row in tile.0[top..=bottom].iter().map(|row| row >> left) {
            let marks: [u8; Tile::SIDE] = std::array::from_fn(|x| b".*"[(row >> x & 1) as usize]);
            // A row ends at its last live cell, and an empty row is a single dot.
            out.write_all(&marks[..=row.max(1).ilog2() as usize])?;
            out.write_all(b"\n")?;
        }
    }
    Ok(())
}

/// Moves the cells to start at a tile's corner, so that a small pattern is a single block. Also
/// returns the offset that moves them back.
fn align_to_tile(cells: &Cells) -> (Cells, Point) {
    let (_, col, row) = TilePos::locate(cells.bounds().map(Rect::top_left).unwrap_or_default());
    let back = Point::new(col as i64, row as i64);
    (cells.shifted(-back.x, -back.y), back)
}

/// The line that states the rule. A rule that only counts neighbours is written with survival
/// first, as in `23/36`, because the format's original readers know no other notation.
fn rule_line(world: &World) -> String {
    if (world.rule, world.grid) == (Rule::default(), Grid::Endless) {
        return "#N".into();
    }
    let spec = world.rule_spec().to_string();
    let (rule, suffix) = spec.split_at(spec.find(':').unwrap_or(spec.len()));
    if world.rule.binary().is_some_and(|rule| rule.counts().is_some())
        && let Some(conditions) = rule.strip_prefix('B')
        && let Some((birth, survival)) = conditions.split_once("/S")
    {
        format!("#R {survival}/{birth}{suffix}")
    } else {
        format!("#R {spec}")
    }
}

/// Writes Life 1.06, which has no place for anything but the cells.
fn write_life_106(
    Pattern { world, .. }: &Pattern,
    out: &mut BufferedOutput,
) -> Result<(), WriteError> {
    let Rect { left, top, right, bottom } = world.bounds().unwrap_or(picture::smallest_area());
    let longest = |low: i64, high: i64| low.to_string().len().max(high.to_string().len()) as u128;
    // A line is two numbers, a space and a line end.
    limit::check_lines(world.live(), longest(left, right) + longest(top, bottom) + 2)?;
    writeln!(out, "#Life 1.06")?;
    Ok(world.cells.try_for_each_run(|run| {
        (run.start.x..run.end().x).try_for_each(|x| writeln!(out, "{x} {}", run.start.y))
    })?)
}
