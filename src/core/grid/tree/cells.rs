//! [`Cells`], a persistent set of live cells: a quadtree whose root is centred on the origin.

use std::array;

use hashbrown::HashMap;
use itertools::{Itertools, iproduct};

use super::node::{Node, NodeId, opposite_quadrant};
use super::tile::{Tile, TilePos};
use crate::grid::geometry::{Point, Rect};

/// The quadrants in each half of a node, from left to right.
const WEST_AND_EAST: [[usize; 2]; 2] = [[0, 2], [1, 3]];

/// The quadrants in each half of a node, from top to bottom.
const NORTH_AND_SOUTH: [[usize; 2]; 2] = [[0, 1], [2, 3]];

/// A set of live cells. Cloning is cheap, and an edit copies only the path to what it changes.
#[derive(Clone, Debug)]
pub(crate) struct Cells {
    pub root: Node,
    /// The root spans 2^height tiles a side. The height is at least 1, so that the root's centre is
    /// the corner of a tile.
    pub height: u32,
}

/// The number of occupied tiles in a tree, with and without repetition.
pub(crate) struct TileCounts {
    /// The occupied tiles, each counted wherever it appears.
    pub tiles: u128,
    /// The occupied tiles, with those under a repeated branch counted only once.
    pub stored: usize,
}

impl Default for Cells {
    fn default() -> Self {
        Self { root: Node::Empty, height: 1 }
    }
}

impl Cells {
    pub fn population(&self) -> u128 {
        self.root.population()
    }

    pub fn is_empty(&self) -> bool {
        self.root.is_empty()
    }

    pub fn get(&self, cell: Point) -> bool {
        let (pos, col, row) = TilePos::locate(cell);
        self.tile(pos).0[row] >> col & 1 == 1
    }

    pub fn set(&mut self, cell: Point, alive: bool) {
        let (pos, col, row) = TilePos::locate(cell);
        let mut tile = *self.tile(pos);
        tile.0[row] = tile.0[row] & !(1 << col) | u32::from(alive) << col;
        self.set_tile(pos, tile);
    }

    /// The cells of the tile at `pos`.
    pub fn tile(&self, pos: TilePos) -> &Tile {
        if height_for(pos) > self.height {
            return &Tile::EMPTY;
        }
        self.path(pos).fold(&self.root, |node, quadrant| &node.children()[quadrant]).tile()
    }

    fn set_tile(&mut self, pos: TilePos, tile: Tile) {
        fn replace(node: &mut Node, mut path: impl Iterator<Item = usize>, leaf: Node) {
            match path.next() {
                Some(quadrant) => node.edit_child(quadrant, |child| replace(child, path, leaf)),
                None => *node = leaf,
            }
        }
        self.grow_to(height_for(pos));
        let path = self.path(pos);
        replace(&mut self.root, path, Node::leaf(tile));
    }

    /// The quadrants that lead from the root down to the tile at `pos`, which the root must cover.
    fn path(&self, pos: TilePos) -> impl Iterator<Item = usize> + use<> {
        let corner = self.corner();
        let x = pos.x - corner.x;
        let y = pos.y - corner.y;
        // From the highest bit down, each bit of `y` picks a row of children and each bit of `x` a
        // column.
        (0..self.height).rev().map(move |bit| ((y >> bit & 1) * 2 + (x >> bit & 1)) as usize)
    }

    /// The position of the root's top left tile.
    pub(super) fn corner(&self) -> TilePos {
        let half = 1 << (self.height - 1);
        TilePos { x: -half, y: -half }
    }

    /// Surrounds the root with empty space until it has at least this height.
    pub fn grow_to(&mut self, height: u32) {
        while self.height < height {
            self.root = Node::branch(array::from_fn(|quadrant| {
                let mut outer = Node::Empty;
                let inner = self.root.children()[quadrant].clone();
                outer.edit_child(opposite_quadrant(quadrant), |towards_centre| {
                    *towards_centre = inner
                });
                outer
            }));
            self.height += 1;
        }
    }

    /// Drops the empty space around the root.
    pub(super) fn trimmed(mut self) -> Self {
        while self.height > 1 {
            let children = self.root.children();
            let centre = Node::branch(array::from_fn(|quadrant| {
                children[quadrant].children()[opposite_quadrant(quadrant)].clone()
            }));
            if centre.population() < self.population() {
                break;
            }
            self = Self { root: centre, height: self.height - 1 };
        }
        self
    }

