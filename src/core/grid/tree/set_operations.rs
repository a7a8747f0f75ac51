//! Set operations on cells. Their cost depends on the number of distinct nodes that they visit.

use std::array;

use hashbrown::HashMap;

use super::cells::{Cells, height_for};
use super::node::{Node, NodeId, QUADRANTS};
use super::tile::{Tile, TilePos};
use crate::grid::geometry::Rect;

/// A function that combines two rows bit by bit. Two dead cells must give a dead one.
type RowOperation = fn(u32, u32) -> u32;

impl Cells {
    /// The set of all cells in `rect`.
    pub fn solid(rect: Rect) -> Self {
        let first = TilePos::locate(rect.top_left()).0;
        let last = TilePos::locate(rect.bottom_right()).0;
        let mut cells = Self { root: Node::Empty, height: height_for(first).max(height_for(last)) };
        let mut filler = RectFiller { rect, first, last, known: HashMap::new() };
        cells.root = filler.node(cells.corner(), cells.height);
        cells
    }

    /// The cells that are in either set.
    pub fn union(&self, other: &Self) -> Self {
        self.combine(other, |a, b| a | b)
    }

    /// The cells that are in exactly one of the two sets.
    pub fn xor(&self, other: &Self) -> Self {
        self.combine(other, |a, b| a ^ b)
    }

    /// The cells that are in both sets.
    pub fn intersection(&self, other: &Self) -> Self {
        self.combine(other, |a, b| a & b)
    }

    /// The cells of this set that are not in the other.
    pub fn difference(&self, other: &Self) -> Self {
        self.combine(other, |a, b| a & !b)
    }

    /// The cells of this set that are inside `rect`.
    pub fn inside(&self, rect: Rect) -> Self {
        self.intersection(&Self::solid(rect))
    }

    /// The cells of this set that are outside `rect`.
    pub fn outside(&self, rect: Rect) -> Self {
        self.difference(&Self::solid(rect))
    }

    fn combine(&self, other: &Self, operation: RowOperation) -> Self {
        let mut left = self.clone();
        let mut right = other.clone();
        left.grow_to(right.height);
        right.grow_to(left.height);
        let mut combiner = Combiner { operation, known: HashMap::new() };
        let root = combiner.node(&left.root, &right.root, left.height);
        Self { root, height: left.height }.trimmed()
    }
}

impl PartialEq for Cells {
    fn eq(&self, other: &Self) -> bool {
        self.population() == other.population() && self.xor(other).population() == 0
    }
}

impl Eq for Cells {}

/// Applies an operation to two trees of equal height, and remembers the result for each pair of
/// nodes.
struct Combiner {
    operation: RowOperation,
    known: HashMap<(NodeId, NodeId), Node>,
}

impl Combiner {
    /// The result of the operation on two nodes of this height.
    fn node(&mut self, left: &Node, right: &Node, height: u32) -> Node {
        if let Some(node) = self.shortcut(left, right, height) {
            return node;
        }
        if height == 0 {
            return Node::leaf(left.tile().zip(right.tile(), self.operation));
        }
        let key = (left.id(), right.id());
        if let Some(node) = self.known.get(&key) {
            return node.clone();
        }
        let left_children = left.children();
        let right_children = right.children();
        let node = Node::branch(array::from_fn(|quadrant| {
            self.node(&left_children[quadrant], &right_children[quadrant], height - 1)
        }));
        self.known.insert(key, node.clone());
        node
    }

    /// Returns the result without recursion, where it is simply one of the operands or empty.
    fn shortcut(&self, left: &Node, right: &Node, height: u32) -> Option<Node> {
        // The operation is tried on a single pair of cells, with 1 for alive and 0 for dead.
        let lives = |left_cell, right_cell| (self.operation)(left_cell, right_cell) & 1 == 1;
        let area = 1_u128.checked_shl(2 * (height + Tile::LEVEL));
        let is_right_solid = Some(right.population()) == area;
        let (operand, kept) = if left.is_empty() {
            (right, lives(0, 1))
        } else if right.is_empty() {
            (left, lives(1, 0))
        } else if left.id() == right.id() || (is_right_solid && !lives(0, 1)) {
            // Every live cell on the left meets a live cell, and no dead one comes to life.
            (left, lives(1, 1))
        } else {
            return None;
        };
        Some(if kept { operand.clone() } else { Node::Empty })
    }
}

/// Builds the tree of a filled rectangle from a few shared nodes at each height.
struct RectFiller {
    rect: Rect,
    /// The tile that holds the rectangle's top left cell.
    first: TilePos,
    /// The tile that holds the rectangle's bottom right cell.
    last: TilePos,
    /// The nodes built so far. Nodes of one height are equal if the same sides of the rectangle
    /// cross them.
    known: HashMap<(u32, [bool; 4]), Node>,
}

impl RectFiller {
    /// The node of this height whose top left tile is `start`.
    fn node(&mut self, start: TilePos, height: u32) -> Node {
        let first = self.first;
        let last = self.last;
        let end = TilePos { x: start.x + (1 << height), y: start.y + (1 << height) };
        if end.x <= first.x || end.y <= first.y || start.x > last.x || start.y > last.y {
            return Node::Empty;
        }
        // Whether the rectangle's left, top, right and bottom sides cross this node.
        let crossing_sides =
            [start.x <= first.x, start.y <= first.y, end.x > last.x, end.y > last.y];
        let key = (height, crossing_sides);
        if let Some(node) = self.known.get(&key) {
            return node.clone();
        }
        let node = match height {
            0 => Node::leaf(Tile::covering(start, self.rect)),
            _ => Node::branch(
                child_corners(start, height).map(|corner| self.node(corner, height - 1)),
            ),
        };
        self.known.insert(key, node.clone());
        node
    }
}

/// The top left tile of each child of the node that starts at `corner`.
fn child_corners(corner: TilePos, height: u32) -> [TilePos; 4] {
    let offset = |half: usize| (half as i64) << (height - 1);
    QUADRANTS.map(|(col, row)| TilePos { x: corner.x + offset(col), y: corner.y + offset(row) })
}
