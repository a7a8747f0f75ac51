//! Keys as the user has bound them, and the page that lists the usual ones.

use std::{env, fs};

use super::*;
use crate::app::commands::command::{Command, Form};
use crate::app::commands::table;
use crate::app::dialogs::help::{self, Row};

fn rebound(source: &str, bindings: &[(&str, &[Key])]) -> Harness {
    let mut it = Harness::of(source);
    let keymap = &mut it.app.preferences.keymap;
    for (name, keys) in bindings {
        keymap.bind(keymap.named(name).unwrap(), keys).unwrap();
    }
    it
}

#[test]
fn notices_name_the_keys_as_bound() {
    let mut it =
        rebound(GLIDER_IN_WALLS, &[("start", &[Key::Function(5)]), ("next", &[Key::Char('w')])]);
    assert_eq!(it.keys("g").generation(), 0);
    assert_eq!(
        it.keys("20w").notice(),
        "A wall changed generation 13: F5 goes back, :edges switches edges"
    );
}

#[test]
fn the_help_and_the_hints_show_the_keys_as_bound() {
    let it = rebound("glider", &[("next", &[Key::Tab]), ("copy", &[]), ("help", &[])]);
    let rows = help::columns(it.app.keymap(), it.app.room).concat();
    for (keys, words) in
        [("Tab b", "next, previous"), (":copy", "copy, also as RLE"), ("X", "cut, to move it")]
    {
        assert!(rows.contains(&Row::Item(keys.into(), words)), "{keys}");
    }
    let hints::Hints { optional, pinned } = hints::hints(&it.app);
    assert_eq!([&optional[0].keys, &pinned[0].keys], ["Tab", ":help"]);
}

#[test]
fn dialogs_follow_the_bindings() {
    let mut it = rebound("glider", &[("help", &[Key::Char('z')]), ("down", &[Key::Char('n')])]);
    it.act(Action::Resize(Viewport { columns: 40, rows: 8 }));
    assert!(matches!(it.keys("znn").app.mode, Mode::Help { scroll: 2 }));
    assert!(matches!(it.keys("z").app.mode, Mode::World));
}

#[test]
fn a_dialogs_own_keys_win_over_the_bindings() {
    let mut it = rebound("glider", &[("quit", &[Key::Ctrl('w'), Key::Char('n')])]);
    assert!(!it.keys("s").act(Action::Key(Key::Ctrl('w'))).settle().has_quit);
    it.can_autosave = false;
    assert!(matches!(it.keys("\x1b n").app.mode, Mode::Discard));
    assert!(!it.keys("n").has_quit);
}

#[test]
fn going_back_dismisses_the_walls_notice() {
    let mut it = Harness::of(GLIDER_IN_WALLS);
    assert!(it.keys("20g+g").notice().starts_with("A wall"));
    assert_eq!(it.keys("15b").notice(), "");
}

#[test]
fn themes_come_in_turn_or_by_name() {
    let mut it = Harness::of("glider");
    assert_eq!(it.keys("TT").notice(), "Theme night: amber on deep blue");
    assert_eq!(it.keys(":theme Paper\nu").app.preferences.theme.name, "paper");
}

#[test]
fn any_starting_speed_joins_the_usual_ones() {
    let around = |speed: Speed| [speed.slower(), speed, speed.faster()].map(Speed::per_second);
    assert_eq!(
        [1, 15, 60, 120, 1000].map(Speed::of).map(around),
        [[1, 1, 2], [10, 15, 20], [30, 60, 120], [60, 120, 240], [600, 1000, 1200]]
    );
}

#[test]
fn the_manual_lists_the_keys_of_the_table() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/keys.md");
    let page = fs::read_to_string(path).unwrap().replace('\r', "");
    let preface = page.split("\n## ").next().unwrap();
    let groups = table::GROUPS.iter().map(|group| {
        let rows = group.commands.iter().map(row).join("");
        format!("\n## {}\n\n| Keys | Command | What it does |\n|---|---|---|\n{rows}", group.title)
    });
    let wanted = format!("{preface}{}", groups.format(""));
    if env::var("INSTA_UPDATE").is_ok_and(|value| value == "always") {
        return fs::write(path, wanted).unwrap();
    }
    assert_eq!(page, wanted, "INSTA_UPDATE=always writes the page anew");
}

fn row(command: &Command) -> String {
    let count = if matches!(command.form, Form::Counted(_)) { "*n* " } else { "" };
    let keys = command.keys.iter().map(|key| format!("`{key}`")).join(" ");
    format!("| {count}{keys} | `{}` | {} |\n", command.usage(), command.summary)
}