    /// The smallest rectangle that holds every live cell.
    pub fn bounds(&self) -> Option<Rect> {
        if self.root.is_empty() {
            return None;
        }
        let (left, col) = self.outermost(WEST_AND_EAST, AxisEnd::First, Tile::columns);
        let (top, row) = self.outermost(NORTH_AND_SOUTH, AxisEnd::First, Tile::rows);
        let first = TilePos { x: left, y: top }.cell(col, row);
        let (right, col) = self.outermost(WEST_AND_EAST, AxisEnd::Last, Tile::columns);
        let (bottom, row) = self.outermost(NORTH_AND_SOUTH, AxisEnd::Last, Tile::rows);
        Some(Rect::spanning(first, TilePos { x: right, y: bottom }.cell(col, row)))
    }

    /// Finds the first or last occupied row or column. Returns the coordinate of its tile along
    /// that axis, and its index within the tile.
    ///
    /// `halves` lists the quadrants before and after the middle of the axis, and `occupied` gives a
    /// tile's occupied rows or columns. Only the distinct nodes that touch the line are visited.
    fn outermost(
        &self,
        halves: [[usize; 2]; 2],
        end: AxisEnd,
        occupied: fn(&Tile) -> u32,
    ) -> (i64, usize) {
        let mut frontier = vec![&self.root];
        // The root's corner has the same coordinate on both axes.
        let mut tile_coordinate = self.corner().x;
        for height in (0..self.height).rev() {
            let children = |half: usize| {
                iproduct!(&frontier, halves[half])
                    .map(|(node, quadrant)| &node.children()[quadrant])
                    .filter(|child| !child.is_empty())
            };
            let outer = usize::from(end == AxisEnd::Last);
            let half = if children(outer).next().is_some() { outer } else { 1 - outer };
            tile_coordinate += (half as i64) << height;
            frontier = children(half).unique_by(|child| child.id()).collect();
        }
        let lines = frontier.iter().fold(0, |lines, leaf| lines | occupied(leaf.tile()));
        let line = if end == AxisEnd::First { lines.trailing_zeros() } else { lines.ilog2() };
        (tile_coordinate, line as usize)
    }

    /// The number of items that [`Self::tiles`] would give, found without expanding shared nodes.
    pub fn tile_count(&self) -> u128 {
        self.sum(|_| 1)
    }

    /// Counts the occupied tiles, both with and without repetition.
    pub fn tile_counts(&self) -> TileCounts {
        let mut stored = 0;
        let tiles = self.sum(|_| {
            stored += 1;
            1
        });
        TileCounts { tiles, stored }
    }

    /// The sum of `measure` over [`Self::tiles`], found without expanding shared nodes.
    pub fn sum(&self, mut measure: impl FnMut(&Tile) -> u32) -> u128 {
        sum(&self.root, &mut measure, &mut HashMap::new())
    }
}

/// Sums `measure` over the tiles under `node`. `known` holds the sums of the branches already seen.
fn sum(
    node: &Node,
    measure: &mut impl FnMut(&Tile) -> u32,
    known: &mut HashMap<NodeId, u128>,
) -> u128 {
    match node {
        Node::Empty => 0,
        Node::Leaf { tile, .. } => measure(tile).into(),
        Node::Branch(_) => {
            if let Some(&total) = known.get(&node.id()) {
                return total;
            }
            let total = node.children().iter().map(|child| sum(child, measure, known)).sum();
            known.insert(node.id(), total);
            total
        }
    }
}

/// One end of an axis: left or top for `First`, and right or bottom for `Last`.
#[derive(Clone, Copy, PartialEq, Eq)]
enum AxisEnd {
    First,
    Last,
}

impl FromIterator<(TilePos, Tile)> for Cells {
    fn from_iter<I: IntoIterator<Item = (TilePos, Tile)>>(tiles: I) -> Self {
        let mut cells = Self::default();
        for (pos, tile) in tiles.into_iter().filter(|(_, tile)| !tile.is_empty()) {
            cells.set_tile(pos, tile);
        }
        cells
    }
}

impl FromIterator<Point> for Cells {
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> Self {
        let mut cells = Self::default();
        for cell in points {
            cells.set(cell, true);
        }
        cells
    }
}

/// The least height of a root that covers the tile at `pos`.
pub(super) fn height_for(pos: TilePos) -> u32 {
    // A root of height h covers the coordinates from -2^(h-1) to 2^(h-1) - 1. Inverting the bits of
    // a negative coordinate mirrors it into the upper half, where it must fit in h - 1 bits.
    let mirrored = |coordinate: i64| if coordinate < 0 { !coordinate } else { coordinate };
    let bits_needed = i64::BITS - (mirrored(pos.x) | mirrored(pos.y)).leading_zeros();
    bits_needed + 1
}
