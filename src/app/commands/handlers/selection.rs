//! The selection, the clipboard and stamps.

use anyhow::bail;
use lifelens::internal::NearbyObject;
use lifelens::internal::Transform;

use crate::app::commands::command::{Count, Question};
use crate::app::commands::queue::TaskKind;
use crate::app::dialogs::prompt::choice::Menu;
use crate::app::jobs::edit::Edit;
use crate::app::jobs::job::Work;
use crate::app::notice::Tone;
use crate::app::state::App;
use crate::app::tab::autosave_schedule::AFTER_AN_EDIT;
use crate::app::tools::stamp::Stamp;
use crate::app::tools::{Selection, Tool};
use crate::text::number;

/// A second press leaves the selection where it is, and the cursor free.
pub fn select(app: &mut App) {
    app.hand.tool = Tool::Selection(match app.hand.tool {
        Tool::Selection(growing @ Selection::From(_)) => Selection::Fixed(growing.area(app.cursor)),
        _ => Selection::From(app.cursor),
    });
}

pub fn select_all(app: &mut App) {
    match app.world().extent() {
        Some(all) => app.hand.tool = Tool::Selection(Selection::Fixed(all)),
        None => app.explain("Nothing lives here to select"),
    }
}

pub fn copy(app: &mut App) {
    if let Some(stamp) = app.stamp().cloned().or_else(|| lift(app)) {
        let cells = number::counted(stamp.pose.cells.live(), "cell");
        app.say(Tone::Plain, format_args!("Copied {cells}: {} pastes", app.key("paste")));
        app.drop_selection();
        put_on_clipboard(app, stamp);
    }
}

pub fn cut(app: &mut App) {
    if let Some(stamp) = lift(app) {
        let before = app.snapshot();
        app.edit(|world| world.set_all(stamp.pose.frame, false));
        app.hand.cut = Some((app.history.revision(), before));
        app.put_cursor(stamp.pose.handle);
        app.hand.tool = Tool::Stamp(stamp.clone().into());
        app.note_change(AFTER_AN_EDIT);
        put_on_clipboard(app, stamp);
    }
}

/// The selection, else the object at the cursor.
fn lift(app: &mut App) -> Option<Stamp> {
    let at_cursor =
        || NearbyObject::find(app.world(), app.cursor)?.bounds().filter(|_| app.stamp().is_none());
    let area = app.selection().or_else(at_cursor);
    if area.is_none() {
        app.explain(format_args!("Move onto an object, or select with {}", app.key("select")));
    }
    Some(Stamp::new("stamp", app.world(), area?))
}

fn put_on_clipboard(app: &mut App, stamp: Stamp) {
    app.start_task(TaskKind::Editing, app.computation(&stamp.pose.cells, Work::Export));
    app.hand.clipboard = Some(stamp);
}

pub fn paste(app: &mut App) {
    match app.hand.clipboard.clone() {
        Some(stamp) => app.hold(stamp),
        None => app.explain("Nothing is copied. The terminal's own paste takes any pattern"),
    }
}

pub fn float(app: &mut App, text: String) {
    app.start_edit(Edit::Float(text));
}

pub fn turn(app: &mut App, turn: Transform, Count(count): Count) {
    let turns = vec![turn; (count % 4) as usize];
    match (app.stamp(), app.selection()) {
        (Some(stamp), _) => app.start_edit(Edit::TurnStamp(stamp.clone(), turns)),
        (_, Some(area)) => app.start_edit(Edit::Turn(area, turns)),
        _ => app.explain(format_args!(
            "Select first: {} starts, {} takes all",
            app.key("select"),
            app.key("select-all")
        )),
    }
}

pub fn advance(app: &mut App, generations: i64) {
    match app.stamp() {
        Some(stamp) => app.start_edit(Edit::AdvanceStamp(stamp.clone(), generations)),
        None => ask_for_a_stamp(app),
    }
}

pub fn next_blend(app: &mut App) {
    let blend = app.hand.blend.next();
    app.hand.blend = blend;
    app.say(Tone::Plain, format_args!("{blend}: a stamp {}", blend.explanation()));
}

pub fn adopt_rule(app: &mut App) {
    match app.stamp().map(|stamp| stamp.rule) {
        Some(rule) => app.edit(|world| world.set_rule(rule)),
        None => ask_for_a_stamp(app),
    }
}

fn ask_for_a_stamp(app: &mut App) {
    app.explain(format_args!("That is for a stamp: {} picks one", app.key("patterns")));
}

pub const PATTERN: Question = Question {
    usage: "NAME",
    menu: Menu::Patterns,
    explain: |_| "Type a name, a kind such as gun, or a finder".into(),
    parse: |text| bail!("no pattern matches {text:?}"),
    ..Question::PLAIN
};
