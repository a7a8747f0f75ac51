//! The fast path for the bulk of a large RLE file: runs of `b` and `o` shorter than ten.
//!
//! Such runs are too irregular for branch prediction, so a block of text is decoded at once with
//! SIMD. Each byte needs only the next byte as context: `b` and `o` are one cell each, and a digit
//! before either stands for the rest of the run.

use std::{array, iter};

use fearless_simd::{Level, dispatch, prelude::*, u8x16, u8x64, u16x32, u32x16, u64x8};

use crate::format::cell_writer::CellWriter;
use crate::grid::LimitError;

/// The number of bytes of text that are decoded at once.
const BLOCK: usize = 64;

/// The most cells that are collected before they are written.
const MAX_CELLS: usize = 1 << 10;

/// Writes the short runs at the start of `text`, and returns the number of bytes consumed.
pub(super) fn read(
    text: &[u8],
    writer: &mut CellWriter,
    level: Level,
) -> Result<usize, LimitError> {
    // Bytes are joined into wider lanes with the first byte lowest.
    if cfg!(target_endian = "big") {
        return Ok(0);
    }
    let mut taken = 0;
    loop {
        let mut cells = CellBits { bytes: [0; _], length: 0 };
        let room = writer.room_in_row().min(MAX_CELLS as u64) as usize;
        let length = dispatch!(level, simd => cells.append_text(simd, &text[taken..], room));
        cells.write_to(writer)?;
        taken += length;
        if length == 0 || length % BLOCK != 0 {
            return Ok(taken);
        }
    }
}

/// Consecutive cells of a row, with the first in the lowest bit.
struct CellBits {
    /// The cells, and after them room to store one whole word.
    bytes: [u8; MAX_CELLS / 8 + size_of::<u64>()],
    length: usize,
}

impl CellBits {
    /// Appends the short runs at the start of `text`, in blocks that fit within `room` cells.
    /// Returns the number of bytes consumed.
    #[inline(always)]
    fn append_text<S: Simd>(&mut self, simd: S, text: &[u8], room: usize) -> usize {
        let mut taken = 0;
        while let Some(block) = text[taken..].first_chunk() {
            let DecodedBlock { byte_count, bits, lengths } = DecodedBlock::new(simd, block);
            if self.length + lengths.iter().sum::<u64>() as usize > room {
                break;
            }
            for (bits, length) in iter::zip(bits, lengths) {
                self.append(bits, length as usize);
            }
            taken += byte_count;
            if byte_count < BLOCK {
                break;
            }
        }
        taken
    }

    /// Appends up to 56 cells.
    #[inline(always)]
    fn append(&mut self, bits: u64, length: usize) {
        let end = &mut self.bytes[self.length / 8..][..size_of::<u64>()];
        let word = u64::from(end[0]) | bits << (self.length % 8);
        end.copy_from_slice(&word.to_le_bytes());
        self.length += length;
    }

    fn write_to(&self, writer: &mut CellWriter) -> Result<(), LimitError> {
        const WORD: usize = u32::BITS as usize;
        for (start, &word) in iter::zip((0..self.length).step_by(WORD), self.bytes.as_chunks().0) {
            writer.write_bits(u32::from_le_bytes(word), (self.length - start).min(WORD) as u32)?;
        }
        Ok(())
    }
}

/// The cells that a block of text stands for, up to the first byte that the fast path cannot read.
struct DecodedBlock {
    /// The number of bytes that were read.
    byte_count: usize,
    /// The cells of each eight bytes. There are at most 36, as in `9o9o9o9o`.
    bits: [u64; 8],
    /// The number of cells in each element of `bits`.
    lengths: [u64; 8],
}

