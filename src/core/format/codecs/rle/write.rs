//! Writes RLE as Golly does.

use std::io::{self, Write};

use crate::format::codec::BufferedOutput;
use crate::format::notes::NoteTags;
use crate::format::{Pattern, WriteError, limit};
use crate::grid::{Rect, Tile};

/// The most characters in a line of cell data.
const LINE_WIDTH: usize = 70;

pub(super) fn write(pattern: &Pattern, out: &mut BufferedOutput) -> Result<(), WriteError> {
    if let Some(bounds) = pattern.world.bounds() {
        check_length(pattern, bounds)?;
    }
    Ok(write_text(pattern, out)?)
}

/// Fails if the text would be too long. The bounds on its length follow from the number of tokens:
/// each change between dead and live cells starts one, and so does each row.
fn check_length(pattern: &Pattern, bounds: Rect) -> Result<(), WriteError> {
    let cells = &pattern.world.cells;
    // The XOR marks each cell that differs from the next. The final shift drops the last column,
    // whose next cell is in another tile.
    let changes_in_tile =
        |tile: &Tile| tile.0.iter().map(|row| ((row ^ (row >> 1)) << 1).count_ones()).sum();
    let changes = cells.sum(changes_in_tile);
    let min_rows = cells.population() / u128::from(bounds.width());
    let min_bytes = changes + min_rows;
    limit::check_lines(min_bytes, 1)?;
    // Each row of a tile may add three tokens: one at each of its ends, and a `$`.
    let max_tokens = changes + 3 * Tile::SIDE as u128 * limit::checked_tile_count(cells)?;
    // A token is a count and a letter, and may be followed by a line break.
    let max_token_bytes = limit::digits(bounds.width().max(bounds.height())) + 2;
    let max_bytes = max_tokens * max_token_bytes + pattern.notes.max_written_len();
    limit::check_length(min_bytes..=max_bytes, |sink| write_text(pattern, sink))
}

fn write_text(Pattern { world, notes }: &Pattern, out: &mut impl Write) -> io::Result<()> {
    let bounds = world.bounds();
    let origin = bounds.map(Rect::top_left).unwrap_or_default();
    let (width, height) = bounds.map_or((0, 0), |bounds| (bounds.width(), bounds.height()));
    writeln!(out, "#CXRLE Pos={},{} Gen={}", origin.x, origin.y, world.generation)?;
    notes.write(&NoteTags::HASH_LETTERS, out)?;
    writeln!(out, "x = {width}, y = {height}, rule = {}", world.rule_spec())?;

    let mut tokens = TokenWriter { out, line: [0; _], length: 0 };
    let mut cursor = origin;
    world.cells.try_for_each_run(|run| {
        if run.start.y > cursor.y {
            tokens.push(run.start.y.abs_diff(cursor.y), b'$')?;
            cursor.x = origin.x;
        }
        tokens.push(run.start.x.abs_diff(cursor.x), b'b')?;
        cursor = run.end();
        tokens.push(run.length, b'o')
    })?;
    tokens.push(1, b'!')?;
    tokens.end_line(tokens.length)
}

/// The digits of each count below 100, and how many there are. A count of 1 has no digits.
static COUNT_DIGITS: [([u8; 2], usize); 100] = {
    let mut counts = [([0; 2], 0); 100];
    let mut count = 2;
    while count < 100 {
        let tens = b'0' + count / 10;
        let ones = b'0' + count % 10;
        counts[count as usize] = if count < 10 { ([ones, 0], 1) } else { ([tens, ones], 2) };
        count += 1;
    }
    counts
};

/// Fills lines with tokens such as `12o`, and never breaks a token across lines.
struct TokenWriter<'a, W> {
    out: &'a mut W,
    /// The current line, with room for a full line plus the longest token.
    line: [u8; 128],
    /// The number of bytes of `line` in use.
    length: usize,
}

impl<W: Write> TokenWriter<'_, W> {
    /// Appends a run of `count` items. A count of 0 appends nothing.
    #[inline(always)]
    fn push(&mut self, count: u64, tag: u8) -> io::Result<()> {
        let start = self.length;
        let room = &mut self.line[start..];
        let digit_count = match count {
            0 => return Ok(()),
            1..100 => {
                let (digits, length) = COUNT_DIGITS[count as usize];
                room[..2].copy_from_slice(&digits);
                length
            }
            _ => (&mut *room).write(itoa::Buffer::new().format(count).as_bytes())?,
        };
        room[digit_count] = tag;
        self.length += digit_count + 1;
        if self.length > LINE_WIDTH { self.end_line(start) } else { Ok(()) }
    }

    /// Writes the first `length` bytes as a line, and keeps the rest for the next line.
    fn end_line(&mut self, length: usize) -> io::Result<()> {
        self.out.write_all(&self.line[..length])?;
        self.line.copy_within(length..self.length, 0);
        self.length -= length;
        self.out.write_all(b"\n")
    }
}
