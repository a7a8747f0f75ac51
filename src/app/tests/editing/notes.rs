//! Tests of a pattern's name, author and comments.

use lifelens::Notes;

use super::*;

const NOTED: &str = "#N Row\n#O A. Student\n#C First.\n#C\n#C  Indented.\nx = 3, y = 1\n3o!";

fn notes(simulator: &Simulator) -> &Notes {
    simulator.tab().document().notes()
}

fn saved_text(simulator: &mut Simulator) -> String {
    simulator.answer(Save, "out.rle");
    String::from_utf8(simulator.files.contents[Path::new("out.rle")].clone()).unwrap()
}

#[test]
fn an_edit_of_the_notes_is_saved_and_can_be_undone() {
    let mut simulator = Simulator::of(NOTED);
    simulator.run(ShowNotes).type_text(" of three").press(Key::PageDown).enter("Last.");
    assert!(simulator.tab().is_unsaved());
    let expected = "#N Row of three\n#O A. Student\n#C First.\n#C\n#C  Indented.\n#C Last.\n";
    assert!(saved_text(&mut simulator).contains(expected));
    assert_eq!(notes(simulator.run(Undo)).name(), Some("Row"));
    assert_eq!(notes(simulator.run(Redo)).name(), Some("Row of three"));
}

#[test]
fn reading_the_notes_or_cancelling_changes_nothing() {
    let mut simulator = Simulator::of(NOTED);
    simulator.run(ShowNotes).press(Key::Tab).press(Key::Enter);
    simulator.run(ShowNotes).type_text("x").press(Key::Esc);
    assert!(!simulator.tab().is_unsaved() && simulator.dialog().is_none());
}

#[test]
fn pasted_lines_become_comments_without_control_characters() {
    let mut simulator = Simulator::of("3o!");
    simulator.run(ShowNotes).paste("Na\x1bme\r\nOne\nTwo").press(Key::Enter);
    assert_eq!(notes(&simulator).name(), Some("Name"));
    assert_eq!(notes(&simulator).comments().collect_vec(), ["One", "Two"]);
}

#[test]
fn an_edited_library_pattern_loses_its_name_and_finder() {
    let mut simulator = Simulator::of("snark");
    assert!(notes(simulator.run(StepForward)).author().is_some());
    assert!(!saved_text(simulator.run(Toggle)).contains("Playle"));
    assert_eq!(notes(simulator.run(Undo)).name(), Some("Snark"));

    // The notes of the user's own file are the user's to change.
    assert_eq!(notes(Simulator::of(NOTED).run(Toggle)).name(), Some("Row"));
}
