//! The tile stepper's storage: the patches, the links between neighbours, and the flags that say
//! which patches are due. The [parent module](super) defines these terms.

use std::mem;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use fearless_simd::{prelude::*, u32x8};
use hashbrown::HashMap;

use super::patch::{ChangeMask, PatchPos};
use super::planes::{PatchPlanes, PlaneWindows};
use super::reordering::Reordering;
use super::shape::PatchShape;
use crate::grid::Rect;

/// A patch's index in the arena.
pub(super) type PatchId = usize;

/// The id that stands for every patch that is not stored. The patch with this id stays empty.
const MISSING: PatchId = 0;

/// The number of flags that are read at a time.
pub(super) const FLAG_GROUP: usize = 64;

/// How a patch is connected to its surroundings.
#[derive(Clone, Copy, Default)]
pub(super) struct PatchLinks {
    /// The ids of this patch and the eight around it, in reading order. An index into this array is
    /// called a member.
    neighbourhood: [u32; 9],
    /// A bit for each member that is not [`MISSING`].
    stored_members: u16,
    /// Whether the window holds a cell that touches an edge, or lies beyond one.
    pub on_boundary: bool,
}

impl PatchLinks {
    /// Loads this patch, and fills its margin from its neighbours.
    #[inline(always)]
    pub fn windows<P: PatchShape, S: Simd, const N: usize>(
        &self,
        simd: S,
        patches: &[PatchPlanes<P, N>],
    ) -> PlaneWindows<P, S, N> {
        let mut neighbourhood = [&PatchPlanes::EMPTY; 9];
        for (patch, &id) in neighbourhood.iter_mut().zip(&self.neighbourhood) {
            *patch = &patches[id as PatchId];
        }
        PatchPlanes::windows(simd, neighbourhood)
    }

    /// Makes a changed patch due in the next pass, and also the neighbours that the change affects.
    /// Those neighbours must already be stored.
    #[inline(always)]
    pub fn wake<S: Simd>(&self, simd: S, id: PatchId, change: ChangeMask, due_next: &[AtomicBool]) {
        // Which neighbours are affected is unpredictable, so this avoids branches. In place of an
        // unaffected neighbour, the patch wakes itself again.
        let [nw, n, ne, w, _, e, sw, s, se] = self.neighbourhood;
        let neighbours = u32x8::load_array(simd, [nw, n, ne, w, e, sw, s, se]);
        due_next[id].store(true, Relaxed);
        let affected = change.neighbours(simd).select(neighbours, u32x8::splat(simd, id as u32));
        for affected_id in affected.to_array() {
            due_next[affected_id as PatchId].store(true, Relaxed);
        }
    }

    /// Links one member of the neighbourhood, which may be [`MISSING`].
    #[inline(always)]
    fn set(&mut self, member: usize, id: PatchId) {
        self.neighbourhood[member] = id as u32;
        self.stored_members =
            self.stored_members & !(1 << member) | u16::from(id != MISSING) << member;
    }

    /// Whether a change affects a neighbour that is [`MISSING`].
    #[inline(always)]
    pub fn reaches_missing(&self, change: ChangeMask) -> bool {
        change.intersects(ChangeMask::affecting_any_of(!self.stored_members))
    }
}

/// All stored patches, as parallel arrays indexed by [`PatchId`].
pub(super) struct PatchArena<P: PatchShape, const N: usize> {
    /// The cells of the current generation.
    pub current: Vec<PatchPlanes<P, N>>,
    /// The cells before the latest pass, which the next pass overwrites.
    pub previous: Vec<PatchPlanes<P, N>>,
    pub links: Vec<PatchLinks>,
    /// Flags for the patches that the current pass must compute. The pass clears them as it goes.
    pub due_now: Vec<AtomicBool>,
    /// Flags for the patches that the next pass must compute.
    pub due_next: Vec<AtomicBool>,
    positions: Vec<PatchPos>,
    index: HashMap<PatchPos, u32>,
    /// The cells that touch no edge.
    interior: Option<Rect>,
}

impl<P: PatchShape, const N: usize> PatchArena<P, N> {
    pub const BYTES_PER_PATCH: usize = P::BYTES * N;

    pub fn new(interior: Option<Rect>) -> Self {
        Self {
            current: vec![PatchPlanes::EMPTY],
            previous: vec![PatchPlanes::EMPTY],
            links: vec![PatchLinks::default()],
            due_now: cleared_flags(FLAG_GROUP),
            due_next: cleared_flags(FLAG_GROUP),
            positions: vec![PatchPos::default()],
            index: HashMap::new(),
            interior,
        }
    }

    /// The number of stored patches, not counting [`MISSING`].
    pub fn len(&self) -> usize {
        self.index.len()
    }

    pub fn ids(&self) -> impl Iterator<Item = PatchId> + use<P, N> {
        MISSING + 1..self.len() + 1
    }

    pub fn pos(&self, id: PatchId) -> PatchPos {
        self.positions[id]
    }

