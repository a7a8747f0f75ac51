//! Writes RLE as Golly does.

use std::io::{self, Write};

use crate::format::codec::BufferedOutput;
use crate::format::notes::NoteTags;
use crate::format::{Pattern, WriteError, limit};
use crate::grid::{CellRun, Point, Rect, Tile};

/// The most characters in a line of cell data.
const LINE_WIDTH: usize = 70;

/// The number of states that the letters from `A` to `X` stand for.
const STATE_LETTERS: u8 = 24;

pub(super) fn write(pattern: &Pattern, out: &mut BufferedOutput) -> Result<(), WriteError> {
    if let Some(bounds) = pattern.world.occupied_bounds() {
        check_length(pattern, bounds)?;
    }
    Ok(write_text(pattern, out)?)
}

/// Fails if the text would be too long. The bounds on its length follow from the number of tokens:
/// each change of state starts one, and so does each row.
fn check_length(pattern: &Pattern, bounds: Rect) -> Result<(), WriteError> {
    let Pattern { world, notes } = pattern;
    let cells = &world.occupied_cells();
    // The XOR marks each cell that differs from the next. The final shift drops the last column,
    // whose next cell is in another tile.
    let changes_in_tile =
        |tile: &Tile| tile.0.iter().map(|row| ((row ^ (row >> 1)) << 1).count_ones()).sum();
    // A change of state is a change in one plane or in several.
    let changes = Vec::from_iter(world.planes().iter().map(|plane| plane.sum(changes_in_tile)));
    let min_rows = cells.population() / u128::from(bounds.width());
    let min_bytes = changes.iter().max().unwrap_or(&0) + min_rows;
    limit::check_lines(min_bytes, 1)?;
    // Each row of a tile may add three tokens: one at each of its ends, and a `$`.
    let max_tokens =
        changes.iter().sum::<u128>() + 3 * Tile::SIDE as u128 * limit::checked_tile_count(cells)?;
    // A token is a count and its letters, and may be followed by a line break.
    let letters = if world.rule.last_state() > STATE_LETTERS { 2 } else { 1 };
    let max_token_bytes = limit::digits(bounds.width().max(bounds.height())) + letters + 1;
    let rule_bytes = world.rule.inner_text().map_or(0, str::len) as u128;
    let max_bytes = max_tokens * max_token_bytes + notes.max_written_len() + rule_bytes;
    limit::check_length(min_bytes..=max_bytes, |sink| write_text(pattern, sink))
}

fn write_text(Pattern { world, notes }: &Pattern, out: &mut impl Write) -> io::Result<()> {
    let bounds = world.occupied_bounds();
    let origin = bounds.map(Rect::top_left).unwrap_or_default();
    let (width, height) = bounds.map_or((0, 0), |bounds| (bounds.width(), bounds.height()));
    writeln!(out, "#CXRLE Pos={},{} Gen={}", origin.x, origin.y, world.generation)?;
    notes.write(&NoteTags::HASH_LETTERS, out)?;
    writeln!(out, "x = {width}, y = {height}, rule = {}", world.rule_spec())?;

    let mut tokens = TokenWriter { out, text: [0; _], length: 0, left: origin.x, cursor: origin };
    if world.rule.states() == 2 {
        world.cells.try_for_each_run(|run| tokens.push_run(run, b'b', [b'o']))?;
    } else {
        world.occupied_cells().try_for_each_state_run(&world.planes(), |run, state| {
            let letter = b'A' + (state - 1) % STATE_LETTERS;
            match (state - 1) / STATE_LETTERS {
                0 => tokens.push_run(run, b'.', [letter]),
                prefix => tokens.push_run(run, b'.', [b'p' + prefix - 1, letter]),
            }
        })?;
    }
    tokens.finish()?;
    world.rule.inner_text().map_or(Ok(()), |text| write!(out, "\n{text}"))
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

/// The length of text at which the tokens so far are broken into lines and written.
const BATCH_BYTES: usize = 1 << 12;

/// The longest token: the twenty digits of a count, and two letters.
const MAX_TOKEN_BYTES: usize = 22;

/// Fills lines with tokens such as `12o`, and never breaks a token across lines.
struct TokenWriter<'a, W> {
    out: &'a mut W,
    /// The tokens that have not been written. One run adds up to three, and the final `!` one.
    text: [u8; BATCH_BYTES + 4 * MAX_TOKEN_BYTES],
    /// The number of bytes of `text` in use.
    length: usize,
    /// The column at which each row starts.
    left: i64,
    /// The cell after the last run.
    cursor: Point,
}

impl<W: Write> TokenWriter<'_, W> {
    /// Appends a run of cells, after the row ends and the `empty` cells that lead to it.
    #[inline(always)]
    fn push_run<const N: usize>(
        &mut self,
        run: CellRun,
        empty: u8,
        tag: [u8; N],
    ) -> io::Result<()> {
        let mut end = self.length;
        if run.start.y > self.cursor.y {
            end += put_token(&mut self.text[end..], run.start.y.abs_diff(self.cursor.y), [b'$']);
            self.cursor = Point::new(self.left, run.start.y);
        }
        end += put_token(&mut self.text[end..], run.start.x.abs_diff(self.cursor.x), [empty]);
        end += put_token(&mut self.text[end..], run.length, tag);
        self.length = end;
        self.cursor.x = run.end().x;
        if end > BATCH_BYTES { self.write_full_lines() } else { Ok(()) }
    }

    /// Writes the tokens that fill whole lines, and keeps the rest.
    #[inline(never)]
    fn write_full_lines(&mut self) -> io::Result<()> {
        let ends_token = |byte: &u8| !matches!(byte, b'0'..=b'9' | b'p'..=b'y');
        let mut start = 0;
        while self.length - start > LINE_WIDTH {
            let line = &self.text[start..][..LINE_WIDTH];
            let length = line.iter().rposition(ends_token).map_or(LINE_WIDTH, |last| last + 1);
            self.out.write_all(&line[..length])?;
            self.out.write_all(b"\n")?;
            start += length;
        }
        self.text.copy_within(start..self.length, 0);
        self.length -= start;
        Ok(())
    }

    /// Closes the pattern, and writes the last lines.
    fn finish(mut self) -> io::Result<()> {
        self.length += put_token(&mut self.text[self.length..], 1, [b'!']);
        self.write_full_lines()?;
        self.out.write_all(&self.text[..self.length])?;
        self.out.write_all(b"\n")
    }
}

/// Puts the token for `count` items at the start of `room`, and returns its length. A count of 0
/// has no token.
#[inline(always)]
fn put_token<const N: usize>(room: &mut [u8], count: u64, tag: [u8; N]) -> usize {
    let digit_count = match count {
        0 => return 0,
        1..100 => {
            let (digits, length) = COUNT_DIGITS[count as usize];
            room[..2].copy_from_slice(&digits);
            length
        }
        _ => {
            let mut buffer = itoa::Buffer::new();
            let digits = buffer.format(count).as_bytes();
            room[..digits.len()].copy_from_slice(digits);
            digits.len()
        }
    };
    room[digit_count..][..N].copy_from_slice(&tag);
    digit_count + N
}
