//! The kernel for any rule at all, which looks up the rule's table with byte shuffles.
//!
//! One lookup decides one cell of every byte, so eight lookups decide a vector. The cell's own row
//! and the row above pick one of the table's 64 bytes, and the row below picks a bit of that byte.
//! AVX-512 shuffles all 64 bytes at once. Other processors look in each quarter of the table, and
//! then choose among the four results.

use std::array;

use fearless_simd::prelude::*;

use super::{RowVector, WindowStep, rows_above_first, rows_below_last};
use crate::rule::{BinaryRule, Neighbourhood};

/// A rule's 512 results, arranged for byte shuffles.
#[derive(Clone, Copy)]
pub(crate) struct ShuffleTable {
    /// The results. Bits 0 to 2 of the index are the three cells above, and bits 3 to 5 the three of
    /// the cell's own row. Each byte has a bit for every value of the three cells below.
    next_states: [u8; TABLE_BYTES],
}

const TABLE_BYTES: usize = 64;

/// The bytes that every processor can shuffle at once.
const QUARTER: usize = 16;

/// A shuffle table that maps `n` to a byte with bit `n % 8` set.
const BIT_MASKS: [[u8; 8]; 8] = [[1, 2, 4, 8, 16, 32, 64, 128]; 8];

impl From<BinaryRule> for ShuffleTable {
    fn from(rule: BinaryRule) -> Self {
        // A row has its leftmost cell in the lowest bit, and a neighbourhood in the highest, so
        // the row's three bits are reversed. That leaves them at the top of the byte, five bits up.
        let reversed = |row: usize| Neighbourhood::from((row as u8).reverse_bits() >> 5);
        let byte = |index: usize| {
            let top_two_rows = reversed(index % 8) << 6 | reversed(index / 8) << 3;
            (0..8).map(|below| u8::from(rule.lives(top_two_rows | reversed(below))) << below).sum()
        };
        Self { next_states: array::from_fn(byte) }
    }
}

impl WindowStep for ShuffleTable {
    #[inline(always)]
    fn step<S: Simd, V: RowVector<S>>(&self, window: &mut [V]) {
        let last = window.len() - 1;
        let mut above = rows_above_first(window[last]);
        let bottom = rows_below_last(window[0]);
        for index in 0..=last {
            let middle = window[index];
            let below = window.get(index + 1).copied().unwrap_or(bottom);
            window[index] = self.decide([above, middle, below]);
            above = middle;
        }
    }
}

impl ShuffleTable {
    /// The next state of the middle one of three vectors of rows.
    #[inline(always)]
    fn decide<S: Simd, V: RowVector<S>>(&self, rows: [V; 3]) -> V {
        let low = self.decide_bit(rows, 0)
            | self.decide_bit(rows, 1)
            | self.decide_bit(rows, 2)
            | self.decide_bit(rows, 3);
        let high = self.decide_bit(rows, 4)
            | self.decide_bit(rows, 5)
            | self.decide_bit(rows, 6)
            | self.decide_bit(rows, 7);
        V::from_bytes(low | high)
    }

    /// The next state of the cells at this bit of each byte.
    #[inline(always)]
    fn decide_bit<S: Simd, V: RowVector<S>>(
        &self,
        [above, middle, below]: [V; 3],
        bit: i32,
    ) -> V::ByteVector {
        let three_above = shifted_bytes(above, bit - 1, 0) & 7;
        let own_row = shifted_bytes(middle, bit - 1, 3);
        let three_below = shifted_bytes(below, bit - 1, 0);
        let bit_masks = BIT_MASKS.as_flattened();
        let (next_states, wanted) = if const {
            S::u8s::LEN == TABLE_BYTES && V::ByteVector::LEN == TABLE_BYTES
        } {
            let index = three_above | own_row & 0b11_1000;
            (look_up(&self.next_states, index), look_up(bit_masks, three_below & 0b11_1111))
        } else {
            let index = three_above | own_row & 0b1000;
            // A cell is moved to bit 7, where a comparison with 128 turns it into a mask.
            let centre = shifted_bytes(middle, bit, 7).simd_ge(128);
            let right = shifted_bytes(middle, bit + 1, 7).simd_ge(128);
            let table = &self.next_states;
            let next_states = right.select(
                centre.select(look_in_quarter(table, 3, index), look_in_quarter(table, 2, index)),
                centre.select(look_in_quarter(table, 1, index), look_in_quarter(table, 0, index)),
            );
            (next_states, look_in_quarter(bit_masks, 0, three_below & 7))
        };
        let lives = (next_states & wanted).simd_eq(wanted);
        let simd = middle.token();
        lives.select(V::ByteVector::splat(simd, 1 << bit), V::ByteVector::splat(simd, 0))
    }
}

/// The rows as bytes, shifted so that bit `from` of each byte lands on bit `to`. Whole rows are
/// shifted, so `from` may be −1 or 8 to reach into the neighbouring byte.
#[inline(always)]
fn shifted_bytes<S: Simd, V: RowVector<S>>(rows: V, from: i32, to: i32) -> V::ByteVector {
    let distance = to.abs_diff(from);
    let shifted = if to > from { rows << distance } else { rows >> distance };
    shifted.to_bytes()
}

/// Replaces each byte of `index` with the entry of `table` that it names. The vector must be as long
/// as the table.
#[inline(always)]
fn look_up<S: Simd, B: SimdInt<S, Element = u8>>(table: &[u8], index: B) -> B {
    B::from_slice(index.token(), table).swizzle_dyn(index.to_bytes())
}

/// Replaces each byte of `index` with the entry that it names in one quarter of `table`.
#[inline(always)]
fn look_in_quarter<S: Simd, B: SimdInt<S, Element = u8>>(
    table: &[u8],
    quarter: usize,
    index: B,
) -> B {
    let entries = B::Block::from_slice(index.token(), &table[quarter * QUARTER..][..QUARTER]);
    B::block_splat(entries).swizzle_dyn_within_blocks(index.to_bytes())
}
