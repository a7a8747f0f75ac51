//! Tests of the gallery, and of finding files to open.

use std::fs;

use lifelens::internal::UserLibrary;
use lifelens::library::{self, PatternKind};
use tempfile::TempDir;

use super::*;
use crate::app::dialogs::prompt::choice::Choice;
use crate::app::input::key::Direction;
use crate::app::jobs::files::preview::FilePreview;
use crate::app::patterns::gallery::{CLASSICS, HIGHLIGHTS, Section};
use crate::files::library::LibraryFolders;
use crate::text::description;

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
        let entries = Section::All.entries(first, &UserLibrary::default());
        let names = entries.iter().map(|entry| entry.name()).collect_vec();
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
    let oscillators = Section::Kind(PatternKind::Oscillator).entries(&[], &UserLibrary::default());
    assert_eq!(title(&simulator), oscillators[1].title());
    assert!(oscillators[..100].iter().map(|entry| entry.period()).is_sorted());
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

/// A still life that is not built in.
const STAIRS: &str = "2o$obo$2bo$2bobo$3bobo$5bo$5bobo$6b2o!";

/// A simulator of `source` whose library has not been indexed yet, and that library's own folder.
fn with_library(source: &str) -> (Simulator, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in [
        ("stairs.rle", format!("#N Staircase\n{STAIRS}")),
        ("glider.rle", "5o!".into()),
        ("zigzag.cells", "OO..\n.OOO".into()),
    ] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let mut simulator = Simulator::of(source);
    simulator.app.use_library(LibraryFolders::new(Some(folder.path().into()), Vec::new(), None));
    (simulator, folder)
}

#[test]
fn the_users_patterns_are_previewed_and_stamped_but_a_built_in_name_wins() {
    let (mut simulator, _folder) = with_library("30 30 0");
    let preview = simulator.run(PickPattern).type_text("staircase").prompt().unwrap().preview();
    assert_eq!(preview.unwrap().world().live(), 14);
    assert_eq!(simulator.press(Key::Enter).run(Toggle).live(), 14);
    assert_eq!(title(simulator.answer(PickPattern, "glider").run(OpenStamp)), "Glider");
}

#[test]
fn the_gallery_goes_through_the_users_section_past_a_deleted_file() {
    let (mut simulator, folder) = with_library("block");
    simulator.run(OpenFromGallery).press(Key::Arrow(Direction::Right));
    assert_eq!(listed(&simulator), ["glider", "stairs", "zigzag"]);
    assert_eq!(title(simulator.press(Key::Enter)), "glider");
    assert!(simulator.tab().playback().is_playing());
    assert_eq!(title(simulator.run(NextPattern)), "Staircase");

    fs::remove_file(folder.path().join("zigzag.cells")).unwrap();
    assert_eq!(title(simulator.run(NextPattern)), "glider");
    assert!(simulator.answer(OpenFromGallery, "zigzag").notice().contains("zigzag.cells"));
}

#[test]
fn an_open_picker_gains_the_users_patterns_and_keeps_its_selection() {
    let (mut simulator, _folder) = with_library("block");
    let down = Key::Arrow(Direction::Down);
    simulator.hold_jobs().run(PickPattern).type_text("glider").press(down);
    let selected =
        |simulator: &Simulator| simulator.prompt().unwrap().selected_choice().unwrap().text();
    let (count, chosen) = (listed(&simulator).len(), selected(&simulator));
    assert!(simulator.prompt().unwrap().awaits_user_library());
    simulator.finish_jobs();
    assert_eq!((listed(&simulator).len(), selected(&simulator)), (count + 1, chosen));
}

#[test]
fn the_sidebar_names_the_world_and_the_cursors_object() {
    let (mut simulator, _folder) = with_library(STAIRS);
    let tab = simulator.finish_analysis().answer(GoToCell, "0 0").prepare_frame().tab();
    assert_eq!(tab.identity(None).description().unwrap().title(), Some("Staircase"));
    assert_eq!(description::object_name(tab.cursor_object().unwrap()), "staircase");
}

#[test]
fn a_bad_file_in_the_library_is_mentioned_after_an_earlier_warning() {
    let (mut simulator, folder) = with_library("block");
    fs::write(folder.path().join("bad.rle"), "3q?").unwrap();
    simulator.app.add_warning("Earlier");
    assert!(simulator.tick(0).notice().starts_with("Earlier. The library skips"));
}

#[test]
fn a_pattern_that_is_saved_during_the_indexing_is_named_and_listed() {
    let (mut simulator, _folder) = with_library("6o!");
    simulator.hold_jobs().tick(0).run(SelectAll).answer(AddToLibrary, "Six");
    // The save finishes first.
    simulator.tick(0).jobs.rotate_right(1);
    assert!(simulator.finish_analysis().notice().starts_with("Added Six to your library"));
    assert_eq!(simulator.tab().identity(None).description().unwrap().title(), Some("Six"));
    assert_eq!(simulator.app.library.patterns().entries().len(), 4);
}

#[test]
fn an_object_kept_from_a_walled_world_names_a_floating_stamp_in_any_world() {
    // A still life that neither the built-in library nor the folder has.
    const CANOE: &str = "6b2o$7bo$6bo$5bo$4bo$3bo$obo$2o!";
    let (mut simulator, _folder) = with_library("20 20 0");
    simulator.paste(CANOE).run_all([Toggle, Cancel, SelectAll]).answer(AddToLibrary, "my canoe");
    simulator.answer(NewWorld, "endless").answer(PickPattern, "my canoe").finish_analysis();
    let verdict = simulator.tab().stamp_verdict().unwrap().description().unwrap();
    assert_eq!(verdict.title(), Some("my canoe"));
}
