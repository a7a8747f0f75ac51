//! HashLife's garbage collector, which marks the nodes to keep and then compacts the store.

use hashbrown::HashMap;

use super::leaf::Leaf;
use super::store::{SquareId, SquareStore};

/// The nodes that a collection will keep.
pub(super) struct Marks {
    leaves: BitSet,
    branches: BitSet,
}

/// The references that marking follows from a branch.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum MarkScope {
    Children,
    ChildrenAndFutures,
}

impl Marks {
    /// Marks `roots`, and every node that can be reached from them.
    pub fn new(
        store: &SquareStore<impl Leaf>,
        roots: impl IntoIterator<Item = SquareId>,
        scope: MarkScope,
    ) -> Self {
        let leaves = BitSet::new(store.leaves.items.len());
        let branches = BitSet::new(store.branches.items.len());
        let mut marks = Self { leaves, branches };
        for root in roots {
            marks.mark(store, root, scope);
        }
        marks
    }

    fn mark(&mut self, store: &SquareStore<impl Leaf>, node: SquareId, scope: MarkScope) {
        if node.is_leaf() {
            self.leaves.insert(node.index());
        } else if self.branches.insert(node.index()) {
            let branch = store.branches.items[node.index()];
            for child in branch.children {
                self.mark(store, child, scope);
            }
            if scope == MarkScope::ChildrenAndFutures
                && let Some(future) = branch.future()
            {
                self.mark(store, future, scope);
            }
        }
    }

    /// The numbers of marked leaves and of marked branches.
    pub fn counts(&self) -> (usize, usize) {
        (self.leaves.count, self.branches.count)
    }

    /// Drops every unmarked node, and returns the new id of `root`. All other ids become invalid.
    pub fn compact(self, store: &mut SquareStore<impl Leaf>, root: SquareId) -> SquareId {
        // A kept node's new index is its rank: the number of kept nodes before it.
        let leaf_ranks = self.leaves.ranks();
        let branch_ranks = self.branches.ranks();
        let new_id = |id: SquareId| {
            let (marked, ranks) = if id.is_leaf() {
                (&self.leaves, &leaf_ranks)
            } else {
                (&self.branches, &branch_ranks)
            };
            marked.rank(id.index(), ranks).map(|index| id.with_index(index))
        };
        self.leaves.retain(&mut store.leaves.items);
        self.branches.retain(&mut store.branches.items);
        // The root and the children of a marked branch are always marked, so each has a new id.
        for branch in &mut store.branches.items {
            branch.children = branch.children.map(|child| new_id(child).unwrap_or_default());
            branch.set_future(branch.future().and_then(new_id));
        }
        store.short_futures = std::mem::take(&mut store.short_futures)
            .into_iter()
            .filter_map(|((node, leap), future)| Some(((new_id(node)?, leap), new_id(future)?)))
            .collect::<HashMap<_, _>>();
        store.leaves.rehash();
        store.branches.rehash();
        new_id(root).unwrap_or_default()
    }
}

/// A set of indices that always holds 0, the empty node.
struct BitSet {
    words: Vec<u64>,
    count: usize,
}

impl BitSet {
    fn new(len: usize) -> Self {
        let mut bits = Self { words: vec![0; len.div_ceil(64)], count: 0 };
        bits.insert(0);
        bits
    }

    fn contains(&self, index: usize) -> bool {
        self.words[index / 64] >> (index % 64) & 1 == 1
    }

    /// Adds `index`, and returns whether it was new.
    fn insert(&mut self, index: usize) -> bool {
        let is_new = !self.contains(index);
        self.words[index / 64] |= 1 << (index % 64);
        self.count += usize::from(is_new);
        is_new
    }

    /// For each word, the number of members that come before it.
    fn ranks(&self) -> Vec<u32> {
        let mut ranks = Vec::with_capacity(self.words.len());
        let mut total = 0;
        for word in &self.words {
            ranks.push(total);
            total += word.count_ones();
        }
        ranks
    }

    /// The number of members before `index`, or `None` if `index` is not a member.
    fn rank(&self, index: usize, ranks: &[u32]) -> Option<u32> {
        let earlier = self.words[index / 64] & !(u64::MAX << (index % 64));
        if self.contains(index) { Some(ranks[index / 64] + earlier.count_ones()) } else { None }
    }

    /// Keeps only the items whose indices are members.
    fn retain<T>(&self, items: &mut Vec<T>) {
        let mut indices = 0..;
        items.retain(|_| indices.next().is_some_and(|index| self.contains(index)));
        items.shrink_to_fit();
    }
}
