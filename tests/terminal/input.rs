//! Tests that pastes and escape sequences never run as commands.

use crate::keys::{ESC, paste};
use crate::session::Session;

#[test]
fn a_paste_without_brackets_becomes_a_stamp_and_leaves_the_open_file_alone() {
    let mut session = Session::shell("echo '3o!' >mine.rle; exec lifelens mine.rle");
    session.expect("q quit").send("#N Rabbits\r#C quick\rx = 7, y = 3\ro3b3o$3o2bo$bo!\r");
    session.expect("Space place").expect("Live 3 ");
    assert_eq!(session.file("mine.rle"), "3o!\n");
}

#[test]
fn a_path_without_brackets_is_typed_into_a_question() {
    let mut session = Session::simulator("glider");
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases/classroom/boundary.xdot");
    session.send("o").expect("Open").send(path).expect("boundary.xdot");
    session.send("\r").expect("walls 5×7");
}

#[test]
fn a_sequence_that_is_cut_in_two_is_still_one() {
    let mut session = Session::simulator("--rows 9 --cols 9");
    let glider = paste("#C quick\rbo$2bo$3o!");
    for (sequence, result) in [("\x1b[A", "row 3, col 4"), (&glider, "Space place")] {
        session.send(ESC).send(&sequence[1..]).expect(result);
    }
    assert!(session.has_mouse());
}

#[test]
fn keys_work_again_after_a_paste_that_never_ends() {
    let mut session = Session::simulator("blinker --play");
    session.send("\x1b[200~bo$2bo$3o!").expect("Space place");
    assert!(session.send("q").finish().success());
}
