//! HashLife's nodes. Each distinct square is stored once, together with what is known of its
//! future.

use std::array;
use std::hash::Hash;

use arrayvec::ArrayVec;
use hashbrown::HashMap;

use super::interner::{Internable, Interner};
use super::leaf::Leaf;
use crate::grid::opposite_quadrant;

/// A stored square of 2^height leaves a side. The id is the index of a branch, or the index of a
/// leaf with the top bit set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(in crate::engine) struct SquareId(u32);

impl SquareId {
    /// Empty space, at every height.
    pub const EMPTY: Self = Self(0);
    /// The marker for a future that has not been computed.
    const UNKNOWN: Self = Self(u32::MAX);
    const LEAF: u32 = 1 << 31;

    /// The id of the leaf at this index. Index 0 is empty space.
    #[inline(always)]
    fn of_leaf(index: u32) -> Self {
        if index == 0 { Self::EMPTY } else { Self(Self::LEAF | index) }
    }

    pub fn is_leaf(self) -> bool {
        self.0 & Self::LEAF != 0
    }

    #[inline(always)]
    pub fn index(self) -> usize {
        (self.0 & !Self::LEAF) as usize
    }

    /// The id at another index, which is a leaf if this one is.
    pub fn with_index(self, index: u32) -> Self {
        Self(self.0 & Self::LEAF | index)
    }
}

/// The quadrants of a square: north-west, north-east, south-west and south-east.
pub(super) type SquareQuad = [SquareId; 4];

/// A square above height 0.
///
/// The default is empty space, whose future is known to be empty.
#[derive(Clone, Copy, Default)]
pub(super) struct StoredBranch {
    pub children: SquareQuad,
    future: SquareId,
}

impl StoredBranch {
    #[inline(always)]
    fn new(children: SquareQuad) -> Self {
        Self { children, future: SquareId::UNKNOWN }
    }

    /// The middle quarter after the longest leap that the square determines, if it is known.
    #[inline(always)]
    pub fn future(&self) -> Option<SquareId> {
        (self.future != SquareId::UNKNOWN).then_some(self.future)
    }

    #[inline(always)]
    pub fn set_future(&mut self, future: Option<SquareId>) {
        self.future = future.unwrap_or(SquareId::UNKNOWN);
    }
}

impl Internable for StoredBranch {
    #[inline(always)]
    fn key(&self) -> impl Hash + Eq {
        // The ids are packed in pairs, which is the cheapest form to hash and to compare.
        let [nw, ne, sw, se] = self.children;
        let pair = |west: SquareId, east: SquareId| u64::from(east.0) << 32 | u64::from(west.0);
        (pair(nw, ne), pair(sw, se))
    }

    #[inline(always)]
    fn is_empty(&self) -> bool {
        self.children == [SquareId::EMPTY; 4]
    }
}

/// A step of 2^`exponent` generations.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Leap {
    pub exponent: u8,
    /// Whether the leap starts at an odd generation of an alternating rule. Only a leap of one
    /// generation can.
    pub is_odd: bool,
}

/// Whether a leap is the longest that a square determines.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum FutureKind {
    Full,
    Short(Leap),
}

/// Every square that HashLife knows.
pub(in crate::engine) struct SquareStore<L> {
    pub(super) leaves: Interner<L>,
    pub(super) branches: Interner<StoredBranch>,
    /// The futures after leaps shorter than a square's longest. The leap is part of the key, so
    /// that nothing is forgotten when its length changes.
    pub(super) short_futures: HashMap<(SquareId, Leap), SquareId>,
}

impl<L: Leaf> Default for SquareStore<L> {
    fn default() -> Self {
        Self {
            leaves: Interner::default(),
            branches: Interner::default(),
            short_futures: HashMap::new(),
        }
    }
}

impl<L: Leaf> SquareStore<L> {
    /// The most memory that one entry of `short_futures` takes. The peak comes while the map is
    /// growing.
    pub const BYTES_PER_SHORT_FUTURE: usize = 48;

    /// The largest that a store may grow, because an interner numbers its slots in 32 bits.
    pub const MAX_BYTES: u64 = (1 << 29) * Interner::<StoredBranch>::BYTES_PER_ITEM as u64;

    /// The memory that this many leaves and branches take.
    pub const fn bytes_for(leaves: usize, branches: usize) -> usize {
        leaves * Interner::<L>::BYTES_PER_ITEM + branches * Interner::<StoredBranch>::BYTES_PER_ITEM
    }

