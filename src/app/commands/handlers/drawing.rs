//! Marking and clearing cells.

use lifelens::internal::{Density, Soup};
use lifelens::{Point, Rect};

use crate::app::commands::command::{Question, with};
use crate::app::commands::handlers::world::blank;
use crate::app::jobs::edit::Edit;
use crate::app::notice::Tone;
use crate::app::state::App;
use crate::app::tools::{Ink, Tool};

/// The longest side that a random fill covers unasked.
const FILL_SIDE: u64 = 4096;

pub fn mark(app: &mut App) {
    let cell = app.cursor;
    match app.stamp() {
        Some(stamp) => app.start_edit(Edit::Place(stamp.clone(), cell, app.hand.blend)),
        None => app.edit(|world| world.set(cell, !world.get(cell))),
    }
}

/// Changing the pen marks nothing, since the way from drawing to off leads through erasing.
pub fn next_pen(app: &mut App) {
    app.hand.stroke = None;
    app.hand.tool = match app.hand.tool {
        Tool::Pen(Ink::Draw) => Tool::Pen(Ink::Erase),
        Tool::Pen(Ink::Erase) => Tool::None,
        _ => Tool::Pen(Ink::Draw),
    };
}

/// Marks the cells from the cursor to `end`. A slanting line takes the time of its length.
pub fn line(app: &mut App, end: Point, ink: Ink) {
    let (start, alive) = (app.cursor, ink == Ink::Draw);
    app.edit_in_stroke(|world| {
        if start.x == end.x || start.y == end.y {
            return world.set_all(Rect::spanning(start, end), alive);
        }
        let (dx, dy) = (end.x - start.x, end.y - start.y);
        let steps = dx.abs().max(dy.abs());
        let along = |distance: i64, step: i64| (2 * distance * step + steps).div_euclid(2 * steps);
        (0..=steps)
            .for_each(|step| world.set(start.offset(along(dx, step), along(dy, step)), alive));
    });
}

/// Lets redo leave the cursor where the stroke under way has got to.
pub fn end_line(app: &mut App) {
    if app.is_in_stroke() {
        app.history.mark(app.place());
    }
}

pub fn erase(app: &mut App) {
    let area = app.selection().unwrap_or(Rect::spanning(app.cursor, app.cursor));
    if app.world().live() > 1 && app.world().cropped(area).live() == app.world().live() {
        app.set_aside();
    }
    app.edit(|world| world.set_all(area, false));
    app.drop_selection();
}

/// With everything gone, the count of generations starts again.
pub fn clear(app: &mut App) {
    if app.selection().is_some() {
        return erase(app);
    }
    app.player.pause();
    if app.world().live() > 0 {
        app.set_aside();
        app.say(Tone::Plain, format_args!("Cleared: {} brings it back", app.key("undo")));
    }
    app.edit(|world| *world = blank(world, world.grid()));
}

pub fn fill(app: &mut App, density: Density) {
    let area = app.selection().unwrap_or_else(|| world_or_view(app));
    if app.world().bounds().is_some_and(|bounds| area.encloses(bounds)) {
        app.derive();
    }
    app.document.is_derived |= app.selection().is_none();
    let seed = app.next_seed;
    app.next_seed = seed.wrapping_add(1);
    app.start_edit(Edit::Fill(area, Soup { density, seed }));
}

fn world_or_view(app: &App) -> Rect {
    let (limits, shown) = (app.world().grid().limits(), app.view.cells());
    if limits.width().max(limits.height()) <= FILL_SIDE {
        return limits;
    }
    let shown = shown.intersection(limits).unwrap_or(shown);
    shown.size_up_to(FILL_SIDE).rect().offset(shown.centre().x, shown.centre().y)
}

pub const DENSITY: Question = Question {
    usage: "[SHARE]",
    explain: |_| "The share of cells that live, such as 0.35 or 35%".into(),
    parse: |text| with(text.parse()?, fill),
    ..Question::PLAIN
};
