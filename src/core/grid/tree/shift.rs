//! Moves cells by any distance. The cost depends on the number of distinct nodes.

use hashbrown::HashMap;

use super::cells::Cells;
use super::node::{Node, NodeId, QUADRANTS};
use super::tile::Tile;

impl Cells {
    /// Returns these cells moved right by `dx` and down by `dy`.
    pub fn shifted(&self, dx: impl Into<i128>, dy: impl Into<i128>) -> Self {
        let dx = dx.into();
        let dy = dy.into();
        // The root must cover the cells both where they are and where they will be.
        let distance = dx.unsigned_abs().max(dy.unsigned_abs()) >> Tile::LEVEL;
        let mut source = self.clone();
        source.grow_to(self.height.max(u128::BITS + 1 - distance.leading_zeros()) + 1);

        // The new root is cut out of a 2×2 block that holds the old root and empty space.
        let mut block = [&Node::Empty; 4];
        block[usize::from(dy > 0) * 2 + usize::from(dx > 0)] = &source.root;
        let mut shifter = Shifter { x: -dx, y: -dy, known: HashMap::new() };
        Self { root: shifter.node(block, source.height), height: source.height }.trimmed()
    }
}

/// Cuts a node out of a 2×2 block of nodes, starting at `x`, `y` modulo the side of a node.
struct Shifter {
    x: i128,
    y: i128,
    known: HashMap<[NodeId; 4], Node>,
}

impl Shifter {
    /// The node cut out of `block`, whose members have this height.
    fn node(&mut self, block: [&Node; 4], height: u32) -> Node {
        let side = 1 << (height + Tile::LEVEL);
        let x = self.x & (side - 1);
        let y = self.y & (side - 1);
        if (x, y) == (0, 0) || block.iter().all(|node| node.is_empty()) {
            return block[0].clone();
        }
        let key = block.map(Node::id);
        if let Some(node) = self.known.get(&key) {
            return node.clone();
        }
        let node = if height == 0 {
            Node::leaf(Tile::window(block.map(Node::tile), x as usize, y as usize))
        } else {
            let left = usize::from(x >= side / 2);
            let top = usize::from(y >= side / 2);
            Node::branch(QUADRANTS.map(|(col, row)| {
                let part = QUADRANTS.map(|(i, j)| child_at(block, left + col + i, top + row + j));
                self.node(part, height - 1)
            }))
        };
        self.known.insert(key, node.clone());
        node
    }
}

/// The node at a column and row of the 4×4 children of a 2×2 block.
fn child_at(block: [&Node; 4], col: usize, row: usize) -> &Node {
    &block[row / 2 * 2 + col / 2].children()[row % 2 * 2 + col % 2]
}
