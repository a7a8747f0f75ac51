//! The welcome, the sidebar, the lessons and the two bottom lines.

use super::*;

#[test]
fn the_first_screen() {
    assert_snapshot!("welcome_80x24", TestScreen::welcome(80, 24).text());
    assert_snapshot!("welcome_40x10", TestScreen::welcome(40, 10).text());
}

#[test]
fn the_sidebar_and_the_report() {
    let report_scrolled = |source, width, height, rows| {
        let mut screen = TestScreen::standard(source, width, height);
        screen.simulator.run(ShowReport).run_all(vec![MoveDown; rows]);
        screen
    };
    assert_snapshot!("sidebar", TestScreen::standard("r-pentomino", 80, 24).analysed_after(&[]));

    let screen = report_scrolled("acorn", 72, 14, 3).analysed_after(&[Press(Key::Enter)]);
    assert_snapshot!("sidebar_low", screen);

    assert_snapshot!("report", report_scrolled("r-pentomino", 80, 16, 1).analysed_after(&[]));
    assert_snapshot!("report_40x10", report_scrolled("acorn", 40, 10, 4).analysed_after(&[]));

    let mut screen = TestScreen::standard(WALLED_GLIDER, 80, 14);
    screen.simulator.run_times(3, MoveLeft).run_times(3, MoveUp);
    let inputs = [Run(Select), Repeat(2, MoveRight), Repeat(2, MoveDown), Run(ShowReport)];
    assert_snapshot!("report_of_a_selection", screen.analysed_after(&inputs));
}

#[test]
fn the_sidebar_wraps_the_description_of_an_object_without_a_name() {
    let source = "x = 22, y = 1, rule = B/S012345678\n10o2b10o!";
    let screen = TestScreen::standard(source, 80, 24).analysed_after(&[]);
    assert!(
        screen.contains("  2 still lifes of 10\n") && screen.contains("    cells\n"),
        "{screen}"
    );
}

#[test]
fn a_long_step_shows_its_progress() {
    let mut screen = TestScreen::of("glider", 80, 24);
    screen.simulator.hold_jobs().answer(GoToGeneration, "400").run(Toggle).finish_one_job();
    let text = screen.text();
    assert!(text.contains("RUNNING"));
    assert!(text.contains("25% of the way to 400; 1 key waits"));
}

#[test]
fn the_speed_is_shown_in_a_run_even_beside_long_counts() {
    let far = "#CXRLE Pos=0,0 Gen=123456789012345678901234\n2o$2o999999$2o$2o!";
    let mut screen = TestScreen::of(far, 80, 24);
    assert!(screen.text().contains("Gen 123,456,789,012,345,678,901,234"));
    let running = screen.after(&[Run(PlayOrPause)]);
    assert!(running.contains("Gen 1.2e23"));
    assert!(running.contains("10 gen/s"));
}

#[test]
fn a_lesson() {
    assert_snapshot!("lesson_1", TestScreen::welcome(80, 24).analysed_after(&[Run(Tutor)]));
    assert_snapshot!("lesson_4", TestScreen::welcome(80, 24).analysed_after(&[Answer(Tutor, "4")]));
}

#[test]
fn every_step_of_every_lesson_fits_its_panel_at_80_columns() {
    let keymap = crate::app::commands::keymap::Keymap::default();
    for step in crate::app::tutor::lessons::all().iter().flat_map(|lesson| lesson.steps()) {
        let text = step.instructions(&keymap).text;
        let picture_width = step.picture().first().map_or(0, |row| 2 * row.len() + 4);
        assert!(wrap::lines(&text, 76 - picture_width, Default::default()).len() <= 4, "{text}");
    }
}

#[test]
fn the_phases_stand_side_by_side() {
    assert_snapshot!(
        "pulsar_phases",
        TestScreen::of("pulsar", 80, 24).analysed_after(&[Run(StepForward)])
    );
    assert_snapshot!("glider_phases", TestScreen::of("glider", 80, 24).analysed_after(&[]));
}