impl DecodedBlock {
    /// Decodes a block, given with the byte that follows it.
    #[inline(always)]
    fn new<S: Simd>(simd: S, text: &[u8; BLOCK + 1]) -> Self {
        /// For each length, a byte with that many bits set.
        const RUNS: [u8; 16] = [0, 1, 3, 7, 15, 31, 63, 127, 255, 0, 0, 0, 0, 0, 0, 0];
        let byte = u8x64::from_slice(simd, &text[..BLOCK]);
        let next = u8x64::from_slice(simd, &text[1..]);
        let zero = u8x64::splat(simd, 0);

        // The digit `n` stands for `n - 1` cells, because the letter after it supplies the last one.
        let cells_of_digit = byte - b'1';
        let is_count = cells_of_digit.simd_lt(9) & (next.simd_eq(b'b') | next.simd_eq(b'o'));
        let is_letter = byte.simd_eq(b'b') | byte.simd_eq(b'o');
        let byte_count = (is_count | is_letter | byte.simd_eq(b'\n')).to_bitmask().trailing_ones();
        let positions = u8x64::load_array(simd, array::from_fn(|position| position as u8));
        let lengths = is_count.select(cells_of_digit, is_letter.select(zero + 1, zero));
        let lengths = positions.simd_lt(byte_count as u8).select(lengths, zero);
        let runs = u8x64::block_splat(u8x16::load_array(simd, RUNS));
        let is_alive = is_count.select(next, byte).simd_eq(b'o');
        let bits = is_alive.select(runs.swizzle_dyn_within_blocks(lengths), zero);

        let pairs = join_halves::<S, u16x32<S>>([bits, lengths]);
        let fours = join_halves::<S, u32x16<S>>(pairs);
        let [bits, lengths] = join_halves::<S, u64x8<S>>(fours);
        Self {
            byte_count: byte_count as usize,
            bits: u64x8::from_bytes(bits).to_array(),
            lengths: u64x8::from_bytes(lengths).to_array(),
        }
    }
}

/// Takes some cells and their number in each half of each lane of `V`, and joins the two halves.
#[inline(always)]
fn join_halves<S: Simd, V: SimdInt<S, ByteVector = u8x64<S>>>(
    [bits, lengths]: [u8x64<S>; 2],
) -> [u8x64<S>; 2] {
    let half = (BLOCK * 8 / V::LEN / 2) as u32;
    let bits = V::from_bytes(bits);
    let lengths = V::from_bytes(lengths);
    let first_bits = bits << half >> half;
    let first_length = lengths << half >> half;
    let joined_bits = first_bits | (bits >> half) << first_length;
    [joined_bits.to_bytes(), (first_length + (lengths >> half)).to_bytes()]
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;

    use super::*;
    use crate::grid::{Grid, Point, Size};
    use crate::testing::{PointSet, seeded_config, set_of, simd_levels};

    /// A run's length and state, and whether a line break follows it.
    type Run = (i64, bool, bool);

    fn token(&(length, is_alive, ends_line): &Run) -> String {
        let count = if length == 1 { String::new() } else { length.to_string() };
        count + if is_alive { "o" } else { "b" } + if ends_line { "\n" } else { "" }
    }

    fn live_cells(runs: &[Run]) -> PointSet {
        let states =
            runs.iter().flat_map(|&(length, is_alive, _)| (0..length).map(move |_| is_alive));
        iter::zip(0.., states)
            .filter(|&(_, is_alive)| is_alive)
            .map(|(x, _)| Point::new(x, 0))
            .collect()
    }

    proptest! {
        #![proptest_config(seeded_config(200))]

        #[test]
        fn every_simd_level_reads_up_to_the_first_long_run(
            runs in vec((1..=9_i64, any::<bool>(), proptest::bool::weighted(0.1)), 0..600),
        ) {
            let short_runs = String::from_iter(runs.iter().map(token));
            let text = short_runs.clone() + "10o" + &"o".repeat(BLOCK);
            for level in simd_levels() {
                let mut writer = CellWriter::default();
                prop_assert_eq!(read(text.as_bytes(), &mut writer, level), Ok(short_runs.len()));
                prop_assert_eq!(set_of(&writer.finish()[0]), live_cells(&runs));
            }
        }
    }

    #[test]
    fn no_cell_is_written_beyond_the_grid() {
        let size = Size::new(1, 100).unwrap();
        let mut writer = CellWriter::new(size.rect().top_left(), Grid::Walls(size));
        let taken = read(&[b'o'; 200], &mut writer, Level::new()).unwrap();
        assert_eq!(taken, BLOCK);
        assert_eq!(writer.finish()[0].population(), BLOCK as u128);
    }
}
