//! Converts between the bit planes of a world and HashLife's store. A conversion costs only as much
//! as has changed since the latest export.

use std::array;

use hashbrown::HashMap;

use super::leaf::Leaf;
use super::store::{SquareId, SquareStore};
use crate::engine::stepper::StepError;
use crate::grid::{Cells, Node, NodeId, Tile};

/// A leaf that can hold the states of `N` bit planes.
pub(in crate::engine) trait TileConversion<const N: usize>: Leaf {
    /// Stores a square of 32×32 cells.
    fn import_tile(store: &mut SquareStore<Self>, planes: [&Tile; N]) -> SquareId;

    /// The planes of a stored square of 32×32 cells.
    fn export_tile(store: &SquareStore<Self>, id: SquareId) -> [Tile; N];
}

/// The height of a stored square that is as large as a tile.
fn tile_height<L: Leaf>() -> u32 {
    Tile::LEVEL - L::LEVEL
}

/// A stored square that is centred on the origin, with 2^height leaves a side. It is at least two
/// tiles wide.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct StoredTree {
    pub root: SquareId,
    pub height: u32,
}

impl StoredTree {
    /// Surrounds the root with empty space until it has at least this height.
    pub fn grown_to(mut self, height: u32, store: &mut SquareStore<impl Leaf>) -> Self {
        while self.height < height {
            self = Self { root: store.padded(self.root), height: self.height + 1 };
        }
        self
    }

    /// Drops the empty space around the root.
    pub fn trimmed<L: Leaf>(mut self, store: &mut SquareStore<L>) -> Self {
        while self.height > tile_height::<L>() + 1 && store.is_padded(self.root) {
            let root = store.middle(store.children(self.root), self.height);
            self = Self { root, height: self.height - 1 };
        }
        self
    }

    /// The number of occupied tiles, each counted wherever it appears, or `None` if there are
    /// `limit` or more.
    pub fn tile_count<L: Leaf>(self, store: &SquareStore<L>, limit: u128) -> Option<u128> {
        self.count_tiles(store, limit, &mut HashMap::new())
    }

    /// Counts the tiles of a square, which need not be the root. `known` holds the counts of the
    /// squares already seen.
    fn count_tiles<L: Leaf>(
        self,
        store: &SquareStore<L>,
        limit: u128,
        known: &mut HashMap<SquareId, u128>,
    ) -> Option<u128> {
        if self.root == SquareId::EMPTY || self.height == tile_height::<L>() {
            return Some((self.root != SquareId::EMPTY).into());
        }
        if let Some(&total) = known.get(&self.root) {
            return Some(total);
        }
        let mut total = 0;
        for root in store.children(self.root) {
            total += Self { root, height: self.height - 1 }.count_tiles(store, limit, known)?;
        }
        if total >= limit {
            return None;
        }
        known.insert(self.root, total);
        Some(total)
    }
}

/// Converts trees in both directions. Only the latest export is remembered, because a map of every
/// node ever made would keep them all in memory.
#[derive(Default)]
pub(super) struct Converter<const N: usize> {
    /// The latest export, in both forms.
    latest: Option<([Cells; N], StoredTree)>,
    /// The nodes that the latest export made or reused, one for each plane.
    nodes: HashMap<SquareId, [Node; N]>,
}

impl<const N: usize> Converter<N> {
    /// The approximate memory of an export of this many stored squares, including the map of them.
    pub fn bytes_for<L: Leaf>(leaves: usize, branches: usize) -> usize {
        const BYTES_PER_TILE: usize = 200;
        const BYTES_PER_BRANCH: usize = 152;
        if tile_height::<L>() == 0 {
            N * (leaves * BYTES_PER_TILE + branches * BYTES_PER_BRANCH)
        } else {
            // Most branches are smaller than a tile, and are not exported on their own.
            branches * BYTES_PER_BRANCH
        }
    }

    /// Converts a stored tree to the bit planes of a world.
    pub fn export<L: TileConversion<N>>(
        &mut self,
        store: &SquareStore<L>,
        tree: StoredTree,
    ) -> [Cells; N] {
        if let Some((planes, latest)) = &self.latest
            && *latest == tree
        {
            return planes.clone();
        }
        let earlier = std::mem::take(&mut self.nodes);
        let height = tree.height - tile_height::<L>();
        let planes =
            self.export_node(store, tree.root, height, &earlier).map(|root| Cells { root, height });
        self.latest = Some((planes.clone(), tree));
        planes
    }

