//! Life 1.05, which has blocks of `.` and `*` at positions, and Life 1.06, which lists cells.
//!
//! As in Golly, one reader takes both, even mixed.

use std::io::{self, Write};

use itertools::Itertools;

use super::codec::{Codec, Keeps, Out, Passage};
use super::error::{Fault, WriteError};
use super::notes::Tags;
use super::pen::{self, Pen};
use super::setting::Setting;
use super::{Format, Pattern, Reading, limit, picture, text, words};
use crate::grid::{Cells, Grid, Point, Rect, Tile, TilePos, World};
use crate::rule::Rule;

pub(super) const BLOCKS: Codec = Codec {
    name: "life105",
    extensions: &["lif", "life"],
    is_header: |_| false,
    read: |passage| read(passage, Format::Life105),
    write: Some(write_blocks),
    keeps: Keeps::RuleAndGrid,
};

pub(super) const CELLS: Codec = Codec {
    name: "life106",
    read: |passage| read(passage, Format::Life106),
    write: Some(write_cells),
    keeps: Keeps::Nothing,
    ..BLOCKS
};

fn read(passage: Passage, format: Format) -> Result<Reading, Fault> {
    let (mut setting, mut pen) = (Setting::of(passage), Pen::default());
    let mut indent = None;
    for whole in passage.comments().chain(passage.unflattened()?.lines()) {
        let line = whole.trim();
        match line.as_bytes().first() {
            None => {}
            Some(b'#') => read_directive(line, &mut setting, &mut pen)?,
            Some(b'!') => setting.notes.add_labelled(&line[1..]),
            Some(b'.' | b'*' | b'O' | b'o') => {
                let own = text::offset(whole, line);
                if *indent.get_or_insert(own) != own {
                    return Err(Fault::unexpected(
                        whole,
                        "a row under the last, with . for a dead cell",
                    ));
                }
                draw_row(line, &mut pen)?;
            }
            _ => pen.dot(position(line)?)?,
        }
    }
    Ok(setting.finish(format, pen.finish(), 0))
}

fn read_directive(line: &str, setting: &mut Setting, pen: &mut Pen) -> Result<(), Fault> {
    let (tag, rest) = line.split_at_checked(2).unwrap_or((line, ""));
    match tag.to_ascii_uppercase().as_str() {
        _ if text::after("#Life", line).is_some() => {}
        "#P" if rest.is_empty() => pen.move_to(Point::default()),
        "#P" if !rest.starts_with(char::is_alphabetic) => pen.move_to(position(rest)?),
        "#R" => setting.read_rule(text::after("#Rule", line).unwrap_or(rest))?,
        // It stands for "normal rules", not for a name.
        "#N" => {
            setting.reset_rule();
            rest.strip_prefix(' ').into_iter().for_each(|words| setting.notes.add_labelled(words));
        }
        "#D" | "#C" => setting.notes.add_labelled(rest),
        _ => setting.notes.add_lettered(line),
    }
    Ok(())
}

fn position(text: &str) -> Result<Point, Fault> {
    let pair = words(text).collect_tuple();
    let (x, y) = pair.ok_or_else(|| Fault::unexpected(text.trim(), "two numbers, x and y"))?;
    pen::point(x, y)
}

fn draw_row(row: &str, pen: &mut Pen) -> Result<(), Fault> {
    for (at, mark) in row.char_indices() {
        match mark {
            '.' => pen.skip(1),
            '*' | 'O' | 'o' => pen.put(true, 1, &row[at..])?,
            _ => return Err(Fault::stray(&row[at..], "a row of Life 1.05 holds . and *")),
        }
    }
    pen.next_row(1);
    Ok(())
}

/// Life 1.05. A block for each tile keeps lines within its 80 columns, and leaves out empty space.
fn write_blocks(pattern: &Pattern, out: &mut Out) -> Result<(), WriteError> {
    // Rows, their ends and a position, for each of the four tiles that a moved one may lie in.
    const MOST_FOR_A_TILE: u128 = 4 * (32 * 33 + 48);
    let tiles = pattern.world.cells.tile_count();
    let least = pattern.world.live() + 8 * tiles;
    let most = tiles.saturating_mul(MOST_FOR_A_TILE).saturating_add(pattern.notes.length());
    limit::check_length(least..=most, |meter| blocks(pattern, meter))?;
    Ok(blocks(pattern, out)?)
}

fn blocks(Pattern { world, notes }: &Pattern, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "#Life 1.05")?;
    notes
        .write(&Tags { name: "#D Name:", author: "#D Author:", comment: "#D", longest: 80 }, out)?;
    writeln!(out, "{}", rule_line(world))?;
    let (aligned, shift) = aligned(&world.cells);
    for (pos, tile) in aligned.tiles() {
        let (left, rows) = (tile.columns().trailing_zeros(), tile.rows());
        let (top, bottom) = (rows.trailing_zeros() as usize, rows.ilog2() as usize);
        let Point { x, y } = pos.cell(left as usize, top).offset(shift.x, shift.y);
        writeln!(out, "#P {x} {y}")?;
        for row in tile.0[top..=bottom].iter().map(|row| row >> left) {
            let marks: [u8; Tile::SIDE] = std::array::from_fn(|x| b".*"[(row >> x & 1) as usize]);
            out.write_all(&marks[..=row.max(1).ilog2() as usize])?;
            out.write_all(b"\n")?;
        }
    }
    Ok(())
}

/// The cells moved to start at a tile's corner, so that a small pattern is one block; and the way back.
fn aligned(cells: &Cells) -> (Cells, Point) {
    let (_, col, row) = TilePos::locate(cells.bounds().map(Rect::top_left).unwrap_or_default());
    let back = Point::new(col as i64, row as i64);
    (cells.shifted(-back.x, -back.y), back)
}

/// Survival comes first, for every rule that the format's first readers knew.
fn rule_line(world: &World) -> String {
    if (world.rule, world.grid) == (Rule::default(), Grid::Endless) {
        return "#N".into();
    }
    let spec = world.rule_spec().to_string();
    let (rule, suffix) = spec.split_at(spec.find(':').unwrap_or(spec.len()));
    match world.rule.counts().and(rule.strip_prefix('B')).and_then(|it| it.split_once("/S")) {
        Some((birth, survival)) => format!("#R {survival}/{birth}{suffix}"),
        None => format!("#R {spec}"),
    }
}

/// Life 1.06, which has no place for anything but the cells.
fn write_cells(Pattern { world, .. }: &Pattern, out: &mut Out) -> Result<(), WriteError> {
    let Rect { left, top, right, bottom } = world.bounds().unwrap_or(picture::least_area());
    let longest = |a: i64, b: i64| a.to_string().len().max(b.to_string().len()) as u128;
    limit::check_lines(world.live(), longest(left, right) + longest(top, bottom) + 2)?;
    writeln!(out, "#Life 1.06")?;
    Ok(world.cells.try_for_each_run(|run| {
        (run.start.x..run.end().x).try_for_each(|x| writeln!(out, "{x} {}", run.start.y))
    })?)
}
