//! Gives each distinct value a number, so that equal squares are one node.
//!
//! This is HashLife's hottest code. Unlike a general hash table, it can start several lookups at
//! once, so that their cache misses overlap.

use std::hash::{BuildHasher, Hash};
use std::hint::black_box;

use hashbrown::DefaultHashBuilder;

pub(super) trait Internable: Copy + Default {
    fn key(&self) -> impl Hash + Eq;
}

/// A number of slots.
const SMALL_TABLE_SLOTS: usize = 1 << 17;

/// Index 0 is the default item, which stands for empty space and is never looked up.
pub(super) struct Interner<T> {
    pub items: Vec<T>,
    /// Open addressing, at most half full. A slot is 0, or an index in the bits that pick a slot
    /// and a piece of the hash in the others, which spares most visits to the wrong item.
    slots: Vec<u32>,
    hasher: DefaultHashBuilder,
}

impl<T: Internable> Default for Interner<T> {
    fn default() -> Self {
        Self { items: vec![T::default()], slots: vec![0; 1 << 11], hasher: Default::default() }
    }
}

impl<T: Internable> Interner<T> {
    /// With its slots when they are emptiest.
    pub const BYTES_PER_ITEM: usize = size_of::<T>() + 4 * size_of::<u32>();

    /// The hash of an item that will soon be looked up.
    #[inline(always)]
    pub fn prefetch(&self, item: &T) -> u32 {
        let hash = self.hash(item);
        black_box(self.slots[hash as usize & (self.slots.len() - 1)]);
        hash
    }

    #[inline(always)]
    pub fn hash(&self, item: &T) -> u32 {
        self.hasher.hash_one(item.key()) as u32
    }

    #[inline(always)]
    pub fn intern(&mut self, item: &T, hash: u32) -> u32 {
        let mask = self.slots.len() as u32 - 1;
        let mut position = hash & mask;
        while let slot @ 1.. = self.slots[position as usize] {
            if (slot ^ hash) & !mask == 0 && self.items[(slot & mask) as usize].key() == item.key()
            {
                return slot & mask;
            }
            position = (position + 1) & mask;
        }
        let index = self.items.len() as u32;
        self.slots[position as usize] = hash & !mask | index;
        self.items.push(*item);
        if self.items.len() > self.slots.len() / 2 {
            self.rehash();
        }
        index
    }

    /// Makes the slots afresh from the items.
    #[cold]
    pub fn rehash(&mut self) {
        // The old slots go first, so that both are never held.
        self.slots = Vec::new();
        let needed = (2 * self.items.len()).next_power_of_two();
        // While it is small, room costs less than growing often does.
        self.slots = vec![0; (4 * needed).min(SMALL_TABLE_SLOTS).max(needed)];
        let mask = self.slots.len() as u32 - 1;
        for (index, item) in (0..).zip(&self.items).skip(1) {
            let hash = self.hash(item);
            let mut position = hash & mask;
            while self.slots[position as usize] != 0 {
                position = (position + 1) & mask;
            }
            self.slots[position as usize] = hash & !mask | index;
        }
    }
}
