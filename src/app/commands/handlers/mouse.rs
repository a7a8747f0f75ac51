//! The mouse: the left button draws, the right one selects, and the wheel zooms.

use lifelens::Point;
use lifelens::internal::Scale;

use crate::app::action::Effect;
use crate::app::commands::handlers::cursor;
use crate::app::commands::handlers::drawing;
use crate::app::input::key::Mouse;
use crate::app::notice::Tone;
use crate::app::state::App;
use crate::app::tools::{Ink, Selection, Tool};

/// The mouse is at this column and row of the viewport.
pub fn point(app: &mut App, mouse: Mouse, place: (i64, i64)) {
    let pointed = app.view.cell_at(place);
    let cell = app.world().grid().limits().nearest(pointed);
    match mouse {
        Mouse::WheelUp => cursor::zoom(app, -1, cell),
        Mouse::WheelDown => cursor::zoom(app, 1, cell),
        Mouse::Press if cell == pointed => press(app, cell),
        Mouse::Press => {}
        Mouse::Drag => drag(app, cell),
        Mouse::RightPress if app.stamp().is_none() => {
            app.put_cursor(cell);
            app.hand.tool = Tool::Selection(Selection::From(cell));
        }
        Mouse::RightPress | Mouse::RightDrag => app.put_cursor(cell),
        Mouse::Release => release(app),
    }
}

fn press(app: &mut App, cell: Point) {
    app.put_cursor(cell);
    (app.hand.stroke, app.hand.drag) = (None, None);
    match app.hand.tool {
        Tool::Stamp(_) => return drawing::mark(app),
        Tool::Selection(_) => return app.drop_selection(),
        Tool::Pen(ink) => app.hand.drag = Some(ink),
        Tool::None => {
            app.hand.drag = Some(if app.world().get(cell) { Ink::Erase } else { Ink::Draw })
        }
    }
    drag(app, cell);
}

/// Where a dot is many cells, nobody could aim at one, and the mouse only moves the cursor.
fn drag(app: &mut App, cell: Point) {
    let can_aim = app.view.scale() == Scale::CELL && app.view.shows(cell);
    if let Some(ink) = app.hand.drag.filter(|_| can_aim) {
        drawing::line(app, cell, ink);
    }
    app.put_cursor(cell);
    drawing::end_line(app);
}

fn release(app: &mut App) {
    (app.hand.stroke, app.hand.drag) = (None, None);
    if let Some(area) = app.selection() {
        app.hand.tool = Tool::Selection(Selection::Fixed(area));
    }
}

pub fn toggle(app: &mut App) {
    app.preferences.has_mouse = !app.preferences.has_mouse;
    app.outbox.send(Effect::CaptureMouse(app.preferences.has_mouse));
    let state =
        if app.preferences.has_mouse { "The mouse draws" } else { "The terminal has the mouse" };
    app.say(Tone::Plain, state);
}
