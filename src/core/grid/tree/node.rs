//! A node of the shared quadtree.
//!
//! Nodes are immutable once shared, and one node may stand in many places. A plain walk can
//! therefore take exponential time: prune it, or memoise it by [`NodeId`].

use std::sync::Arc;

use super::tile::Tile;

/// A square of 2^height tiles a side. Leaves have height 0; the height itself is not stored.
#[derive(Clone, Debug, Default)]
pub(crate) enum Node {
    #[default]
    Empty,
    Leaf {
        tile: Arc<Tile>,
        population: u32,
    },
    Branch(Arc<Branch>),
}

/// The contents of a node above height 0.
#[derive(Clone, Debug)]
pub(crate) struct Branch {
    /// The quadrants: north-west, north-east, south-west and south-east.
    children: [Node; 4],
    population: u128,
}

/// The identity of a node. This is the node's address, so it is valid only while the node exists.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct NodeId(usize);

/// The column and row, each 0 or 1, of the four children.
pub(crate) const QUADRANTS: [(usize, usize); 4] = [(0, 0), (1, 0), (0, 1), (1, 1)];

/// The quadrant that lies diagonally opposite. Within the child at `quadrant`, this is the
/// grandchild that touches the centre of the parent.
#[inline(always)]
pub(crate) fn opposite_quadrant(quadrant: usize) -> usize {
    3 - quadrant
}

static NO_CHILDREN: [Node; 4] = [const { Node::Empty }; 4];

impl Node {
    /// Creates a leaf, or [`Node::Empty`] if the tile has no live cell.
    pub fn leaf(tile: Tile) -> Self {
        match tile.population() {
            0 => Self::Empty,
            population => Self::Leaf { tile: Arc::new(tile), population },
        }
    }

    /// Creates a branch, or [`Node::Empty`] if all four children are empty.
    pub fn branch(children: [Self; 4]) -> Self {
        #[cfg(test)]
        super::visit_limit::count_visit();
        match total_population(&children) {
            0 => Self::Empty,
            population => Self::Branch(Arc::new(Branch { children, population })),
        }
    }

    pub fn id(&self) -> NodeId {
        NodeId(match self {
            Self::Empty => 0,
            Self::Leaf { tile, .. } => Arc::as_ptr(tile).addr(),
            Self::Branch(branch) => Arc::as_ptr(branch).addr(),
        })
    }

    pub fn is_empty(&self) -> bool {
        matches!(self, Self::Empty)
    }

    /// Whether this node has more than one owner.
    pub fn is_shared(&self) -> bool {
        match self {
            Self::Empty => false,
            Self::Leaf { tile, .. } => Arc::strong_count(tile) > 1,
            Self::Branch(branch) => Arc::strong_count(branch) > 1,
        }
    }

    /// The memory that this node takes, not counting its children.
    pub fn bytes(&self) -> usize {
        /// The two counts of an `Arc`, and an allocator's header.
        const OVERHEAD: usize = 32;
        match self {
            Self::Empty => 0,
            Self::Leaf { .. } => size_of::<Tile>() + OVERHEAD,
            Self::Branch(_) => size_of::<Branch>() + OVERHEAD,
        }
    }

    pub fn population(&self) -> u128 {
        match self {
            Self::Empty => 0,
            Self::Leaf { population, .. } => (*population).into(),
            Self::Branch(branch) => branch.population,
        }
    }

    /// The cells of a node of height 0.
    pub fn tile(&self) -> &Tile {
        match self {
            Self::Leaf { tile, .. } => tile,
            Self::Empty | Self::Branch(_) => &Tile::EMPTY,
        }
    }

    /// The children of a node above height 0.
    pub fn children(&self) -> &[Self; 4] {
        #[cfg(test)]
        super::visit_limit::count_visit();
        match self {
            Self::Branch(branch) => &branch.children,
            Self::Empty | Self::Leaf { .. } => &NO_CHILDREN,
        }
    }

    /// Changes one child. This node is changed in place, unless it is shared and must be copied.
    pub fn edit_child(&mut self, quadrant: usize, edit: impl FnOnce(&mut Self)) {
        if let Self::Branch(shared) = self {
            let branch = Arc::make_mut(shared);
            edit(&mut branch.children[quadrant]);
            branch.population = total_population(&branch.children);
            if branch.population == 0 {
                *self = Self::Empty;
            }
        } else {
            let mut children = NO_CHILDREN.clone();
            edit(&mut children[quadrant]);
            *self = Self::branch(children);
        }
    }
}

fn total_population(children: &[Node; 4]) -> u128 {
    children.iter().map(Node::population).sum()
}
