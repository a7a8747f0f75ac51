//! Lines and boxes, which stretch from a fixed cell to the cursor until they are drawn.

use anyhow::{Result, ensure};
use lifelens::{Point, Rect, World};

use super::cell_sets::solid;

/// A slanting line is made cell by cell, so its length needs a limit.
const MAX_SLANTING_LENGTH: u64 = 10_000;

/// A line or a box that has been begun.
#[derive(Clone, Copy, Debug)]
pub struct Shape {
    pub kind: ShapeKind,
    pub start: Point,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShapeKind {
    Line,
    /// The outline of a rectangle.
    Box,
}

impl Shape {
    /// The shape's cells when it reaches to `end`.
    pub fn cells(self, end: Point) -> Result<World> {
        match self.kind {
            ShapeKind::Line => line(self.start, end),
            ShapeKind::Box => Ok(outline(Rect::spanning(self.start, end))),
        }
    }
}

/// A joined line of cells from `start` to `end`. A row or a column may have any length.
pub fn line(start: Point, end: Point) -> Result<World> {
    let area = Rect::spanning(start, end);
    if start.x == end.x || start.y == end.y {
        return Ok(solid(area));
    }
    ensure!(
        area.width().max(area.height()) <= MAX_SLANTING_LENGTH,
        "A slanting line has 10,000 cells at most"
    );
    let dx = end.x - start.x;
    let dy = end.y - start.y;
    let steps = dx.abs().max(dy.abs());
    let mut cells = World::default();
    for step in 0..=steps {
        let rounded_share = |distance: i64| (2 * distance * step + steps).div_euclid(2 * steps);
        cells.set(start.offset(rounded_share(dx), rounded_share(dy)), true);
    }
    Ok(cells)
}

fn outline(area: Rect) -> World {
    let mut cells = solid(area);
    if let Some(inside) = area.grown(-1) {
        cells.set_all(inside, false);
    }
    cells
}
