//! Measures the memory that a set of cells holds.

use std::iter;

use hashbrown::HashSet;

use super::cells::Cells;
use super::node::{Node, NodeId};

impl Cells {
    /// The bytes of the nodes that `other` does not share at the same position.
    pub fn bytes_beyond(&self, other: &Self) -> usize {
        let mut own = self.clone();
        let mut other = other.clone();
        own.grow_to(other.height);
        other.grow_to(own.height);
        bytes_beyond(&own.root, &other.root, &mut HashSet::new())
    }
}

fn bytes_beyond(node: &Node, other: &Node, counted: &mut HashSet<NodeId>) -> usize {
    if node.is_empty() || node.id() == other.id() {
        return 0;
    }
    // A node with one owner cannot be met twice, so a soup adds nothing to the set.
    if node.is_shared() && !counted.insert(node.id()) {
        return 0;
    }
    let children = iter::zip(node.children(), other.children());
    node.bytes() + children.map(|(node, other)| bytes_beyond(node, other, counted)).sum::<usize>()
}
