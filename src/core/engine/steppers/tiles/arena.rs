//! The tile engine's store: patches that know their neighbours, and which of them are awake.

use std::mem;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use fearless_simd::{prelude::*, u32x8};
use hashbrown::HashMap;

use super::patch::{Patch, Place, Reach, Window};
use crate::grid::Rect;

/// A patch's index in the arena.
pub(super) type Id = usize;

/// Stands in for every patch that is not stored. It stays empty.
const NOWHERE: Id = 0;

/// The flags are read this many at a time.
pub(super) const GROUP: usize = 64;

#[derive(Clone, Copy, Default)]
pub(super) struct Links {
    /// This patch and the eight around it, in reading order.
    block: [u32; 9],
    /// The changes that would reach a member that is `NOWHERE`.
    pub into_nowhere: Reach,
    /// Whether the window holds a cell that touches an edge, or lies beyond one.
    pub on_rim: bool,
}

impl Links {
    #[inline(always)]
    pub fn window<S: Simd>(&self, simd: S, patches: &[Patch]) -> Window<S> {
        let mut block = [&Patch::EMPTY; 9];
        for (patch, &member) in block.iter_mut().zip(&self.block) {
            *patch = &patches[member as Id];
        }
        Patch::window(simd, block)
    }

    /// Raises the flag of a patch that has changed, and those of the neighbours that this reaches.
    #[inline(always)]
    pub fn wake<S: Simd>(&self, simd: S, id: Id, reach: Reach, flags: &[AtomicBool]) {
        // No branches: which neighbours a change reaches is unpredictable.
        let [nw, n, ne, w, _, e, sw, s, se] = self.block;
        let neighbours = u32x8::load_array(simd, [nw, n, ne, w, e, sw, s, se]);
        flags[id].store(true, Relaxed);
        for woken in
            reach.neighbours(simd).select(neighbours, u32x8::splat(simd, id as u32)).to_array()
        {
            flags[woken as Id].store(true, Relaxed);
        }
    }

    fn set(&mut self, member: usize, id: Id) {
        self.block[member] = id as u32;
        let members = self.block.iter().zip(Reach::OF_MEMBER);
        let missing = members.filter(|&(&id, _)| id as Id == NOWHERE).map(|(_, reach)| reach);
        self.into_nowhere = missing.fold(Reach::default(), Reach::union);
    }
}

pub(super) struct Arena {
    pub now: Vec<Patch>,
    /// The cells before the latest visit, which the next one overwrites.
    pub other: Vec<Patch>,
    pub links: Vec<Links>,
    /// The patches that this visit must compute. It lowers the flags as it goes.
    pub due: Vec<AtomicBool>,
    /// Those for the next visit.
    pub woken: Vec<AtomicBool>,
    places: Vec<Place>,
    index: HashMap<Place, u32>,
    /// The cells that touch no edge.
    interior: Option<Rect>,
}

impl Arena {
    /// What a patch takes, with its part of two snapshots and of the making of one.
    pub const BYTES_PER_PATCH: usize = 768;

    pub fn new(interior: Option<Rect>) -> Self {
        Self {
            now: vec![Patch::EMPTY],
            other: vec![Patch::EMPTY],
            links: vec![Links::default()],
            due: lowered(GROUP),
            woken: lowered(GROUP),
            places: vec![Place::default()],
            index: HashMap::new(),
            interior,
        }
    }

    pub fn len(&self) -> usize {
        self.index.len()
    }

    pub fn ids(&self) -> impl Iterator<Item = Id> + use<> {
        NOWHERE + 1..self.len() + 1
    }

    pub fn place(&self, id: Id) -> Place {
        self.places[id]
    }

    /// Makes what was written the current generation, and the patches woken the ones due.
    pub fn turn(&mut self) {
        mem::swap(&mut self.now, &mut self.other);
        mem::swap(&mut self.due, &mut self.woken);
    }

