//! Garbage collection: mark what is wanted, then close the gaps.

use hashbrown::HashMap;

use super::store::{Id, Store};

/// The nodes that a collection will keep.
pub(super) struct Marks {
    leaves: Bits,
    branches: Bits,
}

/// What a mark spreads to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Follow {
    Children,
    Futures,
}

impl Marks {
    pub fn new(store: &Store, roots: impl IntoIterator<Item = Id>, follow: Follow) -> Self {
        let (leaves, branches) = (store.leaves.items.len(), store.branches.items.len());
        let mut marks = Self { leaves: Bits::new(leaves), branches: Bits::new(branches) };
        roots.into_iter().for_each(|root| marks.mark(store, root, follow));
        marks
    }

    fn mark(&mut self, store: &Store, node: Id, follow: Follow) {
        if node.is_leaf() {
            self.leaves.insert(node.index());
        } else if self.branches.insert(node.index()) {
            let branch = store.branches.items[node.index()];
            let future = branch.future().filter(|_| follow == Follow::Futures);
            branch.children.into_iter().chain(future).for_each(|it| self.mark(store, it, follow));
        }
    }

    /// How many leaves and branches are marked.
    pub fn counts(&self) -> (usize, usize) {
        (self.leaves.count, self.branches.count)
    }

    /// Drops every other node, and gives the new id of `root`. All other ids are void.
    pub fn keep(self, store: &mut Store, root: Id) -> Id {
        let ranks = [self.branches.ranks(), self.leaves.ranks()];
        let moved = |id: Id| {
            let bits = if id.is_leaf() { &self.leaves } else { &self.branches };
            bits.rank(id.index(), &ranks[usize::from(id.is_leaf())]).map(|index| id.at(index))
        };
        self.leaves.retain(&mut store.leaves.items);
        self.branches.retain(&mut store.branches.items);
        for branch in &mut store.branches.items {
            branch.children = branch.children.map(|child| moved(child).unwrap_or_default());
            branch.set_future(branch.future().and_then(moved));
        }
        store.near_futures = std::mem::take(&mut store.near_futures)
            .into_iter()
            .filter_map(|((node, leap), future)| Some(((moved(node)?, leap), moved(future)?)))
            .collect::<HashMap<_, _>>();
        store.leaves.rehash();
        store.branches.rehash();
        moved(root).unwrap_or_default()
    }
}

/// A set of indices that always holds 0, the empty node.
struct Bits {
    words: Vec<u64>,
    count: usize,
}

impl Bits {
    fn new(len: usize) -> Self {
        let mut bits = Self { words: vec![0; len.div_ceil(64)], count: 0 };
        bits.insert(0);
        bits
    }

    fn contains(&self, index: usize) -> bool {
        self.words[index / 64] >> (index % 64) & 1 == 1
    }

    /// Whether it is new.
    fn insert(&mut self, index: usize) -> bool {
        let is_new = !self.contains(index);
        self.words[index / 64] |= 1 << (index % 64);
        self.count += usize::from(is_new);
        is_new
    }

    /// How many members come before each word.
    fn ranks(&self) -> Vec<u32> {
        let before = |total: &mut u32, word: &u64| {
            Some(std::mem::replace(total, *total + word.count_ones()))
        };
        self.words.iter().scan(0, before).collect()
    }

    /// How many members come before this one.
    fn rank(&self, index: usize, ranks: &[u32]) -> Option<u32> {
        let earlier = self.words[index / 64] & !(u64::MAX << (index % 64));
        self.contains(index).then(|| ranks[index / 64] + earlier.count_ones())
    }

    fn retain<T>(&self, items: &mut Vec<T>) {
        let mut indices = 0..;
        items.retain(|_| indices.next().is_some_and(|index| self.contains(index)));
        items.shrink_to_fit();
    }
}
