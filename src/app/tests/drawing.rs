//! The cursor, the pen, the mouse and the selection.

use super::*;

#[test]
fn space_toggles_the_cell_under_the_cursor() {
    let mut it = Harness::of("9 9 0");
    it.keys(" 2l 3j  k ");
    let world = it.app.world();
    assert!([(0, 0), (2, 0), (2, 2)].iter().all(|&(x, y)| world.get(Point::new(x, y))));
    assert_eq!((world.live(), world.dead(), it.app.is_unsaved()), (3, 78, true));
}

#[test]
fn random_fills_a_finite_world_or_else_the_view() {
    let mut it = Harness::of("100 100 0");
    assert_eq!(it.keys(":random 100%\n").app.world().dead(), 0);
    let first = it.keys("R").app.world().clone();
    assert!((4800..5200).contains(&first.live()) && it.keys("R").app.world() != &first);
    it.keys("n1e6 1e6\n:random 1\n");
    assert_eq!(it.app.world().bounds(), Some(it.app.view.cells()));
}

#[test]
fn the_pen_marks_every_cell_that_it_passes_and_a_stroke_is_one_step() {
    let mut it = Harness::of("20 20 0");
    assert_eq!(it.keys("d3ljj").shape(), "4o$3bo$3bo!");
    assert_eq!(it.keys("dk").shape(), "4o!");
    assert_eq!(it.keys("dkh").shape(), "4o!");
    assert_eq!((it.keys("u").live(), it.keys("u").live(), it.app.cursor), (6, 0, Point::new(0, 0)));
    assert_eq!((it.keys("U").live(), it.app.cursor), (6, Point::new(3, 2)));
    assert_eq!(it.keys("nendless\nd999999999999999l").live(), 1_000_000_000_000_000);
}

#[test]
fn the_mouse_draws_a_joined_line_erases_and_selects() {
    use Mouse::*;
    let mut it = Harness::of("20 39 0");
    point(&mut it, &[(Press, 4, 2), (Drag, 11, 5), (Drag, 13, 5), (Release, 13, 5)]);
    assert_eq!(it.shape(), "o$bo$2bo$3b2o!");
    point(
        &mut it,
        &[(Press, 4, 2), (Release, 4, 2), (Press, -1, 3), (Drag, 6, 3), (Release, 6, 3)],
    );
    assert_eq!(it.shape(), "o$bo$2b2o!");
    point(&mut it, &[(RightPress, 0, 0), (RightDrag, 9, 4), (Release, 9, 4)]);
    assert_eq!(it.keys("L\x7f").shape(), "2o!");
    assert_eq!([(); 3].map(|()| it.keys("u").live()), [4, 5, 0]);
}

#[test]
fn backspace_takes_a_digit_else_the_selection_else_the_cell() {
    let mut it = Harness::of("9o!");
    assert_eq!(it.keys("7\x08").shape(), "9o!");
    assert_eq!(it.keys("\x08").shape(), "4ob4o!");
    assert_eq!(it.keys("hvh\x08").shape(), "2o3b4o!");
}

#[test]
fn a_selection_is_flipped_turned_filled_and_cleared_alone() {
    let mut it = Harness::of("2o$o2$4bo!");
    it.keys(":at 0 0\nvlj");
    assert_eq!(
        ["x", "y", "<", "2>"].map(|key| it.keys(key).shape()),
        ["2o$bo2$4bo!", "bo$2o2$4bo!", "2o$bo2$4bo!", "o$2o2$4bo!"]
    );
    assert_eq!(it.keys(":random 1\n").shape(), "2o$2o2$4bo!");
    assert_eq!((it.keys("\x7f").shape(), it.app.selection()), ("o!".into(), None));
}

#[test]
fn a_turn_that_would_lose_cells_is_refused() {
    let mut it = Harness::of("x = 5, y = 1, rule = B3/S23:P5,3\n5o!");
    assert!(it.keys("a>").notice().starts_with("Turned here, 2 cells would leave the world"));
    assert_eq!((it.live(), it.app.history.can_undo()), (5, false));
}

#[test]
fn a_world_of_2_to_the_66_cells_is_turned_cut_moved_and_undone() {
    let mut it = Harness::of(include_str!("../../../tests/cases/faults/huge-population.mc"));
    let first = it.app.world().clone();
    assert_eq!(it.keys("a>x<yX").live(), 0);
    assert!(it.notice().starts_with("Too large for the system's clipboard"));
    assert_eq!(it.keys("99]lj>. ").live(), 1 << 66);
    assert_eq!(it.keys("99u").app.world(), &first);
}

#[test]
fn a_large_edit_keeps_to_the_memory() {
    let mut it = Harness::of("40000 40000 0");
    assert!(it.keys("aR").notice().contains("raise --memory"));
    assert_eq!(it.live(), 0);
    assert!(it.keys("\x1bR").live() > 0);

    let soup = Harness::of("900 900 0").keys("R").app.world().clone();
    let setup = Setup { memory: 2 << 20, ..Harness::setup() };
    let mut it =
        Harness::around(App::new(OpenedPattern::without_file(soup.into(), Origin::New), setup));
    assert!(it.keys("a>").notice().contains("raise --memory"));
    assert_eq!(grid(it.keys("w")), "wrap 900×900");
}
