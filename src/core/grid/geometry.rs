//! Points, sizes and rectangles, and the limits on them.

use std::fmt;

/// The limit of lifelens that an operation would exceed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LimitError {
    /// A cell would lie further than 2^62 from the origin.
    #[error("a cell would lie past the coordinate limit of ±2^62")]
    Coordinate,
    /// The generation count would overflow.
    #[error("the generation would pass the limit of 2^128 − 1")]
    Generation,
    /// A finite world would be longer than [`Size::MAX_SIDE`].
    #[error("the world is too large: the limit for a side is 2,000,000,000")]
    LongSide,
    /// A finite world would have no cells.
    #[error("a world needs at least 1 row and 1 column")]
    EmptySide,
    /// The live cells would not fit in memory.
    #[error("the pattern is too large: the limit is 4,194,304 occupied tiles of 32×32 cells")]
    Tiles,
}

/// A cell's position in Golly's coordinates.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Point {
    /// The column, which grows to the right.
    pub x: i64,
    /// The row, which grows downwards.
    pub y: i64,
}

impl Point {
    /// The point at `x`, `y`.
    pub const fn new(x: i64, y: i64) -> Self {
        Self { x, y }
    }

    /// Returns this point moved right by `dx` and down by `dy`, saturating at the ends of `i64`.
    #[must_use]
    #[doc(hidden)]
    pub fn offset(self, dx: i64, dy: i64) -> Self {
        Self::new(self.x.saturating_add(dx), self.y.saturating_add(dy))
    }

    /// The Chebyshev distance from the origin: the generations that a signal at the speed of light
    /// needs to get here.
    pub(crate) fn chebyshev_length(self) -> u64 {
        self.x.unsigned_abs().max(self.y.unsigned_abs())
    }
}

/// The size of a finite world, which prints as rows × columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    rows: u64,
    cols: u64,
}

impl Size {
    /// The longest side, as in Golly.
    pub const MAX_SIDE: u64 = 2_000_000_000;

    /// The smallest size.
    #[doc(hidden)]
    pub const ONE_CELL: Self = Self { rows: 1, cols: 1 };

    /// Creates a size. Each side must be from 1 to [`Self::MAX_SIDE`].
    pub fn new(rows: u64, cols: u64) -> Result<Self, LimitError> {
        if rows.min(cols) == 0 {
            Err(LimitError::EmptySide)
        } else if rows.max(cols) > Self::MAX_SIDE {
            Err(LimitError::LongSide)
        } else {
            Ok(Self { rows, cols })
        }
    }

    /// The height.
    pub fn rows(self) -> u64 {
        self.rows
    }

    /// The width.
    pub fn cols(self) -> u64 {
        self.cols
    }

    /// Returns this size, with each side lengthened if it is too short for `cells`.
    #[doc(hidden)]
    pub fn enlarged_for(self, cells: Option<Rect>) -> Result<Self, LimitError> {
        let Some(cells) = cells else { return Ok(self) };
        Self::new(self.rows.max(cells.height()), self.cols.max(cells.width()))
    }

    /// The cells of a world of this size, which is centred on the origin as in Golly.
    pub fn rect(self) -> Rect {
        Rect::centred(self.cols, self.rows)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}×{}", self.rows, self.cols)
    }
}

/// A rectangle of at least one cell. All four sides are inclusive.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rect {
    /// The least x.
    pub left: i64,
    /// The least y.
    pub top: i64,
    /// The greatest x.
    pub right: i64,
    /// The greatest y.
    pub bottom: i64,
}

impl Rect {
    /// The number of columns.
    pub fn width(self) -> u64 {
        self.right.abs_diff(self.left).saturating_add(1)
    }

    /// The number of rows.
    pub fn height(self) -> u64 {
        self.bottom.abs_diff(self.top).saturating_add(1)
    }

    /// Whether `point` is inside.
    pub fn contains(self, point: Point) -> bool {
        self.nearest(point) == point
    }
}

