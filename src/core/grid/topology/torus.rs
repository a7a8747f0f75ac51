//! Moves cells around the grids that look the same from every cell: tori and tubes.

use super::grid::Grid;
use super::seams::wrapped;
use super::surface::{Axis, Surface, SurfaceShape};
use crate::grid::geometry::{Point, Rect};

/// A grid whose edges are joined without a twist, so that a pattern can be moved any distance on
/// it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Torus {
    grid: Grid,
    /// The shift at the seams: `x` for each lap downwards, and `y` for each lap to the right.
    skew: Point,
}

impl Torus {
    /// Returns `None` unless `grid` is a torus, a shifted torus or a tube.
    pub fn of(grid: Grid) -> Option<Self> {
        let skew = match grid {
            Grid::Wrap(_) | Grid::Other(Surface(SurfaceShape::Tube(..))) => Point::default(),
            Grid::Other(Surface(SurfaceShape::ShiftedTorus(_, Axis::X, shift))) => {
                Point::new(shift, 0)
            }
            Grid::Other(Surface(SurfaceShape::ShiftedTorus(_, Axis::Y, shift))) => {
                Point::new(0, shift)
            }
            _ => return None,
        };
        Some(Self { grid, skew })
    }

    /// The cell that is seen at any position, however far outside the grid.
    pub fn cell_at(self, position: Point) -> Point {
        let Rect { left, top, right, bottom } = self.grid.limits();
        let [width, height] = self.grid.sides().map(|side| side.map(u64::cast_signed));
        // The laps along one axis add up to a shift along the other.
        let skewed =
            |coordinate: i64, first: i64, side: Option<i64>, skew: i64, across: Option<i64>| {
                let Some((side, across)) = side.zip(across) else { return 0 };
                coordinate.saturating_sub(first).div_euclid(side) % across * skew % across
            };
        let position = position.offset(
            skewed(position.y, top, height, self.skew.x, width),
            skewed(position.x, left, width, self.skew.y, height),
        );
        let around = |coordinate: i64, first, last, side: Option<i64>| {
            side.map_or(coordinate, |side| wrapped(coordinate % side, first, last))
        };
        Point::new(around(position.x, left, right, width), around(position.y, top, bottom, height))
    }

    /// The shortest displacement from one cell to another. On a shifted torus the shortest one can
    /// go round several times.
    pub fn shortest_offset(self, from: Point, to: Point) -> Point {
        const MAX_LAPS: i64 = 16;
        // The grid is centred on the origin, so wrapping the difference gives the direct
        // displacement.
        let direct = self.cell_at(to.offset(-from.x, -from.y));
        let [width, height] = self.grid.sides().map(|side| side.unwrap_or(1).cast_signed());
        let Rect { left, top, right, bottom } = self.grid.limits();
        let after = |laps: i64| match self.skew {
            Point { x: 0, y } => {
                Point::new(direct.x + laps * width, wrapped(direct.y - laps * y, top, bottom))
            }
            Point { x, .. } => {
                Point::new(wrapped(direct.x - laps * x, left, right), direct.y + laps * height)
            }
        };
        if self.skew == Point::default() {
            return direct;
        }
        let others = (-MAX_LAPS..=MAX_LAPS).map(after);
        others.fold(direct, |best, other| {
            if other.chebyshev_length() < best.chebyshev_length() { other } else { best }
        })
    }
}

#[doc(hidden)]
impl Grid {
    /// Where `cell` ends up when it is moved. The cell wraps around a torus or a tube, and stops at
    /// any other edge.
    pub fn moved(self, cell: Point, by: Point) -> Point {
        let position = cell.offset(by.x, by.y);
        self.limits().nearest(Torus::of(self).map_or(position, |torus| torus.cell_at(position)))
    }
}
