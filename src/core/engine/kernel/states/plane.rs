//! One bit for each cell of a window, with the operators of bitwise logic.

use std::marker::PhantomData;
use std::ops::{BitAnd, BitOr, BitXor, Not};
use std::slice;

use fearless_simd::prelude::*;

use crate::engine::kernel::{BinaryKernel, RowVector, rows_above_first, rows_below_last};
use crate::rule::Lattice;

/// A set of the cells of a window of `L` vectors.
#[derive(Clone, Copy)]
pub(super) struct Plane<S, V, const L: usize> {
    pub rows: [V; L],
    simd: PhantomData<S>,
}

impl<S: Simd, V: RowVector<S>, const L: usize> Plane<S, V, L> {
    #[inline(always)]
    pub fn new(rows: [V; L]) -> Self {
        Self { rows, simd: PhantomData }
    }

    #[inline(always)]
    pub fn simd(self) -> S {
        self.rows[0].token()
    }

    /// The empty set. A vector can only be made from another, which proves that the processor has it.
    #[inline(always)]
    pub fn cleared(self) -> Self {
        self & !self
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        let mut any = self.rows[0];
        for rows in self.rows {
            any |= rows;
        }
        any.simd_eq(any & !any).all_true()
    }

    /// The cells whose state is `state`, given the bit planes of a window.
    #[inline(always)]
    pub fn in_state(planes: &[[V; L]], state: u8) -> Self {
        let mut matching = !Self::new(planes[0]).cleared();
        for (bit, &plane) in planes.iter().enumerate() {
            let plane = Self::new(plane);
            matching = matching & if state >> bit & 1 == 1 { plane } else { !plane };
        }
        matching
    }

    /// Gives `state` to the cells of this set.
    ///
    /// Super calls this and [`Self::beside`] dozens of times, so inlining them would make its code
    /// too large for the processor's cache.
    #[inline(never)]
    pub fn assign(self, planes: &mut [[V; L]], state: u8) {
        self.simd().vectorize(
            #[inline(always)]
            || {
                for (bit, plane) in planes.iter_mut().enumerate() {
                    let old = Self::new(*plane);
                    *plane = if state >> bit & 1 == 1 { old | self } else { old & !self }.rows;
                }
            },
        );
    }

    /// The cells that are alive after one generation of a two-state rule, if these are alive now.
    #[inline(always)]
    pub fn stepped(mut self, base: &BinaryKernel) -> Self {
        base.run(self.simd(), 0..1, slice::from_mut(&mut self.rows));
        self
    }

    /// The cells that have a neighbour in this set.
    #[inline(never)]
    pub fn beside(self, lattice: Lattice) -> Self {
        self.simd().vectorize(
            #[inline(always)]
            || self.compute_beside(lattice),
        )
    }

    #[inline(always)]
    fn compute_beside(self, lattice: Lattice) -> Self {
        // Bit 0 is the leftmost cell, so `<<` shows each cell its western neighbour.
        let mut west = self;
        let mut east = self;
        for index in 0..L {
            west.rows[index] = self.rows[index] << 1;
            east.rows[index] = self.rows[index] >> 1;
        }
        let (in_row_above, in_row_below) = match lattice {
            Lattice::Moore => (self | west | east, self | west | east),
            Lattice::Hexagonal => (self | west, self | east),
            Lattice::VonNeumann => (self, self),
        };
        let mut beside = west | east;
        beside.rows[0] |= rows_above_first(in_row_above.rows[L - 1]);
        beside.rows[L - 1] |= rows_below_last(in_row_below.rows[0]);
        for index in 1..L {
            beside.rows[index] |= in_row_above.rows[index - 1];
            beside.rows[index - 1] |= in_row_below.rows[index];
        }
        beside
    }
}

/// Implements an operator for whole planes. A plain loop is used, because a closure might not be
/// inlined, and would then lose the SIMD instructions.
macro_rules! row_by_row {
    ($operator:ident, $method:ident) => {
        impl<S: Simd, V: RowVector<S>, const L: usize> $operator for Plane<S, V, L> {
            type Output = Self;

            #[inline(always)]
            fn $method(mut self, other: Self) -> Self {
                for index in 0..L {
                    self.rows[index] = self.rows[index].$method(other.rows[index]);
                }
                self
            }
        }
    };
}

row_by_row!(BitAnd, bitand);
row_by_row!(BitOr, bitor);
row_by_row!(BitXor, bitxor);

impl<S: Simd, V: RowVector<S>, const L: usize> Not for Plane<S, V, L> {
    type Output = Self;

    #[inline(always)]
    fn not(mut self) -> Self {
        for rows in &mut self.rows {
            *rows = !*rows;
        }
        self
    }
}
