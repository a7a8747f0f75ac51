//! Reads the bulk of a large RLE file: runs of `b` and `o` shorter than ten, which come too fast
//! and too irregularly to branch on.
//!
//! Here a byte needs no more context than the next one: `b` and `o` are a cell each, and a digit
//! before them is the rest of their run.

use crate::format::cell_writer::CellWriter;
use crate::grid::LimitError;

/// The cells drawn at a time.
const BATCH: u32 = u32::BITS;

/// Some cells, the first in the lowest bit.
#[derive(Clone, Copy)]
struct CellBits {
    bits: u8,
    length: u8,
}

/// What a byte stands for when `b` follows, when `o` does, and otherwise.
static BYTE_TABLES: [[Option<CellBits>; 256]; 3] = {
    let mut all = [None; 256];
    all[b'\n' as usize] = Some(CellBits { bits: 0, length: 0 });
    all[b'b' as usize] = Some(CellBits { bits: 0, length: 1 });
    all[b'o' as usize] = Some(CellBits { bits: 1, length: 1 });
    let (mut tables, mut length) = ([all; 3], 0);
    while length < 9 {
        let (digit, bits) = ((b'1' + length) as usize, ((1_u16 << length) - 1) as u8);
        tables[0][digit] = Some(CellBits { bits: 0, length });
        tables[1][digit] = Some(CellBits { bits, length });
        length += 1;
    }
    tables
};

/// The meanings that apply before each byte.
static TABLE_FOR_NEXT_BYTE: [&[Option<CellBits>; 256]; 256] = {
    let mut before = [&BYTE_TABLES[2]; 256];
    (before[b'b' as usize], before[b'o' as usize]) = (&BYTE_TABLES[0], &BYTE_TABLES[1]);
    before
};

/// Draws such runs from the start of `bytes`, and says how many bytes they were.
pub(super) fn read(bytes: &[u8], writer: &mut CellWriter) -> Result<usize, LimitError> {
    let (mut bits, mut pending, mut taken) = (0_u64, 0, 0);
    while writer.has_room_for(2 * BATCH) {
        while pending < BATCH
            && let Some(&[byte, next]) = bytes[taken..].first_chunk()
            && let Some(cells) = TABLE_FOR_NEXT_BYTE[usize::from(next)][usize::from(byte)]
        {
            bits |= u64::from(cells.bits) << pending;
            (pending, taken) = (pending + u32::from(cells.length), taken + 1);
        }
        if pending < BATCH {
            break;
        }
        writer.write_bits(bits as u32, BATCH)?;
        (bits, pending) = (bits >> BATCH, pending - BATCH);
    }
    writer.write_bits(bits as u32, pending)?;
    Ok(taken)
}
