//! The limit on text, and judging output by it before any is written.

use std::io::{self, Write};
use std::ops::RangeInclusive;

use super::error::WriteError;
use crate::grid::{Cells, MAX_TILES};

/// The most that is read, once unpacked, and the most that one world is written as: 1 GiB.
pub const MAX_BYTES: u64 = 1 << 30;

/// Fails unless so many lines fit the limit, if each is as long as the longest.
pub(super) fn check_lines(lines: u128, longest: u128) -> Result<(), WriteError> {
    if lines.saturating_mul(longest) > MAX_BYTES.into() {
        Err(WriteError::TooLarge)
    } else {
        Ok(())
    }
}

/// Fails unless a text fits the limit. Where the bounds on its `length` leave that open, `rehearse`
/// writes it to nowhere.
pub(super) fn check_length(
    length: RangeInclusive<u128>,
    dry_run: impl FnOnce(&mut LimitedSink) -> io::Result<()>,
) -> Result<(), WriteError> {
    let fits = |bytes: &u128| *bytes <= MAX_BYTES.into();
    if fits(length.end()) || fits(length.start()) && dry_run(&mut LimitedSink(MAX_BYTES)).is_ok() {
        Ok(())
    } else {
        Err(WriteError::TooLarge)
    }
}

/// The number of tiles, unless they are too many to visit. A solid square has a short text, but
/// finding it would take for ever.
pub(super) fn checked_tile_count(cells: &Cells) -> Result<u128, WriteError> {
    Some(cells.tile_count())
        .filter(|&it| it <= 8 * MAX_TILES as u128)
        .ok_or(WriteError::TooManyCells)
}

/// The length of a number in decimal.
pub(super) fn digits(number: u64) -> u128 {
    (number.max(1).ilog10() + 1).into()
}

/// Takes this many more bytes, and fails after that.
pub(super) struct LimitedSink(u64);

impl Write for LimitedSink {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0 = self.0.checked_sub(bytes.len() as u64).ok_or(io::ErrorKind::FileTooLarge)?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
