//! The tile engine's inner loop, which threads can share: every due patch away from the edges.

use std::ops::Range;
use std::sync::atomic::AtomicBool;
use std::{iter, mem};

use arrayvec::ArrayVec;
use fearless_simd::{dispatch, prelude::*, u8x64};
use rayon::prelude::*;

use super::arena::{Arena, GROUP, Id, Links};
use super::patch::{Patch, Reach, Window};
use crate::engine::crew::Crew;
use crate::engine::kernel::Kernel;
use crate::grid::ones;

/// How many patches a thread takes at a time.
const SHARE: usize = 4 * GROUP;

/// How many patches go through each stage together, at least. One alone would leave the processor
/// waiting for its own results.
const BATCH: usize = 32;

/// The generations that a visit computes.
#[derive(Clone, Copy)]
pub(super) struct Stride<'a> {
    pub kernel: &'a Kernel,
    pub parity: usize,
    pub length: usize,
}

impl Stride<'_> {
    pub fn generations(self) -> Range<usize> {
        self.parity..self.parity + self.length
    }
}

/// What a visit has done, and what it leaves to a single thread.
#[derive(Default)]
pub(super) struct Report {
    pub due: usize,
    /// Not computed.
    pub on_rim: Vec<Id>,
    /// Computed, with changes that reach a patch that does not exist yet.
    pub spreading: Vec<(Id, Reach)>,
}

impl Report {
    fn merge(mut self, other: Self) -> Self {
        self.due += other.due;
        self.on_rim.extend(other.on_rim);
        self.spreading.extend(other.spreading);
        self
    }
}

pub(super) fn visit(arena: &mut Arena, stride: Stride, crew: Crew) -> Report {
    let Arena { now, other, links, due, woken, .. } = arena;
    let visit = Visit { now, links, woken, stride };
    let level = crew.level;
    let run = |first, other, due| dispatch!(level, simd => visit.run(simd, first, other, due));
    if !crew.is_parallel {
        return run(0, other, due);
    }
    let shares = other.par_chunks_mut(SHARE).zip(due.par_chunks_mut(SHARE)).enumerate();
    shares
        .map(|(nth, (other, due))| run(nth * SHARE, other, due))
        .reduce(Report::default, Report::merge)
}

#[derive(Clone, Copy)]
struct Visit<'a> {
    now: &'a [Patch],
    links: &'a [Links],
    woken: &'a [AtomicBool],
    stride: Stride<'a>,
}

impl Visit<'_> {
    /// `other` and `due` are those of the patches from `first` on.
    #[inline(always)]
    fn run<S: Simd>(
        self,
        simd: S,
        first: Id,
        other: &mut [Patch],
        due: &mut [AtomicBool],
    ) -> Report {
        let mut report = Report::default();
        let mut ids = ArrayVec::<_, { BATCH + GROUP }>::new();
        let mut windows = ArrayVec::<_, { BATCH + GROUP }>::new();
        let mut groups = (first..).step_by(GROUP).zip(due.as_chunks_mut().0).peekable();
        while let Some((start, flags)) = groups.next() {
            for id in ones(take(simd, flags)).map(|bit| start + bit) {
                report.due += 1;
                if self.links[id].on_rim { report.on_rim.push(id) } else { ids.push(id) }
            }
            if ids.len() >= BATCH || groups.peek().is_none() {
                for &id in &ids {
                    windows.push(self.links[id].window(simd, self.now));
                }
                self.stride.kernel.run(simd, self.stride.generations(), &mut windows);
                self.store(simd, iter::zip(&ids, &windows), first, other, &mut report);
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
        batch: impl Iterator<Item = (&'b Id, &'b Window<S>)>,
        first: Id,
        other: &mut [Patch],
        report: &mut Report,
    ) {
        let (mut changes, mut count) = ([(0, Reach::default()); BATCH + GROUP], 0);
        for (&id, &window) in batch {
            let next = Patch::of(window, &Patch::OWN);
            let reach = Reach::between(simd, &other[id - first], &next);
            other[id - first] = next;
            // Kept or overwritten, with no branch to mispredict.
            changes[count] = (id, reach);
            count += usize::from(reach.is_any());
        }
        for &(id, reach) in &changes[..count] {
            let links = &self.links[id];
            if reach.meets(links.into_nowhere) {
                report.spreading.push((id, reach));
            } else {
                links.wake(simd, id, reach, self.woken);
            }
        }
    }
}

/// Lowers the flags, and gives a bit for each that was raised.
#[inline(always)]
fn take<S: Simd>(simd: S, flags: &mut [AtomicBool; GROUP]) -> u64 {
    let mut bytes = [0; GROUP];
    for (byte, flag) in bytes.iter_mut().zip(flags) {
        *byte = mem::take(flag.get_mut()).into();
    }
    !u8x64::load_array(simd, bytes).simd_eq(0).to_bitmask()
}
