//! The size limit on text, and the checks that writers make before they write anything.

use std::io::{self, Write};
use std::ops::RangeInclusive;

use super::error::WriteError;
use crate::grid::{Cells, MAX_TILES};

/// The size limit of 1 GiB, both on decompressed input and on the text written for one world.
pub const MAX_BYTES: u64 = 1 << 30;

/// The most occupied tiles that a writer visits one by one.
///
/// Eight times the limit on reading leaves room for a pattern that has grown, or has been moved
/// across tile edges, since it was read. [`WriteError::TooManyCells`] quotes the number.
const MAX_WRITTEN_TILES: u128 = 8 * MAX_TILES as u128;

/// Fails unless this many `lines`, each of `line_length` bytes, fit within the limit.
pub(super) fn check_lines(lines: u128, line_length: u128) -> Result<(), WriteError> {
    if lines.saturating_mul(line_length) > MAX_BYTES.into() {
        Err(WriteError::TooLarge)
    } else {
        Ok(())
    }
}

/// Fails unless a text fits within the limit.
///
/// `length` holds a lower and an upper bound on the text's size. If the limit lies between them,
/// `dry_run` is called to write the text to a sink that only counts.
pub(super) fn check_length(
    length: RangeInclusive<u128>,
    dry_run: impl FnOnce(&mut LimitedSink) -> io::Result<()>,
) -> Result<(), WriteError> {
    let fits = |bytes: &u128| *bytes <= MAX_BYTES.into();
    let surely_fits = fits(length.end());
    let may_fit = fits(length.start());
    if surely_fits || (may_fit && dry_run(&mut LimitedSink { room: MAX_BYTES }).is_ok()) {
        Ok(())
    } else {
        Err(WriteError::TooLarge)
    }
}

/// Returns the number of occupied tiles, or fails if there are too many to visit.
///
/// The size limit alone is not enough: a huge solid square has a short text, but producing that
/// text would take far too long.
pub(super) fn checked_tile_count(cells: &Cells) -> Result<u128, WriteError> {
    let tiles = cells.tile_count();
    if tiles > MAX_WRITTEN_TILES { Err(WriteError::TooManyCells) } else { Ok(tiles) }
}

/// The number of decimal digits in a number.
pub(super) fn digits(number: u64) -> u128 {
    (number.max(1).ilog10() + 1).into()
}

/// A writer that discards its input, and fails once it runs out of room.
pub(super) struct LimitedSink {
    /// The number of bytes that may still be written.
    room: u64,
}

impl Write for LimitedSink {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.room = self.room.checked_sub(bytes.len() as u64).ok_or(io::ErrorKind::FileTooLarge)?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
