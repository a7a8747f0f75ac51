//! Gosper's recursion, which computes the future of a square from the futures of its parts. The
//! future of a square is its middle quarter after a leap.
//!
//! Most of the time goes into waiting for memory. The recursion therefore takes a *batch* of squares
//! of one height through each step together, so that their cache misses overlap.
//!
//! The recursion can be paused anywhere. Only finished results are stored, and starting again from
//! the root looks them up, so it soon gets back to where it stopped.

use std::{iter, slice};

use arrayvec::ArrayVec;
use fearless_simd::{Level, dispatch};

use super::leaf::{Batch, Leaf, MAX_BATCH};
use super::store::{FutureKind, Leap, SquareId, SquareQuad, SquareStore};
use crate::engine::stepper::Effort;
use crate::grid::set_bits;

/// A slice of work must be able to finish this many batches. Unfinished batches fill memory that no
/// effort has paid for yet, so a small slice has small batches.
const MIN_BATCHES_PER_SLICE: usize = 16;

/// The evaluation stopped because its effort was used up.
pub(super) struct Paused;

/// One slice of work on a leap.
pub(super) struct Evaluator<'a, L: Leaf> {
    store: &'a mut SquareStore<L>,
    kernel: &'a mut L::Kernel,
    simd_level: Level,
    leap: Leap,
    effort_left: Effort,
    batch_size: usize,
    /// The squares that paused work will need again.
    unfinished: Vec<SquareId>,
}

impl<'a, L: Leaf> Evaluator<'a, L> {
    /// The most memory that a unit of effort can fill: a future makes up to nine leaves and five
    /// branches.
    pub const BYTES_PER_EFFORT: usize =
        SquareStore::<L>::bytes_for(9, 5).div_ceil(L::EFFORT_PER_FUTURE);

    pub fn new(
        store: &'a mut SquareStore<L>,
        kernel: &'a mut L::Kernel,
        simd_level: Level,
        leap: Leap,
        effort: Effort,
    ) -> Self {
        let batch_size =
            (effort / L::EFFORT_PER_FUTURE / MIN_BATCHES_PER_SLICE).clamp(1, MAX_BATCH);
        let unfinished = Vec::new();
        Self { store, kernel, simd_level, leap, effort_left: effort, batch_size, unfinished }
    }

    pub fn effort_left(&self) -> Effort {
        self.effort_left
    }

    /// The squares that paused work will need again.
    pub fn into_unfinished(self) -> Vec<SquareId> {
        self.unfinished
    }

    /// The middle quarter of a square after the leap. The square must be high enough to determine
    /// it.
    pub fn future(&mut self, square: SquareId, height: u32) -> Result<SquareId, Paused> {
        self.ensure_futures(slice::from_ref(&square), height)?;
        Ok(self.store.known_future(square, self.kind_at(height)))
    }

    /// The kind of future that the leap needs of squares of this height.
    #[inline(always)]
    fn kind_at(&self, height: u32) -> FutureKind {
        // The longest leap that a square determines doubles with each height above the base case.
        if height + u32::from(L::BASE_EXPONENT) - 1 <= u32::from(self.leap.exponent) {
            FutureKind::Full
        } else {
            FutureKind::Short(self.leap)
        }
    }

    /// Computes those futures of `squares` that are not known yet.
    #[inline(always)]
    fn ensure_futures(&mut self, squares: &[SquareId], height: u32) -> Result<(), Paused> {
        let kind = self.kind_at(height);
        let mut batch = Batch::new();
        for group in squares.chunks(u64::BITS as usize) {
            // Collecting a mask first avoids an unpredictable branch for each square.
            let mut unknown = 0;
            for (nth, &square) in group.iter().enumerate() {
                unknown |= u64::from(self.store.future(square, kind).is_none()) << nth;
            }
            for square in set_bits(unknown).map(|nth| group[nth]) {
                // An earlier batch may have had the same square.
                if self.store.future(square, kind).is_none() && !batch.contains(&square) {
                    batch.push(square);
                }
                if batch.len() == self.batch_size {
                    self.compute_futures(&batch, height)?;
                    batch.clear();
                }
            }
        }
        if batch.is_empty() { Ok(()) } else { self.compute_futures(&batch, height) }
    }

    /// Computes and stores the futures of a batch of distinct squares. Effort is charged only for
    /// finished futures, so even the smallest effort makes progress.
    fn compute_futures(&mut self, batch: &[SquareId], height: u32) -> Result<(), Paused> {
        if self.effort_left == 0 {
            return Err(Paused);
        }
        let mut futures = Batch::new();
        if height == 1 {
            self.run_kernel(batch, &mut futures);
        } else {
            self.recurse(batch, height, &mut futures)?;
        }
        let kind = self.kind_at(height);
        for (&square, &future) in iter::zip(batch, &futures) {
            self.store.set_future(square, kind, future);
        }
        self.effort_left = self.effort_left.saturating_sub(batch.len() * L::EFFORT_PER_FUTURE);
        Ok(())
    }

