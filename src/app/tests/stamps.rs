//! Stamps and the clipboard.

use super::*;

#[test]
fn pasted_text_is_never_keys() {
    let mut it = Harness::of("glider");
    assert!(!it.act(Action::Paste("#C q\n3o!".into())).has_quit);
    it.keys("o").act(Action::Paste("pul\x1bsar\nq".into())).keys("\n");
    assert_eq!((it.app.world().live(), it.has_quit), (48, false));
}

#[test]
fn a_stamp_is_centred_on_the_cursor_and_placed_as_often_as_wanted() {
    let mut it = Harness::of("40 40 0");
    assert_eq!(it.keys("ppulsar\n").live(), 0);
    assert_eq!(it.keys(" ").app.world().bounds().map(Rect::centre), Some(it.app.cursor));
    assert_eq!((it.keys("13l ").live(), it.keys("\x1b ").live()), (96, 97));
}

#[test]
fn a_stamp_is_turned_flipped_and_advanced() {
    let shape = |keys: &str| Harness::of("20 20 0").keys(&format!("pglider\n{keys} ")).shape();
    assert_eq!(
        ["x", "y", ">", "<", "4>"].map(shape),
        ["bo$o$3o!", "3o$2bo$bo!", "o$obo$2o!", "b2o$obo$2bo!", "bo$2bo$3o!"]
    );
    assert_eq!([".", "2.,"].map(shape), ["obo$b2o$bo!"; 2]);
}

#[test]
fn a_phase_before_the_first_leads_to_the_first() {
    let bounds = |keys| Harness::of("20 20 0").keys(keys).app.world().bounds();
    assert_eq!(bounds("pglider\n5, 5g"), bounds("pglider\n "));
    assert_eq!(Harness::of("20 20 0").keys("pacorn\n,").notice(), "This is its earliest phase");
}

#[test]
fn the_modes_add_replace_and_toggle() {
    let shape = |keys| {
        let mut it = Harness::of("2o!");
        it.act(Action::Paste("obo!".into())).settle().keys(keys).shape()
    };
    assert_eq!([" ", "m ", "mm ", "mmm "].map(shape), ["3o!", "obo!", "2o!", "3o!"]);
}

#[test]
fn cells_outside_a_finite_world_are_counted_and_dropped() {
    let mut it = Harness::of("9 9 0");
    it.keys("pblinker\n9l");
    assert_eq!(it.app.stamp().unwrap().outside(it.app.world().grid(), it.app.cursor), 1);
    assert_eq!(it.keys(" ").notice(), "1 live cell lay outside the world and was dropped");
}

#[test]
fn a_cut_floats_where_it_was() {
    let mut it = Harness::of("glider");
    let first = it.app.world().clone();
    assert_eq!(it.keys(":at -3 -2\nv:at 2 5\nX").live(), 0);
    assert_eq!(it.keys(" ").app.world(), &first);
}

#[test]
fn without_a_selection_the_object_at_the_cursor_is_moved() {
    let mut it = Harness::of("2o4b2o$2o4b2o!");
    assert_eq!(it.keys(":at 5 0\nXj \x1b").shape(), "2o$2o4b2o$6b2o!");
    assert_eq!(it.keys("JX").notice(), "Move onto an object, or select with v");
}

#[test]
fn a_copy_goes_to_both_clipboards() {
    let mut it = Harness::of(GLIDER_IN_WALLS);
    assert_eq!(it.keys("ac").clipboard, "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n");
    assert_eq!(it.keys("n\nP ").shape(), "bo$2bo$3o!");
}

#[test]
fn a_pasted_pattern_of_another_rule_says_how_to_adopt_it() {
    let mut it = Harness::of("9 9 0");
    it.act(Action::Paste("x = 3, y = 1, rule = B36/S23\r3o!".into())).settle();
    assert_eq!(it.notice(), "Its rule is B36/S23: A adopts it");
    assert_eq!(it.keys("A ").app.world().rule_spec().to_string(), "B36/S23:P9,9");
    assert!(
        it.act(Action::Paste("hello".into())).settle().notice().starts_with("Nothing was pasted: ")
    );
}

#[test]
fn the_preview_moves_only_while_the_library_is_open() {
    let mut it = Harness::of("9 9 0");
    let shown = |it: &mut Harness| match &it.app.mode {
        Mode::Prompt(prompt) => prompt.preview.as_ref().map(|preview| preview.world().generation()),
        _ => None,
    };
    assert_eq!((shown(it.keys("pblinker")), shown(it.tick(100))), (Some(0), Some(1)));
    assert_eq!(it.keys("\x1b").app.deadline(), None);
}
