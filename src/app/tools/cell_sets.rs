//! Sets of cells that belong to no particular world. Each is kept as a world on the endless plane.

use lifelens::{Grid, Point, Rect, World};

/// The live cells of `world` on the endless plane, where no edge cuts them off.
pub fn on_plane(world: &World) -> World {
    world.shifted_onto(Grid::Endless, Point::default()).world
}

/// The live cells of `area` alone, on the endless plane.
pub fn isolate(world: &World, area: Rect) -> World {
    on_plane(&world.cropped(area))
}

/// Every cell of `area`. This is quick at any size.
pub fn solid(area: Rect) -> World {
    let mut cells = World::default();
    cells.set_all(area, true);
    cells
}
