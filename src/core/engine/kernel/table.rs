//! Any rule at all, as byte shuffles on its table.
//!
//! Each pass decides one cell of every byte. The row above and the cell itself pick a byte from
//! each of four tables, the cells beside it pick one of those, and the row below picks its bit.

use std::array;

use fearless_simd::prelude::*;

use super::{Rows, Step, over_first, under_last};
use crate::rule::{Neighbourhood, Rule};

#[derive(Clone, Copy)]
pub(in crate::engine) struct Table {
    /// By the cells to the right and left, then by the cell and the three above it.
    fates: [[u8; 16]; 4],
}

/// A shuffle table from a number to the bit with that number.
const BITS: [u8; 16] = [1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128];

impl From<Rule> for Table {
    fn from(rule: Rule) -> Self {
        // A row has its leftmost cell in the lowest bit, and a neighbourhood in the highest.
        let mirrored = |row: usize| Neighbourhood::from((row as u8).reverse_bits() >> 5);
        let byte = |sides: usize, index: usize| {
            let level = sides & 1 | index >> 3 << 1 | sides >> 1 << 2;
            let upper = mirrored(index % 8) << 6 | mirrored(level) << 3;
            (0..8).map(|below| u8::from(rule.lives(upper | mirrored(below))) << below).sum()
        };
        Self { fates: array::from_fn(|sides| array::from_fn(|index| byte(sides, index))) }
    }
}

impl Step for Table {
    #[inline(always)]
    fn step<S: Simd, V: Rows<S>>(&self, window: &mut [V]) {
        let last = window.len() - 1;
        let (mut above, bottom) = (over_first(window[last]), under_last(window[0]));
        for at in 0..=last {
            let (level, below) = (window[at], window.get(at + 1).copied().unwrap_or(bottom));
            window[at] = self.decide([above, level, below]);
            above = level;
        }
    }
}

impl Table {
    #[inline(always)]
    fn decide<S: Simd, V: Rows<S>>(&self, rows: [V; 3]) -> V {
        let low = self.pass(rows, 0) | self.pass(rows, 1) | self.pass(rows, 2) | self.pass(rows, 3);
        let high =
            self.pass(rows, 4) | self.pass(rows, 5) | self.pass(rows, 6) | self.pass(rows, 7);
        V::from_bytes(low | high)
    }

    /// The next state of the cells at this bit of each byte.
    #[inline(always)]
    fn pass<S: Simd, V: Rows<S>>(&self, [above, level, below]: [V; 3], bit: i32) -> V::ByteVector {
        let index = moved(above, bit - 1, 0) & 7 | moved(level, bit, 3) & 8;
        let (left, right) =
            (moved(level, bit - 1, 7).simd_ge(128), moved(level, bit + 1, 7).simd_ge(128));
        let [neither, on_left, on_right, both] = &self.fates;
        let fates = right.select(
            left.select(look_up(both, index), look_up(on_right, index)),
            left.select(look_up(on_left, index), look_up(neither, index)),
        );
        let wanted = look_up(&BITS, moved(below, bit - 1, 0) & 7);
        let lives = (fates & wanted).simd_eq(wanted);
        let simd = level.token();
        lives.select(V::ByteVector::splat(simd, 1 << bit), V::ByteVector::splat(simd, 0))
    }
}

/// The rows as bytes, shifted so that bit `from` of each byte lands on bit `to`.
#[inline(always)]
fn moved<S: Simd, V: Rows<S>>(rows: V, from: i32, to: i32) -> V::ByteVector {
    if to > from { rows << to.abs_diff(from) } else { rows >> to.abs_diff(from) }.to_bytes()
}

#[inline(always)]
fn look_up<S: Simd, B: SimdInt<S, Element = u8>>(table: &[u8; 16], index: B) -> B {
    let table = B::block_splat(B::Block::from_slice(index.token(), table));
    table.swizzle_dyn_within_blocks(index.to_bytes())
}
