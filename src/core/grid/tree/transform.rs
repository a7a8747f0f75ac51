//! Flips and quarter turns. Their cost depends on the number of distinct nodes.

use std::array;

use hashbrown::HashMap;

use super::cells::Cells;
use super::node::{Node, NodeId, QUADRANTS};
use super::tile::{TILE_ORIGIN, Tile};
use crate::grid::geometry::{Point, Rect};

/// A flip or a quarter turn, as seen on a screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Transform {
    /// Left and right change places.
    FlipX,
    /// Top and bottom change places.
    FlipY,
    /// The top goes to the right.
    Clockwise,
    /// The top goes to the left.
    Anticlockwise,
}

impl Transform {
    /// Where `frame` lies after this flip or turn. The centre stays in place, so four quarter turns
    /// bring the frame back.
    pub fn apply_to_rect(self, frame: Rect) -> Rect {
        let Point { x, y } = frame.centre();
        match self {
            Self::FlipX | Self::FlipY => frame,
            Self::Clockwise | Self::Anticlockwise => {
                Rect::centred(frame.height(), frame.width()).offset(x, y)
            }
        }
    }

    /// The column and row whose content moves to `col`, `row`, in a square of this side.
    fn source(self, (col, row): (usize, usize), side: usize) -> (usize, usize) {
        let opposite = |line| side - 1 - line;
        match self {
            Self::FlipX => (opposite(col), row),
            Self::FlipY => (col, opposite(row)),
            Self::Clockwise => (row, opposite(col)),
            Self::Anticlockwise => (opposite(row), col),
        }
    }

    fn apply_to_tile(self, tile: &Tile) -> Tile {
        let bit = |to| {
            let (col, row) = self.source(to, Tile::SIDE);
            tile.0[row] >> col & 1
        };
        Tile(array::from_fn(|row| (0..Tile::SIDE).map(|col| bit((col, row)) << col).sum()))
    }

    /// Flips or turns a node about its own centre. `known` holds the nodes already done.
    fn apply_to_node(self, node: &Node, known: &mut HashMap<NodeId, Node>) -> Node {
        if let Some(transformed) = known.get(&node.id()) {
            return transformed.clone();
        }
        let transformed = match node {
            Node::Empty => Node::Empty,
            Node::Leaf { tile, .. } => Node::leaf(self.apply_to_tile(tile)),
            Node::Branch(_) => Node::branch(QUADRANTS.map(|to| {
                let (col, row) = self.source(to, 2);
                self.apply_to_node(&node.children()[2 * row + col], known)
            })),
        };
        known.insert(node.id(), transformed.clone());
        transformed
    }

    /// The top left corner of `frame` after the whole tree is flipped or turned about its centre.
    fn corner_in_tree(self, frame: Rect) -> (i128, i128) {
        let [left, right] = [frame.left, frame.right].map(|x| i128::from(x - TILE_ORIGIN.x));
        let [top, bottom] =
            [frame.top, frame.bottom].map(|y| i128::from(y) - i128::from(TILE_ORIGIN.y));
        // The centre of the tree lies between lines -1 and 0, so the mirror image of line `n` is
        // `-1 - n`, which is `!n`.
        let (x, y) = match self {
            Self::FlipX => (!right, top),
            Self::FlipY => (left, !bottom),
            Self::Clockwise => (!bottom, left),
            Self::Anticlockwise => (top, !right),
        };
        (x + i128::from(TILE_ORIGIN.x), y + i128::from(TILE_ORIGIN.y))
    }
}

impl Cells {
    /// Returns these cells flipped or rotated so that `frame` comes to lie where
    /// [`Transform::apply_to_rect`] puts it.
    pub fn transformed(&self, transform: Transform, frame: Rect) -> Self {
        let transformed = Self {
            root: transform.apply_to_node(&self.root, &mut HashMap::new()),
            height: self.height,
        };
        let (x, y) = transform.corner_in_tree(frame);
        let goal = transform.apply_to_rect(frame);
        transformed.shifted(i128::from(goal.left) - x, i128::from(goal.top) - y)
    }
}