    /// Ends a pass: the patches just written become current, and `due_next` becomes `due_now`.
    /// The pass has cleared the old `due_now`, so the new `due_next` starts with no flag set.
    pub fn swap_buffers(&mut self) {
        mem::swap(&mut self.current, &mut self.previous);
        mem::swap(&mut self.due_now, &mut self.due_next);
    }

    /// Stores the result of a pass for one patch, and wakes the patches that its changes affect.
    /// The result replaces the cells in `previous`, and becomes current in [`Self::swap_buffers`].
    #[inline(always)]
    pub fn write<S: Simd>(&mut self, simd: S, id: PatchId, next: &PatchPlanes<P, N>) {
        let change = next.change_from(simd, &self.previous[id]);
        self.previous[id] = *next;
        self.wake(simd, id, change);
    }

    /// Wakes the patches that a change affects, after adding any that are missing.
    #[inline(always)]
    pub fn wake<S: Simd>(&mut self, simd: S, id: PatchId, change: ChangeMask) {
        if change.is_any() {
            self.add_missing_neighbours(id, change);
            self.links[id].wake(simd, id, change, &self.due_next);
        }
    }

    /// Adds the missing neighbours that a change affects.
    pub fn add_missing_neighbours(&mut self, id: PatchId, change: ChangeMask) {
        if self.links[id].reaches_missing(change) {
            for (member, affecting) in ChangeMask::AFFECTING.into_iter().enumerate() {
                if change.intersects(affecting)
                    && self.links[id].neighbourhood[member] as PatchId == MISSING
                {
                    self.find_or_add(self.positions[id].neighbour(member));
                }
            }
        }
    }

    /// Makes every stored patch due in the pass that is about to run.
    pub fn make_all_due(&mut self) {
        for id in self.ids() {
            *self.due_now[id].get_mut() = true;
        }
    }

    /// The id of the patch at `pos`, which is added if it is missing.
    pub fn find_or_add(&mut self, pos: PatchPos) -> PatchId {
        self.index.get(&pos).map(|&id| id as PatchId).unwrap_or_else(|| self.add(pos))
    }

    /// Adds an empty patch, and links it with its neighbours.
    fn add(&mut self, pos: PatchPos) -> PatchId {
        let id = self.links.len();
        let on_boundary =
            !self.interior.is_some_and(|interior| interior.encloses(pos.window::<P>()));
        self.index.insert(pos, id as u32);
        self.positions.push(pos);
        self.links.push(PatchLinks { on_boundary, ..PatchLinks::default() });
        self.current.push(PatchPlanes::EMPTY);
        self.previous.push(PatchPlanes::EMPTY);
        for flags in [&mut self.due_now, &mut self.due_next] {
            flags.resize_with((id + 1).next_multiple_of(FLAG_GROUP), AtomicBool::default);
        }
        for member in 0..9 {
            if let Some(&neighbour) = self.index.get(&pos.neighbour(member)) {
                self.links[id].set(member, neighbour as PatchId);
                // Seen from the neighbour, the new patch lies in the opposite direction.
                let opposite_member = 8 - member;
                self.links[neighbour as PatchId].set(opposite_member, id);
            }
        }
        id
    }

    /// Drops the patches that are empty and asleep, and sorts the rest into reading order.
    pub fn sweep(&mut self) {
        let in_use = |&id: &PatchId| {
            self.due_now[id].load(Relaxed)
                || !self.current[id].is_empty()
                || !self.previous[id].is_empty()
        };
        let mut kept: Vec<PatchId> =
            [MISSING].into_iter().chain(self.ids().filter(in_use)).collect();
        // `MISSING` must keep its id, so it stays in front.
        kept[1..].sort_unstable_by_key(|&id| self.positions[id]);

        let mut new_ids = vec![MISSING; self.links.len()];
        for (new, &old) in kept.iter().enumerate() {
            new_ids[old] = new;
        }
        let reordering = Reordering::new(&kept, self.links.len());
        reordering.apply(&mut self.current);
        reordering.apply(&mut self.previous);
        reordering.apply(&mut self.links);
        reordering.apply(&mut self.positions);
        for links in &mut self.links {
            for (member, old) in links.neighbourhood.into_iter().enumerate() {
                links.set(member, new_ids[old as PatchId]);
            }
        }
        self.index.retain(|_, id| {
            *id = new_ids[*id as PatchId] as u32;
            *id as PatchId != MISSING
        });
        self.due_next = cleared_flags(kept.len().next_multiple_of(FLAG_GROUP));
        let old_due_now = mem::replace(&mut self.due_now, cleared_flags(self.due_next.len()));
        for (flag, old) in self.due_now.iter().zip(kept) {
            flag.store(old_due_now[old].load(Relaxed), Relaxed);
        }
    }
}

fn cleared_flags(count: usize) -> Vec<AtomicBool> {
    (0..count).map(|_| AtomicBool::default()).collect()
}
