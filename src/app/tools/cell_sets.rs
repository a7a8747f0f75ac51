//! Sets of cells that belong to no particular world. Each is kept as a world on the endless plane.

use lifelens::{Grid, Point, Rect, Rule, World};

/// The cells of `world` on the endless plane, where no edge cuts them off.
pub fn on_plane(world: &World) -> World {
    world.shifted_onto(Grid::Endless, Point::default()).world
}

/// The cells of `area` alone, on the endless plane.
pub fn isolate(world: &World, area: Rect) -> World {
    on_plane(&world.cropped(area))
}

/// Every cell of `area`. This is quick at any size.
pub fn solid(area: Rect) -> World {
    let mut cells = World::default();
    cells.set_all(area, true);
    cells
}

/// `cells` without those of their dead marks that would replace a live cell of `world`.
pub fn sparing_live_cells(cells: World, world: &World) -> World {
    if !cells.rule().has_marks() {
        return cells;
    }
    let dead_marks = cells.without(&cells.live_mask());
    cells.without(&world.live_mask().within(&dead_marks))
}

/// The number of cells that are not in state 0. Under History, that counts the dead marks too.
pub fn occupied(world: &World) -> u128 {
    world.occupied_mask().live()
}

/// The number of cells that are in a state which `rule` does not have.
pub fn count_beyond_states(world: &World, rule: Rule) -> u128 {
    if world.rule().states() <= rule.states() {
        return 0;
    }
    let counts = world.state_counts().into_iter();
    counts.filter(|&(state, _)| u16::from(state) >= rule.states()).map(|(_, count)| count).sum()
}
