//! The keys that apply now, the most useful first.

use itertools::Itertools;
use lifelens::internal::NearbyObject;

use crate::app::dialogs::prompt::choice::Menu;
use crate::app::dialogs::prompt::{Prompt, Topic};
use crate::app::input::key::Key;
use crate::app::state::{App, Mode};
use crate::app::tools::{Ink, Tool};

pub struct Hint {
    pub keys: String,
    pub label: &'static str,
}

#[derive(Default)]
pub struct Hints {
    /// These give way on a narrow screen, from the last.
    pub optional: Vec<Hint>,
    pub pinned: Vec<Hint>,
}

/// The names of commands, and a label for their keys.
type Row = (&'static [&'static str], &'static str);

const MORE: &[Row] = &[
    (&["identify"], "report"),
    (&["colours"], "colours"),
    (&["new"], "new"),
    (&["select"], "select"),
    (&["pen"], "pen"),
    (&["save"], "save"),
    (&["open"], "open"),
    (&["random"], "random"),
    (&["fit"], "fit"),
    (&["commands"], "commands"),
];

const RUNNING: &[Row] = &[
    (&["play"], "pause"),
    (&["faster", "slower"], "speed"),
    (&["start"], "to start"),
    (&["fit"], "fit"),
    (&["colours"], "colours"),
    (&["follow"], "follow"),
    (&["zoom-out", "zoom-in"], "zoom"),
    (&["commands"], "commands"),
];

const SELECTION: &[Row] = &[
    (&["cut"], "move"),
    (&["copy"], "copy"),
    (&["clear"], "clear"),
    (&["turn-left", "turn-right"], "turn"),
    (&["flip-x", "flip-y"], "flip"),
    (&["cancel"], "done"),
    (&["identify"], "identify"),
    (&["random"], "random"),
];

const STAMP: &[Row] = &[
    (&["turn-left", "turn-right"], "turn"),
    (&["flip-x", "flip-y"], "flip"),
    (&["phase-back", "phase-on"], "phase"),
    (&["mode"], "mode"),
    (&["undo"], "undo"),
];

pub fn hints(app: &App) -> Hints {
    match &app.mode {
        Mode::Help { .. } => Hints { optional: typed(&[("Esc", "close")]), pinned: way_out(app) },
        Mode::Report(_) => in_report(app),
        Mode::Replace(_) => pinned(&[("y", "replace"), ("n", "keep it")]),
        Mode::Discard if !app.is_unsaved() => pinned(&[("y", "quit"), ("n", "go back")]),
        Mode::Discard => pinned(&[("y", "quit"), ("s", "save"), ("n", "go back")]),
        Mode::Prompt(prompt) => in_prompt(prompt),
        Mode::World if app.player.long_seek().is_some() => {
            let stop = Hint { keys: app.key("cancel"), label: "stop" };
            Hints { optional: Vec::new(), pinned: [stop].into_iter().chain(way_out(app)).collect() }
        }
        Mode::World => Hints { optional: bound(app, &in_world(app)), pinned: way_out(app) },
    }
}

fn in_report(app: &App) -> Hints {
    let census = app.finding(app.selection()).account().and_then(|it| it.identity.fate.census());
    let keys = [("Esc", "close"), ("Enter", "show it"), ("↑↓", "choose")];
    let useful = census.map_or(1, |census| census.species.len().min(2) + 1);
    Hints { optional: typed(&keys[..useful]), pinned: way_out(app) }
}

fn in_prompt(prompt: &Prompt) -> Hints {
    let (choose, complete) = (("↑↓", "choose"), ("Tab", "complete"));
    let (optional, enter): (&[_], _) = match (prompt.topic, prompt.menu()) {
        (Topic::Palette(_), _) | (_, Menu::Files | Menu::FilesAndPatterns) => {
            (&[complete, choose], "confirm")
        }
        (_, Menu::Patterns) => (&[choose], "pick up"),
        (_, Menu::Autosaves) => (&[choose], "open"),
        (_, Menu::None) => (&[], "confirm"),
    };
    Hints { optional: typed(optional), pinned: typed(&[("Enter", enter), ("Esc", "cancel")]) }
}

fn in_world(app: &App) -> Vec<Row> {
    match &app.hand.tool {
        Tool::Pen(ink) => {
            let next = if *ink == Ink::Draw { "erase" } else { "pen off" };
            let moves: Row = (&["left", "down", "up", "right"], "move");
            vec![moves, (&["pen"], next), (&["cancel"], "done"), (&["undo"], "undo")]
        }
        Tool::Selection(_) => SELECTION.to_vec(),
        Tool::Stamp(stamp) => {
            let adopt = when(stamp.rule != app.world().rule(), (&["adopt"], "adopt its rule"));
            let leave: Row = (&["cancel"], if app.is_moving_a_cut() { "remove" } else { "done" });
            [&[(&["toggle"][..], "place")], adopt.as_slice(), &[leave], STAMP].concat()
        }
        Tool::None if app.player.is_running() => RUNNING.to_vec(),
        Tool::None => paused(app),
    }
}

fn paused(app: &App) -> Vec<Row> {
    let (history, has_run) = (&app.history, app.history.has_run());
    let is_on_an_object =
        NearbyObject::find(app.world(), app.cursor).map(NearbyObject::cell).is_some();
    let is_fresh = !history.can_undo();
    let first = [
        when(true, (&["next"], "step")),
        when(has_run, (&["back"], "back")),
        when(true, (&["play"], "run")),
        when(has_run, (&["start"], "to start")),
        when(!has_run, (&["toggle"], "draw")),
        when(is_on_an_object && !is_fresh, (&["cut"], "move")),
        when(!has_run && !is_fresh, (&["undo"], "undo")),
        when(history.can_redo(), (&["redo"], "redo")),
        when(app.is_unsaved(), (&["save"], "save")),
        when(true, (&["patterns"], "patterns")),
        when(app.hand.clipboard.is_some(), (&["paste"], "paste")),
        when(has_run, (&["toggle"], "draw")),
    ];
    first.into_iter().flatten().chain(MORE.iter().copied()).unique().collect()
}

fn when(applies: bool, row: Row) -> Option<Row> {
    applies.then_some(row)
}

fn way_out(app: &App) -> Vec<Hint> {
    ["help", "quit"].map(|label| Hint { keys: app.key(label), label }).into()
}

/// A row is left out if one of its commands has no key.
fn bound(app: &App, rows: &[Row]) -> Vec<Hint> {
    let key = |name: &&str| app.keymap().keys(name).next();
    let hint = |&(names, label): &Row| {
        let keys = names.iter().map(key).collect::<Option<Vec<_>>>()?;
        Some(Hint { keys: Key::list(&keys), label })
    };
    rows.iter().filter_map(hint).collect()
}

/// Hints for the keys of a dialog, which no table binds.
fn typed(keys: &[(&str, &'static str)]) -> Vec<Hint> {
    keys.iter().map(|&(keys, label)| Hint { keys: keys.into(), label }).collect()
}

fn pinned(keys: &[(&str, &'static str)]) -> Hints {
    Hints { optional: Vec::new(), pinned: typed(keys) }
}