    pub fn bytes(&self) -> usize {
        Self::bytes_for(self.leaves.items.len(), self.branches.items.len())
            + self.short_futures.len() * Self::BYTES_PER_SHORT_FUTURE
    }

    #[inline(always)]
    pub fn cells(&self, leaf: SquareId) -> &L {
        &self.leaves.items[leaf.index()]
    }

    #[inline(always)]
    pub fn children(&self, branch: SquareId) -> SquareQuad {
        self.branches.items[branch.0 as usize].children
    }

    /// The future of a branch, if it is known.
    #[inline(always)]
    pub(super) fn future(&self, branch: SquareId, kind: FutureKind) -> Option<SquareId> {
        match kind {
            FutureKind::Full => self.branches.items[branch.0 as usize].future(),
            FutureKind::Short(_) if branch == SquareId::EMPTY => Some(branch),
            FutureKind::Short(leap) => self.short_futures.get(&(branch, leap)).copied(),
        }
    }

    /// The future of a branch, which must have been stored.
    #[inline(always)]
    pub(super) fn known_future(&self, branch: SquareId, kind: FutureKind) -> SquareId {
        self.future(branch, kind).expect("the future has been computed")
    }

    #[inline(always)]
    pub(super) fn set_future(&mut self, branch: SquareId, kind: FutureKind, future: SquareId) {
        match kind {
            FutureKind::Full => self.branches.items[branch.index()].set_future(Some(future)),
            FutureKind::Short(leap) => _ = self.short_futures.insert((branch, leap), future),
        }
    }

    /// Starts loading the cells of four leaves.
    #[inline(always)]
    pub fn prefetch_leaves(&self, leaves: SquareQuad) {
        for leaf in leaves {
            self.leaves.prefetch_item(leaf.index());
        }
    }

    /// The id of the leaf with these cells, which is added if it is new.
    #[inline(always)]
    pub fn leaf(&mut self, cells: &L) -> SquareId {
        SquareId::of_leaf(self.leaves.intern(cells))
    }

    /// Does what [`Self::leaf`] does for several leaves, and appends their ids to `ids`.
    #[inline(always)]
    pub fn add_leaves<const CAP: usize>(
        &mut self,
        leaves: &[L],
        ids: &mut ArrayVec<SquareId, CAP>,
    ) {
        self.leaves.intern_all(leaves, |&cells| cells, SquareId::of_leaf, ids);
    }

    /// The id of the branch with these children, which is added if it is new.
    #[inline(always)]
    pub fn join(&mut self, children: SquareQuad) -> SquareId {
        SquareId(self.branches.intern(&StoredBranch::new(children)))
    }

    /// Joins several quads, and appends their ids to `ids`. This is faster than separate joins,
    /// because their cache misses overlap.
    #[inline(always)]
    pub fn join_all<const CAP: usize>(
        &mut self,
        quads: &[SquareQuad],
        ids: &mut ArrayVec<SquareId, CAP>,
    ) {
        self.branches.intern_all(quads, |&quad| StoredBranch::new(quad), SquareId, ids);
    }

    /// The middle quarter of the square that has these children.
    pub fn middle(&mut self, children: SquareQuad, height: u32) -> SquareId {
        if height == 1 {
            return self.leaf(&L::middle(children.map(|leaf| self.cells(leaf))));
        }
        self.join(array::from_fn(|quadrant| {
            self.children(children[quadrant])[opposite_quadrant(quadrant)]
        }))
    }

    /// The square that is twice as wide as `branch`, with `branch` in the middle and nothing around
    /// it.
    pub fn padded(&mut self, branch: SquareId) -> SquareId {
        let children = self.children(branch);
        let padded = array::from_fn(|quadrant| {
            self.join(array::from_fn(|child_quadrant| {
                if child_quadrant == opposite_quadrant(quadrant) {
                    children[quadrant]
                } else {
                    SquareId::EMPTY
                }
            }))
        });
        self.join(padded)
    }

    /// Whether every live cell of `branch` is in its middle quarter. The height must be above 1.
    pub fn is_padded(&self, branch: SquareId) -> bool {
        self.children(branch).into_iter().enumerate().all(|(quadrant, child)| {
            (0..4).all(|child_quadrant| {
                child_quadrant == opposite_quadrant(quadrant)
                    || self.children(child)[child_quadrant] == SquareId::EMPTY
            })
        })
    }
}
