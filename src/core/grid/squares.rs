//! Puts the quadtree together from the squares of a macrocell file, of 2^level cells a side.

use std::array;

use super::cells::Cells;
use super::geometry::{LimitError, Rect};
use super::node::Node;
use super::tile::{Tile, TilePos};

/// The highest level whose population is sure to fit in a `u128`. Four such squares hold the plane.
const TOP_LEVEL: u32 = 63;

/// A square on its way into a world. It does not know its own level.
pub(crate) struct Square(Content);

enum Content {
    Empty,
    /// Up to level 3: a byte for each row, with the leftmost cell in bit 0.
    Eight([u8; 8]),
    Sixteen(Box<[u16; 16]>),
    Node(Node),
    Vast(Box<Vast>),
}

/// All that can be used of a square above the top level: the parts that may end up on the plane.
struct Vast {
    /// For each corner, the top-level node there, if nothing else lives.
    corners: [Option<Node>; 4],
    /// The four top-level nodes around the centre, of each quadrant in which nothing else lives.
    centre: [Option<Node>; 4],
}

impl Square {
    pub const EMPTY: Self = Self(Content::Empty);

    /// A square of up to 8×8 cells: a byte for each row, with the leftmost cell in bit 0.
    pub fn small(rows: [u8; 8]) -> Self {
        Self(if rows == [0; 8] { Content::Empty } else { Content::Eight(rows) })
    }

    /// The square at `level`, at least 1, with these quadrants of the level below.
    pub fn join(level: u32, quadrants: [&Self; 4]) -> Self {
        let row = |row: usize| {
            let half = 1 << (level - 1);
            let Some([west, east]) = quadrants.as_chunks().0.get(row / half) else { return 0 };
            west.row(row % half) | east.row(row % half) << half
        };
        Self(match level {
            _ if quadrants.iter().all(|quadrant| quadrant.is_empty()) => Content::Empty,
            ..=3 => Content::Eight(array::from_fn(|y| row(y) as u8)),
            4 => Content::Sixteen(Box::new(array::from_fn(|y| row(y) as u16))),
            Tile::LEVEL => Content::Node(Node::leaf(Tile(array::from_fn(row)))),
            _ if level <= TOP_LEVEL => Content::Node(Node::branch(quadrants.map(Self::node))),
            _ => Content::Vast(Box::new(Vast::of(quadrants))),
        })
    }

    /// The cells of a world whose root this is.
    pub fn into_cells(self, level: u32) -> Result<Cells, LimitError> {
        let cells = match &self.0 {
            Content::Empty => Cells::default(),
            Content::Vast(vast) => vast.cells().ok_or(LimitError::Coordinate)?,
            Content::Node(root) if level > Tile::LEVEL => {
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
        matches!(self.0, Content::Empty)
    }

    /// A row of a square no larger than a tile.
    fn row(&self, y: usize) -> u32 {
        match &self.0 {
            Content::Eight(rows) => rows.get(y).map_or(0, |&row| row.into()),
            Content::Sixteen(rows) => rows.get(y).map_or(0, |&row| row.into()),
            Content::Node(node) => node.tile().0[y],
            Content::Empty | Content::Vast(_) => 0,
        }
    }

    fn node(&self) -> Node {
        if let Content::Node(node) = &self.0 { node.clone() } else { Node::Empty }
    }

    fn only_at(&self, corner: usize) -> Option<Node> {
        if let Content::Vast(vast) = &self.0 {
            vast.corners[corner].clone()
        } else {
            Some(self.node())
        }
    }
}

impl Vast {
    fn of(quadrants: [&Square; 4]) -> Self {
        let is_alone = |q| (0..4).all(|other| other == q || quadrants[other].is_empty());
        Self {
            corners: array::from_fn(|q| quadrants[q].only_at(q).filter(|_| is_alone(q))),
            centre: array::from_fn(|q| quadrants[q].only_at(3 - q)),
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
