//! Writes RLE as Golly does.

use std::io::{self, Write};

use crate::format::notes::Tags;
use crate::format::{Pattern, WriteError, limit};
use crate::grid::{Rect, Tile};

const LINE_WIDTH: usize = 70;

pub(in crate::format) fn write(pattern: &Pattern, out: &mut impl Write) -> Result<(), WriteError> {
    if let Some(bounds) = pattern.world.bounds() {
        check_length(pattern, bounds)?;
    }
    Ok(lines(pattern, out)?)
}

/// Each change between dead and live cells starts a token, and so does each row.
fn check_length(pattern: &Pattern, bounds: Rect) -> Result<(), WriteError> {
    let cells = &pattern.world.cells;
    let within = |tile: &Tile| tile.0.iter().map(|row| ((row ^ row >> 1) << 1).count_ones()).sum();
    let changes = cells.sum(within);
    let least = changes + cells.population() / u128::from(bounds.width());
    limit::check_lines(least, 1)?;
    let tokens = changes + 3 * Tile::SIDE as u128 * limit::tiles_to_visit(cells)?;
    let most = tokens * (limit::digits(bounds.width().max(bounds.height())) + 2);
    limit::check_length(least..=most + pattern.notes.length(), |meter| lines(pattern, meter))
}

fn lines(Pattern { world, notes }: &Pattern, out: &mut impl Write) -> io::Result<()> {
    let bounds = world.bounds();
    let origin = bounds.map(Rect::top_left).unwrap_or_default();
    let (width, height) = bounds.map_or((0, 0), |bounds| (bounds.width(), bounds.height()));
    writeln!(out, "#CXRLE Pos={},{} Gen={}", origin.x, origin.y, world.generation)?;
    notes.write(&Tags::LETTERS, out)?;
    writeln!(out, "x = {width}, y = {height}, rule = {}", world.rule_spec())?;

    let mut tokens = Tokens { out, line: Vec::new() };
    let mut at = origin;
    world.cells.try_for_each_run(|run| {
        if run.start.y > at.y {
            tokens.push(run.start.y.abs_diff(at.y), b'$')?;
            at.x = origin.x;
        }
        tokens.push(run.start.x.abs_diff(at.x), b'b')?;
        at = run.end();
        tokens.push(run.length, b'o')
    })?;
    tokens.push(1, b'!')?;
    tokens.end_line(tokens.line.len())
}

/// Fills lines with tokens, and never breaks one.
struct Tokens<'a, W> {
    out: &'a mut W,
    line: Vec<u8>,
}

impl<W: Write> Tokens<'_, W> {
    fn push(&mut self, count: u64, tag: u8) -> io::Result<()> {
        let before = self.line.len();
        match count {
            0 => return Ok(()),
            1 => {}
            _ => write!(self.line, "{count}")?,
        }
        self.line.push(tag);
        if self.line.len() > LINE_WIDTH { self.end_line(before) } else { Ok(()) }
    }

    fn end_line(&mut self, length: usize) -> io::Result<()> {
        self.out.write_all(self.line.drain(..length).as_slice())?;
        self.out.write_all(b"\n")
    }
}
