//! The symmetry, the shapes, the stamp's verdict and the tabs.

use super::*;

#[test]
fn the_picker_of_symmetries_and_the_axes() {
    let mut screen = TestScreen::standard("17 25 0", 80, 24);
    assert_snapshot!("symmetries", screen.after(&[Run(SetSymmetry), Type("c4")]));

    let inputs = [
        Press(Key::Esc),
        Answer(SetSymmetry, "cross"),
        Run(ToggleOrigin),
        Repeat(2, MoveDownRight),
        Run(DrawBox),
        Repeat(3, MoveDownRight),
    ];
    assert_snapshot!("mirrored_box", screen.after(&inputs));
}

#[test]
fn the_verdict_and_the_ghost_of_a_stamp() {
    let inputs =
        [Answer(PickPattern, "glider"), Run(ToggleGhost), Repeat(5, MoveUpLeft), Run(MoveLeft)];
    assert_snapshot!(
        "stamp_verdict",
        TestScreen::standard("block", 80, 24).analysed_after(&inputs)
    );
}

#[test]
fn two_tabs_are_compared() {
    let inputs = [
        Run(DuplicateTab),
        Run(MoveDown),
        Run(Toggle),
        Run(MoveFarRight),
        Run(Toggle),
        Run(Compare),
    ];
    assert_snapshot!("comparison", TestScreen::standard("glider", 80, 20).analysed_after(&inputs));
}

#[test]
fn the_tab_bar_always_names_the_shown_tab() {
    for width in [40, 80, 160] {
        let mut screen = TestScreen::of("glider", width, 20);
        assert!(!screen.text().contains(" 1 Glider"));
        for number in 2..=30 {
            let text = screen.after(&[Run(DuplicateTab)]);
            assert!(text.contains(&format!(" {number} Glider ")), "{text}");
        }
    }
}

#[test]
fn a_click_on_a_tab_shows_it() {
    let mut screen = TestScreen::of("glider", 80, 24);
    let frame = draw(&screen.simulator.run(NewTab).app, &mut Buffer::empty(screen.size.into()));
    let target = frame.clicks.target_at(viewport_position(5, 0)).unwrap();
    assert_eq!(screen.simulator.act(Action::Click(target)).live(), 5);
}
