//! The tile stepper's storage: the patches, the links between neighbours, and the flags that say
//! which patches are awake.

use std::mem;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use fearless_simd::{prelude::*, u32x8};
use hashbrown::HashMap;

use super::patch::{ChangeMask, Patch, PatchPos, PatchWindow};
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
    /// The ids of this patch and the eight around it, in reading order.
    block: [u32; 9],
    /// The changes that would affect a neighbour that is [`MISSING`].
    pub towards_missing: ChangeMask,
    /// Whether the window holds a cell that touches an edge, or lies beyond one.
    pub on_boundary: bool,
}

impl PatchLinks {
    /// Loads this patch, and fills its margin from its neighbours.
    #[inline(always)]
    pub fn window<S: Simd>(&self, simd: S, patches: &[Patch]) -> PatchWindow<S> {
        let mut block = [&Patch::EMPTY; 9];
        for (patch, &member) in block.iter_mut().zip(&self.block) {
            *patch = &patches[member as PatchId];
        }
        Patch::window(simd, block)
    }

    /// Sets the flag of a patch that has changed, and the flags of the neighbours that the change
    /// affects.
    #[inline(always)]
    pub fn wake<S: Simd>(&self, simd: S, id: PatchId, change: ChangeMask, flags: &[AtomicBool]) {
        // Which neighbours are affected is unpredictable, so this avoids branches. In place of an
        // unaffected neighbour, the patch wakes itself again.
        let [nw, n, ne, w, _, e, sw, s, se] = self.block;
        let neighbours = u32x8::load_array(simd, [nw, n, ne, w, e, sw, s, se]);
        flags[id].store(true, Relaxed);
        for woken in
            change.neighbours(simd).select(neighbours, u32x8::splat(simd, id as u32)).to_array()
        {
            flags[woken as PatchId].store(true, Relaxed);
        }
    }

    /// Links one member of the 3×3 block, and updates `towards_missing`.
    fn set(&mut self, member: usize, id: PatchId) {
        self.block[member] = id as u32;
        let members = self.block.iter().zip(ChangeMask::AFFECTING);
        let missing =
            members.filter(|&(&id, _)| id as PatchId == MISSING).map(|(_, change)| change);
        self.towards_missing = missing.fold(ChangeMask::default(), ChangeMask::union);
    }
}

/// All stored patches, as parallel arrays indexed by [`PatchId`].
pub(super) struct PatchArena {
    /// The cells of the current generation.
    pub current: Vec<Patch>,
    /// The cells before the latest pass, which the next pass overwrites.
    pub previous: Vec<Patch>,
    pub links: Vec<PatchLinks>,
    /// Flags for the patches that the current pass must compute. The pass clears them as it goes.
    pub due: Vec<AtomicBool>,
    /// Flags for the patches that the next pass must compute.
    pub woken: Vec<AtomicBool>,
    positions: Vec<PatchPos>,
    index: HashMap<PatchPos, u32>,
    /// The cells that touch no edge.
    interior: Option<Rect>,
}

impl PatchArena {
    /// The memory for each patch, including its share of two snapshots and of one snapshot under
    /// construction.
    pub const BYTES_PER_PATCH: usize = 768;

    pub fn new(interior: Option<Rect>) -> Self {
        Self {
            current: vec![Patch::EMPTY],
            previous: vec![Patch::EMPTY],
            links: vec![PatchLinks::default()],
            due: cleared_flags(FLAG_GROUP),
            woken: cleared_flags(FLAG_GROUP),
            positions: vec![PatchPos::default()],
            index: HashMap::new(),
            interior,
        }
    }

    pub fn len(&self) -> usize {
        self.index.len()
    }

    pub fn ids(&self) -> impl Iterator<Item = PatchId> + use<> {
        MISSING + 1..self.len() + 1
    }

    pub fn pos(&self, id: PatchId) -> PatchPos {
        self.positions[id]
    }

    /// Ends a pass: the patches just written become current, and the woken patches become due.
    pub fn swap_buffers(&mut self) {
        mem::swap(&mut self.current, &mut self.previous);
        mem::swap(&mut self.due, &mut self.woken);
    }