    /// Computes futures in two halves: the first from nine overlapping parts of each square, and the
    /// second from four. For a short future, only the second half moves forward in time.
    #[inline(always)]
    fn recurse(
        &mut self,
        batch: &[SquareId],
        height: u32,
        futures: &mut Batch<SquareId>,
    ) -> Result<(), Paused> {
        let part_height = height - 1;
        let mut nine_parts = Batch::new();
        let mut quads = Batch::new();
        if self.kind_at(height) == FutureKind::Full {
            self.split_in_nine(batch, &mut nine_parts);
            self.ensure_futures(nine_parts.as_flattened(), part_height)
                .inspect_err(|_| self.unfinished.extend(nine_parts.as_flattened()))?;
            for parts in &nine_parts {
                quads.push(overlapping_quads(self.known_futures(*parts, FutureKind::Full)));
            }
        } else {
            quads.extend(batch.iter().map(|&square| self.middle_quads(square, part_height)));
        }

        let mut four_parts = ArrayVec::<_, { 4 * MAX_BATCH }>::new();
        self.store.join_all(quads.as_flattened(), &mut four_parts);
        self.ensure_futures(&four_parts, part_height).inspect_err(|_| {
            self.unfinished.extend(nine_parts.as_flattened().iter().chain(&four_parts))
        })?;

        let kind = self.kind_at(part_height);
        let mut quads = Batch::new();
        for parts in four_parts.as_chunks().0 {
            quads.push(self.known_futures(*parts, kind));
        }
        self.store.join_all(&quads, futures);
        Ok(())
    }

    #[inline(always)]
    fn known_futures<const N: usize>(
        &self,
        mut squares: [SquareId; N],
        kind: FutureKind,
    ) -> [SquareId; N] {
        for square in &mut squares {
            *square = self.store.known_future(*square, kind);
        }
        squares
    }

    /// Finds the nine overlapping squares of half the side in each square, in reading order.
    #[inline(never)]
    fn split_in_nine(&mut self, batch: &[SquareId], nine_parts: &mut Batch<[SquareId; 9]>) {
        let mut quads = Batch::new();
        for &square in batch {
            quads.push(self.straddling_quads(self.store.children(square)));
        }
        let mut joined = ArrayVec::<_, { 5 * MAX_BATCH }>::new();
        self.store.join_all(quads.as_flattened(), &mut joined);
        for (&square, &[n, w, c, e, s]) in iter::zip(batch, joined.as_chunks().0) {
            let [nw, ne, sw, se] = self.store.children(square);
            nine_parts.push([nw, n, ne, w, c, e, sw, s, se]);
        }
    }

    /// The four overlapping quads that the middles of a square's nine parts make.
    #[inline(never)]
    fn middle_quads(&mut self, square: SquareId, part_height: u32) -> [SquareQuad; 4] {
        let children = self.store.children(square);
        let [n, w, c, e, s] = self.straddling_quads(children);
        let [nw, ne, sw, se] = children.map(|child| self.store.children(child));
        let parts = [nw, n, ne, w, c, e, sw, s, se];
        overlapping_quads(parts.map(|quad| self.store.middle(quad, part_height)))
    }

    /// The squares that straddle four children: north, west, centre, east and south.
    #[inline(always)]
    fn straddling_quads(&self, [nw, ne, sw, se]: SquareQuad) -> [SquareQuad; 5] {
        let store = &*self.store;
        let nw = store.children(nw);
        let ne = store.children(ne);
        let sw = store.children(sw);
        let se = store.children(se);
        [
            [nw[1], ne[0], nw[3], ne[2]],
            [nw[2], nw[3], sw[0], sw[1]],
            [nw[3], ne[2], sw[1], se[0]],
            [ne[2], ne[3], se[0], se[1]],
            [sw[1], se[0], sw[3], se[2]],
        ]
    }

    /// The base case: computes the futures of squares of 2×2 leaves cell by cell.
    #[inline(never)]
    fn run_kernel(&mut self, batch: &[SquareId], futures: &mut Batch<SquareId>) {
        let parity = usize::from(self.leap.is_odd);
        let generations = parity..parity + (1 << self.leap.exponent.min(L::BASE_EXPONENT));
        let mut leaves = Batch::new();
        {
            let store = &*self.store;
            let mut quads = Batch::new();
            for &square in batch {
                let quad = store.children(square);
                store.prefetch_leaves(quad);
                quads.push(quad.map(|leaf| store.cells(leaf)));
            }
            let kernel = &mut *self.kernel;
            dispatch!(self.simd_level, simd => L::futures(simd, kernel, &quads, generations, &mut leaves));
        }
        self.store.add_leaves(&leaves, futures);
    }
}

/// The four overlapping quads of 3×3 squares.
#[inline(always)]
fn overlapping_quads([nw, n, ne, w, c, e, sw, s, se]: [SquareId; 9]) -> [SquareQuad; 4] {
    [[nw, n, w, c], [n, ne, c, e], [w, c, sw, s], [c, e, s, se]]
}
