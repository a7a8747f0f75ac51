//! The tile engine's inner loop, which threads can share: every due patch away from the edges.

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
use crate::grid::ones;

/// How many patches a thread takes at a time.
const CHUNK: usize = 4 * FLAG_GROUP;

/// How many patches go through each stage together, at least. One alone would leave the processor
/// waiting for its own results.
const BATCH: usize = 32;

/// The generations that a visit computes.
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

/// What a visit has done, and what it leaves to a single thread.
#[derive(Default)]
pub(super) struct PassReport {
    pub due: usize,
    /// Not computed.
    pub on_boundary: Vec<PatchId>,
    /// Computed, with changes that reach a patch that does not exist yet.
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

#[derive(Clone, Copy)]
struct PatchPass<'a> {
    current: &'a [Patch],
    links: &'a [PatchLinks],
    woken: &'a [AtomicBool],
    plan: PassPlan<'a>,
}

impl PatchPass<'_> {
    /// `other` and `due` are those of the patches from `first` on.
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
            for id in ones(take_flags(simd, flags)).map(|bit| start + bit) {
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

    /// Writes a batch, and wakes the patches that its changes reach.
    #[inline(always)]
    fn store<'b, S: Simd>(
        self,
        simd: S,
        batch: impl Iterator<Item = (&'b PatchId, &'b PatchWindow<S>)>,
        first: PatchId,
        previous: &mut [Patch],
        report: &mut PassReport,
    ) {
        let (mut changes, mut count) = ([(0, ChangeMask::default()); BATCH + FLAG_GROUP], 0);
        for (&id, &window) in batch {
            let next = Patch::of(window, &Patch::OWN_CELLS);
            let change = ChangeMask::between(simd, &previous[id - first], &next);
            previous[id - first] = next;
            // Kept or overwritten, with no branch to mispredict.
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

/// Lowers the flags, and gives a bit for each that was raised.
#[inline(always)]
fn take_flags<S: Simd>(simd: S, flags: &mut [AtomicBool; FLAG_GROUP]) -> u64 {
    let mut bytes = [0; FLAG_GROUP];
    for (byte, flag) in bytes.iter_mut().zip(flags) {
        *byte = mem::take(flag.get_mut()).into();
    }
    !u8x64::load_array(simd, bytes).simd_eq(0).to_bitmask()
}
