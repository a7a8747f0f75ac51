//! Tests of the gallery, and of finding files to open.

use lifelens::library::{self, PatternKind};

use super::*;
use crate::app::dialogs::prompt::choice::Choice;
use crate::app::gallery::{CLASSICS, HIGHLIGHTS, Section};
use crate::app::input::key::Direction;
use crate::app::jobs::preview::FilePreview;

fn title(simulator: &Simulator) -> String {
    simulator.tab().document().title()
}

fn listed(simulator: &Simulator) -> Vec<String> {
    simulator.prompt().unwrap().choices().iter().map(Choice::text).collect()
}

/// A simulator whose disk holds these files.
fn with_files(files: &[(&str, &str)]) -> Simulator {
    let mut simulator = Simulator::of("block");
    for (path, text) in files {
        simulator.files.contents.insert(path.into(), text.as_bytes().into());
    }
    simulator
}

#[test]
fn every_pattern_opens_whole_and_running_on_a_small_screen() {
    let mut simulator = Simulator::of("block");
    simulator.resize(78, 20);
    for entry in library::entries() {
        simulator.run(OpenFromGallery).paste(entry.name()).press(Key::Enter);
        let world = &entry.pattern().world;
        assert_eq!(simulator.tab().history().start(), world, "{}", entry.name());
        assert!(
            simulator.view().visible_cells().encloses(world.bounds().unwrap()),
            "{}",
            entry.name()
        );
        assert!(simulator.tab().playback().is_playing(), "{}", entry.name());
    }
}

#[test]
fn the_leading_patterns_are_all_in_the_library() {
    for first in [HIGHLIGHTS, CLASSICS] {
        let names = Section::All.entries(first).into_iter().map(|entry| entry.name()).collect_vec();
        assert_eq!(&names[..first.len()], first);
    }
}

#[test]
fn next_and_previous_go_through_the_list_that_was_shown() {
    let mut simulator = Simulator::of("block");
    assert_eq!(title(simulator.answer(OpenFromGallery, "")), "Gosper glider gun");
    assert_eq!(title(simulator.run(NextPattern)), "Pulsar");
    assert_eq!(title(simulator.run(PreviousPattern)), "Gosper glider gun");

    let right = Key::Arrow(Direction::Right);
    simulator.run(OpenFromGallery).press(right).press(right).press(Key::Enter).run(NextPattern);
    let oscillators = Section::Kind(PatternKind::Oscillator).entries(&[]);
    assert_eq!(title(&simulator), oscillators[1].title());
    assert!(oscillators[..100].iter().map(|entry| entry.behaviour().period()).is_sorted());
}

#[test]
fn next_leaves_an_unsaved_drawing_on_the_screen() {
    let mut simulator = Simulator::of("20 20 0");
    assert!(simulator.draw_line(7).run(NextPattern).notice().contains("unsaved"));
    assert_eq!(simulator.live(), 7);
}

#[test]
fn a_stamp_that_does_not_fit_can_be_opened_whole() {
    let mut simulator = Simulator::of("20 27 0");
    assert!(simulator.answer(PickPattern, "gosper").notice().contains("Press O to open it"));
    assert_eq!(title(simulator.run(OpenStamp)), "Gosper glider gun");
    assert_eq!(simulator.tab().history().start().live(), 36);
    assert!(simulator.tab().tools().stamp().is_none());
}

#[test]
fn next_and_previous_go_through_the_folder_of_the_open_file() {
    let files = [
        ("life/a.rle", "3o!"),
        ("life/b.rle", "3q?"),
        ("life/c.cells", "OO\nOO"),
        ("life/d.png", ""),
    ];
    let mut simulator = with_files(&files);
    assert_eq!(title(simulator.answer(Open, "life/a.rle").run(NextPattern)), "c.cells");
    assert_eq!(simulator.notice(), "Skipped b.rle, which cannot be read");
    assert_eq!(title(simulator.run(NextPattern)), "a.rle");
    assert_eq!(title(simulator.run(PreviousPattern)), "c.cells");

    let mut simulator = with_files(&[("only.rle", "3o!")]);
    assert!(
        simulator.answer(Open, "only.rle").run(NextPattern).notice().contains("no other pattern")
    );
}

#[test]
fn open_lists_recent_files_and_then_the_folder_of_the_open_file() {
    let files =
        [("old/x.rle", "o!"), ("life/a.rle", "2o!"), ("life/b.rle", "3o!"), ("b.rle", "4o!")];
    let mut simulator = with_files(&files);
    simulator.answer(Open, "old/x.rle").answer(Open, "life/a.rle").run(Open);
    assert_eq!(listed(&simulator), ["x.rle", "a.rle", "b.rle", "b.rle", "life/", "old/"]);

    // A chosen row opens its own file, and a typed name means the current folder first.
    let down = Key::Arrow(Direction::Down);
    assert_eq!(simulator.type_text("b").press(down).press(Key::Enter).live(), 3);
    assert_eq!(simulator.answer(Open, "a.rle").live(), 2);
    assert_eq!(simulator.answer(Open, "b.rle").live(), 4);

    // A recent file of the current folder is listed once, and Enter goes to the first row.
    simulator.answer(Open, "block").run(Open);
    assert_eq!(listed(&simulator), ["b.rle", "a.rle", "b.rle", "x.rle", "life/", "old/"]);
    assert_eq!(simulator.press(Key::Enter).press(Key::Enter).live(), 4);
}

#[test]
fn open_previews_the_selected_file_unless_it_is_long() {
    let long = "#C comment\n".repeat(100_000) + "o!";
    let mut simulator = with_files(&[("a.rle", "3o!"), ("bad.rle", "3q?"), ("long.rle", &long)]);
    simulator.run(Open);
    let mut preview_of_next = || {
        simulator.press(Key::Arrow(Direction::Down));
        match simulator.prompt().unwrap().file_preview().unwrap() {
            FilePreview::Loaded(pattern) => pattern.world.live().to_string(),
            other => format!("{other:?}"),
        }
    };
    assert_eq!([(); 3].map(|()| preview_of_next()), ["3", "Unreadable", "TooLong"]);
}
