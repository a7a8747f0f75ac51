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
        let distance_in_tiles = dx.unsigned_abs().max(dy.unsigned_abs()) >> Tile::LEVEL;
        let mut source = self.clone();
        let height_for_distance = u128::BITS + 1 - distance_in_tiles.leading_zeros();
        source.grow_to(self.height.max(height_for_distance) + 1);

        // The new root is cut out of a quad that holds the old root and empty space. For a move
        // to the right or down, the cut starts in the empty space before the old root.
        let mut quad = [&Node::Empty; 4];
        quad[usize::from(dy > 0) * 2 + usize::from(dx > 0)] = &source.root;
        let mut shifter = Shifter { x: -dx, y: -dy, known: HashMap::new() };
        Self { root: shifter.node(quad, source.height), height: source.height }.trimmed()
    }
}

/// Cuts a node out of a quad of nodes, starting at `x`, `y` modulo the side of a node.
struct Shifter {
    x: i128,
    y: i128,
    known: HashMap<[NodeId; 4], Node>,
}

impl Shifter {
    /// The node cut out of `quad`, whose members have this height.
    fn node(&mut self, quad: [&Node; 4], height: u32) -> Node {
        let side = 1 << (height + Tile::LEVEL);
        // The side is a power of two, so the mask gives a remainder that is never negative.
        let x = self.x & (side - 1);
        let y = self.y & (side - 1);
        // An aligned cut is the first node itself, and any cut of empty space is empty.
        if (x, y) == (0, 0) || quad.iter().all(|node| node.is_empty()) {
            return quad[0].clone();
        }
        let key = quad.map(Node::id);
        if let Some(node) = self.known.get(&key) {
            return node.clone();
        }
        let node = if height == 0 {
            Node::leaf(Tile::window(quad.map(Node::tile), x as usize, y as usize))
        } else {
            // The cut starts in this column and row of the 4×4 children. Each of its own children
            // is cut out of a quad of those.
            let left = usize::from(x >= side / 2);
            let top = usize::from(y >= side / 2);
            Node::branch(QUADRANTS.map(|(col, row)| {
                let part = QUADRANTS.map(|(part_col, part_row)| {
                    child_at(quad, left + col + part_col, top + row + part_row)
                });
                self.node(part, height - 1)
            }))
        };
        self.known.insert(key, node.clone());
        node
    }
}

/// The node at a column and row of the 4×4 children of a quad.
fn child_at(quad: [&Node; 4], col: usize, row: usize) -> &Node {
    &quad[row / 2 * 2 + col / 2].children()[row % 2 * 2 + col % 2]
}
