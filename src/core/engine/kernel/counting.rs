//! Rules that only count neighbours, as bit-sliced adders.

use fearless_simd::prelude::*;

use super::{RowVector, WindowStep, rows_above_first, rows_below_last};
use crate::rule::Counts;

/// A number from 0 to 3 for each cell.
#[derive(Clone, Copy)]
pub(super) struct TwoBitSum<V> {
    ones: V,
    twos: V,
}

pub(super) trait CountingLogic {
    /// The next state of cells whose neighbours are the three above, two beside and three below.
    fn decide<S: Simd, V: RowVector<S>>(&self, alive: V, neighbours: [TwoBitSum<V>; 3]) -> V;
}

impl<L: CountingLogic> WindowStep for L {
    #[inline(always)]
    fn step<S: Simd, V: RowVector<S>>(&self, window: &mut [V]) {
        let last = window.len() - 1;
        let (top, bottom) = (sum_of_three(window[0]), sum_of_three(window[last]));
        let mut above =
            TwoBitSum { ones: rows_above_first(bottom.ones), twos: rows_above_first(bottom.twos) };
        let (mut alive, mut beside, mut middle) = (window[0], sum_of_sides(window[0]), top);
        for index in 0..last {
            let next = window[index + 1];
            let below = sum_of_three(next);
            window[index] = self.decide(alive, [above, beside, below]);
            (above, alive, beside, middle) = (middle, next, sum_of_sides(next), below);
        }
        let below = TwoBitSum { ones: rows_below_last(top.ones), twos: rows_below_last(top.twos) };
        window[last] = self.decide(alive, [above, beside, below]);
    }
}

/// B3/S23.
pub(super) struct LifeLogic;

impl CountingLogic for LifeLogic {
    #[inline(always)]
    fn decide<S: Simd, V: RowVector<S>>(&self, alive: V, [a, b, c]: [TwoBitSum<V>; 3]) -> V {
        let low = add(a.ones, b.ones, c.ones);
        // Two or three neighbours: exactly one of the four twos is set.
        let odd = a.twos ^ b.twos ^ (c.twos ^ low.twos);
        let one_sided = (a.twos | b.twos) ^ (c.twos | low.twos);
        odd & one_sided & (low.ones | alive)
    }
}

/// Any counts, as a polynomial over XOR and AND in the binary digits of the count.
#[derive(Clone, Copy)]
pub(in crate::engine) struct CountPolynomial {
    /// For each product of digits, bit 0 if it applies to dead cells and bit 1 if to live ones.
    terms: [u8; 9],
}

impl From<Counts> for CountPolynomial {
    fn from(Counts { birth, survival }: Counts) -> Self {
        let next_states = |count: usize| (birth >> count & 1 | (survival >> count & 1) << 1) as u8;
        let term = |digits: usize| {
            let subsets = (0..=digits).filter(|count| count & digits == *count);
            subsets.fold(0, |term, count| term ^ next_states(count))
        };
        Self { terms: std::array::from_fn(term) }
    }
}

impl CountingLogic for CountPolynomial {
    #[inline(always)]
    fn decide<S: Simd, V: RowVector<S>>(&self, alive: V, [a, b, c]: [TwoBitSum<V>; 3]) -> V {
        let (low, high) = (add(a.ones, b.ones, c.ones), add(a.twos, b.twos, c.twos));
        let carry = low.twos & high.ones;
        let (one, two) = (low.ones, low.twos ^ high.ones);
        let (four, eight) = (high.twos ^ carry, high.twos & carry);

        let applies = [alive & !alive, !alive, alive, alive | !alive];
        let term = |digits: usize| &applies[usize::from(self.terms[digits] % 4)];
        let below_four = *term(0) ^ one & *term(1) ^ two & (*term(2) ^ one & *term(3));
        let from_four = *term(4) ^ one & *term(5) ^ two & (*term(6) ^ one & *term(7));
        below_four ^ four & from_four ^ eight & *term(8)
    }
}

/// The two cells beside each.
#[inline(always)]
fn sum_of_sides<S: Simd, V: RowVector<S>>(rows: V) -> TwoBitSum<V> {
    let (left, right) = (rows << 1, rows >> 1);
    TwoBitSum { ones: left ^ right, twos: left & right }
}

/// Each cell and the two beside it.
#[inline(always)]
fn sum_of_three<S: Simd, V: RowVector<S>>(rows: V) -> TwoBitSum<V> {
    add(rows << 1, rows >> 1, rows)
}

#[inline(always)]
fn add<S: Simd, V: RowVector<S>>(a: V, b: V, c: V) -> TwoBitSum<V> {
    TwoBitSum { ones: a ^ b ^ c, twos: a & b | (a ^ b) & c }
}
