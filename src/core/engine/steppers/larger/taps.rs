//! Counts the cells of any neighbourhood from running sums.
//!
//! If each cell is replaced by the running sum of its row, then any run of cells in a row is the
//! difference of two sums. A neighbourhood with straight edges needs running sums in each direction
//! that an edge has, and its count is then made of a few sums near its corners. Each of those is
//! called a *tap*. A circle has no straight edges, so its taps grow with the range.
//!
//! The sums wrap around, which does no harm because their differences are small.

use std::iter;

use fearless_simd::{i32x8, prelude::*};

use super::window::{RUN, Window};
use crate::rule::{LargerRule, Shape, Weights};

/// A direction in which cells are summed, as the step from one cell to the next.
type Direction = (i32, i32);

const ACROSS: Direction = (1, 0);
const DOWN: Direction = (0, 1);
const DOWN_RIGHT: Direction = (1, 1);
const DOWN_LEFT: Direction = (-1, 1);

/// A direction's running sums cost about as much as this many taps.
const TAPS_PER_DIRECTION: usize = 4;

/// The most that the directions of one shape add up to along either axis.
const MAX_TOTAL_STEP: i32 = 3;

/// The directions that leave the fewest taps for these weights.
fn directions_for(weights: &Weights) -> &'static [Direction] {
    let Weights::Shape(shape, _) = weights else { return &[] };
    match shape {
        Shape::Moore | Shape::Cross | Shape::Hash => &[ACROSS, DOWN],
        Shape::VonNeumann | Shape::Saltire => &[DOWN_RIGHT, DOWN_LEFT],
        Shape::Circular | Shape::Euclidean => &[DOWN],
        Shape::Checkerboard | Shape::AlignedCheckerboard => &[(2, 0), (0, 2)],
        Shape::Hexagonal | Shape::Asterisk | Shape::Tripod => &[ACROSS, DOWN, DOWN_RIGHT],
        Shape::Triangular => &[ACROSS, DOWN_RIGHT, DOWN_LEFT],
        Shape::Star => &[ACROSS, DOWN, DOWN_RIGHT, DOWN_LEFT],
        // The weights rise and fall evenly, so it takes sums of sums.
        Shape::Gaussian => &[ACROSS, ACROSS, DOWN, DOWN],
    }
}

/// One term of a count: the running sum at an offset from the cell, times a factor.
#[derive(Clone, Copy)]
struct Tap {
    x: i32,
    y: i32,
    factor: i32,
}

/// The directions and the taps of one rule.
pub(super) struct TapCounter {
    reach: usize,
    state_weights: &'static [u8],
    directions: &'static [Direction],
    taps: Vec<Tap>,
    /// The taps of the cells whose neighbourhood is upside down, on a triangular grid.
    flipped_taps: Option<Vec<Tap>>,
}

impl TapCounter {
    pub fn new(rule: &'static LargerRule) -> Self {
        let weights = rule.weights();
        let mut directions = directions_for(weights);
        let mut taps = find_taps(weights, directions, 1);
        // A small neighbourhood is cheaper to add up cell by cell.
        if weights.cells().nth(taps.len() + TAPS_PER_DIRECTION * directions.len()).is_none() {
            directions = &[];
            taps = find_taps(weights, directions, 1);
        }
        Self {
            reach: rule.reach() as usize,
            state_weights: rule.state_weights(),
            directions,
            taps,
            flipped_taps: rule.is_triangular().then(|| find_taps(weights, directions, -1)),
        }
    }

    /// The work for each cell, in taps.
    pub fn cost(&self) -> usize {
        let flipped = self.flipped_taps.as_ref().map_or(0, Vec::len);
        self.taps.len() + flipped + TAPS_PER_DIRECTION * self.directions.len()
    }

    /// Computes the running sums of a window.
    #[inline(always)]
    pub fn sum<S: Simd>(&self, simd: S, window: &Window, running: &mut Vec<i32>) {
        let states = window.rows_from(0);
        let padding = padding(window.row_length());
        running.resize(padding + states.len(), 0);
        let (zeros, sums) = running.split_at_mut(padding);
        zeros.fill(0);
        if self.state_weights[2..].iter().all(|&weight| weight == 0) {
            // A comparison is vectorised, while a lookup is not.
            let weight = i32::from(self.state_weights[1]);
            for (sum, &state) in iter::zip(&mut *sums, states) {
                *sum = if state == 1 { weight } else { 0 };
            }
        } else {
            for (sum, &state) in iter::zip(&mut *sums, states) {
                *sum = self.state_weights[usize::from(state)].into();
            }
        }
        for &(x, y) in self.directions {
            match (x, y) {
                ACROSS => accumulate_row(simd, sums),
                _ => accumulate(sums, flat_offset(x, y, window.row_length()) as usize),
            }
        }
    }

