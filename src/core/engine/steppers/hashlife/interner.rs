//! A hash table that gives each distinct value an index, so that equal squares are one node.
//!
//! This is HashLife's hottest code. Unlike a general hash table, the interner can start several
//! lookups at once, so that their cache misses overlap.

use std::hash::{BuildHasher, Hash};
use std::{hint, iter};

use arrayvec::ArrayVec;
use hashbrown::DefaultHashBuilder;
use prefetch_index::prefetch_index;

/// A value that an [`Interner`] can hold.
pub(in crate::engine) trait Internable: Copy + Default {
    /// The part of the value that identifies it.
    fn key(&self) -> impl Hash + Eq;

    /// Whether this is the default value, which stands for empty space.
    fn is_empty(&self) -> bool;
}

/// The number of slots in a new table. The number of slots is always a power of two.
const INITIAL_SLOTS: usize = 1 << 11;

/// Up to this many slots, a table is given extra room whenever it grows.
const SMALL_TABLE_SLOTS: usize = 1 << 17;

/// How many items ahead a rehash starts loading slots.
const REHASH_LOOK_AHEAD: usize = 16;

/// A list of distinct items, with a hash index. Index 0 holds the default item, which stands for
/// empty space and is never looked up.
pub(super) struct Interner<T> {
    pub items: Vec<T>,
    /// The hash index, which uses open addressing and is at most half full.
    ///
    /// A free slot is 0. A used slot has the item's index in its low bits (as many as it takes to
    /// pick a slot) and part of the item's hash in the rest. Comparing that part avoids most reads
    /// of the wrong item.
    slots: Vec<u32>,
    hasher: DefaultHashBuilder,
}

impl<T: Internable> Default for Interner<T> {
    fn default() -> Self {
        Self {
            items: vec![T::default()],
            slots: vec![0; INITIAL_SLOTS],
            hasher: Default::default(),
        }
    }
}

impl<T: Internable> Interner<T> {
    /// The memory for each item, including its share of the slots when a large table is emptiest.
    pub const BYTES_PER_ITEM: usize = size_of::<T>() + 4 * size_of::<u32>();

    /// The index of `item`, which is added if it is new.
    #[inline(always)]
    pub fn intern(&mut self, item: &T) -> u32 {
        self.intern_hashed(item, self.hash(item))
    }

    /// Interns the item that `to_item` makes of each value, and appends the id that `to_id` makes of
    /// its index. All the slots are loaded first, and then all the items that they refer to.
    #[inline(always)]
    pub fn intern_all<V, Id, const CAP: usize>(
        &mut self,
        values: &[V],
        to_item: impl Fn(&V) -> T,
        to_id: impl Fn(u32) -> Id,
        ids: &mut ArrayVec<Id, CAP>,
    ) {
        let mut hashes = ArrayVec::<_, CAP>::new();
        for value in values {
            hashes.push(self.prefetch_slot(&to_item(value)));
        }
        let mut guesses = ArrayVec::<_, CAP>::new();
        for &hash in &hashes {
            let guess = self.likely_index(hash);
            self.prefetch_item(guess as usize);
            guesses.push(guess);
        }
        for ((value, &hash), &guess) in iter::zip(values, &hashes).zip(&guesses) {
            let item = to_item(value);
            let is_found = self.items[guess as usize].key() == item.key();
            ids.push(to_id(if is_found { guess } else { self.intern_hashed(&item, hash) }));
        }
    }

    /// The index of an item that seems to have this hash, or 0. To avoid an unpredictable
    /// branch, this always looks at the same number of slots.
    #[inline(always)]
    fn likely_index(&self, hash: u32) -> u32 {
        let index_mask = self.slots.len() as u32 - 1;
        let first = (hash & index_mask) as usize;
        let Some(slots) = self.slots[first..].first_chunk::<4>() else { return 0 };
        // The hash bits cancel in a slot that matches, which leaves only the index.
        let least =
            slots.iter().fold(u32::MAX, |least, slot| least.min(slot ^ (hash & !index_mask)));
        hint::select_unpredictable(least <= index_mask, least, 0)
    }

    /// Starts loading the item at an index.
    #[inline(always)]
    pub fn prefetch_item(&self, index: usize) {
        prefetch_index(&self.items, index);
        // An item may reach into the next cache line.
        prefetch_index(&self.items, index + 1);
    }

    /// Returns the hash of an item, and starts loading its slot.
    #[inline(always)]
    fn prefetch_slot(&self, item: &T) -> u32 {
        let hash = self.hash(item);
        prefetch_index(&self.slots, hash as usize & (self.slots.len() - 1));
        hash
    }

    #[inline(always)]
    fn hash(&self, item: &T) -> u32 {
        self.hasher.hash_one(item.key()) as u32
    }

    #[inline(always)]
    fn intern_hashed(&mut self, item: &T, hash: u32) -> u32 {
        if item.is_empty() {
            return 0;
        }
        let index_mask = self.slots.len() as u32 - 1;
        let mut position = hash & index_mask;
        while let slot @ 1.. = self.slots[position as usize] {
            let hash_matches = (slot ^ hash) & !index_mask == 0;
            if hash_matches && self.items[(slot & index_mask) as usize].key() == item.key() {
                return slot & index_mask;
            }
            position = (position + 1) & index_mask;
        }
        let index = self.items.len() as u32;
        self.slots[position as usize] = hash & !index_mask | index;
        self.items.push(*item);
        if self.items.len() > self.slots.len() / 2 {
            self.rehash();
        }
        index
    }

    /// Rebuilds the slots from the items.
    #[cold]
    pub fn rehash(&mut self) {
        // The old slots are freed first, so that the old and the new are never held together.
        self.slots = Vec::new();
        let needed = (2 * self.items.len()).next_power_of_two();
        // For a small table, spare room costs less than frequent growth.
        self.slots = vec![0; (4 * needed).min(SMALL_TABLE_SLOTS).max(needed)];
        let index_mask = self.slots.len() as u32 - 1;
        for (index, item) in (0..).zip(&self.items).skip(1) {
            if let Some(later) = self.items.get(index as usize + REHASH_LOOK_AHEAD) {
                self.prefetch_slot(later);
            }
            let hash = self.hash(item);
            let mut position = hash & index_mask;
            while self.slots[position as usize] != 0 {
                position = (position + 1) & index_mask;
            }
            self.slots[position as usize] = hash & !index_mask | index;
        }
    }
}
