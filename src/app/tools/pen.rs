//! The pen, which draws or erases lines of cells.

use lifelens::{Point, Rect, World};

/// What the pen does to the cells that it passes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PenMode {
    Draw,
    Erase,
}

/// Marks a joined line of cells from `start` to `end`.
///
/// A row or a column is filled as a rectangle, which is quick at any length. A slanting line is
/// drawn cell by cell; only the mouse draws those, so they are never longer than the screen.
pub fn draw_line(world: &mut World, start: Point, end: Point, mode: PenMode) {
    let alive = mode == PenMode::Draw;
    if start.x == end.x || start.y == end.y {
        world.set_all(Rect::spanning(start, end), alive);
        return;
    }
    let dx = end.x - start.x;
    let dy = end.y - start.y;
    let steps = dx.abs().max(dy.abs());
    for step in 0..=steps {
        let rounded_share = |distance: i64| (2 * distance * step + steps).div_euclid(2 * steps);
        world.set(start.offset(rounded_share(dx), rounded_share(dy)), alive);
    }
}
