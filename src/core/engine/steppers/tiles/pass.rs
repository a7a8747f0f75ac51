//! The tile stepper's inner loop, which computes every due patch away from the edges. Several
//! threads can share this work.

use std::ops::Range;
use std::sync::atomic::AtomicBool;
use std::{iter, mem};

use arrayvec::ArrayVec;
use fearless_simd::{dispatch, prelude::*, u8x64};
use rayon::prelude::*;

use super::arena::{FLAG_GROUP, PatchArena, PatchId, PatchLinks};
use super::patch::{ChangeMask, Patch, PatchWindow};
use crate::engine::cpu::Parallelism;
use crate::engine::kernel::Kernel;
use crate::grid::set_bits;

/// The number of patches that a thread takes at a time.
const CHUNK: usize = 4 * FLAG_GROUP;

/// The least number of patches that go through each stage together. A single patch would leave the
/// processor waiting for its own results.
const BATCH: usize = 32;

/// What one pass computes: `length` generations, from a generation of this `parity`.
#[derive(Clone, Copy)]
pub(super) struct PassPlan<'a> {
    pub kernel: &'a Kernel,
    pub parity: usize,
    pub length: usize,
}

impl PassPlan<'_> {
    pub fn generations(self) -> Range<usize> {
        self.parity..self.parity + self.length
    }
}

/// What the interior part of a pass has done, and what it leaves for a single thread to finish.
#[derive(Default)]
pub(super) struct PassReport {
    /// The number of patches that were due.
    pub due: usize,
    /// The due patches that lie on the boundary, and so were not computed.
    pub on_boundary: Vec<PatchId>,
    /// The computed patches whose changes affect a patch that is not stored yet.
    pub spreading: Vec<(PatchId, ChangeMask)>,
}

impl PassReport {
    fn merge(mut self, other: Self) -> Self {
        self.due += other.due;
        self.on_boundary.extend(other.on_boundary);
        self.spreading.extend(other.spreading);
        self
    }
}

/// Computes the due patches that are not on the boundary.
pub(super) fn run_interior(
    arena: &mut PatchArena,
    plan: PassPlan,
    parallelism: Parallelism,
) -> PassReport {
    let PatchArena { current, previous, links, due, woken, .. } = arena;
    let pass = PatchPass { current, links, woken, plan };
    let level = parallelism.level;
    let run = |first, previous, due| dispatch!(level, simd => pass.run(simd, first, previous, due));
    if !parallelism.is_parallel {
        return run(0, previous, due);
    }
    let chunks = previous.par_chunks_mut(CHUNK).zip(due.par_chunks_mut(CHUNK)).enumerate();
    chunks
        .map(|(nth, (previous, due))| run(nth * CHUNK, previous, due))
        .reduce(PassReport::default, PassReport::merge)
}

/// The inputs of one pass, which all threads share.
#[derive(Clone, Copy)]
struct PatchPass<'a> {
    current: &'a [Patch],
    links: &'a [PatchLinks],
    woken: &'a [AtomicBool],
    plan: PassPlan<'a>,
}

impl PatchPass<'_> {
    /// Computes one chunk of the arena. The slices `previous` and `due` start at patch `first`.
    #[inline(always)]
    fn run<S: Simd>(
        self,
        simd: S,
        first: PatchId,
        previous: &mut [Patch],
        due: &mut [AtomicBool],
    ) -> PassReport {
        let mut report = PassReport::default();
        let mut ids = ArrayVec::<_, { BATCH + FLAG_GROUP }>::new();
        let mut windows = ArrayVec::<_, { BATCH + FLAG_GROUP }>::new();
        let mut groups = (first..).step_by(FLAG_GROUP).zip(due.as_chunks_mut().0).peekable();
        while let Some((start, flags)) = groups.next() {
            for id in set_bits(take_flags(simd, flags)).map(|bit| start + bit) {
                report.due += 1;
                if self.links[id].on_boundary { report.on_boundary.push(id) } else { ids.push(id) }
            }
            if ids.len() >= BATCH || groups.peek().is_none() {
                for &id in &ids {
                    windows.push(self.links[id].window(simd, self.current));
                }
                self.plan.kernel.run(simd, self.plan.generations(), &mut windows);
                self.store(simd, iter::zip(&ids, &windows), first, previous, &mut report);
                ids.clear();
                windows.clear();
            }
        }
        report
    }

    /// Writes a batch, and wakes the patches that its changes affect.
    #[inline(always)]
    fn store<'b, S: Simd>(
        self,
        simd: S,
        batch: impl Iterator<Item = (&'b PatchId, &'b PatchWindow<S>)>,
        first: PatchId,
        previous: &mut [Patch],
        report: &mut PassReport,
    ) {
        let mut changes = [(0, ChangeMask::default()); BATCH + FLAG_GROUP];
        let mut count = 0;
        for (&id, &window) in batch {
            let next = Patch::of(window, &Patch::OWN_CELLS);
            let change = ChangeMask::between(simd, &previous[id - first], &next);
            previous[id - first] = next;
            // An empty change is overwritten by the next one, which avoids an unpredictable branch.
            changes[count] = (id, change);
            count += usize::from(change.is_any());
        }
        for &(id, change) in &changes[..count] {
            let links = &self.links[id];
            if change.intersects(links.towards_missing) {
                report.spreading.push((id, change));
            } else {
                links.wake(simd, id, change, self.woken);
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
