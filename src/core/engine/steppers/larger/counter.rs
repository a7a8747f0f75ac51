//! Counts the neighbours of a window's cells row by row, at a cost for each cell that does not depend
//! on the range.
//!
//! The Moore neighbourhood is by far the most common, and has methods of its own here. All others
//! use [`taps`](super::taps).

use std::iter;

use fearless_simd::{i32x16, mask8x32, prelude::*, u8x32};

use super::taps::{TapCounter, accumulate_row};
use super::window::{RUN, Window};
use crate::rule::{CountSet, LargerRule, Shape, Weights};

/// The work for each cell of a Moore neighbourhood, in taps.
const MOORE_COST: usize = 6;

/// The side of the largest square whose count always fits in a byte.
const MAX_SMALL_SIDE: usize = 15;

/// A set of counts with more runs than this is searched cell by cell.
const MAX_COMPARED_RUNS: usize = 32;

/// How to count the neighbours under one rule.
pub(super) enum Counter {
    /// Keeps the count of each column of the square, and updates it from one row to the next.
    Moore {
        side: usize,
    },
    /// Does the same in bytes, which is faster, and adds up the few columns one by one.
    SmallMoore {
        side: usize,
    },
    Taps(TapCounter),
}

/// The sums that a counter keeps while it works on one window.
#[derive(Default)]
pub(super) struct Sums {
    /// For the Moore neighbourhood, the number of live cells in each column of the square's rows.
    columns: Vec<u16>,
    /// The same for a small square.
    small_columns: Vec<u8>,
    /// For the Moore neighbourhood, the count of each cell in the current row. For the others, the
    /// running sums of the whole window.
    running: Vec<i32>,
}

impl Sums {
    pub fn bytes(&self) -> usize {
        size_of::<u16>() * self.columns.capacity() + size_of::<i32>() * self.running.capacity()
    }
}

impl Counter {
    pub fn new(rule: &'static LargerRule) -> Self {
        match *rule.weights() {
            Weights::Shape(Shape::Moore, range) => match 2 * range as usize + 1 {
                side @ ..=MAX_SMALL_SIDE => Self::SmallMoore { side },
                side => Self::Moore { side },
            },
            _ => Self::Taps(TapCounter::new(rule)),
        }
    }

    /// The work for each cell, in taps.
    pub fn cost(&self) -> usize {
        match self {
            Self::Moore { .. } | Self::SmallMoore { .. } => MOORE_COST,
            Self::Taps(taps) => taps.cost(),
        }
    }

    /// Prepares to count the cells of `window` that lie inside its margin.
    #[inline(always)]
    pub fn start<S: Simd>(&self, simd: S, window: &Window, sums: &mut Sums) {
        match self {
            Self::Moore { side } => {
                sums.columns.clear();
                sums.columns.resize(window.row_length() + RUN, 0);
                sums.running.resize((window.row_length() + 1 - side).next_multiple_of(RUN), 0);
                for row in 0..*side {
                    for (column, &state) in iter::zip(&mut sums.columns, window.rows_from(row)) {
                        *column += u16::from(state == 1);
                    }
                }
            }
            Self::SmallMoore { side } => {
                sums.small_columns.clear();
                sums.small_columns.resize(window.row_length().next_multiple_of(RUN) + RUN, 0);
                for row in 0..*side {
                    add_row(simd, &mut sums.small_columns, window.rows_from(row), 1);
                }
            }
            Self::Taps(taps) => taps.sum(simd, window, &mut sums.running),
        }
    }

    /// Prepares to count the next row inside the margin. `row` is its number, from 0.
    #[inline(always)]
    pub fn start_row<S: Simd>(&self, simd: S, window: &Window, row: usize, sums: &mut Sums) {
        if let Self::SmallMoore { side } = self
            && let Some(row_above) = row.checked_sub(1)
        {
            add_row(simd, &mut sums.small_columns, window.rows_from(row_above), u8::MAX);
            add_row(simd, &mut sums.small_columns, window.rows_from(row_above + side), 1);
        }
        let Self::Moore { side } = self else { return };
        let Sums { columns, running, .. } = sums;
        if let Some(row_above) = row.checked_sub(1) {
            let rows = iter::zip(window.rows_from(row_above), window.rows_from(row_above + side));
            for (column, (&leaving, &entering)) in iter::zip(&mut *columns, rows) {
                *column = *column + u16::from(entering == 1) - u16::from(leaving == 1);
            }
        }
        // From one cell to the next, one column enters the square and one leaves it.
        let Some((first, differences)) = running.split_first_mut() else { return };
        *first = columns[..*side].iter().map(|&column| i32::from(column)).sum();
        for (difference, (&leaving, &entering)) in
            iter::zip(differences, iter::zip(&*columns, &columns[*side..]))
        {
            *difference = i32::from(entering) - i32::from(leaving);
        }
        accumulate_row(simd, running);
    }

