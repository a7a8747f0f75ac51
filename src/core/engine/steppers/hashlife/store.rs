//! HashLife's nodes: each distinct square once, with what is known of its future.

use std::array;
use std::hash::Hash;

use hashbrown::HashMap;

use super::table::{Item, Table};
use crate::grid::Tile;

/// A square of 2^height tiles a side: the index of a branch, or the marked index of a leaf.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Id(u32);

impl Id {
    /// Empty space, at every height.
    pub const EMPTY: Self = Self(0);
    const UNKNOWN: Self = Self(u32::MAX);
    const LEAF: u32 = 1 << 31;

    pub fn is_leaf(self) -> bool {
        self.0 & Self::LEAF != 0
    }

    #[inline(always)]
    pub fn index(self) -> usize {
        (self.0 & !Self::LEAF) as usize
    }

    /// The node of the same kind at another index.
    pub fn at(self, index: u32) -> Self {
        Self(self.0 & Self::LEAF | index)
    }
}

/// North-west, north-east, south-west, south-east.
pub(super) type Quad = [Id; 4];

#[derive(Clone, Copy, Default)]
pub(super) struct Branch {
    pub children: Quad,
    future: Id,
}

impl Branch {
    #[inline(always)]
    fn new(children: Quad) -> Self {
        Self { children, future: Id::UNKNOWN }
    }

    /// The middle quarter after the longest leap that the square determines, if it is known.
    #[inline(always)]
    pub fn future(&self) -> Option<Id> {
        (self.future != Id::UNKNOWN).then_some(self.future)
    }

    #[inline(always)]
    pub fn set_future(&mut self, future: Option<Id>) {
        self.future = future.unwrap_or(Id::UNKNOWN);
    }
}

impl Item for Branch {
    #[inline(always)]
    fn key(&self) -> impl Hash + Eq {
        self.children.iter().rev().fold(0_u128, |key, child| key << 32 | u128::from(child.0))
    }
}

impl Item for Tile {
    #[inline(always)]
    fn key(&self) -> impl Hash + Eq {
        &self.0
    }
}

/// 2^`exponent` generations.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Leap {
    pub exponent: u8,
    /// Whether it starts with the second of a rule's two phases. Only single generations do.
    pub is_odd: bool,
}

#[derive(Default)]
pub(super) struct Store {
    pub leaves: Table<Tile>,
    pub branches: Table<Branch>,
    /// The futures after leaps shorter than the longest, so that a change of leap forgets nothing.
    pub near_futures: HashMap<(Id, Leap), Id>,
}

impl Store {
    /// The most that one entry of `near_futures` takes, which is while the map grows.
    pub const BYTES_PER_NEAR_FUTURE: usize = 48;

    /// A table's slots must be countable in 32 bits.
    pub const MOST_BYTES: u64 = (1 << 29) * Table::<Branch>::BYTES_PER_ITEM as u64;

    pub fn bytes_for(leaves: usize, branches: usize) -> usize {
        leaves * Table::<Tile>::BYTES_PER_ITEM + branches * Table::<Branch>::BYTES_PER_ITEM
    }

    pub fn bytes(&self) -> usize {
        Self::bytes_for(self.leaves.items.len(), self.branches.items.len())
            + self.near_futures.len() * Self::BYTES_PER_NEAR_FUTURE
    }

    #[inline(always)]
    pub fn tile(&self, leaf: Id) -> &Tile {
        &self.leaves.items[leaf.index()]
    }

    #[inline(always)]
    pub fn children(&self, branch: Id) -> Quad {
        self.branches.items[branch.0 as usize].children
    }

    #[inline(always)]
    pub fn leaf(&mut self, tile: &Tile) -> Id {
        if tile.is_empty() {
            return Id::EMPTY;
        }
        Id(Id::LEAF | self.leaves.index_of(tile, self.leaves.hash(tile)))
    }

    #[inline(always)]
    pub fn join(&mut self, children: Quad) -> Id {
        let branch = Branch::new(children);
        self.find(&branch, self.branches.hash(&branch))
    }

    /// Several joins, faster than one after the other.
    #[inline(always)]
    pub fn join_all<const N: usize>(&mut self, quads: [Quad; N]) -> [Id; N] {
        let (mut hashes, mut ids) = ([0; N], [Id::EMPTY; N]);
        for nth in 0..N {
            hashes[nth] = self.branches.announce(&Branch::new(quads[nth]));
        }
        for nth in 0..N {
            ids[nth] = self.find(&Branch::new(quads[nth]), hashes[nth]);
        }
        ids
    }

    #[inline(always)]
    fn find(&mut self, branch: &Branch, hash: u32) -> Id {
        if branch.children == [Id::EMPTY; 4] {
            return Id::EMPTY;
        }
        Id(self.branches.index_of(branch, hash))
    }

    /// The middle quarter of the square that has these children.
    pub fn middle(&mut self, children: Quad, height: u32) -> Id {
        if height == 1 {
            let half = Tile::SIDE / 2;
            return self.leaf(&Tile::window(children.map(|leaf| self.tile(leaf)), half, half));
        }
        self.join(array::from_fn(|q| self.children(children[q])[3 - q]))
    }

    /// The square twice as wide that has this branch in the middle and nothing around it.
    pub fn framed(&mut self, branch: Id) -> Id {
        let children = self.children(branch);
        let framed = array::from_fn(|q| {
            self.join(array::from_fn(|at| if at == 3 - q { children[q] } else { Id::EMPTY }))
        });
        self.join(framed)
    }

    /// Whether nothing lives outside the middle quarter of a branch above height 1.
    pub fn is_framed(&self, branch: Id) -> bool {
        self.children(branch)
            .into_iter()
            .enumerate()
            .all(|(q, child)| (0..4).all(|at| at == 3 - q || self.children(child)[at] == Id::EMPTY))
    }
}
