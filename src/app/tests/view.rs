//! Moving the cursor and the view.

use super::*;
use crate::app::input::mouse::MouseInput;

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
    let mut simulator = Simulator::of("glider").at_standard_zoom();
    let cursor = Point::new(10, -3);
    simulator.run_times(9, MoveRight).run_times(4, MoveUp);
    let (col, row) = simulator.view().position_of(cursor);
    // A glyph is two characters wide at the standard zoom, and one further out.
    assert_eq!(simulator.run_times(5, ZoomOut).view().position_of(cursor), (2 * col, row));
    assert_eq!(simulator.run_times(5, ZoomIn).view().position_of(cursor), (col, row));
}

#[test]
fn a_pattern_opens_fitted() {
    let far_apart = Simulator::of("o4000000000000000000bo!");
    assert!(far_apart.view().visible_cells().encloses(far_apart.world().bounds().unwrap()));
    let vast = Simulator::of("x = 3, y = 1, rule = B3/S23:T2000000000,2000000000\n3o!");
    assert_eq!(vast.zoom_factor(), 2.0);
    assert_eq!(Simulator::of("4096 4096 2 0 0 4095 4095").cursor(), Point::new(0, 0));
}

#[test]
fn the_mouse_typed_ahead_points_into_the_view_of_its_turn() {
    let mut simulator = Simulator::of("glider");
    simulator.run_times(99, ZoomOut).hold_jobs().answer(PickPattern, "block");
    simulator.run_times(99, ZoomIn).mouse(Gesture::WheelDown, 70, 0).finish_jobs();
    assert_eq!(simulator.zoom_factor(), 3.0);
    assert!(simulator.view().shows(simulator.cursor()));
}

#[test]
fn the_wheel_zooms_at_the_pointer() {
    let mut simulator = Simulator::of("glider").at_standard_zoom();
    let cell = simulator.view().cell_at(Point::new(60 * 2, 3 * 4));
    for _ in 0..4 {
        simulator.mouse(Gesture::WheelDown, 60, 3);
    }
    assert_eq!(simulator.zoom_factor(), 1.0 / 16.0);
    assert_eq!(simulator.view().position_of(cell), (60, 3));

    for _ in 0..4 {
        simulator.mouse(Gesture::WheelUp, 0, 19);
    }
    assert_eq!(simulator.zoom_factor(), 1.0);
    assert!(simulator.view().shows(simulator.cursor()));
}

#[test]
fn zooming_in_goes_by_steps_until_five_cells_fill_the_view() {
    let mut simulator = Simulator::of("99 99 0");
    simulator.resize(198, 51);
    let factors = [(); 7].map(|()| simulator.run(ZoomIn).zoom_factor());
    assert_eq!(factors, [2.0, 3.0, 4.0, 6.0, 8.0, 10.0, 10.0]);
    assert_eq!(simulator.view().visible_cells().height(), 5);
    assert!(simulator.run(ZoomIn).notice().contains("closest zoom"));
}

#[test]
fn a_small_world_stays_fitted_through_changes_of_size() {
    let mut simulator = Simulator::of("5 5 0");
    assert_eq!(simulator.zoom_factor(), 4.0);
    assert_eq!(simulator.run_times(2, MoveLeft).resize(198, 51).zoom_factor(), 10.0);
    assert_eq!(simulator.answer(SetSize, "17 17").zoom_factor(), 3.0);
    assert_eq!(simulator.answer(SetSize, "900 900").zoom_factor(), 1.0);
}

#[test]
fn a_magnified_view_widens_for_a_growing_pattern_a_stamp_or_a_soup() {
    let mut simulator = Simulator::of("r-pentomino");
    assert!(simulator.view().is_magnified());
    for _ in 0..25 {
        let bounds = simulator.run(StepForward).world().bounds().unwrap();
        assert!(simulator.view().visible_cells().encloses(bounds));
    }
    assert_eq!(simulator.run_times(500, StepForward).zoom_factor(), 1.0);

    assert_eq!(Simulator::of("block").answer(PickPattern, "gosper-glider-gun").zoom_factor(), 1.0);
    assert!(Simulator::of("block").run(FillAtRandom).live() > 300);
    // A long seek widens the view at once, so that the cursor need not wait for it.
    let mut simulator = Simulator::of("blinker");
    let start = simulator.cursor();
    simulator.hold_jobs().run_times(5000, StepForward).run(MoveRight);
    assert_eq!((simulator.zoom_factor(), simulator.cursor()), (1.0, start.offset(1, 0)));
    // A zoom that the user chose stays.
    assert_eq!(Simulator::of("glider").run(ZoomIn).run_times(99, StepForward).zoom_factor(), 3.0);
}

#[test]
fn in_true_pixels_any_whole_pitch_fits_and_the_cursor_and_the_mouse_reach_each_cell() {
    let pixels =
        Viewport { true_pixels: Some((10, 20)), has_pixel_mouse: true, ..Simulator::VIEWPORT };
    let mut simulator = Simulator::of("56 56 1 0 0");
    assert_eq!(simulator.act(Action::Resize(pixels)).view().pitch(), 7);

    let mut simulator = Simulator::of("300 300 1 0 0");
    assert_eq!(simulator.act(Action::Resize(pixels)).run(Fit).view().pitch(), 1);
    let start = simulator.cursor();
    assert_eq!(simulator.run_all([MoveRight, MoveDown]).cursor(), start.offset(1, 1));
    let click =
        |pixel| MouseInput { gesture: Gesture::Press, position: (39, 9), pixel: Some(pixel) };
    let first = simulator.act(Action::Mouse(click((2, 3)))).cursor();
    assert_eq!(simulator.act(Action::Mouse(click((3, 5)))).cursor(), first.offset(1, 2));
    assert_eq!(simulator.live(), 3);
}

#[test]
fn for_a_mouse_that_knows_only_characters_large_cells_keep_to_the_lines() {
    let pixels = Viewport { true_pixels: Some((10, 20)), ..Simulator::VIEWPORT };
    let mut simulator = Simulator::of("17 17 0");
    simulator.act(Action::Resize(pixels));
    for pitch in [20, 40, 60, 80] {
        let (_, corner) = simulator.view().anchor();
        assert_eq!((simulator.view().pitch(), corner.x % 10, corner.y % 20), (pitch, 0, 0));
        simulator.run(ZoomIn);
    }
}

#[test]
fn a_zoom_does_not_overtake_steps_that_widen_the_view() {
    let mut simulator = Simulator::of("r-pentomino");
    simulator.hold_jobs().run(StepForward).run_times(250, StepForward).run(ZoomOut);
    assert_eq!(simulator.finish_jobs().zoom_factor(), 0.5);
}
