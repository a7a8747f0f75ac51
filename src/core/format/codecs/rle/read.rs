//! Reads RLE's cell data: `b` is a dead cell, `o` a live one, `$` ends a row and `!` ends the
//! pattern. Capital letters are states, and a count repeats the next item.

use fearless_simd::Level;

use super::fast_path;
use super::header::RleHeader;
use crate::format::cell_writer::{CellWriter, RunCount};
use crate::format::codec::PatternText;
use crate::format::error::{ParseError, ReadErrorKind};
use crate::format::metadata::Metadata;
use crate::format::{Format, Reading};

pub(super) fn read(source: PatternText) -> Result<Reading, ParseError> {
    let (mut header, data) = RleHeader::read(source)?;
    let mut writer = CellWriter::new(header.origin(), header.metadata.grid);
    read_data(data, &mut writer, &mut header)?;
    let dropped = writer.dropped;
    Ok(header.metadata.finish(Format::Rle, writer.finish(), dropped))
}

/// Reads the cells, and any `#` lines among them. The fast path takes what it can, and this loop
/// handles the rest one byte at a time.
fn read_data(
    data: &str,
    writer: &mut CellWriter,
    header: &mut RleHeader,
) -> Result<(), ParseError> {
    const EXPECTED: &str = "RLE cells are b, o, $ and ! with a count before them";
    let mut count = RunCount::default();
    let mut capitals = CapitalLetters::default();
    let mut offset = 0;
    let mut rule = header.metadata.rule();
    let mut is_two_state = rule.states() == 2;
    let level = Level::new();
    loop {
        if is_two_state && count.is_empty() {
            offset += fast_path::read(&data.as_bytes()[offset..], writer, level)
                .map_err(|limit| ParseError::at(&data[offset..], limit))?;
        }
        let Some(&byte) = data.as_bytes().get(offset) else { return count.finish(data) };
        let rest = &data[offset..];
        offset += 1;
        match byte {
            b'0'..=b'9' => count.push(byte, rest)?,
            b'b' | b'.' => writer.skip(count.take()),
            b'o' => writer.write_run(true, count.take(), rest)?,
            b'$' => writer.advance_rows(count.take()),
            b'!' => {
                header.read_trailing_comments(&data[offset..]);
                return Ok(());
            }
            b'A'..=b'X' | b'p'..=b'y' => {
                let (state, length) = parse_state(rest.as_bytes());
                offset += length - 1;
                let state = capitals
                    .state(state, &mut header.metadata)
                    .map_err(|cause| ParseError::at(rest, cause))?;
                writer
                    .write_state_run(state, count.take(), &rule)
                    .map_err(|limit| ParseError::at(rest, limit))?;
            }
            // A `#` starts a comment only at the start of a line.
            b'#' if data[..offset - 1].trim_end_matches([' ', '\t']).ends_with('\n') => {
                let line = rest.lines().next().unwrap_or(rest);
                header.read_comment(line)?;
                rule = header.metadata.rule();
                is_two_state = rule.states() == 2;
                offset += line.len() - 1;
            }
            _ if byte.is_ascii_whitespace() => {}
            _ => return Err(ParseError::invalid_char(rest, EXPECTED)),
        }
    }
}

/// The state at the start of `bytes`, and its length in bytes.
///
/// `A` to `X` are states 1 to 24, and a prefix from `p` to `y` adds a multiple of 24. Alone, `p` to
/// `y` are live cells that the author wanted to tell apart.
fn parse_state(bytes: &[u8]) -> (u32, usize) {
    let ordinal = |letter: u8, first: u8| u32::from(letter - first) + 1;
    match *bytes {
        [letter @ b'A'..=b'X', ..] => (ordinal(letter, b'A'), 1),
        [prefix, letter @ b'A'..=b'X', ..] => {
            (24 * ordinal(prefix, b'p') + ordinal(letter, b'A'), 2)
        }
        _ => (1, 1),
    }
}

/// Interprets capital letters. Under a two-state rule, `B` and `O` mean `b` and `o`, unless an `A`
/// shows that the letters are states.
#[derive(Default)]
struct CapitalLetters {
    /// Whether state 1, which is written `A`, has been seen.
    has_first_state: bool,
    /// The state that the latest `B` or `O` would be, if one has been read as `b` or `o`.
    capital_state: Option<u32>,
}

impl CapitalLetters {
    /// The state that is meant by the letters for `number`. Fails if the rule has no such state.
    fn state(&mut self, number: u32, metadata: &mut Metadata) -> Result<u8, ReadErrorKind> {
        // These are the states that the letters `B` and `O` stand for.
        const B: u32 = 2;
        const O: u32 = 15;
        let state = match (metadata.cell_state(number), number) {
            (Err(_), B | O) if metadata.rule().states() == 2 => {
                self.capital_state = Some(number);
                u8::from(number == O)
            }
            (state, _) => state?,
        };
        self.has_first_state |= number == 1;
        match self.capital_state {
            Some(state) if self.has_first_state => Err(ReadErrorKind::State(state)),
            _ => Ok(state),
        }
    }
}
