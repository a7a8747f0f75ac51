//! Copies trees between a world and the store, at the cost of what changed since the last copy.

use std::array;

use hashbrown::HashMap;

use super::store::{Id, Store};
use crate::engine::stepper::Stop;
use crate::grid::{Cells, Node, NodeId};

/// A square around the origin, of 2^height tiles a side. The height is at least 1.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Tree {
    pub root: Id,
    pub height: u32,
}

impl Tree {
    pub fn grown_to(mut self, height: u32, store: &mut Store) -> Self {
        while self.height < height {
            self = Self { root: store.framed(self.root), height: self.height + 1 };
        }
        self
    }

    pub fn trimmed(mut self, store: &mut Store) -> Self {
        while self.height > 1 && store.is_framed(self.root) {
            let root = store.middle(store.children(self.root), self.height);
            self = Self { root, height: self.height - 1 };
        }
        self
    }

    /// The occupied tiles, each counted wherever it stands, if they are fewer than `most`.
    pub fn tile_count(self, store: &Store, most: u128) -> Option<u128> {
        fn count(
            node: Id,
            store: &Store,
            most: u128,
            known: &mut HashMap<Id, u128>,
        ) -> Option<u128> {
            if node == Id::EMPTY || node.is_leaf() {
                return Some(node.is_leaf().into());
            }
            known.get(&node).copied().or_else(|| {
                let children = store.children(node).into_iter();
                let total =
                    children.map(|child| count(child, store, most, known)).sum::<Option<_>>()?;
                (total < most).then(|| *known.entry(node).or_insert(total))
            })
        }
        count(self.root, store, most, &mut HashMap::new())
    }
}

/// Remembers only the latest copy: a map of every node ever made would keep them all alive.
#[derive(Default)]
pub(super) struct Mirror {
    latest: Option<(Cells, Tree)>,
    nodes: HashMap<Id, Node>,
}

impl Mirror {
    /// About what a copy of this many nodes takes, with its map.
    pub fn bytes_for(leaves: usize, branches: usize) -> usize {
        leaves * 200 + branches * 152
    }

    pub fn export(&mut self, store: &Store, tree: Tree) -> Cells {
        if let Some((cells, _)) = self.latest.as_ref().filter(|(_, latest)| *latest == tree) {
            return cells.clone();
        }
        let earlier = std::mem::take(&mut self.nodes);
        let cells = Cells { root: self.node(store, tree.root, &earlier), height: tree.height };
        self.latest = Some((cells.clone(), tree));
        cells
    }

    fn node(&mut self, store: &Store, id: Id, earlier: &HashMap<Id, Node>) -> Node {
        if id == Id::EMPTY {
            return Node::Empty;
        }
        if let Some(node) = self.nodes.get(&id) {
            return node.clone();
        }
        let node = match earlier.get(&id) {
            Some(node) => node.clone(),
            None if id.is_leaf() => Node::leaf(*store.tile(id)),
            None => Node::branch(store.children(id).map(|child| self.node(store, child, earlier))),
        };
        self.nodes.insert(id, node.clone());
        node
    }

    /// Fails if the store would pass `memory`.
    pub fn import(&self, store: &mut Store, cells: &Cells, memory: usize) -> Result<Tree, Stop> {
        let empty = (Cells::default(), Tree { root: Id::EMPTY, height: 1 });
        let (mut cells, (mut old_cells, old_tree)) =
            (cells.clone(), self.latest.clone().unwrap_or(empty));
        cells.grow_to(old_cells.height);
        old_cells.grow_to(cells.height);
        let old = (&old_cells.root, old_tree.grown_to(cells.height, store).root);
        let root = Import { store, memory, known: HashMap::new() }.id(&cells.root, old)?;
        Ok(Tree { root, height: cells.height }.trimmed(store))
    }
}

struct Import<'a> {
    store: &'a mut Store,
    memory: usize,
    known: HashMap<NodeId, Id>,
}

impl Import<'_> {
    /// Walks beside the latest copy, and stops wherever the two share a node.
    fn id(&mut self, node: &Node, (old_node, old_id): (&Node, Id)) -> Result<Id, Stop> {
        match node {
            Node::Empty => return Ok(Id::EMPTY),
            _ if node.id() == old_node.id() => return Ok(old_id),
            Node::Leaf { tile, .. } => return Ok(self.store.leaf(tile)),
            Node::Branch(_) if self.store.bytes() > self.memory => return Err(Stop::Memory),
            Node::Branch(_) => {}
        }
        if let Some(&id) = self.known.get(&node.id()) {
            return Ok(id);
        }
        let old_ids = self.store.children(old_id);
        let [nw, ne, sw, se] =
            array::from_fn(|q| self.id(&node.children()[q], (&old_node.children()[q], old_ids[q])));
        let id = self.store.join([nw?, ne?, sw?, se?]);
        self.known.insert(node.id(), id);
        Ok(id)
    }
}
