//! Golly's less common grids.

use std::fmt;

use crate::grid::geometry::{Rect, Size};

/// A Klein bottle, cross-surface, sphere or shifted torus, or a grid that is endless one way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Surface(pub(super) SurfaceShape);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum SurfaceShape {
    /// Between two walls, this far apart along the axis.
    Corridor(Axis, u64),
    /// This far around along the axis.
    Tube(Axis, u64),
    /// The edges that run along the axis are joined with a shift, less than their length and not 0.
    ShiftedTorus(Size, Axis, i64),
    /// The edges that run along the axis are joined with a twist, and a shift of 0 or 1.
    Klein(Size, Axis, i64),
    /// Both pairs of edges are joined with a twist.
    Cross(Size),
    /// A square with its top joined to its left, and its bottom to its right.
    Sphere(Size),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Axis {
    X,
    Y,
}

impl Axis {
    pub fn side(self, size: Size) -> u64 {
        match self {
            Self::X => size.cols(),
            Self::Y => size.rows(),
        }
    }
}

impl SurfaceShape {
    /// As in Golly, any shift is 1 on an even side and none on an odd one.
    pub fn klein(size: Size, axis: Axis, shift: i64) -> Self {
        let side = axis.side(size).cast_signed();
        Self::Klein(size, axis, (shift % side != 0 && side % 2 == 0).into())
    }

    pub fn sphere(size: Size) -> Option<Self> {
        (size.rows() == size.cols()).then_some(Self::Sphere(size))
    }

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

/// Sizes are rows × columns.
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
