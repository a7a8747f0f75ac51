//! Stamps and the clipboard.

use super::*;

/// An empty world in which a stamp of this library pattern floats.
fn holding(pattern: &str) -> Simulator {
    let mut simulator = Simulator::of("20 20 0");
    simulator.answer(PickPattern, pattern);
    simulator
}

#[test]
fn pasted_text_is_never_keys() {
    let mut simulator = Simulator::of("glider");
    assert!(!simulator.paste("#C q\n3o!").has_quit);
    simulator.run(Open).paste("pul\x1bsar\nq").press(Key::Enter);
    assert_eq!(simulator.live(), 48);
    assert!(!simulator.has_quit);
}

#[test]
fn a_stamp_is_centred_on_the_cursor_and_placed_as_often_as_wanted() {
    let mut simulator = Simulator::of("40 40 0");
    assert_eq!(simulator.answer(PickPattern, "pulsar").live(), 0);
    assert_eq!(simulator.run(Toggle).world().bounds().map(Rect::centre), Some(simulator.cursor()));
    assert_eq!(simulator.run_times(13, MoveRight).run(Toggle).live(), 96);
    assert_eq!(simulator.run_all([Cancel, Toggle]).live(), 97);
}

#[test]
fn a_stamp_is_turned_flipped_and_advanced() {
    let cases: [(&[UserInput], &str); _] = [
        (&[Run(FlipX)], "bo$o$3o!"),
        (&[Run(FlipY)], "3o$2bo$bo!"),
        (&[Run(TurnRight)], "o$obo$2o!"),
        (&[Run(TurnLeft)], "b2o$obo$2bo!"),
        (&[Repeat(4, TurnRight)], "bo$2bo$3o!"),
        (&[Run(NextPhase)], "obo$b2o$bo!"),
        (&[Repeat(2, NextPhase), Run(PreviousPhase)], "obo$b2o$bo!"),
    ];
    for (inputs, shape) in cases {
        assert_eq!(holding("glider").perform(inputs).run(Toggle).shape(), shape, "{inputs:?}");
    }
}

#[test]
fn a_phase_before_the_first_leads_to_the_first() {
    let mut earlier = holding("glider");
    earlier.run_times(5, PreviousPhase).run(Toggle).run_times(5, StepForward);
    assert_eq!(earlier.world().bounds(), holding("glider").run(Toggle).world().bounds());
    assert_eq!(holding("acorn").run(PreviousPhase).notice(), "This is its earliest phase");
}

#[test]
fn the_modes_add_replace_and_toggle() {
    let shape_after = |mode_changes| {
        let mut simulator = Simulator::of("2o!");
        simulator.paste("obo!").run_all(vec![CyclePasteMode; mode_changes]).run(Toggle).shape()
    };
    assert_eq!([0, 1, 2, 3].map(shape_after), ["3o!", "obo!", "2o!", "3o!"]);
}

#[test]
fn cells_outside_a_finite_world_are_counted_and_dropped() {
    let mut simulator = Simulator::of("9 9 0");
    let tab = simulator.answer(PickPattern, "blinker").run_times(9, MoveRight).tab();
    assert_eq!(tab.tools().stamp().unwrap().count_outside(tab.world().grid(), tab.cursor()), 1);
    assert_eq!(simulator.run(Toggle).notice(), "1 live cell lay outside the world and was dropped");
}

#[test]
fn a_cut_floats_where_it_was() {
    let mut simulator = Simulator::of("glider");
    let first = simulator.world().clone();
    simulator.answer(GoToCell, "-3 -2").run(Select).answer(GoToCell, "2 5");
    assert_eq!(simulator.run(Cut).live(), 0);
    assert_eq!(simulator.run(Toggle).world(), &first);
}

#[test]
fn without_a_selection_the_object_at_the_cursor_is_moved() {
    let mut simulator = Simulator::of("2o4b2o$2o4b2o!");
    simulator.answer(GoToCell, "5 0").run_all([Cut, MoveDown, Toggle, Cancel]);
    assert_eq!(simulator.shape(), "2o$2o4b2o$6b2o!");
    simulator.run_all([MoveFarDown, Cut]);
    assert_eq!(simulator.notice(), "Move onto an object, or select with v");
}

#[test]
fn a_copy_goes_to_both_clipboards() {
    let mut simulator = Simulator::of(GLIDER_IN_WALLS);
    simulator.answer(GoToCell, "1 2").run(CopyCells);
    assert_eq!(simulator.clipboard, "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n");
    assert_eq!(simulator.answer(NewWorld, "").run_all([Paste, Toggle]).shape(), "bo$2bo$3o!");
}

#[test]
fn a_pasted_pattern_of_another_rule_says_how_to_adopt_it() {
    let mut simulator = Simulator::of("9 9 0");
    simulator.paste("x = 3, y = 1, rule = B36/S23\r3o!");
    assert_eq!(simulator.notice(), "Its rule is B36/S23: A adopts it, O opens it alone");
    simulator.run_all([AdoptRule, Toggle]);
    assert_eq!(simulator.world().rule_spec().to_string(), "B36/S23:P9,9");
    assert!(simulator.paste("hello").notice().starts_with("Nothing was pasted: "));
}

#[test]
fn the_preview_moves_only_while_the_library_is_open() {
    let previewed =
        |simulator: &Simulator| Some(simulator.prompt()?.preview()?.world().generation());
    let mut simulator = Simulator::of("9 9 0");
    assert_eq!(previewed(simulator.run(PickPattern).type_text("blinker")), Some(0));
    assert_eq!(previewed(simulator.tick(100)), Some(1));
    assert_eq!(simulator.press(Key::Esc).app.deadline(), None);
}
