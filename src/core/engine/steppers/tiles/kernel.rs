//! The two ways in which the tile stepper computes a window: bit-sliced logic, or a rule file's
//! decision tree.

use std::ops::Range;
use std::{array, iter};

use arrayvec::ArrayVec;
use fearless_simd::prelude::*;

use super::patch::Patch;
use super::planes::{PatchPlanes, PlaneWindows};
use super::shape::PatchShape;
use crate::engine::kernel::{PlaneKernel, TreeKernel};
use crate::grid::{StateTile, Tile, set_bits};
use crate::rule::DecisionTree;

/// How many times more work a patch is under a decision tree than under Life.
const TREE_COST: usize = 100;

/// The number of cells whose walks through a decision tree overlap.
const TREE_BATCH: usize = 8;

/// Computes generations of patches.
#[derive(Clone, Copy)]
pub(in crate::engine) enum PatchKernel {
    Planes(PlaneKernel),
    Tree(&'static DecisionTree),
}

impl PatchKernel {
    /// Converts an amount of work under Life to the approximate amount under this rule.
    pub fn scale_cost(&self, work: usize) -> usize {
        match self {
            Self::Planes(kernel) => kernel.scale_cost(work),
            Self::Tree(_) => TREE_COST * work,
        }
    }

    /// Takes each patch's windows through `generations`.
    #[inline(always)]
    pub(super) fn run<P: PatchShape, S: Simd, const N: usize>(
        &self,
        simd: S,
        generations: Range<usize>,
        patches: &mut [PlaneWindows<P, S, N>],
    ) {
        match self {
            Self::Planes(kernel) => P::run_kernel(kernel, simd, generations, patches),
            Self::Tree(tree) => {
                let kernel = TreeKernel::new(tree, Tile::SIDE);
                for windows in patches {
                    let mut planes = PatchPlanes::<P, N>::of(windows, &Patch::WHOLE_WINDOW);
                    run_tree(&kernel, generations.len(), &mut planes.0);
                    *windows = planes.load(simd);
                }
            }
        }
    }
}

/// Takes one window through `generations`, a cell at a time. The outermost cells are left as they are.
#[inline(never)]
fn run_tree<P: PatchShape>(kernel: &TreeKernel, generations: usize, planes: &mut [Patch<P>]) {
    let mut changed = Tile::EMPTY;
    let mut states = StateTile::EMPTY;
    for (bit, plane) in planes.iter().enumerate() {
        let plane = plane.to_tile();
        // Empty space stays empty, so at first only the occupied cells count as changed.
        changed = changed.zip(&plane, |all, cells| all | cells);
        states.add_plane(&plane, bit);
    }
    for margin in 1..=generations {
        let due = cells_around(&changed, margin);
        let mut north_wests = ArrayVec::<_, { Tile::SIDE * Tile::SIDE }>::new();
        for row in margin..Tile::SIDE - margin {
            north_wests
                .extend(set_bits(due.0[row].into()).map(|col| (row - 1) * Tile::SIDE + col - 1));
        }
        // The last batch is filled up by computing its last cell again.
        while let Some(&last) = north_wests.last().filter(|_| north_wests.len() % TREE_BATCH != 0) {
            north_wests.push(last);
        }
        let old = states.clone();
        changed = Tile::EMPTY;
        for &batch in north_wests.as_chunks::<TREE_BATCH>().0 {
            for (north_west, state) in
                iter::zip(batch, kernel.next_states(old.0.as_flattened(), batch))
            {
                let row = north_west / Tile::SIDE + 1;
                let col = north_west % Tile::SIDE + 1;
                states.0[row][col] = state;
                changed.0[row] |= u32::from(state != old.0[row][col]) << col;
            }
        }
    }
    for (bit, plane) in planes.iter_mut().enumerate() {
        *plane = Patch::from_tile(&states.plane(bit));
    }
}

/// The cells of `cells` and their neighbours, without those in the `margin` columns on each side.
fn cells_around(cells: &Tile, margin: usize) -> Tile {
    let inside = Tile::span(margin, Tile::SIDE - 1 - margin);
    Tile(array::from_fn(|row| {
        let three_rows =
            cells.0[row.saturating_sub(1)] | cells.0[row] | cells.0[(row + 1).min(Tile::SIDE - 1)];
        (three_rows << 1 | three_rows | three_rows >> 1) & inside
    }))
}
