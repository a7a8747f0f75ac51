//! The commands that move the cursor and the view.

use lifelens::{LimitError, Point, Rect};

use super::drawing;
use crate::app::commands::invocation::CommandId;
use crate::app::commands::keymap::Keymap;
use crate::app::commands::response::Response;
use crate::app::input::count::{self, Count};
use crate::app::input::key::Direction;
use crate::app::tab::Tab;
use crate::app::tab::view::tracking::Tracking;

/// How far one press of a key moves the cursor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveLength {
    OneGlyph,
    EightGlyphs,
    OneScreen,
}

/// Moves the cursor. A pen marks the cells on the way.
pub fn move_by(tab: &mut Tab, direction: Direction, length: MoveLength, count: Count) -> Response {
    let (glyphs_across, glyphs_down) = match length {
        MoveLength::OneGlyph => (1, 1),
        MoveLength::EightGlyphs => {
            // Eight single pixels would be no long move, so small ones count by half lines.
            let glyphs = 8 * (tab.view().glyphs_per_line() / 2).max(1);
            (glyphs, glyphs)
        }
        MoveLength::OneScreen => tab.view().size_in_glyphs(),
    };
    let (glyph_width, glyph_height) = match length {
        MoveLength::OneGlyph => cells_per_move(tab),
        MoveLength::EightGlyphs | MoveLength::OneScreen => tab.view().cells_per_glyph(),
    };
    let (right, down) = direction.unit();
    let times = count::to_distance(count);
    let dx = (right * glyphs_across).saturating_mul(glyph_width).saturating_mul(times);
    let dy = (down * glyphs_down).saturating_mul(glyph_height).saturating_mul(times);
    let cell = tab.world().grid().limits().nearest(tab.cursor().offset(dx, dy));
    move_to(tab, cell, length)
}

/// Moves the cursor equally far in two directions, and stops at the first edge.
pub fn move_diagonally(
    tab: &mut Tab,
    vertical: Direction,
    horizontal: Direction,
    count: Count,
) -> Response {
    let (width, height) = cells_per_move(tab);
    let wanted = width.max(height).saturating_mul(count::to_distance(count));
    let (right, _) = horizontal.unit();
    let (_, down) = vertical.unit();
    let start = tab.cursor();
    let end = tab.world().grid().limits().nearest(start.offset(right * wanted, down * wanted));
    let distance = (end.x - start.x).abs().min((end.y - start.y).abs());
    move_to(tab, start.offset(right * distance, down * distance), MoveLength::OneGlyph)
}

/// The cells that the shortest move goes across and down.
fn cells_per_move(tab: &Tab) -> (i64, i64) {
    if tab.tools().moves_by_cell() { (1, 1) } else { tab.view().cells_per_glyph() }
}

fn move_to(tab: &mut Tab, cell: Point, length: MoveLength) -> Response {
    if let Some(mode) = tab.tools().pen()
        && let Err(error) = drawing::draw_line_to(tab, cell, mode)
    {
        return Response::warning(error);
    }
    if length == MoveLength::OneScreen {
        tab.scroll_with_cursor(cell);
    } else {
        tab.move_cursor(cell);
    }
    tab.record_stroke_position();
    Response::nothing()
}

pub fn toggle_moves_by_cell(tab: &mut Tab) -> Response {
    tab.tools_mut().toggle_moves_by_cell();
    if tab.tools().moves_by_cell() {
        Response::info("A move goes one cell, at any zoom")
    } else {
        Response::info("A move goes one character")
    }
}

/// Makes the border measure from the cursor's cell. If it does so already, it measures as usual again.
pub fn toggle_origin(tab: &mut Tab, keymap: &Keymap) -> Response {
    let cursor = Some(tab.cursor());
    if tab.tools().origin() == cursor {
        tab.tools_mut().set_origin(None);
        return Response::info("The border measures as usual");
    }
    tab.tools_mut().set_origin(cursor);
    let origin = keymap.label(CommandId::ToggleOrigin);
    Response::info(format!("Measuring from here: {origin} again ends it"))
}

/// Moves the cursor to a row and column of a finite world, or to an x and y of any other. The
/// numbers count from the origin, as they do on the border.
pub fn go_to_cell(tab: &mut Tab, row_or_x: i64, col_or_y: i64) -> Response {
    let cell = match (tab.world().grid().size(), tab.tools().origin()) {
        (Some(size), None) => match size.cell(row_or_x, col_or_y) {
            Ok(cell) => cell,
            Err(outside) => return Response::failure(outside),
        },
        (Some(size), Some(origin)) => {
            let cell = origin.offset(col_or_y, row_or_x);
            if !size.rect().contains(cell) {
                return Response::failure("That cell is outside the world");
            }
            cell
        }
        (None, origin) => origin.unwrap_or_default().offset(row_or_x, col_or_y),
    };
    if !Rect::PLANE.contains(cell) {
        return Response::failure(LimitError::Coordinate);
    }
    tab.jump_to(cell);
    Response::nothing()
}

pub fn zoom_out(tab: &mut Tab, count: Count) -> Response {
    tab.zoom_by(count::to_distance(count), tab.cursor());
    Response::nothing()
}

pub fn zoom_in(tab: &mut Tab, count: Count) -> Response {
    let pitch_and_scale = |tab: &Tab| (tab.view().pitch(), tab.view().scale());
    let before = pitch_and_scale(tab);
    tab.zoom_by(-count::to_distance(count), tab.cursor());
    if pitch_and_scale(tab) == before {
        return Response::info("This is the closest zoom");
    }
    Response::nothing()
}

pub fn fit(tab: &mut Tab) -> Response {
    tab.fit();
    Response::nothing()
}

/// Starts or stops zooming out whenever the pattern outgrows the view.
pub fn toggle_keep_fitted(tab: &mut Tab) -> Response {
    if tab.tracking() == Tracking::Fitting {
        tab.set_tracking(Tracking::Off);
        return Response::info("The view stays put");
    }
    tab.set_tracking(Tracking::Fitting);
    tab.fit();
    Response::info("The view zooms out as the pattern grows")
}
