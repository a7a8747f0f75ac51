//! The tile engine's store: patches that know their neighbours, and which of them are awake.

use std::mem;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use fearless_simd::{prelude::*, u32x8};
use hashbrown::HashMap;

use super::patch::{ChangeMask, Patch, PatchPos, PatchWindow};
use crate::grid::Rect;

/// A patch's index in the arena.
pub(super) type PatchId = usize;

/// Stands in for every patch that is not stored. It stays empty.
const MISSING: PatchId = 0;

/// The flags are read this many at a time.
pub(super) const FLAG_GROUP: usize = 64;

#[derive(Clone, Copy, Default)]
pub(super) struct PatchLinks {
    /// This patch and the eight around it, in reading order.
    block: [u32; 9],
    /// The changes that would reach a member that is `NOWHERE`.
    pub towards_missing: ChangeMask,
    /// Whether the window holds a cell that touches an edge, or lies beyond one.
    pub on_boundary: bool,
}

impl PatchLinks {
    #[inline(always)]
    pub fn window<S: Simd>(&self, simd: S, patches: &[Patch]) -> PatchWindow<S> {
        let mut block = [&Patch::EMPTY; 9];
        for (patch, &member) in block.iter_mut().zip(&self.block) {
            *patch = &patches[member as PatchId];
        }
        Patch::window(simd, block)
    }

    /// Raises the flag of a patch that has changed, and those of the neighbours that this reaches.
    #[inline(always)]
    pub fn wake<S: Simd>(&self, simd: S, id: PatchId, change: ChangeMask, flags: &[AtomicBool]) {
        // No branches: which neighbours a change reaches is unpredictable.
        let [nw, n, ne, w, _, e, sw, s, se] = self.block;
        let neighbours = u32x8::load_array(simd, [nw, n, ne, w, e, sw, s, se]);
        flags[id].store(true, Relaxed);
        for woken in
            change.neighbours(simd).select(neighbours, u32x8::splat(simd, id as u32)).to_array()
        {
            flags[woken as PatchId].store(true, Relaxed);
        }
    }

    fn set(&mut self, member: usize, id: PatchId) {
        self.block[member] = id as u32;
        let members = self.block.iter().zip(ChangeMask::AFFECTING);
        let missing =
            members.filter(|&(&id, _)| id as PatchId == MISSING).map(|(_, change)| change);
        self.towards_missing = missing.fold(ChangeMask::default(), ChangeMask::union);
    }
}

pub(super) struct PatchArena {
    pub current: Vec<Patch>,
    /// The cells before the latest visit, which the next one overwrites.
    pub previous: Vec<Patch>,
    pub links: Vec<PatchLinks>,
    /// The patches that this visit must compute. It lowers the flags as it goes.
    pub due: Vec<AtomicBool>,
    /// Those for the next visit.
    pub woken: Vec<AtomicBool>,
    positions: Vec<PatchPos>,
    index: HashMap<PatchPos, u32>,
    /// The cells that touch no edge.
    interior: Option<Rect>,
}

impl PatchArena {
    /// What a patch takes, with its part of two snapshots and of the making of one.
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

    /// Makes what was written the current generation, and the patches woken the ones due.
    pub fn swap_buffers(&mut self) {
        mem::swap(&mut self.current, &mut self.previous);
        mem::swap(&mut self.due, &mut self.woken);
    }

    /// Stores a patch of the next generation, and wakes those that its changes reach.
    #[inline(always)]
    pub fn write<S: Simd>(&mut self, simd: S, id: PatchId, next: &Patch) {
        let change = ChangeMask::between(simd, &self.previous[id], next);
        self.previous[id] = *next;
        self.wake(simd, id, change);
    }

    /// Wakes the patches that a change reaches, making those that are missing.
    #[inline(always)]
    pub fn wake<S: Simd>(&mut self, simd: S, id: PatchId, change: ChangeMask) {
        if change.is_any() {
            self.add_missing_neighbours(id, change);
            self.links[id].wake(simd, id, change, &self.woken);
        }
    }

    /// Makes the missing patches that a change reaches.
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

    pub fn find_or_add(&mut self, pos: PatchPos) -> PatchId {
        self.index.get(&pos).map(|&id| id as PatchId).unwrap_or_else(|| self.add(pos))
    }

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

    /// Forgets the patches where nothing lives or stirs, and puts the rest in reading order.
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
        kept.iter().enumerate().for_each(|(new, &old)| new_ids[old] = new);
        retain_in_order(&mut self.current, &kept);
        retain_in_order(&mut self.previous, &kept);
        retain_in_order(&mut self.links, &kept);
        retain_in_order(&mut self.positions, &kept);
        for links in &mut self.links {
            links.block = links.block.map(|old| new_ids[old as PatchId] as u32);
            links.set(0, links.block[0] as PatchId);
        }
        self.index.retain(|_, id| {
            *id = new_ids[*id as PatchId] as u32;
            *id as PatchId != MISSING
        });
        self.woken = cleared_flags(kept.len().next_multiple_of(FLAG_GROUP));
        let due = mem::replace(&mut self.due, cleared_flags(self.woken.len()));
        self.due
            .iter()
            .zip(kept)
            .for_each(|(flag, old)| flag.store(due[old].load(Relaxed), Relaxed));
    }
}

fn cleared_flags(count: usize) -> Vec<AtomicBool> {
    (0..count).map(|_| AtomicBool::default()).collect()
}

fn retain_in_order<T: Copy>(items: &mut Vec<T>, kept: &[PatchId]) {
    *items = kept.iter().map(|&id| items[id]).collect();
}
