//! The dialogs and their lists.

use super::*;

#[test]
fn each_dialog_and_notice() {
    assert_snapshot!("help", TestScreen::welcome(80, 24).after(&[Run(ShowHelp)]));

    let mut screen = TestScreen::welcome(40, 10);
    screen.simulator.run(ShowHelp);
    assert_snapshot!("help_scrolled", screen.after(&[Run(MoveDown); 7]));

    let inputs = [Run(ShowPalette), Type("s")];
    assert_snapshot!("palette", TestScreen::standard("glider", 70, 14).after(&inputs));

    let inputs = [Repeat(4, StepForward), Run(Save)];
    assert_snapshot!("save_after_a_run", TestScreen::standard("glider", 70, 14).after(&inputs));

    let inputs = [Answer(SetRule, "B9/S")];
    assert_snapshot!("bad_answer", TestScreen::standard("glider", 40, 10).after(&inputs));

    let inputs = [Answer(Save, ""), Answer(NewWorld, ""), Answer(Save, "glider.rle")];
    assert_snapshot!("replace", TestScreen::standard("glider", 40, 10).after(&inputs));

    let inputs = [Answer(GoToCell, "9 9")];
    assert_snapshot!("long_notice", TestScreen::standard(WALLED_GLIDER, 40, 10).after(&inputs));

    let inputs = [Repeat(20, StepForward)];
    assert_snapshot!(
        "brief_wall_notice",
        TestScreen::standard(WALLED_GLIDER, 40, 10).after(&inputs)
    );
}

#[test]
fn each_list() {
    let inputs = [Run(PickPattern), Type("pulsar")];
    assert_snapshot!("library", TestScreen::welcome(80, 24).after(&inputs));

    let inputs = [Run(PickPattern), Type("glider")];
    assert_snapshot!("library_40x10", TestScreen::welcome(40, 10).after(&inputs));

    let mut screen = TestScreen::standard("glider", 70, 14);
    screen.simulator.answer(Save, "one.rle").answer(Save, "other.rle");
    assert_snapshot!("completions", screen.after(&[Run(Open), Type("o"), Press(Key::Tab)]));
}

#[test]
fn the_report_explains_its_terms_and_scrolls_to_the_last() {
    let pulsar = |width, height| {
        let mut screen = TestScreen::standard("pulsar", width, height);
        screen.simulator.run(ShowReport).finish_analysis();
        screen
    };
    assert_snapshot!("report_of_an_oscillator", pulsar(80, 24).text());

    let mut screen = pulsar(40, 12);
    assert!(screen.text().contains("↓ more"));
    let end = screen.after(&[Press(Key::PageDown); 9]);
    assert!(end.contains("allows") && !end.contains("↓ more"), "{end}");
    assert!(screen.after(&[Run(MoveUp)]).contains("↓ more"));
}

#[test]
fn tab_turns_the_report_from_the_objects_to_the_figures() {
    let mut screen = TestScreen::welcome(80, 24);
    let objects = screen.analysed_after(&[Run(ShowReport)]);
    assert!(objects.contains("pulsar") && objects.contains("Tab: the figures"), "{objects}");
    let figures = screen.after(&[Press(Key::Tab)]);
    assert!(figures.contains("Stator") && !figures.contains("pulsar"), "{figures}");
}

#[test]
fn the_report_gives_a_selections_size_in_the_order_of_its_coordinates() {
    let inputs = [Run(Select), Repeat(4, MoveRight), Run(MoveDown), Run(ShowReport)];
    for (source, expected) in [("glider", "5×2 at x "), ("12 12 0", "2×5 at row ")] {
        let screen = TestScreen::standard(source, 80, 24).analysed_after(&inputs);
        assert!(screen.contains(expected), "{screen}");
    }
}

#[test]
fn the_gallery() {
    assert_snapshot!("gallery", TestScreen::welcome(80, 24).after(&[Run(OpenFromGallery)]));
}

#[test]
fn the_notes_are_shown_and_edited() {
    let file = "#N Lone cell\n#O A. Student, 2024\n#C The shortest life\n#C that there is.\nx = 1, y = 1\no!";
    let mut screen = TestScreen::of(file, 80, 24);
    assert_snapshot!("notes_in_sidebar", screen.analysed_after(&[]));
    assert_snapshot!("notes_dialog", screen.after(&[Run(ShowNotes), Press(Key::Tab)]));
}
