//! One generation of a window of cells, as logic on many rows at a time.
//!
//! A window is a slice of vectors with a row of cells in each lane. Of `n` vectors, the `i`-th holds
//! rows `i`, `n + i`, `2n + i`…, so the row below is the same lane of the next vector and only the
//! two ends need a shuffle. Each generation spoils one more cell on every side of the window.
//!
//! Everything here must be inlined into the caller's `dispatch!`, which is what lets the compiler
//! use the instructions chosen at run time.

mod counting;
mod table;

use fearless_simd::prelude::*;

use crate::rule::{Counts, Rule};
use counting::{Life, Totals};
use table::Table;

/// A vector of rows. Bit 0 of a row is its leftmost cell.
pub(super) trait Rows<S: Simd>: SimdInt<S, ByteVector: SimdInt<S, Element = u8>> {}

impl<S: Simd, V: SimdInt<S, ByteVector: SimdInt<S, Element = u8>>> Rows<S> for V {}

/// The cheapest logic for a rule, from even and from odd generations.
#[derive(Clone, Copy)]
pub(super) enum Kernel {
    Life,
    Totals([Totals; 2]),
    Table([Table; 2]),
}

impl From<Rule> for Kernel {
    fn from(rule: Rule) -> Self {
        let phases = rule.phases();
        match phases.map(|phase| phase.counts()) {
            [Some(Counts::LIFE), Some(Counts::LIFE)] => Self::Life,
            [Some(even), Some(odd)] => Self::Totals([even.into(), odd.into()]),
            _ => Self::Table(phases.map(Table::from)),
        }
    }
}

impl Kernel {
    /// Takes a window on from a generation, of which only the parity matters.
    #[inline(always)]
    pub fn step<S: Simd, V: Rows<S>>(&self, generation: usize, window: &mut [V]) {
        self.step_all(generation, &mut [window]);
    }

    #[inline(always)]
    pub fn step_all<S: Simd, V: Rows<S>>(
        &self,
        generation: usize,
        windows: &mut [impl AsMut<[V]>],
    ) {
        let windows = windows.iter_mut().map(AsMut::as_mut);
        match self {
            Self::Life => {
                for window in windows {
                    counting::step(&Life, window)
                }
            }
            Self::Totals(phases) => {
                let logic = phases[generation % 2];
                for window in windows {
                    counting::step(&logic, window)
                }
            }
            Self::Table(phases) => {
                for window in windows {
                    phases[generation % 2].step(window)
                }
            }
        }
    }
}

/// The rows over those of the first vector, given the last.
#[inline(always)]
fn over_first<S: Simd, V: Rows<S>>(last: V) -> V {
    last.rotate_elements_right::<1>()
}

/// The rows under those of the last vector, given the first.
#[inline(always)]
fn under_last<S: Simd, V: Rows<S>>(first: V) -> V {
    first.rotate_elements_left::<1>()
}
