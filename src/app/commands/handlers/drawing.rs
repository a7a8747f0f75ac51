//! The commands that set and clear cells.

use anyhow::Result;
use lifelens::internal::{Density, Soup, Symmetry};
use lifelens::{Point, Rect};

use super::world::empty_world;
use crate::app::commands::invocation::CommandId;
use crate::app::commands::keymap::Keymap;
use crate::app::commands::response::Response;
use crate::app::jobs::edit::Edit;
use crate::app::tab::Tab;
use crate::app::tab::editing::EditKind;
use crate::app::tools::cell_sets::solid;
use crate::app::tools::patch::Patch;
use crate::app::tools::pen::PenMode;
use crate::app::tools::shape::{self, Shape, ShapeKind};
use crate::app::tools::typed_rows::TypedRows;

/// The longest side that a random fill covers when nothing is selected.
const MAX_FILL_SIDE: u64 = 4096;

/// Places the stamp or the shape if there is one, and otherwise toggles the cursor's cell.
pub fn toggle_or_place(tab: &mut Tab) -> Response {
    if let Some(placement) = tab.stamp_placement() {
        return Response::start(tab.edit_job(Edit::PlaceStamp(placement)));
    }
    if let Some(shape) = tab.tools().shape() {
        return finish_shape(tab, shape);
    }
    let cell = solid(Rect::spanning(tab.cursor(), tab.cursor()));
    tab.apply_patch(EditKind::Single, &tab.brush().toggling(cell, tab.world()));
    Response::nothing()
}

/// Begins a shape at the cursor. If one of this kind has been begun already, that one is drawn.
pub fn begin_or_finish_shape(tab: &mut Tab, kind: ShapeKind) -> Response {
    let start = match tab.tools().shape() {
        Some(shape) if shape.kind == kind => return finish_shape(tab, shape),
        Some(other) => other.start,
        None => tab.cursor(),
    };
    tab.tools_mut().begin_shape(Shape { kind, start });
    Response::nothing()
}

fn finish_shape(tab: &mut Tab, shape: Shape) -> Response {
    match shape.cells(tab.cursor()) {
        Ok(cells) => {
            tab.tools_mut().put_away();
            tab.apply_patch(EditKind::Single, &tab.brush().drawing(cells));
            Response::nothing()
        }
        Err(error) => Response::warning(error),
    }
}

/// Writes the rows from the cursor's cell on, and moves the cursor down to where the next would start.
pub fn write_rows(tab: &mut Tab, rows: &TypedRows) -> Response {
    let corner = tab.cursor();
    let cells = match rows.cells(corner, tab.brush()) {
        Ok(cells) => cells,
        Err(error) => return Response::failure(error),
    };
    let dropped = cells.live() - cells.cropped(tab.world().grid().limits()).live();
    tab.tools_mut().deselect();
    tab.apply_patch(EditKind::Single, &rows.patch(corner, cells));
    tab.move_cursor(corner.offset(0, rows.height() as i64));
    Response::for_dropped_cells(dropped)
}

pub fn set_symmetry(tab: &mut Tab, symmetry: Symmetry) -> Response {
    let centred = symmetry.about(tab.cursor());
    tab.tools_mut().set_symmetry(centred);
    if centred.is_off() {
        return Response::info("Edits are not mirrored");
    }
    Response::nothing()
}

/// Changes the pen. That marks no cell, since the way from drawing to no pen leads through erasing.
pub fn cycle_pen(tab: &mut Tab) -> Response {
    tab.end_stroke();
    tab.tools_mut().cycle_pen();
    Response::nothing()
}

/// Marks the cells from the cursor to `end`, as part of the current stroke.
pub fn draw_line_to(tab: &mut Tab, end: Point, mode: PenMode) -> Result<()> {
    let cells = shape::line(tab.cursor(), end)?;
    tab.apply_patch(EditKind::Stroke, &mode.patch(cells, tab.brush()));
    Ok(())
}

/// Erases the selection, or else the cursor's cell.
pub fn erase(tab: &mut Tab) -> Response {
    let area = tab.selection().unwrap_or(Rect::spanning(tab.cursor(), tab.cursor()));
    tab.apply_patch(EditKind::Single, &Patch::erasing(solid(area)));
    tab.tools_mut().deselect();
    Response::nothing()
}

/// Erases the selection, or else everything. An emptied world starts again at generation 0.
pub fn clear(tab: &mut Tab, keymap: &Keymap) -> Response {
    if tab.selection().is_some() {
        return erase(tab);
    }
    tab.pause();
    let was_empty = tab.world().is_empty();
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
