//! Tests of stamps, undo, the clipboard, the mouse and typed paths.

use base64::prelude::*;

use crate::keys::{DELETE, ESC, drag, paste, wheel_down};
use crate::session::Session;

#[test]
fn pasted_rle_becomes_a_stamp_that_can_be_turned_and_placed() {
    let mut session = Session::simulator("--rows 9 --cols 9");
    session.send(&paste("#C a quick glider\rx = 3, y = 3\rbo$2bo$3o!"));
    // Rotate the stamp, place it with Space, and save as turned.rle.
    session.expect("Space place").expect("Live 0").send("> ").expect("Live 5");
    session.send("sturned.rle\r").expect("Saved");
    assert!(session.file("turned.rle").ends_with("\no$obo$2o!\n"));
}

#[test]
fn a_pattern_from_the_library_is_placed() {
    let mut session = Session::simulator("--rows 19 --cols 19");
    session.send("p").expect("Pick a stamp").send("pulsar").expect("period 3");
    // Choose the pattern, and place it with Space.
    session.send("\r ").expect("Live 48");
}

#[test]
fn undo_and_time_travel_reach_their_generations() {
    let mut session = Session::simulator("acorn");
    session.send("5206g").expect("Gen 5206   Live 633").send(DELETE).expect("Live 0");
    // Undo the clearing. Then rewind, step 300 generations, and step back one.
    session.send("u").expect("Gen 5206   Live 633").send("r300gb").expect("Gen 299 ");
}

#[test]
fn stepping_back_works_after_a_billion_generations() {
    let mut session = Session::simulator("gosper-glider-gun");
    session.send(":goto 1e9\r").expect("Gen 1,000,000,000 ").expect("PAUSED");
    session.send("10b").expect("Gen 999,999,990 ").expect("Live 166,666,701 ");
}

#[test]
fn a_copy_reaches_the_terminal_and_tmux() {
    const RLE: &str = "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n";
    // A stand-in for tmux records its arguments and its input in the file `copied`.
    let tmux = r#"printf '#!/bin/sh\n(echo "$@"; cat) >part && mv part copied\n' >tmux"#;
    let mut session =
        Session::shell(&format!("{tmux}; chmod +x tmux; TMUX=1 PATH=.:$PATH exec lifelens glider"));
    // Select everything, and copy it.
    session.expect("q quit").send("ac").wait_until("tmux", |session| session.has_file("copied"));
    assert_eq!(session.file("copied"), format!("load-buffer -w -\n{RLE}"));
    let request = format!("\x1b]52;c;{}", BASE64_STANDARD.encode(RLE));
    session.wait_until("OSC 52", |session| {
        String::from_utf8_lossy(&session.written).contains(&request)
    });
}

#[test]
fn the_mouse_draws_and_can_be_given_back() {
    let mut session = Session::simulator("--rows 20 --cols 27");
    assert!(session.has_mouse());
    session.send(&drag(2, 2, 10)).expect("Live 5").expect("row 0, col 4");
    session.send(&wheel_down(2, 10)).expect("zoom 1:2");
    session.send("M").wait_until("no mouse", |session| !session.has_mouse());
}

#[test]
fn paths_are_completed_and_may_start_with_a_tilde() {
    let mut session = Session::shell("mkdir 'my work'; cd /; exec lifelens glider");
    // Save, with Tab to complete the folder's name.
    session.expect("q quit").send("s~/my\tfirst.rle\r").expect("Saved");
    assert!(session.has_file("my work/first.rle"));
    // Make an empty world, then start to open a file, and cancel.
    session.send("n\ro~/m\t").expect("first.rle").send(ESC).expect("Live 0");
    session.expect("q quit").send(":open ~/m\t\t\r").expect("Live 5");
}

#[test]
fn a_wireworld_clock_is_drawn_by_keys_and_ticks() {
    let mut session = Session::simulator("--rows 9 --cols 20");
    // Choose the rule and the state, and type a loop of wire with one electron in it.
    session.send(":rule WireWorld\r!wire\r\".21x./x...x/.xxx.\r").expect("Live 8");
    session.expect("period 8").expect("electron head");
    session.send("gsclock.rle\r").expect("Saved");
    assert!(session.file("clock.rle").ends_with("\n.CBA$C3.C$.3C!\n"));
}
