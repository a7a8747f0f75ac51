//! Drawing with the cursor, the pen, the mouse and the selection.

use super::*;

#[test]
fn space_toggles_the_cell_under_the_cursor() {
    let mut simulator = Simulator::of("9 9 0");
    simulator.run(Toggle).run_times(2, MoveRight).run(Toggle);
    simulator.run_times(3, MoveDown).run_all([Toggle, Toggle, MoveUp, Toggle]);
    let world = simulator.world();
    assert!([(0, 0), (2, 0), (2, 2)].iter().all(|&(x, y)| world.get(Point::new(x, y))));
    assert_eq!((world.live(), world.dead()), (3, 78));
    assert!(simulator.tab().is_unsaved());
}

#[test]
fn random_fills_a_finite_world_or_else_the_view() {
    let mut simulator = Simulator::of("100 100 0");
    assert_eq!(simulator.answer(FillAtRandom, "100%").world().dead(), 0);
    let first_soup = simulator.run(FillAtRandom).world().clone();
    assert!((4800..5200).contains(&first_soup.live()));
    assert_ne!(simulator.run(FillAtRandom).world(), &first_soup);

    simulator.answer(NewWorld, "1e6 1e6").answer(FillAtRandom, "1");
    assert_eq!(simulator.world().bounds(), Some(simulator.view().visible_cells()));
}

#[test]
fn the_pen_marks_every_cell_that_it_passes_and_a_stroke_is_one_step() {
    let mut simulator = Simulator::of("20 20 0");
    simulator.run(CyclePen).run_times(3, MoveRight).run_all([MoveDown, MoveDown]);
    assert_eq!(simulator.shape(), "4o$3bo$3bo!");
    assert_eq!(simulator.run_all([CyclePen, MoveUp]).shape(), "4o!", "the pen erases");
    assert_eq!(simulator.run_all([CyclePen, MoveUp, MoveLeft]).shape(), "4o!", "the pen is off");

    assert_eq!(simulator.run(Undo).live(), 6);
    assert_eq!((simulator.run(Undo).live(), simulator.cursor()), (0, Point::new(0, 0)));
    assert_eq!((simulator.run(Redo).live(), simulator.cursor()), (6, Point::new(3, 2)));

    simulator.answer(NewWorld, "endless").run(CyclePen).run_times(999_999_999_999_999, MoveRight);
    assert_eq!(simulator.live(), 1_000_000_000_000_000);
}

#[test]
fn the_mouse_draws_a_joined_line_erases_and_selects() {
    use Gesture::{Drag, Release, RightDrag, RightPress};
    let mut simulator = Simulator::of("20 39 0");
    simulator
        .mouse(Gesture::Press, 4, 2)
        .mouse(Drag, 11, 5)
        .mouse(Drag, 13, 5)
        .mouse(Release, 13, 5);
    assert_eq!(simulator.shape(), "o$bo$2bo$3b2o!");

    // A click on a live cell erases it. A drag that starts outside the view does nothing.
    simulator.mouse(Gesture::Press, 4, 2).mouse(Release, 4, 2);
    simulator.mouse(Gesture::Press, -1, 3).mouse(Drag, 6, 3).mouse(Release, 6, 3);
    assert_eq!(simulator.shape(), "o$bo$2b2o!");

    simulator.mouse(RightPress, 0, 0).mouse(RightDrag, 9, 4).mouse(Release, 9, 4);
    assert_eq!(simulator.run_all([MoveFarRight, Clear]).shape(), "2o!");
    assert_eq!([Undo; 3].map(|undo| simulator.run(undo).live()), [4, 5, 0]);
}

#[test]
fn backspace_takes_a_digit_else_the_selection_else_the_cell() {
    let mut simulator = Simulator::of("9o!");
    assert_eq!(simulator.type_text("7").press(Key::Backspace).shape(), "9o!");
    assert_eq!(simulator.press(Key::Backspace).shape(), "4ob4o!");
    simulator.run_all([MoveLeft, Select, MoveLeft]);
    assert_eq!(simulator.press(Key::Backspace).shape(), "2o3b4o!");
}

#[test]
fn a_selection_is_flipped_turned_filled_and_cleared_alone() {
    let mut simulator = Simulator::of("2o$o2$4bo!");
    simulator.answer(GoToCell, "0 0").run_all([Select, MoveRight, MoveDown]);
    assert_eq!(simulator.run(FlipX).shape(), "2o$bo2$4bo!");
    assert_eq!(simulator.run(FlipY).shape(), "bo$2o2$4bo!");
    assert_eq!(simulator.run(TurnLeft).shape(), "2o$bo2$4bo!");
    assert_eq!(simulator.run_times(2, TurnRight).shape(), "o$2o2$4bo!");
    assert_eq!(simulator.answer(FillAtRandom, "1").shape(), "2o$2o2$4bo!");
    assert_eq!(simulator.run(Clear).shape(), "o!");
    assert_eq!(simulator.tab().selection(), None);
}

#[test]
fn a_turn_that_would_lose_cells_is_refused() {
    let mut simulator = Simulator::of("x = 5, y = 1, rule = B3/S23:P5,3\n5o!");
    simulator.run_all([SelectAll, TurnRight]);
    assert!(simulator.notice().starts_with("Turned here, 2 cells would leave the world"));
    assert_eq!(simulator.live(), 5);
    assert!(!simulator.tab().history().can_undo());
}

#[test]
fn a_world_of_2_to_the_66_cells_is_turned_cut_moved_and_undone() {
    let mut simulator = Simulator::of(HUGE_POPULATION);
    let first = simulator.world().clone();
    assert_eq!(simulator.run_all([SelectAll, TurnRight, FlipX, TurnLeft, FlipY, Cut]).live(), 0);
    assert!(simulator.notice().starts_with("Too large for the system's clipboard"));
    simulator.run_times(99, ZoomIn).run_all([MoveRight, MoveDown, TurnRight, NextPhase, Toggle]);
    assert_eq!(simulator.live(), 1 << 66);
    assert_eq!(simulator.run_times(99, Undo).world(), &first);
}

#[test]
fn a_large_edit_keeps_to_the_memory() {
    let mut simulator = Simulator::of("40000 40000 0");
    assert!(simulator.run_all([SelectAll, FillAtRandom]).notice().contains("raise --memory"));
    assert_eq!(simulator.live(), 0);
    assert!(simulator.run_all([Cancel, FillAtRandom]).live() > 0);

    let soup = Simulator::of("900 900 0").run(FillAtRandom).world().clone();
    let mut simulator = Simulator::with_memory(soup, 2 << 20);
    assert!(simulator.run_all([SelectAll, TurnRight]).notice().contains("raise --memory"));
    assert_eq!(simulator.run(SetEdges).grid(), "wrap 900×900");
}
