//! Puts the quadtree together from the squares of a macrocell file, of 2^level cells a side.

use std::array;

use super::cells::Cells;
use super::node::Node;
use super::tile::{Tile, TilePos};
use crate::grid::geometry::{LimitError, Rect};

/// The highest level whose population is sure to fit in a `u128`. Four such squares hold the plane.
const TOP_LEVEL: u32 = 63;

/// A square on its way into a world. It does not know its own level.
pub(crate) struct Square(SquareContent);

enum SquareContent {
    Empty,
    /// Up to level 3: a byte for each row, with the leftmost cell in bit 0.
    Rows8([u8; 8]),
    Rows16(Box<[u16; 16]>),
    Node(Node),
    Oversized(Box<OversizedSquare>),
}

/// All that can be used of a square above the top level: the parts that may end up on the plane.
struct OversizedSquare {
    /// For each corner, the top-level node there, if nothing else lives.
    corners: [Option<Node>; 4],
    /// The four top-level nodes around the centre, of each quadrant in which nothing else lives.
    centre: [Option<Node>; 4],
}

impl Square {
    pub const EMPTY: Self = Self(SquareContent::Empty);

    /// A square of up to 8×8 cells: a byte for each row, with the leftmost cell in bit 0.
    pub fn small(rows: [u8; 8]) -> Self {
        Self(if rows == [0; 8] { SquareContent::Empty } else { SquareContent::Rows8(rows) })
    }

    /// The square at `level`, at least 1, with these quadrants of the level below.
    pub fn join(level: u32, quadrants: [&Self; 4]) -> Self {
        let row = |row: usize| {
            let half = 1 << (level - 1);
            let Some([west, east]) = quadrants.as_chunks().0.get(row / half) else { return 0 };
            west.row(row % half) | east.row(row % half) << half
        };
        Self(match level {
            _ if quadrants.iter().all(|quadrant| quadrant.is_empty()) => SquareContent::Empty,
            ..=3 => SquareContent::Rows8(array::from_fn(|y| row(y) as u8)),
            4 => SquareContent::Rows16(Box::new(array::from_fn(|y| row(y) as u16))),
            Tile::LEVEL => SquareContent::Node(Node::leaf(Tile(array::from_fn(row)))),
            _ if level <= TOP_LEVEL => SquareContent::Node(Node::branch(quadrants.map(Self::node))),
            _ => SquareContent::Oversized(Box::new(OversizedSquare::of(quadrants))),
        })
    }

    /// The cells of a world whose root this is.
    pub fn into_cells(self, level: u32) -> Result<Cells, LimitError> {
        let cells = match &self.0 {
            SquareContent::Empty => Cells::default(),
            SquareContent::Oversized(oversized) => {
                oversized.cells().ok_or(LimitError::Coordinate)?
            }
            SquareContent::Node(root) if level > Tile::LEVEL => {
                Cells { root: root.clone(), height: level - Tile::LEVEL }
            }
            _ => {
                let (tile, half) = (Tile(array::from_fn(|y| self.row(y))), 1 << (level - 1));
                Cells::from_iter([(TilePos::default(), tile)]).shifted(-half, -half)
            }
        };
        let fits = cells.bounds().is_none_or(|bounds| Rect::PLANE.encloses(bounds));
        fits.then(|| cells.trimmed()).ok_or(LimitError::Coordinate)
    }

    fn is_empty(&self) -> bool {
        matches!(self.0, SquareContent::Empty)
    }

    /// A row of a square no larger than a tile.
    fn row(&self, y: usize) -> u32 {
        match &self.0 {
            SquareContent::Rows8(rows) => rows.get(y).map_or(0, |&row| row.into()),
            SquareContent::Rows16(rows) => rows.get(y).map_or(0, |&row| row.into()),
            SquareContent::Node(node) => node.tile().0[y],
            SquareContent::Empty | SquareContent::Oversized(_) => 0,
        }
    }

    fn node(&self) -> Node {
        if let SquareContent::Node(node) = &self.0 { node.clone() } else { Node::Empty }
    }

    fn sole_node_at(&self, corner: usize) -> Option<Node> {
        if let SquareContent::Oversized(oversized) = &self.0 {
            oversized.corners[corner].clone()
        } else {
            Some(self.node())
        }
    }
}

impl OversizedSquare {
    fn of(quadrants: [&Square; 4]) -> Self {
        let is_alone =
            |quadrant| (0..4).all(|other| other == quadrant || quadrants[other].is_empty());
        Self {
            corners: array::from_fn(|quadrant| {
                quadrants[quadrant].sole_node_at(quadrant).filter(|_| is_alone(quadrant))
            }),
            centre: array::from_fn(|quadrant| quadrants[quadrant].sole_node_at(3 - quadrant)),
        }
    }

    fn cells(&self) -> Option<Cells> {
        // Four solid nodes would overflow the population, and cannot be on the plane anyway.
        let fitting =
            |node: Option<Node>| node.filter(|it| it.population() <= Rect::PLANE.area() / 2);
        let [nw, ne, sw, se] = self.centre.clone().map(fitting);
        Some(Cells {
            root: Node::branch([nw?, ne?, sw?, se?]),
            height: TOP_LEVEL + 1 - Tile::LEVEL,
        })
    }
}
