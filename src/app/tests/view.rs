//! The cursor and the view.

use super::*;

#[test]
fn the_cursor_stays_inside_and_moves_by_characters() {
    let mut it = Harness::of("5 7 0");
    assert_eq!(it.keys("99lK").app.cursor, Point::new(3, -2));
    assert_eq!(it.keys(":at 4 0\n").app.cursor, Point::new(-3, 2));
    assert!(it.keys(":at 5 0\n").notice().contains("outside"));
    it.keys("nendless\n3[lj");
    assert_eq!(it.app.cursor, Point::new(4, 8));
    assert_eq!(it.keys("3]").act(Action::Key(Key::End)).app.cursor, Point::new(43, 8));
}

#[test]
fn zooming_keeps_the_cursor_in_place() {
    let mut it = Harness::of("glider");
    let (col, row) = it.keys("9l4k").app.view.glyph_of(Point::new(10, -3));
    assert_eq!(it.keys("5[").app.view.glyph_of(Point::new(10, -3)), (2 * col, row));
    assert_eq!(it.keys("9]").app.view.glyph_of(Point::new(10, -3)), (col, row));
}

#[test]
fn a_pattern_opens_fitted() {
    let far_apart = Harness::of("o4000000000000000000bo!").app;
    assert!(far_apart.view.cells().encloses(far_apart.world().bounds().unwrap()));
    let vast = Harness::of("x = 3, y = 1, rule = B3/S23:T2000000000,2000000000\n3o!").app;
    assert_eq!(vast.view.reduction(), 1);
    assert_eq!(Harness::of("4096 4096 2 0 0 4095 4095").app.cursor, Point::new(0, 0));
}

#[test]
fn the_mouse_typed_ahead_points_into_the_view_of_its_turn() {
    let mut it = Harness::of("glider");
    it.keys("99[").rush("pblock\n99]").act(Action::Mouse(Mouse::WheelDown, (70, 0))).settle();
    assert!(it.app.view.reduction() == 2 && it.app.view.shows(it.app.cursor));
}

#[test]
fn the_wheel_zooms_at_the_pointer() {
    let mut it = Harness::of("glider");
    let cell = it.app.view.cell_at((60, 3));
    point(&mut it, &[(Mouse::WheelDown, 60, 3); 4]);
    assert_eq!((it.app.view.reduction(), it.app.view.glyph_of(cell)), (16, (60, 3)));
    point(&mut it, &[(Mouse::WheelUp, 0, 19); 4]);
    assert!(it.app.view.reduction() == 1 && it.app.view.shows(it.app.cursor));
}
