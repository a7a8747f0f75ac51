//! Converts between a world's quadtree and HashLife's store. A conversion costs only as much as has
//! changed since the latest export.

use std::array;

use hashbrown::HashMap;

use super::store::{SquareId, SquareStore};
use crate::engine::stepper::StepError;
use crate::grid::{Cells, Node, NodeId};

/// A stored square that is centred on the origin, with 2^height tiles a side. The height is at
/// least 1.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct StoredTree {
    pub root: SquareId,
    pub height: u32,
}

impl StoredTree {
    /// Surrounds the root with empty space until it has at least this height.
    pub fn grown_to(mut self, height: u32, store: &mut SquareStore) -> Self {
        while self.height < height {
            self = Self { root: store.padded(self.root), height: self.height + 1 };
        }
        self
    }

    /// Drops the empty space around the root.
    pub fn trimmed(mut self, store: &mut SquareStore) -> Self {
        while self.height > 1 && store.is_padded(self.root) {
            let root = store.middle(store.children(self.root), self.height);
            self = Self { root, height: self.height - 1 };
        }
        self
    }

    /// The number of occupied tiles, each counted wherever it appears, or `None` if there are
    /// `limit` or more.
    pub fn tile_count(self, store: &SquareStore, limit: u128) -> Option<u128> {
        fn count(
            node: SquareId,
            store: &SquareStore,
            limit: u128,
            known: &mut HashMap<SquareId, u128>,
        ) -> Option<u128> {
            if node == SquareId::EMPTY || node.is_leaf() {
                return Some(node.is_leaf().into());
            }
            if let Some(&total) = known.get(&node) {
                return Some(total);
            }
            let mut total = 0;
            for child in store.children(node) {
                total += count(child, store, limit, known)?;
            }
            if total >= limit {
                return None;
            }
            known.insert(node, total);
            Some(total)
        }
        count(self.root, store, limit, &mut HashMap::new())
    }
}

/// Converts trees in both directions. Only the latest export is remembered, because a map of every
/// node ever made would keep them all in memory.
#[derive(Default)]
pub(super) struct Converter {
    /// The latest export, in both forms.
    latest: Option<(Cells, StoredTree)>,
    /// The nodes that the latest export made or reused.
    nodes: HashMap<SquareId, Node>,
}

impl Converter {
    /// The approximate memory of an export with this many nodes, including the map of them.
    pub fn bytes_for(leaves: usize, branches: usize) -> usize {
        const BYTES_PER_LEAF: usize = 200;
        const BYTES_PER_BRANCH: usize = 152;
        leaves * BYTES_PER_LEAF + branches * BYTES_PER_BRANCH
    }

    /// Converts a stored tree to a world's cells.
    pub fn export(&mut self, store: &SquareStore, tree: StoredTree) -> Cells {
        if let Some((cells, latest)) = &self.latest
            && *latest == tree
        {
            return cells.clone();
        }
        let earlier = std::mem::take(&mut self.nodes);
        let cells =
            Cells { root: self.export_node(store, tree.root, &earlier), height: tree.height };
        self.latest = Some((cells.clone(), tree));
        cells
    }

    /// Converts one square, reusing the nodes of the `earlier` export.
    fn export_node(
        &mut self,
        store: &SquareStore,
        id: SquareId,
        earlier: &HashMap<SquareId, Node>,
    ) -> Node {
        if id == SquareId::EMPTY {
            return Node::Empty;
        }
        if let Some(node) = self.nodes.get(&id) {
            return node.clone();
        }
        let node = match earlier.get(&id) {
            Some(node) => node.clone(),
            None if id.is_leaf() => Node::leaf(*store.tile(id)),
            None => Node::branch(
                store.children(id).map(|child| self.export_node(store, child, earlier)),
            ),
        };
        self.nodes.insert(id, node.clone());
        node
    }

    /// Adds a world's cells to the store. Fails if the store would grow past `memory` bytes.
    pub fn import(
        &self,
        store: &mut SquareStore,
        cells: &Cells,
        memory: usize,
    ) -> Result<StoredTree, StepError> {
        let empty = (Cells::default(), StoredTree { root: SquareId::EMPTY, height: 1 });
        let (mut old_cells, old_tree) = self.latest.clone().unwrap_or(empty);
        let mut cells = cells.clone();
        cells.grow_to(old_cells.height);
        old_cells.grow_to(cells.height);
        let old = (&old_cells.root, old_tree.grown_to(cells.height, store).root);
        let root =
            Importer { store, memory, known: HashMap::new() }.import_node(&cells.root, old)?;
        Ok(StoredTree { root, height: cells.height }.trimmed(store))
    }
}

/// The state of one import.
struct Importer<'a> {
    store: &'a mut SquareStore,
    memory: usize,
    /// The branches imported so far, so that a shared node is imported once.
    known: HashMap<NodeId, SquareId>,
}

impl Importer<'_> {
    /// Imports `node`. The latest export is walked alongside it, and the recursion stops wherever
    /// the two share a node. `old_node` is the export's node at the same position, and `old_id` is
    /// the square that it was made from.
    fn import_node(
        &mut self,
        node: &Node,
        (old_node, old_id): (&Node, SquareId),
    ) -> Result<SquareId, StepError> {
        match node {
            Node::Empty => return Ok(SquareId::EMPTY),
            _ if node.id() == old_node.id() => return Ok(old_id),
            Node::Leaf { tile, .. } => return Ok(self.store.leaf(tile)),
            Node::Branch(_) if self.store.bytes() > self.memory => {
                return Err(StepError::OutOfMemory);
            }
            Node::Branch(_) => {}
        }
        if let Some(&id) = self.known.get(&node.id()) {
            return Ok(id);
        }
        let old_ids = self.store.children(old_id);
        let [nw, ne, sw, se] = array::from_fn(|quadrant| {
            self.import_node(
                &node.children()[quadrant],
                (&old_node.children()[quadrant], old_ids[quadrant]),
            )
        });
        let id = self.store.join([nw?, ne?, sw?, se?]);
        self.known.insert(node.id(), id);
        Ok(id)
    }
}
