//! The tile stepper's inner loop, which computes the patches in the interior of the grid. Several
//! threads can share this work.
//!
//! A pass takes each patch that is due (flagged as needing work) through three stages: load its
//! window from the current cells, run the kernel, and store the result in a second buffer. If the
//! result differs from what that buffer held, the patch and its affected neighbours are flagged as
//! due in the next pass. The [parent module](super) defines these terms.

use std::ops::Range;
use std::sync::atomic::AtomicBool;
use std::{iter, mem};

use arrayvec::ArrayVec;
use fearless_simd::{dispatch, prelude::*, u8x64};
use rayon::prelude::*;

use super::arena::{FLAG_GROUP, PatchArena, PatchId, PatchLinks};
use super::kernel::PatchKernel;
use super::patch::{ChangeMask, Patch};
use super::planes::{PatchPlanes, PlaneWindows};
use super::shape::PatchShape;
use crate::engine::cpu::Parallelism;
use crate::grid::set_bits;

/// The number of patches that a thread takes at a time.
const CHUNK: usize = 4 * FLAG_GROUP;

/// The least number of patches that go through each stage together. A single patch would leave the
/// processor waiting for its own results.
const MIN_BATCH: usize = 32;

/// Room for the largest batch. A batch grows by a whole group of flags at a time.
const MAX_BATCH: usize = MIN_BATCH + FLAG_GROUP;

/// What one pass computes: `stride` generations, from a generation of this `parity` (0 if
/// even, 1 if odd).
#[derive(Clone, Copy)]
pub(super) struct PassPlan<'a> {
    pub kernel: &'a PatchKernel,
    pub parity: usize,
    pub stride: usize,
}

impl PassPlan<'_> {
    /// The generations to give to the kernel, which needs only their number and parity.
    pub fn generations(self) -> Range<usize> {
        self.parity..self.parity + self.stride
    }
}

/// What the interior part of a pass has done, and what it leaves for a single thread to finish.
#[derive(Default)]
pub(super) struct PassReport {
    /// The number of patches that were due.
    pub due_count: usize,
    /// The due patches that lie on the boundary, and so were not computed.
    pub on_boundary: Vec<PatchId>,
    /// The computed patches whose changes affect a patch that is not stored yet. Threads
    /// cannot add to the arena, so these patches have not woken anything.
    pub needs_new_neighbours: Vec<(PatchId, ChangeMask)>,
}

impl PassReport {
    fn merge(mut self, other: Self) -> Self {
        self.due_count += other.due_count;
        self.on_boundary.extend(other.on_boundary);
        self.needs_new_neighbours.extend(other.needs_new_neighbours);
        self
    }
}

/// Computes the due patches that are not on the boundary.
///
/// The results go into [`PatchArena::previous`], which becomes current when the caller swaps the
/// buffers.
pub(super) fn run_interior<P: PatchShape, const N: usize>(
    arena: &mut PatchArena<P, N>,
    plan: PassPlan,
    parallelism: Parallelism,
) -> PassReport {
    let PatchArena { current, previous: output, links, due_now, due_next, .. } = arena;
    let pass = PatchPass { current, links, due_next, plan };
    let level = parallelism.level;
    let run = |first_id, output, due_now| {
        // Each chunk has its own dispatch, because SIMD code must be inlined into one.
        dispatch!(level, simd => pass.run(simd, first_id, output, due_now))
    };
    if !parallelism.is_parallel {
        return run(0, output, due_now);
    }
    let chunks = output.par_chunks_mut(CHUNK).zip(due_now.par_chunks_mut(CHUNK)).enumerate();
    chunks
        .map(|(nth, (output, due_now))| run(nth * CHUNK, output, due_now))
        .reduce(PassReport::default, PassReport::merge)
}

/// The inputs of one pass, which all threads share.
#[derive(Clone, Copy)]
struct PatchPass<'a, P: PatchShape, const N: usize> {
    /// The cells of every patch at the start of the pass.
    current: &'a [PatchPlanes<P, N>],
    links: &'a [PatchLinks],
    /// A flag for every patch, which is set to make the patch due in the next pass.
    due_next: &'a [AtomicBool],
    plan: PassPlan<'a>,
}

impl<P: PatchShape, const N: usize> PatchPass<'_, P, N> {
    /// Computes the due patches in one chunk of the arena, and clears their flags in `due_now`.
    ///
    /// The slices `output` and `due_now` start at patch `first_id`. On entry `output` holds the
    /// cells from one stride before the current ones. Each computed patch is overwritten with its
    /// cells one stride after the current ones. For a sleeping patch the two are the same.
    #[inline(always)]
    fn run<S: Simd>(
        self,
        simd: S,
        first_id: PatchId,
        output: &mut [PatchPlanes<P, N>],
        due_now: &mut [AtomicBool],
    ) -> PassReport {
        let mut report = PassReport::default();
        let mut ids = ArrayVec::<_, MAX_BATCH>::new();
        let mut windows = ArrayVec::<_, MAX_BATCH>::new();
        let mut groups = (first_id..).step_by(FLAG_GROUP).zip(due_now.as_chunks_mut().0).peekable();
        while let Some((group_start, flags)) = groups.next() {
            for id in set_bits(take_flags(simd, flags)).map(|bit| group_start + bit) {
                report.due_count += 1;
                if self.links[id].on_boundary { report.on_boundary.push(id) } else { ids.push(id) }
            }
            if ids.len() >= MIN_BATCH || groups.peek().is_none() {
                for &id in &ids {
                    // The old cells arrive from memory while the kernel runs.
                    output[id - first_id].prefetch();
                    windows.push(self.links[id].windows(simd, self.current));
                }
                self.plan.kernel.run::<P, S, N>(simd, self.plan.generations(), &mut windows);
                self.store(simd, iter::zip(&ids, &windows), first_id, output, &mut report);
                ids.clear();
                windows.clear();
            }
        }
        report
    }

    /// Writes a batch of computed windows to `output`, which starts at patch `first_id`, and wakes
    /// the patches that the changes affect.
    #[inline(always)]
    fn store<'b, S: Simd>(
        self,
        simd: S,
        batch: impl Iterator<Item = (&'b PatchId, &'b PlaneWindows<P, S, N>)>,
        first_id: PatchId,
        output: &mut [PatchPlanes<P, N>],
        report: &mut PassReport,
    ) {
        let mut changes = [(0, ChangeMask::default()); MAX_BATCH];
        let mut change_count = 0;
        for (&id, windows) in batch {
            let next = PatchPlanes::of(windows, &Patch::OWN_CELLS);
            let change = next.change_from(simd, &output[id - first_id]);
            output[id - first_id] = next;
            // An empty change is overwritten by the next one, which avoids an unpredictable branch.
            changes[change_count] = (id as u32, change);
            change_count += usize::from(change.is_any());
        }
        for &(id, change) in &changes[..change_count] {
            let id = id as PatchId;
            let links = &self.links[id];
            if links.reaches_missing(change) {
                report.needs_new_neighbours.push((id, change));
            } else {
                links.wake(simd, id, change, self.due_next);
            }
        }
    }
}

/// Clears the flags, and returns a bit for each one that was set.
#[inline(always)]
fn take_flags<S: Simd>(simd: S, flags: &mut [AtomicBool; FLAG_GROUP]) -> u64 {
    let mut bytes = [0; FLAG_GROUP];
    for (byte, flag) in bytes.iter_mut().zip(flags) {
        *byte = mem::take(flag.get_mut()).into();
    }
    !u8x64::load_array(simd, bytes).simd_eq(0).to_bitmask()
}
