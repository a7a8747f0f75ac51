//! The table of commands, the user's own bindings, and the page of the manual that lists the keys.

use std::{env, fs};

use strum::IntoEnumIterator;

use super::*;
use crate::app::commands::command::{Command, Parameter};
use crate::app::commands::hint::Hints;
use crate::app::commands::table;
use crate::app::dialogs::help::{self, HelpLine};
use crate::app::hints;
use crate::app::tab::speed::Speed;

fn with_bindings(source: &str, bindings: &[(CommandId, &[Key])]) -> Simulator {
    let mut setup = Simulator::setup();
    for (command, keys) in bindings {
        setup.keymap.bind(*command, keys).unwrap();
    }
    Simulator::new(opened(source).unwrap(), setup)
}

#[test]
fn every_command_has_one_row_in_the_order_of_its_declaration() {
    assert_eq!(table::all().map(Command::id).collect_vec(), CommandId::iter().collect_vec());
}

#[test]
fn no_name_or_key_stands_twice_in_the_table() {
    assert!(table::all().map(|command| command.name).all_unique());
    assert!(table::all().flat_map(|command| command.default_keys).map(Key::to_string).all_unique());
}

#[test]
fn a_key_that_does_nothing_says_so_and_names_the_key_of_the_help() {
    let mut simulator = Simulator::of("glider");
    assert_eq!(simulator.type_text("п").notice(), "The key п does nothing: ? lists the keys");
    assert_eq!(simulator.run(StepForward).notice(), "");

    let mut rebound = with_bindings("glider", &[(ShowHelp, &[Key::Function(2)])]);
    assert_eq!(rebound.type_text("?").notice(), "The key ? does nothing: F2 lists the keys");
}

#[test]
fn notices_name_the_keys_as_bound() {
    let bindings: [(_, &[Key]); _] =
        [(Rewind, &[Key::Function(5)]), (StepForward, &[Key::Char('w')])];
    let mut simulator = with_bindings(GLIDER_IN_WALLS, &bindings);
    assert_eq!(simulator.press(Key::Char('g')).generation(), 0);
    assert_eq!(
        simulator.type_text("20").press(Key::Char('w')).notice(),
        "A wall changed generation 13: F5 goes back, :edges switches edges"
    );
}

#[test]
fn the_help_and_the_hints_show_the_keys_as_bound() {
    let Simulator { app, .. } =
        with_bindings("glider", &[(StepForward, &[Key::Tab]), (CopyCells, &[]), (ShowHelp, &[])]);
    let lines = help::columns(app.keymap(), app.full_viewport()).concat();
    for (keys, summary) in
        [("Tab b", "next, previous"), (":copy", "copy, also as RLE"), ("X", "cut, to move it")]
    {
        assert!(lines.contains(&HelpLine::Item(keys.into(), summary)), "{keys}");
    }
    let Hints { optional, pinned } = hints::current(&app);
    assert_eq!([&optional[0].keys[0].name, &pinned[0].keys[0].name], ["Tab", ":help"]);
}

#[test]
fn dialogs_follow_the_bindings() {
    let help_key = Key::Char('z');
    let down_key = Key::Char('n');
    let mut simulator =
        with_bindings("glider", &[(ShowHelp, &[help_key]), (MoveDown, &[down_key])]);
    simulator.resize(40, 8).press(help_key).press(down_key).press(down_key);
    assert!(matches!(simulator.dialog(), Some(Dialog::Help(help)) if help.scroll() == 2));
    assert!(simulator.press(help_key).dialog().is_none());
}

#[test]
fn a_dialogs_own_keys_win_over_the_bindings() {
    let delete_word = Key::Ctrl('w');
    let no = Key::Char('n');
    let mut simulator = with_bindings("glider", &[(Quit, &[delete_word, no])]);
    assert!(!simulator.run(Save).press(delete_word).has_quit);

    simulator.can_autosave = false;
    assert!(simulator.press(Key::Esc).run(Toggle).press(no).asks_before_quitting());
    assert!(!simulator.press(no).has_quit);
}

#[test]
fn going_back_dismisses_the_walls_notice() {
    let mut simulator = Simulator::of(GLIDER_IN_WALLS);
    simulator.run_times(20, StepForward).run_all([Faster, StepForward]);
    assert!(simulator.notice().starts_with("A wall"));
    assert_eq!(simulator.run_times(15, StepBack).notice(), "");
}

#[test]
fn themes_come_in_turn_or_by_name_and_undo_leaves_them() {
    let mut simulator = Simulator::of("glider");
    assert_eq!(simulator.run_all([SetTheme; 2]).notice(), "Theme night: amber on deep blue");
    assert_eq!(simulator.answer(SetTheme, "Paper").run(Undo).app.preferences().theme.name, "paper");
}

#[test]
fn any_starting_speed_joins_the_usual_ones() {
    let with_neighbours =
        |speed: Speed| [speed.slower(), speed, speed.faster()].map(Speed::per_second);
    assert_eq!(
        [1, 15, 60, 120, 1000].map(Speed::from_per_second).map(with_neighbours),
        [[1, 1, 2], [10, 15, 20], [30, 60, 120], [60, 120, 240], [600, 1000, 1200]]
    );
}

#[test]
fn the_manual_lists_the_keys_of_the_table() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/keys.md");
    let page = fs::read_to_string(path).unwrap().replace('\r', "");
    let preface = page.split("\n## ").next().unwrap();
    let sections = table::GROUPS.iter().map(|group| {
        let rows = group.commands.iter().map(markdown_row).join("");
        format!("\n## {}\n\n| Keys | Command | What it does |\n|---|---|---|\n{rows}", group.title)
    });
    let expected = format!("{preface}{}", sections.format(""));
    if env::var("INSTA_UPDATE").is_ok_and(|value| value == "always") {
        return fs::write(path, expected).unwrap();
    }
    assert_eq!(page, expected, "INSTA_UPDATE=always writes the page anew");
}

fn markdown_row(command: &Command) -> String {
    let count = if matches!(command.parameter, Parameter::Counted(_)) { "*n* " } else { "" };
    let keys = command.default_keys.iter().map(|key| format!("`{key}`")).join(" ");
    // A bar would end the table's cell.
    let keys = keys.replace('|', "\\|");
    format!("| {count}{keys} | `{}` | {} |\n", command.usage(), command.summary)
}

#[test]
fn every_line_of_the_help_fits_its_column() {
    use crate::app::dialogs::help::{COLUMN_WIDTH, KEYS_WIDTH};
    for command in table::all() {
        // A space follows the keys, and another follows the words.
        assert!(
            KEYS_WIDTH + 2 + command.help_line.len() <= COLUMN_WIDTH.into(),
            "{}",
            command.name
        );
    }
}
