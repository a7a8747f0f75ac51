//! Moves cells around the grids that look the same from every cell: tori and tubes.

use itertools::iproduct;

use super::grid::Grid;
use super::seams::wrapped;
use super::surface::{Axis, Surface, SurfaceShape};
use crate::grid::geometry::{Point, Rect};

/// The most laps in each direction that [`Torus::shortest_offset`] tries.
const MAX_LAPS: i64 = 16;

/// A grid whose edges are joined without a twist, so that a pattern can be moved any distance on
/// it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Torus {
    grid: Grid,
    /// The shift at the seams: `x` for each lap downwards, and `y` for each lap to the right. At
    /// most one of the two is not 0.
    shift_per_lap: Point,
}

impl Torus {
    /// Returns `None` unless `grid` is a torus, a shifted torus or a tube.
    pub fn of(grid: Grid) -> Option<Self> {
        let shift_per_lap = match grid {
            Grid::Wrap(_) | Grid::Other(Surface(SurfaceShape::Tube(..))) => Point::default(),
            Grid::Other(Surface(SurfaceShape::ShiftedTorus(_, Axis::X, shift))) => {
                Point::new(shift, 0)
            }
            Grid::Other(Surface(SurfaceShape::ShiftedTorus(_, Axis::Y, shift))) => {
                Point::new(0, shift)
            }
            // Every other grid has a wall, a twist, or no edge at all.
            _ => return None,
        };
        Some(Self { grid, shift_per_lap })
    }

    /// The cell that is seen at any position, however far outside the grid.
    pub fn cell_at(self, position: Point) -> Point {
        let Rect { left, top, right, bottom } = self.grid.limits();
        let [width, height] = self.grid.sides().map(|side| side.map(u64::cast_signed));
        // The laps along one axis add up to a shift along the other. A tube has no shift.
        let mut shifted = position;
        if let (Some(width), Some(height)) = (width, height) {
            let laps_down = position.y.saturating_sub(top).div_euclid(height);
            let laps_right = position.x.saturating_sub(left).div_euclid(width);
            shifted = position.offset(
                shift_from_laps(laps_down, self.shift_per_lap.x, width),
                shift_from_laps(laps_right, self.shift_per_lap.y, height),
            );
        }
        // Whole laps are dropped first, so that `wrapped` cannot overflow on a distant coordinate.
        Point::new(
            width.map_or(shifted.x, |width| wrapped(shifted.x % width, left, right)),
            height.map_or(shifted.y, |height| wrapped(shifted.y % height, top, bottom)),
        )
    }

    /// The shortest displacement from one cell to another. On a shifted torus the shortest one can
    /// go round several times, and routes of up to [`MAX_LAPS`] laps are compared.
    pub fn shortest_offset(self, from: Point, to: Point) -> Point {
        // The grid is centred on the origin, so wrapping the difference gives the direct
        // displacement.
        let direct = self.cell_at(to.offset(-from.x, -from.y));
        if self.shift_per_lap == Point::default() {
            return direct;
        }
        // A shifted torus is finite both ways, so neither side is missing.
        let [width, height] = self.grid.sides().map(|side| side.unwrap_or(1).cast_signed());
        let Rect { left, top, right, bottom } = self.grid.limits();
        let offset_after_laps = |laps: i64| match self.shift_per_lap {
            Point { x: 0, y } => {
                Point::new(direct.x + laps * width, wrapped(direct.y - laps * y, top, bottom))
            }
            Point { x, .. } => {
                Point::new(wrapped(direct.x - laps * x, left, right), direct.y + laps * height)
            }
        };
        let others = (-MAX_LAPS..=MAX_LAPS).map(offset_after_laps);
        others.fold(direct, |best, other| {
            if other.chebyshev_length() < best.chebyshev_length() { other } else { best }
        })
    }
}

/// The shift that `laps` laps add up to along a seam of `seam_length` cells, without whole turns.
fn shift_from_laps(laps: i64, shift_per_lap: i64, seam_length: i64) -> i64 {
    // Reducing the laps first does not change the result. Both factors are then smaller than the
    // longest side of a grid, so their product cannot overflow.
    let reduced_laps = laps % seam_length;
    (reduced_laps * shift_per_lap) % seam_length
}

#[doc(hidden)]
impl Grid {
    /// Cuts `area` at the seams of a plain torus. Each part is moved onto the grid, and comes with the
    /// shift that takes it back to its place in `area`. On any other grid the area is one part.
    pub(crate) fn wrapped_parts(self, area: Rect) -> impl Iterator<Item = (Rect, Point)> {
        // Without seams there is a single lap, which is as large as the area.
        let lap = if let Self::Wrap(size) = self { size.rect() } else { area };
        let [width, height] = [lap.width(), lap.height()].map(u64::cast_signed);
        let laps =
            |first: i64, last: i64, side: i64| first.div_euclid(side)..last.div_euclid(side) + 1;
        let across = laps(area.left - lap.left, area.right - lap.left, width);
        let down = laps(area.top - lap.top, area.bottom - lap.top, height);
        iproduct!(down, across).filter_map(move |(down, across)| {
            let shift = Point::new(across * width, down * height);
            Some((area.offset(-shift.x, -shift.y).intersection(lap)?, shift))
        })
    }

    /// Where `cell` ends up when it is moved. The cell wraps around a torus or a tube, and stops at
    /// any other edge.
    pub fn moved(self, cell: Point, by: Point) -> Point {
        let position = cell.offset(by.x, by.y);
        self.limits().nearest(Torus::of(self).map_or(position, |torus| torus.cell_at(position)))
    }
}
