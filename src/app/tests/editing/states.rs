//! Drawing and moving cells under a rule with more than two states.

use super::*;

const WIRE: &str = "x = 4, y = 2, rule = WireWorld\nBA2C$C!";

fn empty_wireworld() -> Simulator {
    let mut simulator = Simulator::of("glider").at_standard_zoom();
    simulator.answer(SetRule, "WireWorld").answer(NewWorld, "endless");
    simulator
}

#[test]
fn a_state_is_chosen_by_number_by_name_from_the_list_in_turn_or_from_the_cursor() {
    let cases: [(&[UserInput], u8); _] = [
        (&[], 1),
        (&[Answer(SetState, "3")], 3),
        (&[Answer(SetState, "tail")], 2),
        (&[Type(":state wire"), Press(Key::Enter)], 3),
        (&[Run(SetState), Press(Key::Tab), Press(Key::Enter)], 2),
        (&[Run(NextState)], 2),
        (&[Repeat(3, NextState)], 1),
        (&[Answer(SetState, "0"), Run(NextState)], 1),
        (&[Answer(GoToCell, "0 1"), Run(PickState)], 3),
        (&[Answer(SetState, "3"), Answer(SetRule, "Star Wars")], 1),
    ];
    for (inputs, state) in cases {
        assert_eq!(Simulator::of(WIRE).perform(inputs).tab().brush().state, state, "{inputs:?}");
    }
}

#[test]
fn a_state_that_the_rule_lacks_is_refused() {
    let notice = Simulator::of(WIRE).answer(SetState, "4").notice().to_owned();
    assert_eq!(notice, "There is no state \"4\": this rule has 0 to 3");
    let mut life = Simulator::of("glider");
    assert!(life.answer(SetState, "0").notice().contains("only two states"));
    assert_eq!(life.tab().brush().state, 1);
    assert_eq!(life.answer(WriteRows, "x2").notice(), "This rule has no state 2");
    assert!(!life.tab().history().can_undo());
}

#[test]
fn a_state_that_is_typed_ahead_of_a_rule_belongs_to_that_rule() {
    let mut simulator = Simulator::of("glider");
    simulator.hold_jobs().answer(SetRule, "WireWorld").answer(SetState, "wire").finish_jobs();
    assert_eq!(simulator.tab().brush().state, 3);
}

#[test]
fn every_tool_draws_the_chosen_state() {
    let cases: [(&[UserInput], &str); _] = [
        (&[Run(Toggle)], "C!"),
        (&[Run(Toggle), Run(Toggle), Run(MoveRight), Run(Toggle)], "C!"),
        (&[Run(Toggle), Answer(SetState, "1"), Run(Toggle)], "A!"),
        (&[Run(CyclePen), Repeat(2, MoveRight)], "3C!"),
        (&[Run(DrawBox), Repeat(2, MoveDownRight), Run(Toggle)], "3C$C.C$3C!"),
        (&[Answer(WriteRows, "21x.x")], "BAC.C!"),
        (&[Answer(WriteRows, "1x.2"), Run(SelectAll), Run(Invert)], "C.2C!"),
        (&[Run(Select), Run(MoveRight), Answer(FillAtRandom, "1")], "2C!"),
        (&[Answer(SetSymmetry, "left-right"), Answer(WriteRows, "x12")], "BACAB!"),
        (&[Answer(WriteRows, "xxx"), Run(MoveUp), Answer(SetState, "0"), Run(Toggle)], "2C!"),
    ];
    for (inputs, shape) in cases {
        assert_eq!(
            empty_wireworld().answer(SetState, "3").perform(inputs).shape(),
            shape,
            "{inputs:?}"
        );
    }
}

#[test]
fn the_mouse_draws_over_another_state_and_erases_its_own() {
    let mut simulator = empty_wireworld();
    let click = |simulator: &mut Simulator| {
        simulator.mouse(Gesture::Press, 4, 4).mouse(Gesture::Release, 4, 4).world().state_counts()
    };
    assert_eq!(click(&mut simulator), [(1, 1)]);
    assert_eq!(click(simulator.run(NextState)), [(2, 1)]);
    assert_eq!(click(&mut simulator), []);
}

#[test]
fn a_selection_and_a_stamp_keep_their_states() {
    let cases: [(&[UserInput], &str); _] = [
        (&[Run(FlipX)], "2CAB$3.C!"),
        (&[Run(TurnRight)], "CB$.A$.C$.C!"),
        (&[Run(Cut), Run(FlipY), Run(Toggle)], "C$BA2C!"),
        (&[Run(Cut), Run(NextPhase), Run(Toggle)], "CBAC$A!"),
        (&[Run(Cut), Run(MoveDown), Run(Toggle), Run(Undo)], "BA2C$C!"),
        (&[Run(AdvanceInside)], "CBAC$A!"),
    ];
    for (inputs, shape) in cases {
        assert_eq!(Simulator::of(WIRE).run(SelectAll).perform(inputs).shape(), shape, "{inputs:?}");
    }
}

#[test]
fn a_comparison_counts_the_cells_that_differ_only_in_their_states() {
    let mut simulator = Simulator::of(WIRE);
    simulator.run_all([DuplicateTab, StepForward, Compare]);
    let differences = simulator.app.comparison().unwrap().differences.unwrap();
    assert_eq!((differences.only_here.live(), differences.only_there.live()), (4, 0));
}