    /// Stores a patch of the next generation, and wakes the patches that its changes affect.
    #[inline(always)]
    pub fn write<S: Simd>(&mut self, simd: S, id: PatchId, next: &Patch) {
        let change = ChangeMask::between(simd, &self.previous[id], next);
        self.previous[id] = *next;
        self.wake(simd, id, change);
    }

    /// Wakes the patches that a change affects, after adding any that are missing.
    #[inline(always)]
    pub fn wake<S: Simd>(&mut self, simd: S, id: PatchId, change: ChangeMask) {
        if change.is_any() {
            self.add_missing_neighbours(id, change);
            self.links[id].wake(simd, id, change, &self.woken);
        }
    }

    /// Adds the missing neighbours that a change affects.
    pub fn add_missing_neighbours(&mut self, id: PatchId, change: ChangeMask) {
        if change.intersects(self.links[id].towards_missing) {
            for (member, affecting) in ChangeMask::AFFECTING.into_iter().enumerate() {
                if change.intersects(affecting)
                    && self.links[id].block[member] as PatchId == MISSING
                {
                    self.find_or_add(self.positions[id].neighbour(member));
                }
            }
        }
    }

    pub fn make_all_due(&mut self) {
        for id in self.ids() {
            *self.due[id].get_mut() = true;
        }
    }

    /// The id of the patch at `pos`, which is added if it is missing.
    pub fn find_or_add(&mut self, pos: PatchPos) -> PatchId {
        self.index.get(&pos).map(|&id| id as PatchId).unwrap_or_else(|| self.add(pos))
    }

    /// Adds an empty patch, and links it with its neighbours.
    fn add(&mut self, pos: PatchPos) -> PatchId {
        let id = self.links.len();
        let on_boundary = !self.interior.is_some_and(|interior| interior.encloses(pos.window()));
        self.index.insert(pos, id as u32);
        self.positions.push(pos);
        self.links.push(PatchLinks { on_boundary, ..PatchLinks::default() });
        self.current.push(Patch::EMPTY);
        self.previous.push(Patch::EMPTY);
        for flags in [&mut self.due, &mut self.woken] {
            flags.resize_with((id + 1).next_multiple_of(FLAG_GROUP), AtomicBool::default);
        }
        for member in 0..9 {
            if let Some(&neighbour) = self.index.get(&pos.neighbour(member)) {
                self.links[id].set(member, neighbour as PatchId);
                self.links[neighbour as PatchId].set(8 - member, id);
            }
        }
        id
    }

    /// Drops the patches that are empty and asleep, and sorts the rest into reading order.
    pub fn sweep(&mut self) {
        let in_use = |&id: &PatchId| {
            self.due[id].load(Relaxed)
                || !self.current[id].is_empty()
                || !self.previous[id].is_empty()
        };
        let mut kept: Vec<PatchId> =
            [MISSING].into_iter().chain(self.ids().filter(in_use)).collect();
        kept[1..].sort_unstable_by_key(|&id| self.positions[id]);

        let mut new_ids = vec![MISSING; self.links.len()];
        for (new, &old) in kept.iter().enumerate() {
            new_ids[old] = new;
        }
        retain_in_order(&mut self.current, &kept);
        retain_in_order(&mut self.previous, &kept);
        retain_in_order(&mut self.links, &kept);
        retain_in_order(&mut self.positions, &kept);
        for links in &mut self.links {
            links.block = links.block.map(|old| new_ids[old as PatchId] as u32);
            // Setting any member recomputes `towards_missing`.
            links.set(0, links.block[0] as PatchId);
        }
        self.index.retain(|_, id| {
            *id = new_ids[*id as PatchId] as u32;
            *id as PatchId != MISSING
        });
        self.woken = cleared_flags(kept.len().next_multiple_of(FLAG_GROUP));
        let due = mem::replace(&mut self.due, cleared_flags(self.woken.len()));
        for (flag, old) in self.due.iter().zip(kept) {
            flag.store(due[old].load(Relaxed), Relaxed);
        }
    }
}

fn cleared_flags(count: usize) -> Vec<AtomicBool> {
    (0..count).map(|_| AtomicBool::default()).collect()
}

/// Replaces `items` with the items at the indices `kept`, in that order.
fn retain_in_order<T: Copy>(items: &mut Vec<T>, kept: &[PatchId]) {
    *items = kept.iter().map(|&id| items[id]).collect();
}
