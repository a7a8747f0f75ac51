//! Finds the object that the cursor is on.

use std::collections::HashSet;

use itertools::iproduct;
use lifelens::{Point, Rect, World};

/// Cells this near can have a neighbour in common, and so belong together.
const REACH: i64 = 2;

/// More are no object, and would take too long to find.
const MOST_CELLS: usize = 5000;

/// The live cell nearest to `cursor`, if one is in reach.
pub fn nearest(world: &World, cursor: Point) -> Option<Point> {
    near(world, cursor).min_by_key(|cell| (cell.x - cursor.x).pow(2) + (cell.y - cursor.y).pow(2))
}

/// The bounds of that cell, and of all that hang together with it.
pub fn around(world: &World, cursor: Point) -> Option<Rect> {
    let first = nearest(world, cursor)?;
    let (mut found, mut unvisited) = (HashSet::from([first]), vec![first]);
    let mut bounds = Rect::spanning(first, first);
    while let Some(cell) = unvisited.pop() {
        bounds = bounds.hull(Rect::spanning(cell, cell));
        unvisited.extend(near(world, cell).filter(|&other| found.insert(other)));
        if found.len() > MOST_CELLS {
            return None;
        }
    }
    Some(bounds)
}

fn near(world: &World, cell: Point) -> impl Iterator<Item = Point> {
    let cells = iproduct!(-REACH..=REACH, -REACH..=REACH).map(move |(dx, dy)| cell.offset(dx, dy));
    cells.filter(|&other| world.get(other))
}
