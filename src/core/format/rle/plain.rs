//! Reads the bulk of a large RLE file: runs of `b` and `o` shorter than ten, which come too fast
//! and too irregularly to branch on.
//!
//! Here a byte needs no more context than the next one: `b` and `o` are a cell each, and a digit
//! before them is the rest of their run.

use crate::format::pen::Pen;
use crate::grid::LimitError;

/// The cells drawn at a time.
const BATCH: u32 = u32::BITS;

/// Some cells, the first in the lowest bit.
#[derive(Clone, Copy)]
struct Cells {
    bits: u8,
    length: u8,
}

/// What a byte stands for when `b` follows, when `o` does, and otherwise.
static MEANINGS: [[Option<Cells>; 256]; 3] = {
    let mut all = [None; 256];
    all[b'\n' as usize] = Some(Cells { bits: 0, length: 0 });
    all[b'b' as usize] = Some(Cells { bits: 0, length: 1 });
    all[b'o' as usize] = Some(Cells { bits: 1, length: 1 });
    let (mut meanings, mut length) = ([all; 3], 0);
    while length < 9 {
        let (digit, bits) = ((b'1' + length) as usize, ((1_u16 << length) - 1) as u8);
        meanings[0][digit] = Some(Cells { bits: 0, length });
        meanings[1][digit] = Some(Cells { bits, length });
        length += 1;
    }
    meanings
};

/// The meanings that apply before each byte.
static BEFORE: [&[Option<Cells>; 256]; 256] = {
    let mut before = [&MEANINGS[2]; 256];
    (before[b'b' as usize], before[b'o' as usize]) = (&MEANINGS[0], &MEANINGS[1]);
    before
};

/// Draws such runs from the start of `bytes`, and says how many bytes they were.
pub(super) fn read(bytes: &[u8], pen: &mut Pen) -> Result<usize, LimitError> {
    let (mut bits, mut pending, mut taken) = (0_u64, 0, 0);
    while pen.has_room_for(2 * BATCH) {
        while pending < BATCH
            && let Some(&[byte, next]) = bytes[taken..].first_chunk()
            && let Some(cells) = BEFORE[usize::from(next)][usize::from(byte)]
        {
            bits |= u64::from(cells.bits) << pending;
            (pending, taken) = (pending + u32::from(cells.length), taken + 1);
        }
        if pending < BATCH {
            break;
        }
        pen.put_bits(bits as u32, BATCH)?;
        (bits, pending) = (bits >> BATCH, pending - BATCH);
    }
    pen.put_bits(bits as u32, pending)?;
    Ok(taken)
}
