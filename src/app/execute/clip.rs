//! The selection, the clipboard and stamps.

use lifelens::Turn;

use super::explain;
use crate::app::action::Work;
use crate::app::edit::Edit;
use crate::app::island;
use crate::app::notice::Tone;
use crate::app::stamp::Stamp;
use crate::app::state::{App, TaskKind};
use crate::app::tool::{Selection, Tool};
use crate::number;

const NO_STAMP: &str = "That is for a stamp: p picks one";

/// A second press leaves the selection where it is, and the cursor free.
pub(super) fn select(app: &mut App) {
    app.tool = Tool::Selection(match app.tool {
        Tool::Selection(growing @ Selection::From(_)) => Selection::Fixed(growing.area(app.cursor)),
        _ => Selection::From(app.cursor),
    });
}

pub(super) fn select_all(app: &mut App) {
    match app.world().extent() {
        Some(all) => app.tool = Tool::Selection(Selection::Fixed(all)),
        None => explain(app, "Nothing lives here to select"),
    }
}

pub(super) fn copy(app: &mut App) {
    if let Some(stamp) = app.stamp().cloned().or_else(|| lift(app)) {
        let cells = number::counted(stamp.pose.cells.live(), "cell");
        app.say(Tone::Plain, format_args!("Copied {cells}: P pastes"));
        app.drop_selection();
        put_on_clipboard(app, stamp);
    }
}

pub(super) fn cut(app: &mut App) {
    if let Some(stamp) = lift(app) {
        let before = app.snapshot();
        app.edit(|world| world.set_all(stamp.pose.frame, false));
        app.cut = Some((app.history.revision(), before));
        app.put_cursor(stamp.pose.handle);
        app.tool = Tool::Stamp(stamp.clone().into());
        put_on_clipboard(app, stamp);
    }
}

/// The selection, else the object at the cursor.
fn lift(app: &mut App) -> Option<Stamp> {
    let at_cursor = || island::around(app.world(), app.cursor).filter(|_| app.stamp().is_none());
    let area = app.selection().or_else(at_cursor);
    if area.is_none() {
        explain(app, "Move onto an object, or select with v");
    }
    Some(Stamp::new("stamp", app.world(), area?))
}

fn put_on_clipboard(app: &mut App, stamp: Stamp) {
    app.start_task(TaskKind::Editing, app.computation(&stamp.pose.cells, Work::Export));
    app.clipboard = Some(stamp);
}

pub(super) fn paste(app: &mut App) {
    match app.clipboard.clone() {
        Some(stamp) => app.hold(stamp),
        None => explain(app, "Nothing is copied. The terminal's own paste takes any pattern"),
    }
}

pub(super) fn float(app: &mut App, text: String) {
    app.start_edit(Edit::Float(text));
}

pub(super) fn turn(app: &mut App, turn: Turn, count: u128) {
    let turns = vec![turn; (count % 4) as usize];
    match (app.stamp(), app.selection()) {
        (Some(stamp), _) => app.start_edit(Edit::TurnStamp(stamp.clone(), turns)),
        (_, Some(area)) => app.start_edit(Edit::Turn(area, turns)),
        _ => explain(app, "Select first: v starts, a takes all"),
    }
}

pub(super) fn advance(app: &mut App, generations: i64) {
    match app.stamp() {
        Some(stamp) => app.start_edit(Edit::AdvanceStamp(stamp.clone(), generations)),
        None => explain(app, NO_STAMP),
    }
}

pub(super) fn next_blend(app: &mut App) {
    let blend = app.blend.next();
    app.blend = blend;
    app.say(Tone::Plain, format_args!("{blend}: a stamp {}", blend.explanation()));
}

pub(super) fn adopt_rule(app: &mut App) {
    match app.stamp().map(|stamp| stamp.rule) {
        Some(rule) => app.edit(|world| world.set_rule(rule)),
        None => explain(app, NO_STAMP),
    }
}
