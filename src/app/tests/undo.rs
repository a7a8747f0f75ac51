//! Undo and redo.

use super::*;

#[test]
fn undo_brings_back_a_cleared_run() {
    let mut it = Harness::of("acorn");
    assert_eq!(it.keys("5206g").live(), 633);
    assert_eq!((it.keys("\x7f").live(), it.generation()), (0, 0));
    assert_eq!((it.keys("u").live(), it.generation()), (633, 5206));
    assert_eq!(it.keys("b").generation(), 5205);
}

#[test]
fn all_stepping_between_two_edits_is_one_step() {
    let mut it = Harness::of("acorn");
    let drawing = it.keys("3l ").app.world().clone();
    it.keys("g20gb\n").tick(100).settle().keys("\n5j");
    assert_eq!((it.keys("u").app.world().clone(), it.app.cursor), (drawing, Point::new(6, 1)));
    assert_eq!((it.keys("U").generation(), it.app.cursor), (22, Point::new(6, 6)));
    assert_eq!(it.keys("rU").generation(), 22);
    assert_eq!(it.keys("U").notice(), "Nothing to redo");
}

#[test]
fn an_edit_drops_the_redo_and_a_look_ahead_does_not() {
    let mut it = Harness::of("9 9 0");
    assert_eq!(it.keys(" l l uggU").shape(), "3o!");
    assert_eq!(it.keys("uuj U").notice(), "Nothing to redo");
}

#[test]
fn an_edit_that_changes_nothing_is_no_step() {
    let mut it = Harness::of("9 9 0");
    assert_eq!(it.keys("\x08\x7f:rule Life\n:size 9 9\nddllu").notice(), "Nothing to undo");
    assert!(!it.app.is_unsaved());
}

#[test]
fn undoing_a_load_brings_back_the_name_the_view_and_the_unsaved_mark() {
    let mut it = Harness::of("glider");
    let view = it.keys("s\n 3[").app.view;
    assert!(!it.keys("opulsar\n").app.is_unsaved());
    assert_eq!((it.keys("u").app.document.title(), it.app.view), ("glider.rle".into(), view));
    assert!(it.app.is_unsaved() && !it.keys("u").app.is_unsaved());
    assert_eq!(it.keys("2U").app.document.title(), "Pulsar");
}

#[test]
fn past_its_budget_the_history_forgets_the_oldest_steps() {
    const MEMORY: u64 = 1 << 20;
    let mut it = Harness::around(App::new(
        opened("200 200 0").unwrap(),
        Setup { memory: MEMORY, ..Harness::setup() },
    ));
    let worlds: Vec<_> = (0..60).map(|_| it.keys("R300g").app.world().clone()).collect();
    assert!(it.app.history.bytes() <= MEMORY as usize / 4);
    let kept = worlds.iter().rev().skip(1).take_while(|&world| it.keys("2u").app.world() == world);
    assert!((5..30).contains(&kept.count()));
}

#[test]
fn the_latest_edit_can_be_undone_however_small_the_budget() {
    let mut it = Harness::of("acorn");
    it.app.history.set_budget(0);
    assert_eq!(it.keys("R9g\x7f5g2u").generation(), 9);
}
