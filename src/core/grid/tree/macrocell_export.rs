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
    /// A square's level, and the numbers of its quadrants. At level 1 these are the states of its cells.
    Branch(u32, [u32; 4]),
}

/// The level of a [`MacrocellNode::Leaf`].
const LEAF_LEVEL: u32 = 3;

/// The most squares whose numbers are remembered.
///
/// Remembering more would take several times the memory of the world, and a world with so many
/// distinct squares repeats few of them. A forgotten square is merely visited again.
const MAX_REMEMBERED: usize = 400_000;

/// The number of bits in a state, and so the most planes.
const STATE_BITS: usize = u8::BITS as usize;

impl Cells {
    /// Visits each distinct square that holds a live cell, after its quadrants. The root comes
    /// last.
    pub fn try_for_each_macrocell_node<E>(
        &self,
        visit: impl FnMut(MacrocellNode) -> Result<(), E>,
    ) -> Result<(), E> {
        MacrocellNumbering::number_all([self.clone()], visit)
    }

    /// Visits the squares of a world's bit planes likewise, but down to the states of 2×2 cells.
    pub fn try_for_each_state_macrocell_node<E>(
        planes: &[Self],
        visit: impl FnMut(MacrocellNode) -> Result<(), E>,
    ) -> Result<(), E> {
        let planes: [_; STATE_BITS] =
            array::from_fn(|bit| planes.get(bit).cloned().unwrap_or_default());
        MacrocellNumbering::number_all(planes, visit)
    }
}

/// Gives each distinct square a number, and passes each new square to `visit`. A single plane is
/// taken apart into leaves of 8×8 cells, and several into states.
struct MacrocellNumbering<F, const PLANES: usize> {
    visit: F,
    /// The highest number given so far.
    count: u32,
    /// The numbers of the squares visited, up to [`MAX_REMEMBERED`] of them.
    by_content: HashMap<MacrocellNode, u32>,
    /// The numbers of the quadtree's nodes, so that a shared node is taken apart once.
    by_node: HashMap<[NodeId; PLANES], u32>,
}

impl<E, F: FnMut(MacrocellNode) -> Result<(), E>, const PLANES: usize>
    MacrocellNumbering<F, PLANES>
{
    fn number_all(planes: [Cells; PLANES], visit: F) -> Result<(), E> {
        let mut planes = planes.map(Cells::trimmed);
        let height = planes.iter().fold(1, |height, plane| plane.height.max(height));
        planes.iter_mut().for_each(|plane| plane.grow_to(height));
        let mut numbering =
            Self { visit, count: 0, by_content: HashMap::new(), by_node: HashMap::new() };
        numbering.node(planes.each_ref().map(|plane| &plane.root), height + Tile::LEVEL).map(drop)
    }

    /// The number of the square that these nodes of the planes hold.
    fn node(&mut self, nodes: [&Node; PLANES], level: u32) -> Result<u32, E> {
        if nodes.iter().all(|node| node.is_empty()) {
            return Ok(0);
        }
        let ids = nodes.map(Node::id);
        if let Some(&number) = self.by_node.get(&ids) {
            return Ok(number);
        }
        let number = if level == Tile::LEVEL {
            self.square(&nodes.map(Node::tile), level, (0, 0))?
        } else {
            self.branch(level, |this, quadrant| {
                this.node(nodes.map(|node| &node.children()[quadrant]), level - 1)
            })?
        };
        self.by_node.insert(ids, number);
        Ok(number)
    }

    /// The number of the square within `tiles` that starts at this column and row. At level 0, this
    /// is the state of a cell.
    fn square(
        &mut self,
        tiles: &[&Tile; PLANES],
        level: u32,
        (col, row): (usize, usize),
    ) -> Result<u32, E> {
        if level == 0 {
            return Ok(tiles.iter().rfold(0, |state, tile| state << 1 | tile.0[row] >> col & 1));
        }
        if level == LEAF_LEVEL {
            let leaf = |tile: &Tile| array::from_fn(|y| (tile.0[row + y] >> col) as u8);
            if PLANES == 1 {
                return self.number(MacrocellNode::Leaf(leaf(tiles[0])));
            }
            if tiles.iter().all(|tile| leaf(tile) == [0; 8]) {
                return Ok(0);
            }
        }
        let corners = QUADRANTS.map(|(x, y)| (col + (x << (level - 1)), row + (y << (level - 1))));
        self.branch(level, |this, quadrant| this.square(tiles, level - 1, corners[quadrant]))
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
