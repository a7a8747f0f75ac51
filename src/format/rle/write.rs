//! Writes RLE as Golly does.

use std::io::{self, Write};

use crate::format::{Notes, Pattern, WriteError};
use crate::grid::{MAX_TILES, Rect};

const LINE_WIDTH: usize = 70;

pub(in crate::format) fn write(pattern: &Pattern, out: &mut impl Write) -> Result<(), WriteError> {
    let Pattern { world, notes } = pattern;
    if world.cells.tile_count() > MAX_TILES as u128 {
        return Err(WriteError::TooLarge);
    }
    let bounds = world.bounds();
    let origin = bounds.map(Rect::top_left).unwrap_or_default();
    let (width, height) = bounds.map_or((0, 0), |bounds| (bounds.width(), bounds.height()));
    writeln!(out, "#CXRLE Pos={},{} Gen={}", origin.x, origin.y, world.generation)?;
    write_notes(notes, out)?;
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
    Ok(tokens.end_line(tokens.line.len())?)
}

fn write_notes(notes: &Notes, out: &mut impl Write) -> io::Result<()> {
    let name = notes.name().map(|name| ('N', name));
    let author = notes.author().map(|author| ('O', author));
    let comments = notes.comments().iter().map(|comment| ('C', comment.as_str()));
    name.into_iter().chain(author).chain(comments).try_for_each(|(tag, words)| {
        let gap = if words.is_empty() { "" } else { " " };
        writeln!(out, "#{tag}{gap}{words}")
    })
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
