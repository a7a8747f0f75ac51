//! [`Grid`], which says how large the world is and what lies beyond its edges.

use std::fmt;
use std::str::FromStr;

use super::surface::{Axis, Surface, SurfaceShape};
use crate::grid::geometry::{LimitError, Point, Rect, Size};
use crate::rule::{Family, Rule};

/// One of the three everyday kinds of [`Grid`], without its size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edges {
    /// Everything beyond the edge is dead.
    Walls,
    /// Opposite edges are joined.
    Wrap,
    /// There is no edge.
    Endless,
}

/// The surface that cells live on. A file can also name others, such as a Klein bottle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Grid {
    /// The unbounded plane.
    #[default]
    Endless,
    /// A rectangle with dead cells all around: `:Pw,h`.
    Walls(Size),
    /// A torus: `:Tw,h`.
    Wrap(Size),
    /// One of Golly's other grids, which come in through a rule's suffix.
    #[doc(hidden)]
    Other(Surface),
}

/// Why a text or a size does not make a grid.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GridError {
    /// A rule's suffix is not one of Golly's.
    #[error("the grid {:?} is not valid: {why}", format!(":{suffix}"))]
    Suffix {
        /// The text after the colon.
        suffix: String,
        /// What is wrong with the suffix.
        why: &'static str,
    },
    /// A sphere was given two different sides.
    #[error("a sphere needs as many rows as columns")]
    UnevenSphere,
    /// A Larger than Life rule was given one of Golly's other grids.
    #[error("Larger than Life runs with walls, wrap or endless edges, and not on this grid: {0}")]
    NotForLargerThanLife(Grid),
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
/// The error for a row and column that lie outside a finite world.
pub struct OutsideError {
    row: i64,
    col: i64,
    size: Size,
}

#[doc(hidden)]
impl Size {
    /// The cell at a row and a column, both counted from 0 at the top left.
    pub fn cell(self, row: i64, col: i64) -> Result<Point, OutsideError> {
        let rect = self.rect();
        let cell = rect.top_left().offset(col, row);
        if rect.contains(cell) { Ok(cell) } else { Err(OutsideError { row, col, size: self }) }
    }

    /// The row and column of a cell.
    pub fn row_and_col(self, cell: Point) -> (i64, i64) {
        let rect = self.rect();
        let from_corner = cell.offset(-rect.left, -rect.top);
        (from_corner.y, from_corner.x)
    }
}

impl Edges {
    /// Every kind of edge.
    pub const ALL: [Self; 3] = [Self::Walls, Self::Wrap, Self::Endless];

    /// The word that users type and see for this kind of edge.
    pub fn name(self) -> &'static str {
        match self {
            Self::Walls => "walls",
            Self::Wrap => "wrap",
            Self::Endless => "endless",
        }
    }

    /// The grid with these edges and this size. An endless grid ignores the size.
    pub fn with_size(self, size: Size) -> Grid {
        match self {
            Self::Walls => Grid::Walls(size),
            Self::Wrap => Grid::Wrap(size),
            Self::Endless => Grid::Endless,
        }
    }
}

impl Grid {
    /// The size, if the grid is finite both ways.
    pub fn size(self) -> Option<Size> {
        Size::new(self.limits().height(), self.limits().width()).ok()
    }
}

#[doc(hidden)]
impl Grid {
    /// A torus with one pair of edges shifted along `axis`. A shift by a multiple of the side gives
    /// a plain torus.
    pub(super) fn torus(size: Size, axis: Axis, shift: i64) -> Self {
        match shift % axis.side(size).cast_signed() {
            0 => Self::Wrap(size),
            shift => SurfaceShape::ShiftedTorus(size, axis, shift).into(),
        }
    }

    /// The shortest side that Golly gives a grid under this rule: twice the reach under Larger than
    /// Life, and otherwise 0.
    pub(super) fn least_side(rule: Rule) -> u64 {
        if rule.family() == Family::LargerThanLife { 2 * u64::from(rule.reach()) } else { 0 }
    }

    /// This grid, enlarged if it is too small for `rule`. Fails if the rule cannot run on it.
    pub fn suited_to(self, rule: Rule) -> Result<Self, GridError> {
        let least_side = Self::least_side(rule);
        match self {
            Self::Other(_) if least_side > 0 => Err(GridError::NotForLargerThanLife(self)),
            Self::Walls(size) | Self::Wrap(size) => {
                self.resized(Size::new(size.rows().max(least_side), size.cols().max(least_side))?)
            }
            Self::Endless | Self::Other(_) => Ok(self),
        }
    }

    /// The kind of edge, unless this is one of Golly's other grids.
    pub fn edges(self) -> Option<Edges> {
        match self {
            Self::Endless => Some(Edges::Endless),
            Self::Walls(_) => Some(Edges::Walls),
            Self::Wrap(_) => Some(Edges::Wrap),
            Self::Other(_) => None,
        }
    }

    /// Whether a pattern that leaves by one edge comes back by another.
    pub fn is_joined(self) -> bool {
        !matches!(
            self,
            Self::Endless | Self::Walls(_) | Self::Other(Surface(SurfaceShape::Corridor(..)))
        )
    }

    /// The width and the height, with `None` for a direction in which the grid is endless.
    pub(crate) fn sides(self) -> [Option<u64>; 2] {
        let limits = self.limits();
        // An endless direction spans the whole plane, which is longer than any finite side.
        [limits.width(), limits.height()].map(|side| (side <= Size::MAX_SIDE).then_some(side))
    }

    /// The rectangle in which cells may be alive.
    pub fn limits(self) -> Rect {
        match self {
            Self::Endless => Rect::PLANE,
            Self::Walls(size) | Self::Wrap(size) => size.rect(),
            Self::Other(Surface(shape)) => shape.limits(),
        }
    }

    /// The finite grid of this size that is most like this one.
    pub fn resized(self, size: Size) -> Result<Self, GridError> {
        let Self::Other(Surface(shape)) = self else {
            // A torus stays a torus. Walls and the endless plane both give walls.
            return Ok(if self.is_joined() { Self::Wrap(size) } else { Self::Walls(size) });
        };
        Ok(match shape {
            SurfaceShape::Corridor(..) => Self::Walls(size),
            SurfaceShape::Tube(..) => Self::Wrap(size),
            SurfaceShape::ShiftedTorus(_, axis, shift) => Self::torus(size, axis, shift),
            SurfaceShape::Klein(_, axis, shift) => SurfaceShape::klein(size, axis, shift).into(),
            SurfaceShape::Cross(_) => SurfaceShape::Cross(size).into(),
            SurfaceShape::Sphere(_) => {
                SurfaceShape::sphere(size).ok_or(GridError::UnevenSphere)?.into()
            }
        })
    }
}

impl From<SurfaceShape> for Grid {
    fn from(shape: SurfaceShape) -> Self {
        Self::Other(Surface(shape))
    }
}

impl FromStr for Edges {
    type Err = GridError;

    fn from_str(text: &str) -> Result<Self, GridError> {
        Self::ALL
            .into_iter()
            .find(|edges| edges.name().eq_ignore_ascii_case(text))
            .ok_or_else(|| GridError::Edges(text.to_owned()))
    }
}

impl fmt::Display for Edges {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Endless => Edges::Endless.fmt(f),
            Self::Walls(size) => write!(f, "{} {size}", Edges::Walls),
            Self::Wrap(size) => write!(f, "{} {size}", Edges::Wrap),
            Self::Other(Surface(shape)) => shape.fmt(f),
        }
    }
}
