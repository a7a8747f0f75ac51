//! Undo and redo.

use crate::app::commands::response::Response;
use crate::app::input::count::Count;
use crate::app::tab::Tab;

pub fn undo(tab: &mut Tab, count: Count) -> Response {
    let undoes_only_a_run = count == 1 && tab.history().has_stepped();
    let response = repeat_history_step(tab, Tab::undo, count, "Nothing to undo");
    // A gallery pattern runs at once, so without this the user's own world would seem to be lost.
    if undoes_only_a_run && tab.history().can_undo() {
        Response::info("Undid the run. Undo again to go back further")
    } else {
        response
    }
}

pub fn redo(tab: &mut Tab, count: Count) -> Response {
    repeat_history_step(tab, Tab::redo, count, "Nothing to redo")
}

/// Undoes or redoes up to `count` steps, and shows `if_none` if there is not even one.
fn repeat_history_step(
    tab: &mut Tab,
    step: fn(&mut Tab) -> bool,
    count: Count,
    if_none: &str,
) -> Response {
    tab.pause();
    let mut steps_made = 0;
    while steps_made < count && step(tab) {
        steps_made += 1;
    }
    if steps_made == 0 { Response::warning(if_none) } else { Response::nothing() }
}
