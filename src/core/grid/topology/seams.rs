//! How the edges of a grid are joined: which cell is seen at each place just outside it.

use super::grid::Grid;
use super::surface::{Axis, Surface, SurfaceShape};
use crate::grid::geometry::{Point, Rect, Size};

/// The joined edges of a grid. A place in the ring around the grid is a ghost of the cell seen there.
#[derive(Clone, Debug)]
pub(crate) struct Seams {
    limits: Rect,
    /// `None` for a plain torus.
    shape: Option<SurfaceShape>,
    /// The step out through each joined edge.
    exits: Vec<(i64, i64)>,
    /// Each ghost at a corner, after its cell.
    corners: Vec<(Point, Point)>,
}

impl Seams {
    pub fn of(grid: Grid) -> Option<Self> {
        let (limits, [width, height]) = (grid.is_joined().then(|| grid.limits())?, grid.sides());
        let shape = if let Grid::Other(Surface(shape)) = grid { Some(shape) } else { None };
        let exits = [width.and(Some([(-1, 0), (1, 0)])), height.and(Some([(0, -1), (0, 1)]))];
        let exits = exits.into_iter().flatten().flatten().collect();
        let mut seams = Self { limits, shape, exits, corners: Vec::new() };
        if let Some(Rect { left, top, right, bottom }) = grid.size().and(limits.grown(1)) {
            let ghosts = [(left, top), (right, top), (left, bottom), (right, bottom)];
            let ghosts = ghosts.map(|(x, y)| Point::new(x, y));
            seams.corners = ghosts.map(|ghost| (seams.cell_at(ghost), ghost)).into();
        }
        Some(seams)
    }

    /// Every ghost of `cell`.
    pub fn ghosts(&self, cell: Point) -> impl Iterator<Item = Point> {
        // Neighbours see each other: the ghost lies beside the cell that a step outwards leads to.
        let beside = self.exits.iter().filter_map(move |&(dx, dy)| {
            let outside = Some(cell.offset(dx, dy))
                .filter(|&coordinate| !self.limits.contains(coordinate))?;
            let is_sphere = matches!(self.shape, Some(SurfaceShape::Sphere(_)));
            let (back_x, back_y) = if is_sphere { (dy, dx) } else { (-dx, -dy) };
            Some(self.cell_at(outside).offset(back_x, back_y))
        });
        let at_corners = self.corners.iter().filter(move |&&(source, _)| source == cell);
        beside.chain(at_corners.map(|&(_, ghost)| ghost))
    }

    /// The cell that is seen at a place on the grid or next to it.
    pub fn cell_at(&self, ghost: Point) -> Point {
        let (Rect { left, top, right, bottom }, Point { x, y }) = (self.limits, ghost);
        let nearest = self.limits.nearest(ghost);
        let (across, down) = (x - nearest.x, y - nearest.y);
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

/// The ends of an endless axis are not joined.
pub(super) fn wrapped(coordinate: i64, first: i64, last: i64) -> i64 {
    if (first..=last).contains(&coordinate) || last.abs_diff(first) > Size::MAX_SIDE {
        coordinate
    } else {
        first + (coordinate - first).rem_euclid(last - first + 1)
    }
}
