//! Undo and redo.

use super::*;

#[test]
fn undo_brings_back_a_cleared_run() {
    let mut simulator = Simulator::of("acorn");
    assert_eq!(simulator.run_times(5206, StepForward).live(), 633);
    assert_eq!((simulator.run(Clear).live(), simulator.generation()), (0, 0));
    assert_eq!((simulator.run(Undo).live(), simulator.generation()), (633, 5206));
    assert_eq!(simulator.run(StepBack).generation(), 5205);
}

#[test]
fn all_stepping_between_two_edits_is_one_step() {
    let mut simulator = Simulator::of("acorn");
    let drawing = simulator.run_times(3, MoveRight).run(Toggle).world().clone();
    simulator.run(StepForward).run_times(20, StepForward).run(StepBack);
    simulator.run(PlayOrPause).tick(100).run(PlayOrPause).run_times(5, MoveDown);

    assert_eq!(simulator.run(Undo).world(), &drawing);
    assert_eq!(simulator.cursor(), Point::new(6, 1));
    assert_eq!((simulator.run(Redo).generation(), simulator.cursor()), (22, Point::new(6, 6)));
    assert_eq!(simulator.run_all([Rewind, Redo]).generation(), 22);
    assert_eq!(simulator.run(Redo).notice(), "Nothing to redo");
}

#[test]
fn an_edit_drops_the_redo_and_a_look_ahead_does_not() {
    let mut simulator = Simulator::of("9 9 0");
    simulator.run_all([Toggle, MoveRight, Toggle, MoveRight, Toggle]);
    assert_eq!(simulator.run_all([Undo, StepForward, StepForward, Redo]).shape(), "3o!");
    assert_eq!(simulator.run_all([Undo, Undo, MoveDown, Toggle, Redo]).notice(), "Nothing to redo");
}

#[test]
fn an_edit_that_changes_nothing_is_no_step() {
    let mut simulator = Simulator::of("9 9 0");
    simulator.run_all([Erase, Clear]).answer(SetRule, "Life").answer(SetSize, "9 9");
    let erase_with_the_pen = [CyclePen, CyclePen, MoveRight, MoveRight];
    assert_eq!(simulator.run_all(erase_with_the_pen).run(Undo).notice(), "Nothing to undo");
    assert!(!simulator.tab().is_unsaved());
}

#[test]
fn undoing_a_load_brings_back_the_name_the_view_and_the_unsaved_mark() {
    let mut simulator = Simulator::of("glider");
    let view = simulator.answer(Save, "").run(Toggle).run_times(3, ZoomOut).view();
    assert!(!simulator.answer(Open, "pulsar").tab().is_unsaved());

    assert_eq!(simulator.run(Undo).tab().document().title(), "glider.rle");
    assert_eq!(simulator.view(), view);
    assert!(simulator.tab().is_unsaved());
    assert!(!simulator.run(Undo).tab().is_unsaved());
    assert_eq!(simulator.run_times(2, Redo).tab().document().title(), "Pulsar");
}

#[test]
fn past_its_budget_the_history_forgets_the_oldest_steps() {
    const MEMORY: u64 = 1 << 20;
    let setup = Setup { memory: MEMORY, ..Simulator::setup() };
    let mut simulator = Simulator::new(opened("200 200 0").unwrap(), setup);
    let worlds = (0..60)
        .map(|_| simulator.run(FillAtRandom).run_times(300, StepForward).world().clone())
        .collect_vec();
    assert!(simulator.tab().history().bytes() <= MEMORY as usize / 4);

    let earlier_worlds = worlds.iter().rev().skip(1);
    let kept = earlier_worlds.take_while(|&world| simulator.run_times(2, Undo).world() == world);
    assert!((5..30).contains(&kept.count()));
}

#[test]
fn the_latest_edit_can_be_undone_however_small_the_budget() {
    let mut simulator = Simulator::of("acorn");
    simulator.app.tab.limit_history(0);
    simulator.run(FillAtRandom).run_times(9, StepForward).run(Clear).run_times(5, StepForward);
    assert_eq!(simulator.run_times(2, Undo).generation(), 9);
}
