//! The kernel for rules that only count neighbours, built from bit-sliced adders.

use fearless_simd::prelude::*;

use super::ternary::{has_ternary_logic, ternary};
use super::{RowVector, WindowStep, rows_above_first, rows_below_last};
use crate::rule::NeighbourCounts;

/// A number from 0 to 3 for each cell, with one vector for each binary digit.
#[derive(Clone, Copy)]
pub(super) struct TwoBitSum<V> {
    ones: V,
    twos: V,
}

/// A rule, as a function of the neighbour counts.
pub(super) trait CountingLogic {
    /// The next state of each cell. `neighbours` holds the sums of the three cells above, the two
    /// beside and the three below.
    fn decide<S: Simd, V: RowVector<S>>(&self, alive: V, neighbours: [TwoBitSum<V>; 3]) -> V;
}

impl<L: CountingLogic> WindowStep for L {
    #[inline(always)]
    fn step<S: Simd, V: RowVector<S>>(&self, window: &mut [V]) {
        let last = window.len() - 1;
        // Each sum of three serves twice, as `below` and later as `above`. The sums of the first
        // and last vectors are taken now, because the loop overwrites the window.
        let top = sum_of_three(window[0]);
        let bottom = sum_of_three(window[last]);
        let mut above =
            TwoBitSum { ones: rows_above_first(bottom.ones), twos: rows_above_first(bottom.twos) };
        let mut alive = window[0];
        let mut beside = sum_of_sides(window[0]);
        let mut middle = top;
        for index in 0..last {
            let next = window[index + 1];
            let below = sum_of_three(next);
            window[index] = self.decide(alive, [above, beside, below]);
            above = middle;
            alive = next;
            beside = sum_of_sides(next);
            middle = below;
        }
        let below = TwoBitSum { ones: rows_below_last(top.ones), twos: rows_below_last(top.twos) };
        window[last] = self.decide(alive, [above, beside, below]);
    }
}

/// The logic for B3/S23, which needs fewer operations than a general count.
pub(super) struct LifeLogic;

impl CountingLogic for LifeLogic {
    #[inline(always)]
    fn decide<S: Simd, V: RowVector<S>>(&self, alive: V, neighbours: [TwoBitSum<V>; 3]) -> V {
        let [above, beside, below] = neighbours;
        let TwoBitSum { ones: one, twos: carried_two } = add(above.ones, beside.ones, below.ones);
        // A cell has two or three neighbours if exactly one of the four twos is set.
        let has_two_or_three = if has_ternary_logic::<S, V>() {
            let TwoBitSum { ones: two, twos: four } = add(above.twos, beside.twos, below.twos);
            ternary!(two, carried_two, four => (two ^ carried_two) & !four)
        } else {
            // An odd number of them means one or three, and three would put a set bit in both pairs.
            let is_odd = above.twos ^ beside.twos ^ (below.twos ^ carried_two);
            let in_one_pair_only = (above.twos | beside.twos) ^ (below.twos | carried_two);
            is_odd & in_one_pair_only
        };
        // The cell then lives if it has a third neighbour, or is alive already.
        ternary!(has_two_or_three, one, alive => has_two_or_three & (one | alive))
    }
}

/// The logic for any birth and survival counts, as a polynomial over XOR and AND in the binary
/// digits of the neighbour count.
#[derive(Clone, Copy)]
pub(crate) struct CountPolynomial {
    /// One coefficient for each product of digits. The index names the digits, so that term 5 is
    /// the product of the fours and the ones. Bit 0 is set if the term applies to dead cells, and
    /// bit 1 if it applies to live cells.
    terms: [u8; 9],
}

impl From<NeighbourCounts> for CountPolynomial {
    fn from(NeighbourCounts { birth, survival }: NeighbourCounts) -> Self {
        // Bit 0 is the next state of a dead cell with this count, and bit 1 that of a live cell.
        let next_states = |count: usize| (birth >> count & 1 | (survival >> count & 1) << 1) as u8;
        // A term's coefficient is the XOR of the results for all counts that use only its digits.
        let term = |digits: usize| {
            let subsets = (0..=digits).filter(|count| count & digits == *count);
            subsets.fold(0, |term, count| term ^ next_states(count))
        };
        Self { terms: std::array::from_fn(term) }
    }
}

impl CountingLogic for CountPolynomial {
    #[inline(always)]
    fn decide<S: Simd, V: RowVector<S>>(&self, alive: V, neighbours: [TwoBitSum<V>; 3]) -> V {
        let [above, beside, below] = neighbours;
        let sum_of_ones = add(above.ones, beside.ones, below.ones);
        let sum_of_twos = add(above.twos, beside.twos, below.twos);
        let carry = sum_of_ones.twos & sum_of_twos.ones;
        // The binary digits of the count.
        let one = sum_of_ones.ones;
        let two = sum_of_ones.twos ^ sum_of_twos.ones;
        let four = sum_of_twos.twos ^ carry;
        let eight = sum_of_twos.twos & carry;

        // The cells that each value of a coefficient selects: none, the dead, the live, or all.
        let applies = [alive & !alive, !alive, alive, alive | !alive];
        // A coefficient is always below 4. The `% 4` only spares a bounds check.
        let term = |digits: usize| &applies[usize::from(self.terms[digits] % 4)];
        // The polynomial, with common digits factored out.
        let below_four = add_product(
            add_product(*term(0), one, *term(1)),
            two,
            add_product(*term(2), one, *term(3)),
        );
        let from_four = add_product(
            add_product(*term(4), one, *term(5)),
            two,
            add_product(*term(6), one, *term(7)),
        );
        add_product(add_product(below_four, four, from_four), eight, *term(8))
    }
}

/// Adds `digit` times `factor` to `sum`, where XOR adds and AND multiplies.
#[inline(always)]
fn add_product<S: Simd, V: RowVector<S>>(sum: V, digit: V, factor: V) -> V {
    ternary!(sum, digit, factor => sum ^ (digit & factor))
}

/// For each cell, the sum of its left and right neighbours.
#[inline(always)]
fn sum_of_sides<S: Simd, V: RowVector<S>>(rows: V) -> TwoBitSum<V> {
    let left = rows << 1;
    let right = rows >> 1;
    TwoBitSum { ones: left ^ right, twos: left & right }
}

/// For each cell, the sum of the cell and its left and right neighbours.
#[inline(always)]
fn sum_of_three<S: Simd, V: RowVector<S>>(rows: V) -> TwoBitSum<V> {
    add(rows << 1, rows >> 1, rows)
}

/// A full adder for each cell.
#[inline(always)]
fn add<S: Simd, V: RowVector<S>>(a: V, b: V, c: V) -> TwoBitSum<V> {
    TwoBitSum {
        ones: ternary!(a, b, c => a ^ b ^ c),
        twos: ternary!(a, b, c => a & b | (a ^ b) & c),
    }
}
