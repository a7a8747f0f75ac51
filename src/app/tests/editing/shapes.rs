//! Lines, boxes, typed rows, diagonal moves and the origin.

use super::*;

fn empty() -> Simulator {
    Simulator::of("20 20 0")
}

#[test]
fn a_line_or_a_box_is_drawn_when_it_is_confirmed_and_is_one_undo_step() {
    for (start, finish, shape) in [
        (DrawLine, Toggle, "o$b2o$3bo!"),
        (DrawLine, DrawLine, "o$b2o$3bo!"),
        (DrawBox, Toggle, "4o$o2bo$4o!"),
    ] {
        let mut simulator = empty();
        assert_eq!(simulator.run(start).run_times(3, MoveRight).run_times(2, MoveDown).live(), 0);
        assert_eq!(simulator.run(finish).shape(), shape);
        assert!(!simulator.run(Undo).tab().history().can_undo());
    }
    assert_eq!(empty().run_all([DrawBox, MoveDownRight, Cancel, Toggle]).live(), 1);
}

#[test]
fn a_diagonal_move_stays_diagonal_at_an_edge_and_at_any_zoom() {
    let mut simulator = empty();
    simulator.answer(GoToCell, "2 10").run(CyclePen).run_times(99, MoveUpRight);
    assert_eq!(simulator.shape(), "2bo$bo$o!");

    let mut far = Simulator::of("glider").at_standard_zoom();
    let start = far.run(ZoomOut).cursor();
    assert_eq!(far.run(MoveDownLeft).cursor(), start.offset(-2, 2));
}

#[test]
fn a_slanting_line_that_is_too_long_is_refused() {
    let mut simulator = Simulator::of("glider");
    let start = simulator.cursor();
    simulator.run(CyclePen).run_times(1_000_000_000, MoveDownRight);
    assert_eq!(simulator.notice(), "A slanting line has 10,000 cells at most");
    assert_eq!((simulator.live(), simulator.cursor()), (5, start));
}

#[test]
fn typed_rows_replace_the_cells_under_them_and_lead_to_the_next_row() {
    let mut simulator = empty();
    simulator.run(Toggle).answer(WriteRows, ".x/..O").answer(WriteRows, "***");
    assert_eq!(simulator.shape(), "bo$2bo$3o!");

    let error = simulator.answer(WriteRows, "x?").prompt().unwrap().error().unwrap();
    assert!(error.starts_with("'?' is no cell"), "{error}");
    simulator.press(Key::Esc).answer(GoToCell, "0 18").answer(WriteRows, "xxxxx");
    assert!(simulator.notice().starts_with("3 live cells lay outside"), "{}", simulator.notice());
}

#[test]
fn a_stamp_moves_by_one_cell_at_any_zoom_on_request() {
    let mut simulator = Simulator::of("glider");
    let start = simulator.answer(PickPattern, "block").run_times(9, ZoomOut).cursor();
    assert_eq!(
        simulator.run_all([ToggleMovesByCell, MoveRight, MoveUpRight]).cursor(),
        start.offset(2, -1)
    );
    assert!(simulator.run_all([ToggleMovesByCell, MoveRight]).cursor().x > start.x + 3);
}

#[test]
fn going_to_a_cell_counts_from_the_origin() {
    let mut finite = empty();
    let origin = finite.run(ToggleOrigin).cursor();
    assert_eq!(finite.answer(GoToCell, "-2 3").cursor(), origin.offset(3, -2));
    assert_eq!(finite.answer(GoToCell, "15 0").notice(), "That cell is outside the world");
    finite.answer(GoToCell, "0 0").run(ToggleOrigin);
    assert_eq!(finite.answer(GoToCell, "0 0").cursor(), Point::new(-10, -10));

    let mut endless = Simulator::of("glider");
    endless.answer(GoToCell, "100 200").run(ToggleOrigin);
    assert_eq!(endless.answer(GoToCell, "-2 3").cursor(), Point::new(98, 203));
}
