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
    /// The step that leads out through each joined edge.
    exits: Vec<(i64, i64)>,
    /// For each corner of the ring, the cell seen there and then the ghost's own position.
    corners: Vec<(Point, Point)>,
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
            exits.extend([(-1, 0), (1, 0)]);
        }
        if height.is_some() {
            exits.extend([(0, -1), (0, 1)]);
        }
        let mut seams = Self { limits, shape, exits, corners: Vec::new() };
        if grid.size().is_some()
            && let Some(Rect { left, top, right, bottom }) = limits.grown(1)
        {
            let ghosts = [(left, top), (right, top), (left, bottom), (right, bottom)];
            let ghosts = ghosts.map(|(x, y)| Point::new(x, y));
            seams.corners = ghosts.map(|ghost| (seams.cell_at(ghost), ghost)).into();
        }
        Some(seams)
    }

    /// The positions of all the ghosts of `cell`.
    pub fn ghosts(&self, cell: Point) -> impl Iterator<Item = Point> {
        // Being neighbours is mutual, so the ghost of `cell` lies beside the cell that a step
        // outwards leads to.
        let beside = self.exits.iter().filter_map(move |&(dx, dy)| {
            let outside = cell.offset(dx, dy);
            if self.limits.contains(outside) {
                return None;
            }
            let is_sphere = matches!(self.shape, Some(SurfaceShape::Sphere(_)));
            let (back_x, back_y) = if is_sphere { (dy, dx) } else { (-dx, -dy) };
            Some(self.cell_at(outside).offset(back_x, back_y))
        });
        let at_corners = self.corners.iter().filter(move |&&(source, _)| source == cell);
        beside.chain(at_corners.map(|&(_, ghost)| ghost))
    }

    /// The cell that is seen at a position on the grid or just outside it.
    pub fn cell_at(&self, ghost: Point) -> Point {
        let Rect { left, top, right, bottom } = self.limits;
        let Point { x, y } = ghost;
        let nearest = self.limits.nearest(ghost);
        let across = x - nearest.x;
        let down = y - nearest.y;
        let (x, y) = match self.shape {
            _ if ghost == nearest => return ghost,
            Some(SurfaceShape::Cross(_) | SurfaceShape::Sphere(_)) if across != 0 && down != 0 => {
                return nearest;
            }
            Some(SurfaceShape::ShiftedTorus(_, Axis::X, shift)) => (x + down * shift, y),
            Some(SurfaceShape::ShiftedTorus(_, Axis::Y, shift)) => (x, y + across * shift),
            Some(SurfaceShape::Klein(_, Axis::X, shift)) if down != 0 => {
                (left + right - x - shift, y)
            }
            Some(SurfaceShape::Klein(_, Axis::Y, shift)) if across != 0 => {
                (x, top + bottom - y - shift)
            }
            Some(SurfaceShape::Cross(_)) if down != 0 => (left + right - x, y),
            Some(SurfaceShape::Cross(_)) => (x, top + bottom - y),
            Some(SurfaceShape::Sphere(_)) => (nearest.y, nearest.x),
            _ => (x, y),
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