    /// Stores a patch of the next generation, and wakes those that its changes reach.
    #[inline(always)]
    pub fn write<S: Simd>(&mut self, simd: S, id: Id, next: &Patch) {
        let reach = Reach::between(simd, &self.other[id], next);
        self.other[id] = *next;
        self.wake(simd, id, reach);
    }

    /// Wakes the patches that a change reaches, making those that are missing.
    #[inline(always)]
    pub fn wake<S: Simd>(&mut self, simd: S, id: Id, reach: Reach) {
        if reach.is_any() {
            self.surround(id, reach);
            self.links[id].wake(simd, id, reach, &self.woken);
        }
    }

    /// Makes the missing patches that a change reaches.
    pub fn surround(&mut self, id: Id, reach: Reach) {
        if reach.meets(self.links[id].into_nowhere) {
            for (member, matters) in Reach::OF_MEMBER.into_iter().enumerate() {
                if reach.meets(matters) && self.links[id].block[member] as Id == NOWHERE {
                    self.find_or_add(self.places[id].neighbour(member));
                }
            }
        }
    }

    pub fn make_all_due(&mut self) {
        for id in self.ids() {
            *self.due[id].get_mut() = true;
        }
    }

    pub fn find_or_add(&mut self, place: Place) -> Id {
        self.index.get(&place).map(|&id| id as Id).unwrap_or_else(|| self.add(place))
    }

    fn add(&mut self, place: Place) -> Id {
        let id = self.links.len();
        let on_rim = !self.interior.is_some_and(|interior| interior.encloses(place.window()));
        self.index.insert(place, id as u32);
        self.places.push(place);
        self.links.push(Links { on_rim, ..Links::default() });
        self.now.push(Patch::EMPTY);
        self.other.push(Patch::EMPTY);
        for flags in [&mut self.due, &mut self.woken] {
            flags.resize_with((id + 1).next_multiple_of(GROUP), AtomicBool::default);
        }
        for member in 0..9 {
            if let Some(&neighbour) = self.index.get(&place.neighbour(member)) {
                self.links[id].set(member, neighbour as Id);
                self.links[neighbour as Id].set(8 - member, id);
            }
        }
        id
    }

    /// Forgets the patches where nothing lives or stirs, and puts the rest in reading order.
    pub fn sweep(&mut self) {
        let in_use = |&id: &Id| {
            self.due[id].load(Relaxed) || !self.now[id].is_empty() || !self.other[id].is_empty()
        };
        let mut kept: Vec<Id> = [NOWHERE].into_iter().chain(self.ids().filter(in_use)).collect();
        kept[1..].sort_unstable_by_key(|&id| self.places[id]);

        let mut new_ids = vec![NOWHERE; self.links.len()];
        kept.iter().enumerate().for_each(|(new, &old)| new_ids[old] = new);
        keep(&mut self.now, &kept);
        keep(&mut self.other, &kept);
        keep(&mut self.links, &kept);
        keep(&mut self.places, &kept);
        for links in &mut self.links {
            links.block = links.block.map(|old| new_ids[old as Id] as u32);
            links.set(0, links.block[0] as Id);
        }
        self.index.retain(|_, id| {
            *id = new_ids[*id as Id] as u32;
            *id as Id != NOWHERE
        });
        self.woken = lowered(kept.len().next_multiple_of(GROUP));
        let due = mem::replace(&mut self.due, lowered(self.woken.len()));
        self.due
            .iter()
            .zip(kept)
            .for_each(|(flag, old)| flag.store(due[old].load(Relaxed), Relaxed));
    }
}

fn lowered(count: usize) -> Vec<AtomicBool> {
    (0..count).map(|_| AtomicBool::default()).collect()
}

fn keep<T: Copy>(items: &mut Vec<T>, kept: &[Id]) {
    *items = kept.iter().map(|&id| items[id]).collect();
}
