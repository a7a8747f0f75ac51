//! The world's rule, size and edges.

use lifelens::internal::{Edges, RuleSpec};
use lifelens::{Grid, Rect, Size, World};

use crate::app::edit::Edit;
use crate::app::state::App;
use crate::storage::{Opened, Origin};

pub fn next_edges(app: &mut App) {
    let next = match app.world().grid().edges() {
        Some(Edges::Walls) => Edges::Wrap,
        Some(Edges::Wrap) => Edges::Endless,
        Some(Edges::Endless) | None => Edges::Walls,
    };
    set_edges(app, next);
}

pub fn set_edges(app: &mut App, edges: Edges) {
    let (grid, shown) = (app.world().grid(), app.view.cells());
    let home = match grid {
        Grid::Endless => app.document.last_size.map_or(shown, Size::rect),
        _ => strip_in_view(grid.limits(), shown),
    };
    match grid.size() {
        Some(size) => regrid(app, edges.around(size)),
        None if grid.edges() == Some(edges) => {}
        None if edges == Edges::Endless => regrid(app, Grid::Endless),
        None => app.start_edit(Edit::Enclose(edges, home)),
    }
}

/// A tube or a corridor keeps its finite side, and takes the other from the view.
fn strip_in_view(limits: Rect, shown: Rect) -> Rect {
    match limits.width() < limits.height() {
        true => Rect { top: shown.top, bottom: shown.bottom, ..limits },
        false => Rect { left: shown.left, right: shown.right, ..limits },
    }
}

pub fn set_rule(app: &mut App, RuleSpec { rule, grid }: RuleSpec) {
    match grid {
        Some(grid) => app.start_edit(Edit::Regrid(grid, rule)),
        None => app.edit(|world| world.set_rule(rule)),
    }
}

pub fn resize(app: &mut App, size: Size) {
    match app.world().grid().resized(size) {
        Ok(grid) => regrid(app, grid),
        Err(error) => app.fail(error),
    }
}

fn regrid(app: &mut App, grid: Grid) {
    app.start_edit(Edit::Regrid(grid, app.world().rule()));
}

pub fn new_world(app: &mut App, grid: Grid) {
    app.load(Opened::made(blank(app.world(), grid).into(), Origin::New));
}

/// An empty world at generation 0, with the rule of `like`.
pub fn blank(like: &World, grid: Grid) -> World {
    let mut world = World::new(grid);
    world.set_rule(like.rule());
    world
}
