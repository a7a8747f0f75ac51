//! The tile engine's store: tiles that know their neighbours, and which of them are awake.

use std::{iter, mem};

use hashbrown::HashMap;

use super::kernel::Block;
use crate::grid::{Rect, Tile, TilePos};

/// A tile's place in the arena.
pub(super) type Id = usize;

/// Stands in for every tile that is not stored. It stays empty.
const NOWHERE: Id = 0;

/// The index of a block's own tile among the nine.
const MIDDLE: usize = 4;

/// Two whole cache lines, so that no vector load straddles one.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Aligned(Tile);

#[derive(Clone, Copy, Default)]
struct Links {
    /// This tile and the eight around it, in reading order.
    block: [u32; 9],
    /// The members of the block that are `NOWHERE`.
    missing: Reach,
    on_rim: bool,
}

/// A set of the nine tiles of a block.
#[derive(Clone, Copy, Default)]
pub(super) struct Reach(u16);

impl Reach {
    /// The tiles whose next generation depends on these cells of the middle one.
    #[inline(always)]
    pub fn of(cells: &Tile) -> Self {
        let across = |row: u32| row & 1 | u32::from(row != 0) << 1 | row >> 31 << 2;
        let [top, .., bottom] = cells.0;
        Self((across(top) | across(cells.columns()) << 3 | across(bottom) << 6) as u16)
    }

    #[inline(always)]
    fn has(self, member: usize) -> bool {
        self.0 >> member & 1 == 1
    }
}

pub(super) struct Arena {
    now: Vec<Aligned>,
    /// The previous generation, which a step overwrites with the next.
    other: Vec<Aligned>,
    links: Vec<Links>,
    positions: Vec<TilePos>,
    index: HashMap<TilePos, u32>,
    /// A bit for each tile that the next step must compute.
    awake: Vec<u64>,
    /// The cells that touch no edge. A tile with any other is on the rim.
    interior: Option<Rect>,
}

impl Arena {
    pub fn new(interior: Option<Rect>) -> Self {
        Self {
            now: vec![Aligned::default()],
            other: vec![Aligned::default()],
            links: vec![Links::default()],
            positions: vec![TilePos::default()],
            index: HashMap::new(),
            awake: vec![0],
            interior,
        }
    }

    pub fn len(&self) -> usize {
        self.index.len()
    }

    pub fn ids(&self) -> impl Iterator<Item = Id> + use<> {
        NOWHERE + 1..=self.len()
    }

    pub fn interior(&self) -> Option<Rect> {
        self.interior
    }

    pub fn position(&self, id: Id) -> TilePos {
        self.positions[id]
    }

    #[inline(always)]
    pub fn is_on_rim(&self, id: Id) -> bool {
        self.links[id].on_rim
    }

    pub fn now(&self, id: Id) -> &Tile {
        &self.now[id].0
    }

    #[inline(always)]
    pub fn other(&self, id: Id) -> &Tile {
        &self.other[id].0
    }

    #[inline(always)]
    pub fn block(&self, id: Id) -> Block<'_> {
        let mut block = [&Tile::EMPTY; 9];
        for (tile, &member) in block.iter_mut().zip(&self.links[id].block) {
            *tile = &self.now[member as Id].0;
        }
        block
    }

    /// Stores a tile of the next generation, and wakes those that its changes reach.
    #[inline(always)]
    pub fn write(&mut self, id: Id, next: &Tile) {
        let reach = Reach::of(&next.zip(self.other(id), |new, old| new ^ old));
        self.other[id].0 = *next;
        self.wake(id, reach);
    }

    /// Makes the generation that was written the current one.
    pub fn turn(&mut self) {
        mem::swap(&mut self.now, &mut self.other);
    }

    #[inline(always)]
    fn wake(&mut self, id: Id, reach: Reach) {
        if reach.0 & self.links[id].missing.0 != 0 {
            self.add_neighbours(id, reach);
        }
        // No branches: which neighbours a change reaches is unpredictable.
        for (member, &neighbour) in self.links[id].block.iter().enumerate() {
            self.awake[neighbour as Id / 64] |= u64::from(reach.has(member)) << (neighbour % 64);
        }
    }

    pub fn wake_all(&mut self) {
        for id in self.ids() {
            self.awake[id / 64] |= 1 << (id % 64);
        }
    }

    fn is_awake(&self, id: Id) -> bool {
        self.awake[id / 64] >> (id % 64) & 1 == 1
    }

    /// Moves the awake tiles to `due`, in the order in which they lie in memory.
    pub fn take_awake(&mut self, due: &mut Vec<Id>) {
        due.clear();
        for (word, bits) in self.awake.iter_mut().enumerate().filter(|(_, bits)| **bits != 0) {
            due.extend(ones(mem::take(bits)).map(|bit| word * 64 + bit));
        }
    }

    #[cold]
    fn add_neighbours(&mut self, id: Id, reach: Reach) {
        for member in ones((reach.0 & self.links[id].missing.0).into()) {
            self.find_or_add(neighbour(self.positions[id], member));
        }
    }

    pub fn find_or_add(&mut self, pos: TilePos) -> Id {
        self.index.get(&pos).map(|&id| id as Id).unwrap_or_else(|| self.add(pos))
    }

    fn add(&mut self, pos: TilePos) -> Id {
        let id = self.links.len();
        let on_rim = !self.interior.is_some_and(|interior| interior.encloses(pos.rect()));
        self.index.insert(pos, id as u32);
        self.positions.push(pos);
        self.links.push(Links { block: [NOWHERE as u32; 9], missing: Reach(0x1ff), on_rim });
        self.now.push(Aligned::default());
        self.other.push(Aligned::default());
        self.awake.resize(id / 64 + 1, 0);
        for member in 0..9 {
            if let Some(&other) = self.index.get(&neighbour(pos, member)) {
                self.link(id, member, other as Id);
                self.link(other as Id, 2 * MIDDLE - member, id);
            }
        }
        id
    }

    fn link(&mut self, from: Id, member: usize, to: Id) {
        let links = &mut self.links[from];
        links.block[member] = to as u32;
        links.missing.0 &= !(1 << member);
    }

    /// Forgets the tiles where nothing lives or stirs, and puts the rest in reading order.
    pub fn sweep(&mut self) {
        let in_use =
            |&id: &Id| self.is_awake(id) || !self.now(id).is_empty() || !self.other(id).is_empty();
        let mut kept: Vec<Id> = self.ids().filter(in_use).collect();
        kept.sort_unstable_by_key(|&id| self.positions[id]);

        let mut swept = Self::new(self.interior);
        for old in kept {
            let new = swept.add(self.positions[old]);
            (swept.now[new], swept.other[new]) = (self.now[old], self.other[old]);
            swept.awake[new / 64] |= u64::from(self.is_awake(old)) << (new % 64);
        }
        *self = swept;
    }
}

fn neighbour(pos: TilePos, member: usize) -> TilePos {
    TilePos { x: pos.x + (member % 3) as i64 - 1, y: pos.y + (member / 3) as i64 - 1 }
}

/// The places of the set bits.
fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(lowest)
    })
}
