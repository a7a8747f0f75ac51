//! What lies beyond the edge, and the rule suffix that says so.

use std::fmt;
use std::str::FromStr;

use itertools::iproduct;

use super::geometry::{LimitError, Point, Rect, Size};

/// The kind of a [`Grid`], without its size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edges {
    /// Everything beyond the edge is dead.
    Walls,
    /// Opposite edges are joined.
    Wrap,
    /// There is no edge.
    Endless,
}

/// The surface that cells live on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Grid {
    /// The unbounded plane.
    #[default]
    Endless,
    /// A rectangle with dead cells all around: `:Pw,h`.
    Walls(Size),
    /// A torus: `:Tw,h`.
    Wrap(Size),
}

/// Why a text names no grid.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GridError {
    /// A rule's suffix is not one that lifelens reads.
    #[error("the grid {0:?} is not supported; write :Pwidth,height or :Twidth,height")]
    Suffix(String),
    /// A word is not one of the kinds of edge.
    #[error("the edges are walls, wrap or endless, not {0:?}")]
    Edges(String),
    /// The size is out of range.
    #[error(transparent)]
    Size(#[from] LimitError),
}

/// A row and column that a world does not have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "row {row}, column {col} is outside the world, which has rows 0 to {} and columns 0 to {}",
    size.rows() - 1,
    size.cols() - 1
)]
pub struct OutsideError {
    row: i64,
    col: i64,
    size: Size,
}

impl Size {
    /// The cell at a row and a column, both counted from 0 at the top left.
    pub fn cell(self, row: i64, col: i64) -> Result<Point, OutsideError> {
        let rect = self.rect();
        let cell = rect.top_left().offset(col, row);
        rect.contains(cell).then_some(cell).ok_or(OutsideError { row, col, size: self })
    }

    /// The row and column of a cell.
    pub fn row_and_col(self, cell: Point) -> (i64, i64) {
        let rect = self.rect();
        let from_corner = cell.offset(-rect.left, -rect.top);
        (from_corner.y, from_corner.x)
    }
}

impl Edges {
    /// The grid with these edges. An endless one has no use for the size.
    pub fn around(self, size: Size) -> Grid {
        match self {
            Self::Walls => Grid::Walls(size),
            Self::Wrap => Grid::Wrap(size),
            Self::Endless => Grid::Endless,
        }
    }
}

impl Grid {
    /// The kind of edge.
    pub fn edges(self) -> Edges {
        match self {
            Self::Endless => Edges::Endless,
            Self::Walls(_) => Edges::Walls,
            Self::Wrap(_) => Edges::Wrap,
        }
    }

    /// The size, if it is finite.
    pub fn size(self) -> Option<Size> {
        match self {
            Self::Endless => None,
            Self::Walls(size) | Self::Wrap(size) => Some(size),
        }
    }

    /// Where cells may live.
    pub fn limits(self) -> Rect {
        self.size().map_or(Rect::PLANE, Size::rect)
    }

    /// The places just outside the limits where neighbours across a joined edge see `cell`.
    pub(crate) fn images(self, cell: Point) -> impl Iterator<Item = Point> {
        let limits = self.limits();
        let seen_at = |at: i64, first: i64, last: i64| {
            let joined = self.edges() == Edges::Wrap;
            let after = (joined && at == first).then_some(last + 1);
            let before = (joined && at == last).then_some(first - 1);
            [Some(at), after, before].into_iter().flatten()
        };
        let xs = seen_at(cell.x, limits.left, limits.right);
        let ys = seen_at(cell.y, limits.top, limits.bottom);
        iproduct!(xs, ys).skip(1).map(|(x, y)| Point::new(x, y))
    }

    /// Reads what follows the colon in a rule such as `B3/S23:T40,30`.
    pub(crate) fn from_suffix(suffix: &str) -> Result<Self, GridError> {
        let unsupported = || GridError::Suffix(format!(":{suffix}"));
        let (edges, sides) = match suffix.split_at_checked(1) {
            Some(("P" | "p", sides)) => (Edges::Walls, sides),
            Some(("T" | "t", sides)) => (Edges::Wrap, sides),
            _ if suffix.is_empty() => return Ok(Self::Endless),
            _ => return Err(unsupported()),
        };
        let side = |digits: &str| {
            let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
            is_number.then(|| digits.parse().unwrap_or(u64::MAX)).ok_or_else(unsupported)
        };
        let (width, height) = sides.split_once(',').unwrap_or((sides, sides));
        match (side(width)?, side(height)?) {
            (0, 0) => Ok(Self::Endless),
            (0, _) | (_, 0) => Err(unsupported()),
            (cols, rows) => Ok(edges.around(Size::new(rows, cols)?)),
        }
    }

    /// What follows the rule in a file, colon included.
    pub(crate) fn suffix(self) -> String {
        match self {
            Self::Endless => String::new(),
            Self::Walls(size) => format!(":P{},{}", size.cols(), size.rows()),
            Self::Wrap(size) => format!(":T{},{}", size.cols(), size.rows()),
        }
    }
}

impl FromStr for Edges {
    type Err = GridError;

    fn from_str(text: &str) -> Result<Self, GridError> {
        [Self::Walls, Self::Wrap, Self::Endless]
            .into_iter()
            .find(|edges| edges.to_string().eq_ignore_ascii_case(text))
            .ok_or_else(|| GridError::Edges(text.to_owned()))
    }
}

impl fmt::Display for Edges {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Walls => "walls",
            Self::Wrap => "wrap",
            Self::Endless => "endless",
        })
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.size() {
            Some(size) => write!(f, "{} {size}", self.edges()),
            None => self.edges().fmt(f),
        }
    }
}
