//! Puts the quadtree together from the squares of a macrocell file. A square has 2^level cells a
//! side.

use std::array;

use super::cells::Cells;
use super::node::{Node, opposite_quadrant};
use super::tile::{Tile, TilePos};
use crate::grid::geometry::{LimitError, Rect};

/// The highest level whose population is sure to fit in a `u128`. Four squares of this level cover
/// the plane. A top-level node is a node of this level.
const TOP_LEVEL: u32 = 63;

/// A square that has been read from a file. The caller keeps track of its level.
pub(crate) struct MacrocellSquare(SquareContent);

/// The cells of a square, in the form that suits its level.
enum SquareContent {
    Empty,
    /// A square up to level 3: a byte for each row, with the leftmost cell in bit 0.
    Rows8([u8; 8]),
    /// A square of level 4.
    Rows16(Box<[u16; 16]>),
    /// A square from the size of a tile up to [`TOP_LEVEL`].
    Node(Node),
    /// A square above [`TOP_LEVEL`].
    Oversized(Box<OversizedSquare>),
}

/// A square above [`TOP_LEVEL`], reduced to the parts that may end up on the plane.
struct OversizedSquare {
    /// For each corner, the top-level node there, or `None` if the square has live cells elsewhere.
    corners: [Option<Node>; 4],
    /// For each quadrant, the top-level node that touches the square's centre, or `None` if the
    /// quadrant has live cells elsewhere.
    centre: [Option<Node>; 4],
}

impl MacrocellSquare {
    pub const EMPTY: Self = Self(SquareContent::Empty);

    /// A square of up to 8×8 cells: a byte for each row, with the leftmost cell in bit 0.
    pub fn small(rows: [u8; 8]) -> Self {
        Self(if rows == [0; 8] { SquareContent::Empty } else { SquareContent::Rows8(rows) })
    }

    /// Joins four squares of the level below into a square of `level`, which is at least 1.
    pub fn join(level: u32, quadrants: [&Self; 4]) -> Self {
        // One row of a joined square no larger than a tile. Rows below the square are empty.
        let joined_row = |row: usize| {
            let half = 1 << (level - 1);
            let Some([west, east]) = quadrants.as_chunks().0.get(row / half) else { return 0 };
            west.row(row % half) | east.row(row % half) << half
        };
        Self(match level {
            _ if quadrants.iter().all(|quadrant| quadrant.is_empty()) => SquareContent::Empty,
            ..=3 => SquareContent::Rows8(array::from_fn(|y| joined_row(y) as u8)),
            4 => SquareContent::Rows16(Box::new(array::from_fn(|y| joined_row(y) as u16))),
            Tile::LEVEL => SquareContent::Node(Node::leaf(Tile(array::from_fn(joined_row)))),
            _ if level <= TOP_LEVEL => SquareContent::Node(Node::branch(quadrants.map(Self::node))),
            _ => SquareContent::Oversized(Box::new(OversizedSquare::of(quadrants))),
        })
    }

    /// The cells of the world that has this square as its root. Fails if a cell lies past the
    /// coordinate limit.
    pub fn into_cells(self, level: u32) -> Result<Cells, LimitError> {
        let cells = match &self.0 {
            SquareContent::Empty => Cells::default(),
            SquareContent::Oversized(oversized) => {
                oversized.cells().ok_or(LimitError::Coordinate)?
            }
            SquareContent::Node(root) if level > Tile::LEVEL => {
                Cells { root: root.clone(), height: level - Tile::LEVEL }
            }
            // A square no larger than a tile is moved so that it is centred like any other root.
            SquareContent::Rows8(_) | SquareContent::Rows16(_) | SquareContent::Node(_) => {
                let tile = Tile(array::from_fn(|y| self.row(y)));
                let half = 1 << (level - 1);
                Cells::from_iter([(TilePos::default(), tile)]).shifted(-half, -half)
            }
        };
        let fits = cells.bounds().is_none_or(|bounds| Rect::PLANE.encloses(bounds));
        if fits { Ok(cells.trimmed()) } else { Err(LimitError::Coordinate) }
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

    /// The top-level node in this corner, or `None` if the square has live cells elsewhere.
    fn sole_node_at(&self, corner: usize) -> Option<Node> {
        if let SquareContent::Oversized(oversized) = &self.0 {
            oversized.corners[corner].clone()
        } else {
            Some(self.node())
        }
    }
}

impl OversizedSquare {
    fn of(quadrants: [&MacrocellSquare; 4]) -> Self {
        let corner = |quadrant: usize| {
            let is_alone = (0..4).all(|other| other == quadrant || quadrants[other].is_empty());
            if is_alone { quadrants[quadrant].sole_node_at(quadrant) } else { None }
        };
        Self {
            corners: array::from_fn(corner),
            centre: array::from_fn(|quadrant| {
                quadrants[quadrant].sole_node_at(opposite_quadrant(quadrant))
            }),
        }
    }

    /// The cells around the centre, or `None` if any live cell is too far out to be on the plane.
    fn cells(&self) -> Option<Cells> {
        // Four solid nodes would overflow the population, and cannot be on the plane anyway.
        let fitting =
            |node: Option<Node>| node.filter(|node| node.population() <= Rect::PLANE.area() / 2);
        let [nw, ne, sw, se] = self.centre.clone().map(fitting);
        Some(Cells {
            root: Node::branch([nw?, ne?, sw?, se?]),
            height: TOP_LEVEL + 1 - Tile::LEVEL,
        })
    }
}
