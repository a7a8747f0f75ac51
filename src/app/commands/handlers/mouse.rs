//! What the mouse does in the world: the left button draws, the right selects, and the wheel zooms.

use lifelens::Point;
use lifelens::internal::Scale;

use super::drawing;
use crate::app::commands::response::Response;
use crate::app::input::mouse::{Gesture, MouseInput};
use crate::app::tab::Tab;
use crate::app::tab::view::viewport::Viewport;
use crate::app::tools::Tool;
use crate::app::tools::pen::PenMode;
use crate::app::tools::selection::Selection;

pub fn handle(tab: &mut Tab, input: MouseInput) -> Response {
    let pointed = tab.view().cell_at(pointed_pixel(input, tab.view().viewport()));
    let cell = tab.world().grid().limits().nearest(pointed);
    let is_on_grid = cell == pointed;
    match input.gesture {
        Gesture::WheelUp => tab.zoom_by(-1, cell),
        Gesture::WheelDown => tab.zoom_by(1, cell),
        Gesture::Press if is_on_grid => return press(tab, cell),
        Gesture::Press => {}
        Gesture::Drag => return drag(tab, cell),
        Gesture::RightPress
            if !matches!(tab.tools().current(), Tool::Stamp(_) | Tool::Shape(_)) =>
        {
            tab.place_cursor(cell);
            tab.tools_mut().select(Selection::Growing(cell));
        }
        Gesture::RightPress | Gesture::RightDrag => tab.place_cursor(cell),
        Gesture::Release => release(tab),
    }
    Response::nothing()
}

/// The pixel of the viewport that the mouse is on, or else the middle of its character.
fn pointed_pixel(input: MouseInput, viewport: Viewport) -> Point {
    let (width, height) = viewport.character();
    let (column, row) = input.position;
    let (x, y) = input.pixel.unwrap_or((width / 2, height / 2));
    Point::new(column * width + x, row * height + y)
}

/// Places the stamp or the shape, removes the selection, or starts a stroke. Without a pen, a
/// stroke that starts on a cell in the state that is drawn erases, and any other draws.
fn press(tab: &mut Tab, cell: Point) -> Response {
    tab.place_cursor(cell);
    end_drag(tab);
    let mode = match tab.tools().current() {
        Tool::Stamp(_) | Tool::Shape(_) => return drawing::toggle_or_place(tab),
        Tool::Selection(_) => {
            tab.tools_mut().deselect();
            return Response::nothing();
        }
        Tool::Pen(mode) => *mode,
        Tool::None if tab.world().state(cell) == tab.brush().state => PenMode::Erase,
        Tool::None => PenMode::Draw,
    };
    tab.tools_mut().set_drag_mode(Some(mode));
    drag(tab, cell)
}

/// Draws up to `cell`. Where one dot covers many cells nobody can aim at one, so the mouse only
/// moves the cursor.
fn drag(tab: &mut Tab, cell: Point) -> Response {
    let can_aim = tab.view().scale() == Scale::CELL && tab.view().shows(cell);
    if let Some(mode) = tab.tools().drag_mode()
        && can_aim
        && let Err(error) = drawing::draw_line_to(tab, cell, mode)
    {
        return Response::warning(error);
    }
    tab.place_cursor(cell);
    tab.record_stroke_position();
    Response::nothing()
}

fn release(tab: &mut Tab) {
    end_drag(tab);
    tab.fix_selection();
}

fn end_drag(tab: &mut Tab) {
    tab.end_stroke();
    tab.tools_mut().set_drag_mode(None);
}
