//! The SIMD kernel that all steppers share. The kernel computes generations of a window of cells,
//! by bitwise logic on many rows at a time.
//!
//! A window is a slice of vectors with a row of cells in each lane. Of `n` vectors, the `i`-th
//! holds rows `i`, `n + i`, `2n + i`…, so the row below is the same lane of the next vector and
//! only the two ends need a shuffle. The kernel cannot see beyond the window, so each generation
//! makes one more cell on every side invalid.
//!
//! [`BinaryKernel`] computes two-state rules, and [`PlaneKernel`] adds more states to it.
//! [`TreeKernel`], for rule files, is the only one that works a cell at a time.
//!
//! Every function that handles vectors must be inlined into a `vectorize` or a `dispatch!`. Only
//! then can the compiler use the instructions that are chosen at run time.

mod counting;
mod shuffle;
mod states;
mod ternary;
mod tree;

use std::ops::Range;

use fearless_simd::{prelude::*, u16x16, u32x8, u32x16, u64x8};

use crate::rule::{BinaryRule, NeighbourCounts};
use counting::{CountPolynomial, LifeLogic};
use shuffle::ShuffleTable;
pub(super) use states::PlaneKernel;
pub(super) use tree::TreeKernel;

/// A vector of rows. Bit 0 of a row is its leftmost cell.
pub(crate) trait RowVector<S: Simd>:
    SimdInt<S, ByteVector: SimdInt<S, Element = u8>>
{
    /// Moves each row to the next lane, and the last row to the first lane.
    fn rotated_down(self) -> Self;
}

/// Implements [`RowVector`] for one type, because the distance of a slide must be a constant.
macro_rules! row_vector {
    ($vector:ident, $last_lane:literal) => {
        impl<S: Simd> RowVector<S> for $vector<S> {
            #[inline(always)]
            fn rotated_down(self) -> Self {
                self.slide::<$last_lane>(self)
            }
        }
    };
}

row_vector!(u16x16, 15);
row_vector!(u32x8, 7);
row_vector!(u32x16, 15);
row_vector!(u64x8, 7);

/// The cheapest logic that computes a two-state rule.
///
/// A rule with B0 runs as two alternating rules, so each array holds the logic for even and for odd
/// generations.
#[derive(Clone, Copy)]
pub(crate) enum BinaryKernel {
    /// B3/S23.
    Life,
    /// Any other rule that depends only on the number of neighbours.
    Counting([CountPolynomial; 2]),
    /// Any rule at all.
    Shuffle([ShuffleTable; 2]),
}

impl From<BinaryRule> for BinaryKernel {
    fn from(rule: BinaryRule) -> Self {
        let by_parity = rule.rules_by_parity();
        match by_parity.map(|rule| rule.counts()) {
            [Some(NeighbourCounts::LIFE), Some(NeighbourCounts::LIFE)] => Self::Life,
            [Some(even), Some(odd)] => Self::Counting([even.into(), odd.into()]),
            _ => Self::Shuffle(by_parity.map(ShuffleTable::from)),
        }
    }
}

impl BinaryKernel {
    /// Converts an amount of work under Life to the approximate amount under this rule.
    pub fn scale_cost(&self, work: usize) -> usize {
        match self {
            Self::Life => work,
            Self::Counting(_) => work + work / 2,
            Self::Shuffle(_) => work * 4,
        }
    }

    /// Takes each window through `generations`. Only the length and the parity of the range matter.
    ///
    /// Pass small windows together, because the processor can work on several at once.
    #[inline(never)]
    pub fn run<S: Simd, V: RowVector<S>>(
        &self,
        simd: S,
        generations: Range<usize>,
        windows: &mut [impl AsMut<[V]>],
    ) {
        simd.vectorize(
            #[inline(always)]
            || {
                for parity in generations.map(|generation| generation % 2) {
                    match self {
                        Self::Life => step_all(LifeLogic, windows),
                        Self::Counting(by_parity) => step_all(by_parity[parity], windows),
                        Self::Shuffle(by_parity) => step_all(by_parity[parity], windows),
                    }
                }
            },
        )
    }
}

/// Logic that takes a window forward by one generation, in place.
trait WindowStep {
    fn step<S: Simd, V: RowVector<S>>(&self, window: &mut [V]);
}

#[inline(always)]
fn step_all<S: Simd, V: RowVector<S>>(logic: impl WindowStep, windows: &mut [impl AsMut<[V]>]) {
    for window in windows {
        logic.step(window.as_mut());
    }
}

/// The rows above those of a window's first vector, given its last vector.
#[inline(always)]
fn rows_above_first<S: Simd, V: RowVector<S>>(last: V) -> V {
    last.rotated_down()
}

/// The rows below those of a window's last vector, given its first vector.
#[inline(always)]
fn rows_below_last<S: Simd, V: RowVector<S>>(first: V) -> V {
    first.slide::<1>(first)
}
