//! The commands that set and clear cells.

use lifelens::internal::{Density, Soup};
use lifelens::{Point, Rect};

use super::world::empty_world;
use crate::app::commands::invocation::CommandId;
use crate::app::commands::keymap::Keymap;
use crate::app::commands::response::Response;
use crate::app::jobs::edit::Edit;
use crate::app::tab::Tab;
use crate::app::tab::editing::EditKind;
use crate::app::tools::pen::{self, PenMode};

/// The longest side that a random fill covers when nothing is selected.
const MAX_FILL_SIDE: u64 = 4096;

/// Places the stamp if there is one, and otherwise toggles the cursor's cell.
pub fn toggle_or_stamp(tab: &mut Tab) -> Response {
    let cell = tab.cursor();
    if let Some(stamp) = tab.tools().stamp() {
        let edit = Edit::PlaceStamp(stamp.clone(), cell, tab.tools().paste_mode());
        return Response::start(tab.edit_job(edit));
    }
    tab.edit(EditKind::Single, |world| world.set(cell, !world.get(cell)));
    Response::nothing()
}

/// Changes the pen. That marks no cell, since the way from drawing to no pen leads through erasing.
pub fn cycle_pen(tab: &mut Tab) -> Response {
    tab.end_stroke();
    tab.tools_mut().cycle_pen();
    Response::nothing()
}

/// Marks the cells from the cursor to `end`, as part of the current stroke.
pub fn draw_line_to(tab: &mut Tab, end: Point, mode: PenMode) {
    let start = tab.cursor();
    tab.edit(EditKind::Stroke, |world| pen::draw_line(world, start, end, mode));
}

/// Erases the selection, or else the cursor's cell.
pub fn erase(tab: &mut Tab) -> Response {
    let area = tab.selection().unwrap_or(Rect::spanning(tab.cursor(), tab.cursor()));
    tab.edit(EditKind::Single, |world| world.set_all(area, false));
    tab.tools_mut().deselect();
    Response::nothing()
}

/// Erases the selection, or else everything. An emptied world starts again at generation 0.
pub fn clear(tab: &mut Tab, keymap: &Keymap) -> Response {
    if tab.selection().is_some() {
        return erase(tab);
    }
    tab.pause();
    let was_empty = tab.world().live() == 0;
    tab.edit(EditKind::Clear, |world| *world = empty_world(world.grid(), world.rule()));
    if was_empty {
        return Response::nothing();
    }
    Response::info(format!("Cleared: {} brings it back", keymap.label(CommandId::Undo)))
}

/// Fills the selection with a soup, or else the world, or else the view of a very large world.
pub fn fill_at_random(tab: &Tab, density: Density, next_seed: &mut u64) -> Response {
    let area = tab.selection().unwrap_or_else(|| default_fill_area(tab));
    let soup = Soup { density, seed: *next_seed };
    *next_seed = next_seed.wrapping_add(1);
    Response::start(tab.edit_job(Edit::Fill(area, soup)))
}

fn default_fill_area(tab: &Tab) -> Rect {
    let limits = tab.world().grid().limits();
    if limits.width().max(limits.height()) <= MAX_FILL_SIDE {
        return limits;
    }
    let visible = tab.working_area();
    let on_grid = visible.intersection(limits).unwrap_or(visible);
    let centre = on_grid.centre();
    on_grid.size_up_to(MAX_FILL_SIDE).rect().offset(centre.x, centre.y)
}
