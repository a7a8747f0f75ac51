//! The shapes of Golly's less common grids, such as the Klein bottle and the sphere.

use std::fmt;

use crate::grid::geometry::{Rect, Size};

/// A Klein bottle, cross-surface, sphere or shifted torus, or a grid that is endless one way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Surface(pub(super) SurfaceShape);

/// The private contents of a [`Surface`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum SurfaceShape {
    /// An endless strip between two walls, which are this far apart along the axis.
    Corridor(Axis, u64),
    /// An endless strip that wraps around after this many cells along the axis.
    Tube(Axis, u64),
    /// A torus whose edges along the axis are joined with a shift. The shift is not 0, and is less
    /// than the length of those edges.
    ShiftedTorus(Size, Axis, i64),
    /// A Klein bottle, whose edges along the axis are joined with a twist and a shift of 0 or 1.
    Klein(Size, Axis, i64),
    /// A cross-surface, in which both pairs of edges are joined with a twist.
    Cross(Size),
    /// A square with its top joined to its left, and its bottom to its right.
    Sphere(Size),
}

/// The horizontal or the vertical direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Axis {
    X,
    Y,
}

impl Axis {
    /// The length of `size` along this axis.
    pub fn side(self, size: Size) -> u64 {
        match self {
            Self::X => size.cols(),
            Self::Y => size.rows(),
        }
    }
}

impl SurfaceShape {
    /// A Klein bottle. As in Golly, the shift becomes 1 if the side is even and the shift is not a
    /// multiple of it, and otherwise 0.
    pub fn klein(size: Size, axis: Axis, shift: i64) -> Self {
        let side = axis.side(size).cast_signed();
        Self::Klein(size, axis, (shift % side != 0 && side % 2 == 0).into())
    }

    /// A sphere, or `None` if the size is not square.
    pub fn sphere(size: Size) -> Option<Self> {
        (size.rows() == size.cols()).then_some(Self::Sphere(size))
    }

    /// The rectangle in which cells may be alive.
    pub fn limits(self) -> Rect {
        match self {
            Self::Corridor(axis, side) | Self::Tube(axis, side) => {
                let Rect { left, top, right, bottom } = Rect::centred(side, side);
                match axis {
                    Axis::X => Rect { left, right, ..Rect::PLANE },
                    Axis::Y => Rect { top, bottom, ..Rect::PLANE },
                }
            }
            Self::ShiftedTorus(size, ..)
            | Self::Klein(size, ..)
            | Self::Cross(size)
            | Self::Sphere(size) => size.rect(),
        }
    }
}

/// Sizes print as rows × columns.
impl fmt::Display for SurfaceShape {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Corridor(Axis::X, cols) => write!(f, "corridor ∞×{cols}"),
            Self::Corridor(Axis::Y, rows) => write!(f, "corridor {rows}×∞"),
            Self::Tube(Axis::X, cols) => write!(f, "tube ∞×{cols}"),
            Self::Tube(Axis::Y, rows) => write!(f, "tube {rows}×∞"),
            Self::ShiftedTorus(size, ..) => write!(f, "shifted torus {size}"),
            Self::Klein(size, ..) => write!(f, "Klein bottle {size}"),
            Self::Cross(size) => write!(f, "cross-surface {size}"),
            Self::Sphere(size) => write!(f, "sphere {size}"),
        }
    }
}
