//! The commands that open, show, close and compare tabs.

use lifelens::Pattern;

use super::guidance;
use crate::app::commands::handlers::world::empty_world;
use crate::app::commands::invocation::CommandId;
use crate::app::commands::response::Response;
use crate::app::patterns::gallery::ListDirection;
use crate::app::state::App;
use crate::app::tab::Tab;
use crate::files::autosave::TabId;
use crate::files::storage::{OpenedPattern, PatternOrigin};
use crate::text::{message, number};

/// Opens an empty world with the shown one's grid and rule. A stamp comes along, unless it is a cut.
pub fn open_empty(app: &mut App) -> Response {
    open(app, |shown, id| {
        let world = empty_world(shown.world().grid(), shown.world().rule());
        let opened = OpenedPattern::without_file(Pattern::from(world), PatternOrigin::New);
        let mut new = shown.sibling(opened, id);
        if let Some(stamp) = shown.tools().stamp().filter(|_| !shown.is_moving_cut()) {
            new.hold_new_stamp(stamp.clone());
        }
        new
    })
}

pub fn duplicate(app: &mut App) -> Response {
    open(app, Tab::duplicate)
}

fn open(app: &mut App, make: impl FnOnce(&Tab, TabId) -> Tab) -> Response {
    match app.other_tabs.next_id(&app.tab) {
        Ok(id) => {
            let new = make(&app.tab, id);
            app.other_tabs.add(&mut app.tab, new, app.now);
            finish_change(app);
            Response::nothing()
        }
        Err(error) => Response::failure(message::capitalised(&error.to_string())),
    }
}

pub fn show_neighbour(app: &mut App, direction: ListDirection) -> Response {
    let tabs = &app.other_tabs;
    if tabs.count() == 1 {
        return needs_second_tab(app);
    }
    show(app, direction.neighbour(tabs.shown_position(), tabs.count()))
}

pub fn show(app: &mut App, position: usize) -> Response {
    if position >= app.other_tabs.count() {
        return no_such_tab(app);
    }
    if position == app.other_tabs.shown_position() {
        return Response::nothing();
    }
    app.other_tabs.show(&mut app.tab, position, app.now);
    finish_change(app);
    Response::nothing()
}

pub fn close(app: &mut App) -> Response {
    if app.other_tabs.count() == 1 {
        let quit = app.keymap.label(CommandId::Quit);
        return Response::warning(format!("This is the only tab: {quit} quits"));
    }
    let was_unsaved = app.tab.is_unsaved();
    app.other_tabs.close(&mut app.tab, app.now);
    finish_change(app);
    if !was_unsaved {
        return Response::nothing();
    }
    Response::info(format!("Closed: {} brings it back", app.keymap.label(CommandId::Resume)))
}

/// Colours the differences from the tab at `position`. Without one, it stops doing so, or else takes
/// the tab that was shown last.
pub fn compare(app: &mut App, position: Option<usize>) -> Response {
    let tabs = &app.other_tabs;
    let other = match position {
        _ if tabs.count() == 1 => return needs_second_tab(app),
        Some(position) if position >= tabs.count() => return no_such_tab(app),
        Some(position) if position == tabs.shown_position() => {
            return Response::warning("That is this tab: name another");
        }
        Some(position) => Some(position),
        None if tabs.compared().is_some() => None,
        None => tabs.previous_position(),
    };
    app.other_tabs.compare_with(other);
    Response::nothing()
}

/// Stops the work for the tab that has been left, and makes the screen suit the one that is shown.
fn finish_change(app: &mut App) {
    app.jobs.cancel_jobs_of_tab();
    // The lesson's world is no longer on the screen.
    guidance::close_tutor(app);
}

fn needs_second_tab(app: &App) -> Response {
    let new = app.keymap.label(CommandId::NewTab);
    let duplicate = app.keymap.label(CommandId::DuplicateTab);
    Response::warning(format!("There is one tab: {new} opens another, {duplicate} copies this one"))
}

fn no_such_tab(app: &App) -> Response {
    let tabs = number::counted(app.other_tabs.count() as u128, "tab");
    Response::failure(format!("There is no such tab among the {tabs}"))
}
