//! Moving the cursor and the view.

use super::*;

#[test]
fn the_cursor_stays_inside_and_moves_by_glyphs() {
    let mut simulator = Simulator::of("5 7 0");
    assert_eq!(simulator.run_times(99, MoveRight).run(MoveFarUp).cursor(), Point::new(3, -2));
    assert_eq!(simulator.answer(GoToCell, "4 0").cursor(), Point::new(-3, 2));
    assert!(simulator.answer(GoToCell, "5 0").notice().contains("outside"));

    simulator.answer(NewWorld, "endless").run_times(3, ZoomOut).run_all([MoveRight, MoveDown]);
    assert_eq!(simulator.cursor(), Point::new(4, 8));
    assert_eq!(simulator.run_times(3, ZoomIn).run(PageRight).cursor(), Point::new(43, 8));
}

#[test]
fn zooming_keeps_the_cursor_in_place() {
    let mut simulator = Simulator::of("glider");
    let cursor = Point::new(10, -3);
    simulator.run_times(9, MoveRight).run_times(4, MoveUp);
    let (col, row) = simulator.view().position_of(cursor);
    // A glyph is two characters wide at the closest zoom, and one at the others.
    assert_eq!(simulator.run_times(5, ZoomOut).view().position_of(cursor), (2 * col, row));
    assert_eq!(simulator.run_times(9, ZoomIn).view().position_of(cursor), (col, row));
}

#[test]
fn a_pattern_opens_fitted() {
    let far_apart = Simulator::of("o4000000000000000000bo!");
    assert!(far_apart.view().visible_cells().encloses(far_apart.world().bounds().unwrap()));
    let vast = Simulator::of("x = 3, y = 1, rule = B3/S23:T2000000000,2000000000\n3o!");
    assert_eq!(vast.view().zoom_factor(), 1);
    assert_eq!(Simulator::of("4096 4096 2 0 0 4095 4095").cursor(), Point::new(0, 0));
}

#[test]
fn the_mouse_typed_ahead_points_into_the_view_of_its_turn() {
    let mut simulator = Simulator::of("glider");
    simulator.run_times(99, ZoomOut).hold_jobs().answer(PickPattern, "block");
    simulator.run_times(99, ZoomIn).mouse(Gesture::WheelDown, 70, 0).finish_jobs();
    assert_eq!(simulator.view().zoom_factor(), 2);
    assert!(simulator.view().shows(simulator.cursor()));
}

#[test]
fn the_wheel_zooms_at_the_pointer() {
    let mut simulator = Simulator::of("glider");
    let cell = simulator.view().cell_at((60, 3));
    for _ in 0..4 {
        simulator.mouse(Gesture::WheelDown, 60, 3);
    }
    assert_eq!(simulator.view().zoom_factor(), 16);
    assert_eq!(simulator.view().position_of(cell), (60, 3));

    for _ in 0..4 {
        simulator.mouse(Gesture::WheelUp, 0, 19);
    }
    assert_eq!(simulator.view().zoom_factor(), 1);
    assert!(simulator.view().shows(simulator.cursor()));
}
