//! How the edges of a grid are joined: which cell is seen at each position just outside the grid.

use super::grid::Grid;
use super::surface::{Axis, Surface, SurfaceShape};
use crate::grid::geometry::{Point, Rect, Size};

/// The joined edges of a grid.
///
/// Each position in the ring just outside the grid is a ghost cell: a copy of the cell that is seen
/// there across the seam.
#[derive(Clone, Debug)]
pub(crate) struct Seams {
    limits: Rect,
    /// The shape of the grid, or `None` for a plain torus.
    shape: Option<SurfaceShape>,
    /// The step of one cell that leads out through each joined edge.
    exits: Vec<Point>,
    /// The ghosts at the four corners of the ring. A tube has none.
    corners: Vec<CornerGhost>,
}

/// A ghost that touches the grid only diagonally.
#[derive(Clone, Copy, Debug)]
struct CornerGhost {
    /// The ghost's own position, outside the grid.
    position: Point,
    /// The cell of the grid that the ghost is a copy of.
    source: Point,
}

impl Seams {
    /// The seams of `grid`, or `None` if it has no joined edges.
    pub fn of(grid: Grid) -> Option<Self> {
        if !grid.is_joined() {
            return None;
        }
        let limits = grid.limits();
        let shape = if let Grid::Other(Surface(shape)) = grid { Some(shape) } else { None };
        let [width, height] = grid.sides();
        let mut exits = Vec::new();
        if width.is_some() {
            exits.extend([Point::new(-1, 0), Point::new(1, 0)]);
        }
        if height.is_some() {
            exits.extend([Point::new(0, -1), Point::new(0, 1)]);
        }
        let mut seams = Self { limits, shape, exits, corners: Vec::new() };
        if grid.size().is_some()
            && let Some(Rect { left, top, right, bottom }) = limits.grown(1)
        {
            for (x, y) in [(left, top), (right, top), (left, bottom), (right, bottom)] {
                let position = Point::new(x, y);
                seams.corners.push(CornerGhost { position, source: seams.cell_at(position) });
            }
        }
        Some(seams)
    }

    /// The positions of all the ghosts of `cell`.
    pub fn ghosts(&self, cell: Point) -> impl Iterator<Item = Point> {
        let along_edges = self.exits.iter().filter_map(move |&exit| self.ghost_across(cell, exit));
        let at_corners = self.corners.iter().filter(move |corner| corner.source == cell);
        along_edges.chain(at_corners.map(|corner| corner.position))
    }

    /// The ghost of `cell` on the far side of the seam that `exit` leads through, or `None` if
    /// `cell` does not touch that edge.
    ///
    /// A step out of the grid arrives at a cell on the joined edge. One step back from there is the
    /// position just outside that edge, where `cell` is seen. On a torus, for example, a step to
    /// the right from the last column arrives in the first, and the ghost is to the left of that.
    #[inline(always)]
    fn ghost_across(&self, cell: Point, exit: Point) -> Option<Point> {
        let outside = cell.offset(exit.x, exit.y);
        if self.limits.contains(outside) {
            return None;
        }
        let arrival = self.cell_at(outside);
        if matches!(self.shape, Some(SurfaceShape::Sphere(_))) {
            // A sphere joins its top to its left and its bottom to its right, so the step back from
            // an exit upwards is to the left, and so on: x and y change places.
            Some(arrival.offset(exit.y, exit.x))
        } else {
            Some(arrival.offset(-exit.x, -exit.y))
        }
    }

    /// The cell that is seen at a position on the grid or just outside it.
    pub fn cell_at(&self, position: Point) -> Point {
        let nearest = self.limits.nearest(position);
        if position == nearest {
            return position;
        }
        let Rect { left, top, right, bottom } = self.limits;
        let Point { x, y } = position;
        // An overshoot is -1 before the grid, 1 beyond it, and 0 within it.
        let overshoot_x = x - nearest.x;
        let overshoot_y = y - nearest.y;
        let is_corner = overshoot_x != 0 && overshoot_y != 0;
        let mirrored_x = || left + right - x;
        let mirrored_y = || top + bottom - y;

        // The seam's twist or shift is applied here, and the result is wrapped below.
        let (x, y) = match self.shape {
            // On these two shapes, a corner cell is its own diagonal neighbour.
            Some(SurfaceShape::Cross(_) | SurfaceShape::Sphere(_)) if is_corner => return nearest,
            Some(SurfaceShape::ShiftedTorus(_, Axis::X, shift)) => (x + overshoot_y * shift, y),
            Some(SurfaceShape::ShiftedTorus(_, Axis::Y, shift)) => (x, y + overshoot_x * shift),
            Some(SurfaceShape::Klein(_, Axis::X, shift)) if overshoot_y != 0 => {
                (mirrored_x() - shift, y)
            }
            Some(SurfaceShape::Klein(_, Axis::Y, shift)) if overshoot_x != 0 => {
                (x, mirrored_y() - shift)
            }
            Some(SurfaceShape::Cross(_)) if overshoot_y != 0 => (mirrored_x(), y),
            Some(SurfaceShape::Cross(_)) => (x, mirrored_y()),
            // The edges of a sphere are joined by a reflection in the diagonal.
            Some(SurfaceShape::Sphere(_)) => (nearest.y, nearest.x),
            // A plain torus, a tube and the untwisted seam of a Klein bottle only wrap. A tube does
            // not wrap along its endless axis, which `wrapped` leaves alone.
            None | Some(SurfaceShape::Tube(..) | SurfaceShape::Klein(..)) => (x, y),
            // A corridor has no joined edges, so `Seams::of` never gives it seams.
            Some(SurfaceShape::Corridor(..)) => (x, y),
        };
        Point::new(wrapped(x, left, right), wrapped(y, top, bottom))
    }
}

/// Wraps a coordinate into `first..=last`. On an endless axis the ends are not joined, so the
/// coordinate is returned as it is.
pub(super) fn wrapped(coordinate: i64, first: i64, last: i64) -> i64 {
    if (first..=last).contains(&coordinate) || last.abs_diff(first) > Size::MAX_SIDE {
        coordinate
    } else {
        first + (coordinate - first).rem_euclid(last - first + 1)
    }
}
