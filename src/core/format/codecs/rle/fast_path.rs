//! The fast path for the bulk of a large RLE file: runs of `b` and `o` shorter than ten.
//!
//! Such runs are too irregular for branch prediction, so they are decoded by table. Each byte needs
//! only the next byte as context: `b` and `o` are one cell each, and a digit before either stands
//! for the rest of the run.

use crate::format::cell_writer::CellWriter;
use crate::grid::LimitError;

/// The number of cells that are written at a time.
const BATCH: u32 = u32::BITS;

/// Up to eight cells in a row, with the first in the lowest bit.
#[derive(Clone, Copy)]
struct CellBits {
    bits: u8,
    length: u8,
}

/// The cells that each byte stands for: before `b`, before `o`, and before anything else. `None`
/// leaves the fast path.
static BYTE_TABLES: [[Option<CellBits>; 256]; 3] = {
    let mut without_digits = [None; 256];
    without_digits[b'\n' as usize] = Some(CellBits { bits: 0, length: 0 });
    without_digits[b'b' as usize] = Some(CellBits { bits: 0, length: 1 });
    without_digits[b'o' as usize] = Some(CellBits { bits: 1, length: 1 });
    let mut tables = [without_digits; 3];
    // The digit `n` stands for `n - 1` cells, because the letter after it supplies the last one.
    let mut length = 0;
    while length < 9 {
        let digit = (b'1' + length) as usize;
        let bits = ((1_u16 << length) - 1) as u8;
        tables[0][digit] = Some(CellBits { bits: 0, length });
        tables[1][digit] = Some(CellBits { bits, length });
        length += 1;
    }
    tables
};

/// Which of the [`BYTE_TABLES`] applies, indexed by the byte that follows.
static TABLE_FOR_NEXT_BYTE: [&[Option<CellBits>; 256]; 256] = {
    let mut tables = [&BYTE_TABLES[2]; 256];
    tables[b'b' as usize] = &BYTE_TABLES[0];
    tables[b'o' as usize] = &BYTE_TABLES[1];
    tables
};

/// Writes the short runs at the start of `bytes`, and returns the number of bytes consumed.
pub(super) fn read(bytes: &[u8], writer: &mut CellWriter) -> Result<usize, LimitError> {
    // The lowest `pending` bits of `bits` are cells that have yet to be written.
    let mut bits = 0_u64;
    let mut pending = 0;
    let mut taken = 0;
    // The last run of a batch may overshoot it, so the room for two batches is checked.
    while writer.has_room_for(2 * BATCH) {
        while pending < BATCH
            && let Some(&[byte, next]) = bytes[taken..].first_chunk()
            && let Some(cells) = TABLE_FOR_NEXT_BYTE[usize::from(next)][usize::from(byte)]
        {
            bits |= u64::from(cells.bits) << pending;
            pending += u32::from(cells.length);
            taken += 1;
        }
        if pending < BATCH {
            break;
        }
        writer.write_bits(bits as u32, BATCH)?;
        bits >>= BATCH;
        pending -= BATCH;
    }
    writer.write_bits(bits as u32, pending)?;
    Ok(taken)
}
