//! Turns cells into RLE's tokens, such as `12o`, and fills lines with them.

use std::io::{self, Write};

use super::byte_runs::{ByteRuns, letter_for};
use crate::grid::{CellRun, Point};

/// The most characters in a line of cell data.
const LINE_WIDTH: usize = 70;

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

/// Writes cells in reading order, and never breaks a token across lines. One pattern is given either
/// to [`Self::push_bits`] or to [`Self::push_run`].
pub(super) struct TokenWriter<'a, W> {
    out: &'a mut W,
    /// The tokens that have not been written, with room for all that one more call can add.
    text: [u8; BATCH_BYTES + 10 * MAX_TOKEN_BYTES],
    /// The number of bytes of `text` in use.
    length: usize,
    /// The column at which each row starts.
    left: i64,
    /// The first cell that has no token yet.
    cursor: Point,
    /// If live cells wait for their token because their run may go on, the cell after them.
    open_run_end: Option<Point>,
}

impl<'a, W: Write> TokenWriter<'a, W> {
    /// Starts a pattern whose top left corner is `origin`.
    pub fn new(out: &'a mut W, origin: Point) -> Self {
        Self { out, text: [0; _], length: 0, left: origin.x, cursor: origin, open_run_end: None }
    }

    /// Appends 32 cells of a two-state pattern, with the cell at `start` in the lowest bit.
    #[inline(always)]
    pub fn push_bits(&mut self, start: Point, bits: u32) -> io::Result<()> {
        if self.open_run_end != Some(start) {
            self.close_open_run();
        }
        self.move_to_row(start.y);
        let (mut length, mut run_start) = (self.length, self.cursor.x);
        let mut is_alive = self.open_run_end.is_some();
        for (x, byte) in (start.x..).step_by(8).zip(bits.to_le_bytes()) {
            let Some(runs) = ByteRuns::of(byte, is_alive) else { continue };
            let count = (x + runs.first_change()).abs_diff(run_start);
            length += put_token(&mut self.text[length..], count, [letter_for(is_alive)]);
            length += runs.put_inner_tokens(&mut self.text[length..]);
            run_start = x + runs.last_change();
            is_alive = byte >> 7 == 1;
        }
        (self.length, self.cursor.x) = (length, run_start);
        self.open_run_end = is_alive.then(|| start.offset(u32::BITS.into(), 0));
        self.write_if_batch_is_full()
    }

    /// Appends a run of cells in the state that is written `tag`, after the empty cells before it.
    #[inline(always)]
    pub fn push_run<const N: usize>(&mut self, run: CellRun, tag: [u8; N]) -> io::Result<()> {
        self.move_to_row(run.start.y);
        self.push_token(run.start.x.abs_diff(self.cursor.x), [b'.']);
        self.push_token(run.length, tag);
        self.cursor.x = run.end().x;
        self.write_if_batch_is_full()
    }

    #[inline(always)]
    fn close_open_run(&mut self) {
        if let Some(end) = self.open_run_end.take() {
            self.push_token(end.x.abs_diff(self.cursor.x), [b'o']);
            self.cursor = end;
        }
    }

    #[inline(always)]
    fn move_to_row(&mut self, y: i64) {
        if y > self.cursor.y {
            self.push_token(y.abs_diff(self.cursor.y), [b'$']);
            self.cursor = Point::new(self.left, y);
        }
    }

    #[inline(always)]
    fn push_token<const N: usize>(&mut self, count: u64, tag: [u8; N]) {
        self.length += put_token(&mut self.text[self.length..], count, tag);
    }

    #[inline(always)]
    fn write_if_batch_is_full(&mut self) -> io::Result<()> {
        if self.length > BATCH_BYTES { self.write_full_lines() } else { Ok(()) }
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
    pub fn finish(mut self) -> io::Result<()> {
        self.close_open_run();
        self.push_token(1, [b'!']);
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

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;

    use super::*;
    use crate::grid::Cells;
    use crate::testing::seeded_config;

    proptest! {
        #![proptest_config(seeded_config(200))]

        #[test]
        fn bits_give_the_same_text_as_runs(
            runs in vec((-150..150_i64, 0..40_i64, prop_oneof![4 => 1..5_i64, 1 => 5..140_i64]), 1..600),
        ) {
            let cells_of = |&(x, y, length): &(i64, i64, i64)| (x..x + length).map(move |x| Point::new(x, y));
            let cells = Cells::from_iter(runs.iter().flat_map(cells_of));
            let origin = cells.bounds().unwrap().top_left();
            let (mut from_bits, mut from_runs) = (Vec::new(), Vec::new());

            let mut tokens = TokenWriter::new(&mut from_bits, origin);
            cells.try_for_each_tile_row(|start, bits| tokens.push_bits(start, bits))?;
            tokens.finish()?;
            let mut tokens = TokenWriter::new(&mut from_runs, origin);
            cells.try_for_each_run(|run| tokens.push_run(run, [b'o']))?;
            tokens.finish()?;

            prop_assert_eq!(String::from_utf8(from_bits)?, String::from_utf8(from_runs)?.replace('.', "b"));
        }
    }
}
