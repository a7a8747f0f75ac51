//! Copies trees between a world and the store, at the cost of what changed since the last copy.

use std::array;

use hashbrown::HashMap;

use super::store::{SquareId, SquareStore};
use crate::engine::stepper::StepError;
use crate::grid::{Cells, Node, NodeId};

/// A square around the origin, of 2^height tiles a side. The height is at least 1.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct StoredTree {
    pub root: SquareId,
    pub height: u32,
}

impl StoredTree {
    pub fn grown_to(mut self, height: u32, store: &mut SquareStore) -> Self {
        while self.height < height {
            self = Self { root: store.padded(self.root), height: self.height + 1 };
        }
        self
    }

    pub fn trimmed(mut self, store: &mut SquareStore) -> Self {
        while self.height > 1 && store.is_padded(self.root) {
            let root = store.middle(store.children(self.root), self.height);
            self = Self { root, height: self.height - 1 };
        }
        self
    }

    /// The occupied tiles, each counted wherever it stands, if they are fewer than `most`.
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
            known.get(&node).copied().or_else(|| {
                let children = store.children(node).into_iter();
                let total =
                    children.map(|child| count(child, store, limit, known)).sum::<Option<_>>()?;
                (total < limit).then(|| *known.entry(node).or_insert(total))
            })
        }
        count(self.root, store, limit, &mut HashMap::new())
    }
}

/// Remembers only the latest copy: a map of every node ever made would keep them all alive.
#[derive(Default)]
pub(super) struct Converter {
    latest: Option<(Cells, StoredTree)>,
    nodes: HashMap<SquareId, Node>,
}

impl Converter {
    /// About what a copy of this many nodes takes, with its map.
    pub fn bytes_for(leaves: usize, branches: usize) -> usize {
        leaves * 200 + branches * 152
    }

    pub fn export(&mut self, store: &SquareStore, tree: StoredTree) -> Cells {
        if let Some((cells, _)) = self.latest.as_ref().filter(|(_, latest)| *latest == tree) {
            return cells.clone();
        }
        let earlier = std::mem::take(&mut self.nodes);
        let cells =
            Cells { root: self.export_node(store, tree.root, &earlier), height: tree.height };
        self.latest = Some((cells.clone(), tree));
        cells
    }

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

    /// Fails if the store would pass `memory`.
    pub fn import(
        &self,
        store: &mut SquareStore,
        cells: &Cells,
        memory: usize,
    ) -> Result<StoredTree, StepError> {
        let empty = (Cells::default(), StoredTree { root: SquareId::EMPTY, height: 1 });
        let (mut cells, (mut old_cells, old_tree)) =
            (cells.clone(), self.latest.clone().unwrap_or(empty));
        cells.grow_to(old_cells.height);
        old_cells.grow_to(cells.height);
        let old = (&old_cells.root, old_tree.grown_to(cells.height, store).root);
        let root =
            Importer { store, memory, known: HashMap::new() }.import_node(&cells.root, old)?;
        Ok(StoredTree { root, height: cells.height }.trimmed(store))
    }
}

struct Importer<'a> {
    store: &'a mut SquareStore,
    memory: usize,
    known: HashMap<NodeId, SquareId>,
}

impl Importer<'_> {
    /// Walks beside the latest copy, and stops wherever the two share a node.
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