    /// Converts one square of 2^`height` tiles a side, reusing the nodes of the `earlier` export.
    fn export_node<L: TileConversion<N>>(
        &mut self,
        store: &SquareStore<L>,
        id: SquareId,
        height: u32,
        earlier: &HashMap<SquareId, [Node; N]>,
    ) -> [Node; N] {
        if id == SquareId::EMPTY {
            return [const { Node::Empty }; N];
        }
        if let Some(nodes) = self.nodes.get(&id) {
            return nodes.clone();
        }
        let nodes = match earlier.get(&id) {
            Some(nodes) => nodes.clone(),
            None if height == 0 => L::export_tile(store, id).map(Node::leaf),
            None => {
                let mut children = store
                    .children(id)
                    .map(|child| self.export_node(store, child, height - 1, earlier));
                array::from_fn(|plane| {
                    Node::branch(children.each_mut().map(|child| std::mem::take(&mut child[plane])))
                })
            }
        };
        self.nodes.insert(id, nodes.clone());
        nodes
    }

    /// Adds the bit planes of a world to the store. Fails if the store would grow past `memory`
    /// bytes.
    pub fn import<L: TileConversion<N>>(
        &self,
        store: &mut SquareStore<L>,
        planes: &[Cells],
        memory: usize,
    ) -> Result<StoredTree, StepError> {
        let empty_tree = StoredTree { root: SquareId::EMPTY, height: tile_height::<L>() + 1 };
        let empty = (array::from_fn(|_| Cells::default()), empty_tree);
        let (mut old_planes, old_tree) = self.latest.clone().unwrap_or(empty);
        let mut planes: [Cells; N] =
            array::from_fn(|plane| planes.get(plane).cloned().unwrap_or_default());
        let height = planes.iter().chain(&old_planes).fold(1, |most, plane| most.max(plane.height));
        for plane in planes.iter_mut().chain(&mut old_planes) {
            plane.grow_to(height);
        }
        let stored_height = height + tile_height::<L>();
        let old_root = old_tree.grown_to(stored_height, store).root;
        let [roots, old_roots] =
            [&planes, &old_planes].map(|planes| planes.each_ref().map(|plane| &plane.root));
        let mut importer = Importer { store, memory, known: HashMap::new() };
        let root = importer.import_node(roots, height, (old_roots, old_root))?;
        Ok(StoredTree { root, height: stored_height }.trimmed(store))
    }
}

/// The state of one import.
struct Importer<'a, L, const N: usize> {
    store: &'a mut SquareStore<L>,
    memory: usize,
    /// The branches imported so far, so that a shared node is imported once.
    known: HashMap<[NodeId; N], SquareId>,
}

impl<L: TileConversion<N>, const N: usize> Importer<'_, L, N> {
    /// Imports one node of each plane, of 2^`height` tiles a side. The latest export is walked
    /// alongside, and the recursion stops wherever the two share their nodes. `old_nodes` are the
    /// export's nodes at the same position, and `old_id` is the square that they were made from.
    fn import_node(
        &mut self,
        nodes: [&Node; N],
        height: u32,
        (old_nodes, old_id): ([&Node; N], SquareId),
    ) -> Result<SquareId, StepError> {
        let key = nodes.map(Node::id);
        if nodes.iter().all(|node| node.is_empty()) {
            return Ok(SquareId::EMPTY);
        } else if key == old_nodes.map(Node::id) {
            return Ok(old_id);
        } else if height == 0 {
            return Ok(L::import_tile(self.store, nodes.map(Node::tile)));
        } else if self.store.bytes() > self.memory {
            return Err(StepError::OutOfMemory);
        } else if let Some(&id) = self.known.get(&key) {
            return Ok(id);
        }
        let old_ids = self.store.children(old_id);
        let [nw, ne, sw, se] = array::from_fn(|quadrant| {
            let [children, old_children] =
                [nodes, old_nodes].map(|nodes| nodes.map(|node| &node.children()[quadrant]));
            self.import_node(children, height - 1, (old_children, old_ids[quadrant]))
        });
        let id = self.store.join([nw?, ne?, sw?, se?]);
        self.known.insert(key, id);
        Ok(id)
    }
}
