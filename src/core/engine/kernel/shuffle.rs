//! The kernel for any rule at all, which looks up the rule's table with byte shuffles.
//!
//! One lookup decides one cell of every byte, so eight lookups decide a vector. The row above and
//! the cell itself pick a byte from each of four tables, the left and right neighbours pick one of
//! those four bytes, and the row below picks a bit of that byte.

use std::array;

use fearless_simd::prelude::*;

use super::{RowVector, WindowStep, rows_above_first, rows_below_last};
use crate::rule::{BinaryRule, Neighbourhood};

/// A rule's 512 results, arranged for byte shuffles.
#[derive(Clone, Copy)]
pub(crate) struct ShuffleTable {
    /// The results, indexed by the right and left neighbours, and then by the cell and the three
    /// above it. Each byte has a bit for every value of the three cells below.
    next_states: [[u8; 16]; 4],
}

/// A shuffle table that maps `n` to a byte with bit `n` set.
const BIT_MASKS: [u8; 16] = [1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128];

impl From<BinaryRule> for ShuffleTable {
    fn from(rule: BinaryRule) -> Self {
        // A row has its leftmost cell in the lowest bit, and a neighbourhood in the highest, so
        // the row's three bits are reversed. That leaves them at the top of the byte, five bits up.
        let reversed = |row: usize| Neighbourhood::from((row as u8).reverse_bits() >> 5);
        let byte = |sides: usize, index: usize| {
            let left = sides & 1;
            let right = sides >> 1;
            let centre = index >> 3;
            let above = index % 8;
            let middle = left | centre << 1 | right << 2;
            let top_two_rows = reversed(above) << 6 | reversed(middle) << 3;
            (0..8).map(|below| u8::from(rule.lives(top_two_rows | reversed(below))) << below).sum()
        };
        Self { next_states: array::from_fn(|sides| array::from_fn(|index| byte(sides, index))) }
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
        // Bits 0 to 2 of the index are the three cells above, and bit 3 is the cell itself.
        let three_above = shifted_bytes(above, bit - 1, 0) & 7;
        let centre = shifted_bytes(middle, bit, 3) & 8;
        let index = three_above | centre;
        // A neighbour is moved to bit 7, where a comparison with 128 turns it into a mask.
        let left = shifted_bytes(middle, bit - 1, 7).simd_ge(128);
        let right = shifted_bytes(middle, bit + 1, 7).simd_ge(128);
        let [neither, on_left, on_right, both] = &self.next_states;
        let next_states = right.select(
            left.select(look_up(both, index), look_up(on_right, index)),
            left.select(look_up(on_left, index), look_up(neither, index)),
        );
        // The three cells below pick one bit of the byte.
        let wanted = look_up(&BIT_MASKS, shifted_bytes(below, bit - 1, 0) & 7);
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

/// Replaces each byte of `index` with the entry of `table` that it names.
#[inline(always)]
fn look_up<S: Simd, B: SimdInt<S, Element = u8>>(table: &[u8; 16], index: B) -> B {
    let table = B::block_splat(B::Block::from_slice(index.token(), table));
    table.swizzle_dyn_within_blocks(index.to_bytes())
}
