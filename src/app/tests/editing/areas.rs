//! The commands that work on a whole selection, and setting the generation.

use super::*;

/// Two blinkers side by side, with a 5×5 selection around the left one.
fn left_blinker_selected() -> Simulator {
    let mut simulator = Simulator::of("3o5b3o!");
    simulator.answer(GoToCell, "-1 -2").run(Select).answer(GoToCell, "3 2");
    simulator
}

#[test]
fn each_edit_of_a_selection_is_one_undo_step_and_keeps_the_generation() {
    for (command, shape) in [
        (Crop, "3o!"),
        (Invert, "5o$5o$o3bo4b3o$5o$5o!"),
        (AdvanceInside, "o$o6b3o$o!"),
        (AdvanceOutside, "9bo$3o6bo$9bo!"),
    ] {
        let mut simulator = left_blinker_selected();
        assert_eq!((simulator.run(command).shape(), simulator.generation()), (shape.into(), 0));
        assert!(!simulator.run(Undo).tab().history().can_undo());
        assert!(simulator.run(command).notice().starts_with("Select first"));
    }
}

#[test]
fn cells_that_cross_the_selections_edge_are_left_out_with_a_warning() {
    let mut simulator = left_blinker_selected();
    assert_eq!(simulator.run(Shrink).tab().selection().map(Rect::area), Some(3));
    assert_eq!(
        simulator.run(AdvanceInside).notice(),
        "Left out 2 cells that crossed the selection's edge"
    );
    assert_eq!(simulator.live(), 4);
}

#[test]
fn the_view_is_fitted_to_the_selection() {
    let mut simulator = left_blinker_selected();
    let selection = simulator.tab().selection().unwrap();
    simulator.run_times(9, ZoomOut).run(FitSelection);
    assert!(
        simulator.view().is_magnified() && simulator.view().visible_cells().encloses(selection)
    );
    assert_eq!(simulator.tab().selection(), Some(selection));
}

#[test]
fn a_move_is_one_undo_step() {
    let mut simulator = left_blinker_selected();
    simulator.run_all([Cut, MoveDown, MoveDown, TurnRight, Toggle, Cancel]);
    let moved = simulator.world().clone();
    assert_eq!(simulator.run(Undo).shape(), "3o5b3o!");
    assert!(!simulator.tab().history().can_undo());
    assert_eq!(simulator.run(Redo).world(), &moved);
}

#[test]
fn the_generation_gets_another_number_and_the_run_goes_on_from_there() {
    let mut simulator = Simulator::of("glider");
    let shape = simulator.run_times(7, StepForward).shape();
    assert_eq!(simulator.answer(SetGeneration, "0").shape(), shape);
    assert_eq!(simulator.run_times(5, StepForward).run(StepBack).generation(), 4);
    assert_eq!(simulator.run_times(2, Undo).generation(), 7);

    let mut alternating = Simulator::of("x = 1, y = 1, rule = B0/S2\no!");
    assert_eq!(alternating.answer(SetGeneration, "1").generation(), 0);
    assert_eq!(alternating.answer(SetGeneration, "2").generation(), 2);
}
