//! Takes the quadtree apart into the numbered squares of a macrocell file.

use std::array;

use hashbrown::HashMap;

use super::cells::Cells;
use super::node::{Node, NodeId, QUADRANTS};
use super::tile::Tile;

/// One line of a macrocell file: a square of 2^level cells a side.
///
/// Squares are numbered from 1 in the order in which they are visited, and 0 means an empty square.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum MacrocellNode {
    /// A square of 8×8 cells: a byte for each row, with the leftmost cell in bit 0.
    Leaf([u8; 8]),
    /// A larger square: its level, and the numbers of its quadrants.
    Branch(u32, [u32; 4]),
}

/// The level of a [`MacrocellNode::Leaf`].
const LEAF_LEVEL: u32 = 3;

/// The most squares whose numbers are remembered.
///
/// Remembering more would take several times the memory of the world, and a world with so many
/// distinct squares repeats few of them. A forgotten square is merely visited again.
const MAX_REMEMBERED: usize = 400_000;

impl Cells {
    /// Visits each distinct square that holds a live cell, after its quadrants. The root comes
    /// last.
    pub fn try_for_each_macrocell_node<E>(
        &self,
        visit: impl FnMut(MacrocellNode) -> Result<(), E>,
    ) -> Result<(), E> {
        let Self { root, height } = self.clone().trimmed();
        let mut numbering = MacrocellNumbering {
            visit,
            count: 0,
            by_content: HashMap::new(),
            by_node: HashMap::new(),
        };
        numbering.node(&root, height + Tile::LEVEL).map(drop)
    }
}

/// Gives each distinct square a number, and passes each new square to `visit`.
struct MacrocellNumbering<F> {
    visit: F,
    /// The highest number given so far.
    count: u32,
    /// The numbers of the squares visited, up to [`MAX_REMEMBERED`] of them.
    by_content: HashMap<MacrocellNode, u32>,
    /// The numbers of the quadtree's nodes, so that a shared node is taken apart once.
    by_node: HashMap<NodeId, u32>,
}

impl<E, F: FnMut(MacrocellNode) -> Result<(), E>> MacrocellNumbering<F> {
    /// The number of a node of the quadtree.
    fn node(&mut self, node: &Node, level: u32) -> Result<u32, E> {
        let number = match (node, self.by_node.get(&node.id())) {
            (Node::Empty, _) => return Ok(0),
            (_, Some(&number)) => return Ok(number),
            (Node::Leaf { tile, .. }, _) => self.square(tile, level, (0, 0))?,
            (Node::Branch(_), None) => self
                .branch(level, |this, quadrant| this.node(&node.children()[quadrant], level - 1))?,
        };
        self.by_node.insert(node.id(), number);
        Ok(number)
    }

    /// The number of the square within `tile` that starts at this column and row.
    fn square(&mut self, tile: &Tile, level: u32, (col, row): (usize, usize)) -> Result<u32, E> {
        if level == LEAF_LEVEL {
            return self
                .number(MacrocellNode::Leaf(array::from_fn(|y| (tile.0[row + y] >> col) as u8)));
        }
        let corners = QUADRANTS.map(|(x, y)| (col + (x << (level - 1)), row + (y << (level - 1))));
        self.branch(level, |this, quadrant| this.square(tile, level - 1, corners[quadrant]))
    }

    /// The number of a square whose quadrants are numbered by `number_of`.
    fn branch(
        &mut self,
        level: u32,
        number_of: impl Fn(&mut Self, usize) -> Result<u32, E>,
    ) -> Result<u32, E> {
        let numbers =
            [number_of(self, 0)?, number_of(self, 1)?, number_of(self, 2)?, number_of(self, 3)?];
        self.number(MacrocellNode::Branch(level, numbers))
    }

    /// The number of `square`, which is visited if it is new.
    fn number(&mut self, square: MacrocellNode) -> Result<u32, E> {
        if matches!(
            square,
            MacrocellNode::Leaf([0, 0, 0, 0, 0, 0, 0, 0]) | MacrocellNode::Branch(_, [0, 0, 0, 0])
        ) {
            return Ok(0);
        }
        if self.by_content.len() == MAX_REMEMBERED {
            self.by_content.clear();
        }
        let number = *self.by_content.entry(square).or_insert(self.count + 1);
        if number > self.count {
            self.count = number;
            (self.visit)(square)?;
        }
        Ok(number)
    }
}