    /// The counts of a run of cells, as [`Counter::count`](super::counter::Counter::count) gives them.
    #[inline(always)]
    pub fn count(
        &self,
        running: &[i32],
        row_length: usize,
        (col, row): (usize, usize),
        is_first_flipped: bool,
    ) -> [i32; RUN] {
        let first = padding(row_length) + (row + self.reach) * row_length + col + self.reach;
        let mut counts = add_taps(&self.taps, running, first, row_length);
        if let Some(taps) = &self.flipped_taps {
            let flipped = add_taps(taps, running, first, row_length);
            for (nth, (count, flipped)) in iter::zip(&mut counts, flipped).enumerate() {
                if (nth % 2 == 0) == is_first_flipped {
                    *count = flipped;
                }
            }
        }
        counts
    }
}

/// The number of zeros before the running sums, for the taps that lie outside the window.
#[inline(always)]
fn padding(row_length: usize) -> usize {
    MAX_TOTAL_STEP as usize * (row_length + 1)
}

/// Adds up the taps of a run of cells, the first of which is at position `first` of the sums.
#[inline(always)]
fn add_taps(taps: &[Tap], running: &[i32], first: usize, row_length: usize) -> [i32; RUN] {
    let mut counts = [0_i32; RUN];
    for &Tap { x, y, factor } in taps {
        let start = first.wrapping_add_signed(flat_offset(x, y, row_length));
        for (count, sum) in iter::zip(&mut counts, &running[start..][..RUN]) {
            *count = count.wrapping_add(sum.wrapping_mul(factor));
        }
    }
    counts
}

/// Replaces each value with the sum of all values up to it.
#[inline(always)]
pub(super) fn accumulate_row<S: Simd>(simd: S, values: &mut [i32]) {
    let zero = i32x8::splat(simd, 0);
    let mut total = zero;
    let (vectors, rest) = values.as_chunks_mut::<8>();
    for vector in vectors {
        // Each step doubles the number of values that a lane has added up.
        let mut sums = i32x8::load_array(simd, *vector);
        sums += zero.slide::<7>(sums);
        sums += zero.slide::<6>(sums);
        sums += zero.slide::<4>(sums);
        *vector = (sums + total).to_array();
        total += i32x8::splat(simd, sums[7]);
    }
    let mut total = total[0];
    for value in rest {
        total = total.wrapping_add(*value);
        *value = total;
    }
}

/// The distance between two cells in a list of rows.
#[inline(always)]
fn flat_offset(x: i32, y: i32, row_length: usize) -> isize {
    y as isize * row_length.cast_signed() + x as isize
}

/// Adds to each value the result that lies `offset` before it.
#[inline(always)]
fn accumulate(values: &mut [i32], offset: usize) {
    let mut chunks = values.chunks_mut(offset);
    let Some(mut earlier) = chunks.next() else { return };
    for chunk in chunks {
        for (value, earlier) in iter::zip(&mut *chunk, &*earlier) {
            *value = value.wrapping_add(*earlier);
        }
        earlier = chunk;
    }
}

/// The taps that give the count from running sums in these directions. A `y_sign` of −1 turns the
/// neighbourhood upside down.
fn find_taps(weights: &Weights, directions: &[Direction], y_sign: i32) -> Vec<Tap> {
    let columns_out = weights.columns_out() + MAX_TOTAL_STEP;
    let rows_out = weights.rows_out() + MAX_TOTAL_STEP;
    let row_length = 2 * columns_out as usize + 1;
    let mut factors = vec![0; row_length * (2 * rows_out as usize + 1)];
    for (x, y, weight) in weights.cells() {
        factors[flat_offset(x + columns_out, y * y_sign + rows_out, row_length) as usize] = weight;
    }
    // A cell is the running sum there, less the sum one step before it.
    for &(x, y) in directions {
        let step = flat_offset(x, y, row_length) as usize;
        for index in step..factors.len() {
            factors[index - step] -= factors[index];
        }
    }
    let taps = factors.into_iter().enumerate().filter(|&(_, factor)| factor != 0);
    taps.map(|(index, factor)| Tap {
        x: (index % row_length) as i32 - columns_out,
        y: (index / row_length) as i32 - rows_out,
        factor,
    })
    .collect()
}