#[doc(hidden)]
impl Rect {
    /// Every position that a cell can have: up to 2^62 from the origin.
    pub const PLANE: Self = Self { left: -1 << 62, top: -1 << 62, right: 1 << 62, bottom: 1 << 62 };

    /// The rectangle that has `a` and `b` as opposite corners.
    pub fn spanning(a: Point, b: Point) -> Self {
        Self { left: a.x.min(b.x), top: a.y.min(b.y), right: a.x.max(b.x), bottom: a.y.max(b.y) }
    }

    /// The size of this rectangle, cut down to sides of at most `longest`.
    pub fn size_up_to(self, longest: u64) -> Size {
        let side = |side: u64| side.min(longest).clamp(1, Size::MAX_SIDE);
        Size { rows: side(self.height()), cols: side(self.width()) }
    }

    /// The smallest rectangle that holds all of `cells`, or `None` if there are none.
    pub(crate) fn bounding(cells: impl IntoIterator<Item = Point>) -> Option<Self> {
        cells.into_iter().map(|cell| Self::spanning(cell, cell)).reduce(Self::hull)
    }

    /// Returns this rectangle moved right by `dx` and down by `dy`.
    #[must_use]
    pub fn offset(self, dx: i64, dy: i64) -> Self {
        Self::spanning(self.top_left().offset(dx, dy), self.bottom_right().offset(dx, dy))
    }

    /// A rectangle whose [`centre`](Self::centre) is the origin. Neither side may be 0.
    pub(crate) fn centred(width: u64, height: u64) -> Self {
        let first = |side: u64| -(side / 2).cast_signed();
        let last = |side: u64| ((side - 1) / 2).cast_signed();
        Self { left: first(width), top: first(height), right: last(width), bottom: last(height) }
    }

    /// The number of cells.
    pub fn area(self) -> u128 {
        u128::from(self.width()) * u128::from(self.height())
    }

    /// The top left cell.
    pub fn top_left(self) -> Point {
        Point::new(self.left, self.top)
    }

    /// The bottom right cell.
    pub fn bottom_right(self) -> Point {
        Point::new(self.right, self.bottom)
    }

    /// The middle cell. Where a side is even, this is the cell to the right of or below the middle.
    pub fn centre(self) -> Point {
        self.top_left().offset((self.width() / 2).cast_signed(), (self.height() / 2).cast_signed())
    }

    /// Whether all of `other` is inside.
    pub fn encloses(self, other: Self) -> bool {
        self.contains(other.top_left()) && self.contains(other.bottom_right())
    }

    /// The cell of this rectangle that is closest to `point`.
    pub fn nearest(self, point: Point) -> Point {
        Point::new(point.x.max(self.left).min(self.right), point.y.max(self.top).min(self.bottom))
    }

    /// The cells that are in both rectangles, or `None` if they do not overlap.
    pub fn intersection(self, other: Self) -> Option<Self> {
        Self {
            left: self.left.max(other.left),
            top: self.top.max(other.top),
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        }
        .non_empty()
    }

    /// The smallest rectangle that holds both this one and `other`.
    #[must_use]
    pub fn hull(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    /// Returns this rectangle with `margin` more cells on each side, or `None` if a negative margin
    /// leaves nothing.
    pub fn grown(self, margin: i64) -> Option<Self> {
        let first = self.top_left().offset(-margin, -margin);
        let last = self.bottom_right().offset(margin, margin);
        Self { left: first.x, top: first.y, right: last.x, bottom: last.y }.non_empty()
    }

    /// The number of cells between `inner` and the nearest side of this rectangle.
    pub(crate) fn margin(self, inner: Self) -> u64 {
        let horizontal = self.left.abs_diff(inner.left).min(self.right.abs_diff(inner.right));
        let vertical = self.top.abs_diff(inner.top).min(self.bottom.abs_diff(inner.bottom));
        horizontal.min(vertical)
    }

    /// Returns `None` if opposite sides have crossed, so that no cell is left.
    fn non_empty(self) -> Option<Self> {
        (self.left <= self.right && self.top <= self.bottom).then_some(self)
    }
}