    /// The counts of a run of cells in the current row. `col` and `row` are counted from the corner
    /// inside the margin. `is_first_flipped` says which of every two cells has its neighbourhood
    /// upside down, if the grid is triangular.
    #[inline(always)]
    pub fn count<S: Simd>(
        &self,
        simd: S,
        window: &Window,
        sums: &Sums,
        (col, row): (usize, usize),
        is_first_flipped: bool,
    ) -> Counts<S> {
        match self {
            Self::SmallMoore { side } => {
                let columns = sums.small_columns[col..].first_chunk().expect("`start` left room");
                Counts::Small(add_columns(simd, columns, *side))
            }
            Self::Moore { .. } => Counts::Large(sums.running.as_chunks().0[col / RUN]),
            Self::Taps(taps) => Counts::Large(taps.count(
                &sums.running,
                window.row_length(),
                (col, row),
                is_first_flipped,
            )),
        }
    }
}

/// Adds `step` to the count of each column whose cell in `states` is alive. The sum wraps, so the
/// greatest step subtracts 1.
#[inline(always)]
fn add_row<S: Simd>(simd: S, columns: &mut [u8], states: &[u8], step: u8) {
    for (columns, &states) in iter::zip(columns.as_chunks_mut::<RUN>().0, states.as_chunks().0) {
        let counts = u8x32::load_array(simd, *columns);
        *columns =
            u8x32::load_array(simd, states).simd_eq(1).select(counts + step, counts).to_array();
    }
}

/// For each cell of a run, the sum of `side` columns from its own on.
#[inline(always)]
fn add_columns<S: Simd>(simd: S, columns: &[u8; RUN + MAX_SMALL_SIDE], side: usize) -> u8x32<S> {
    let mut counts = u8x32::splat(simd, 0);
    // A loop of a fixed length is unrolled.
    for (nth, &run) in columns.array_windows::<RUN>().enumerate() {
        if nth == side {
            break;
        }
        counts += u8x32::load_array(simd, run);
    }
    counts
}

/// The counts of a run of cells.
pub(super) enum Counts<S: Simd> {
    Small(u8x32<S>),
    Large([i32; RUN]),
}

impl<S: Simd> Counts<S> {
    /// Which counts are in `set` once `correction` is added.
    #[inline(always)]
    pub fn are_in(&self, simd: S, set: &CountSet, correction: i32) -> mask8x32<S> {
        let runs = set
            .runs()
            .iter()
            .map(|run| [run.start(), run.end()].map(|end| end.cast_signed() - correction));
        let mut bits = 0;
        match self {
            Self::Small(counts) => {
                let mut are_in = mask8x32::splat(simd, false);
                // A rule's counts are no larger than its square, so they fit in a byte too.
                for [first, last] in runs {
                    are_in |= counts.simd_ge(first as u8) & counts.simd_le(last as u8);
                }
                return are_in;
            }
            Self::Large(counts) if runs.len() > MAX_COMPARED_RUNS => {
                for (nth, count) in counts.iter().enumerate() {
                    let count = count.wrapping_add(correction).try_into();
                    bits |= u64::from(count.is_ok_and(|count| set.contains(count))) << nth;
                }
            }
            Self::Large(counts) => {
                for [first, last] in runs {
                    for (nth, &half) in counts.as_chunks::<16>().0.iter().enumerate() {
                        let half = i32x16::load_array(simd, half);
                        let are_in = half.simd_gt(first - 1) & half.simd_lt(last + 1);
                        bits |= are_in.to_bitmask() << (16 * nth);
                    }
                }
            }
        }
        mask8x32::from_bitmask(simd, bits)
    }
}
