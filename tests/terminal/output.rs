//! Tests of how much the program sends to the terminal, and when.

use crate::session::Session;

#[test]
fn a_generation_is_drawn_once() {
    let mut session = Session::simulator("blinker");
    session.expect("period 2").send("\r").expect("RUNNING");
    session.wait_until("steps", |session| session.count("Gen") >= Some(20));
    let generations = session.count("Gen").unwrap() as usize;
    assert!(session.frames() <= generations + 8, "{} frames", session.frames());
}

#[test]
fn a_terminal_that_never_answers_is_not_waited_for() {
    let mut session = Session::shell("exec lifelens --rows 200 --cols 200 --random 0.5 --play");
    session.hold_answers().wait_until("frames", |session| session.frames() > 20);
    assert!(session.send("q").finish().success());
}

#[test]
fn the_screen_goes_on_when_answers_stop() {
    let mut session = Session::simulator("--rows 200 --cols 200 --random 0.5 --play");
    session.hold_answers().written.clear();
    session.wait_until("more than a window of frames", |session| session.written.len() > 12_000);
    session.send("\r").expect("PAUSED");
}

#[test]
fn a_long_copy_goes_through_gnu_screen_in_short_pieces() {
    let mut session = Session::shell("STY=1 exec lifelens --rows 90 --cols 90 --random 0.5");
    // Select everything, and copy it.
    session.expect("q quit").send("ac").expect("Copied");
    // The request is sent after the frame that announces it.
    session.wait_until("the request", |session| {
        session.written.windows(3).any(|end| end == b"\x07\x1b\\")
    });
    let written = String::from_utf8_lossy(&session.written);
    let pieces = written.split("\x1bP").skip(1).map(|rest| rest.split_once("\x1b\\").unwrap().0);
    let pieces = Vec::from_iter(pieces);
    assert!(pieces.len() > 10 && pieces.iter().all(|piece| piece.len() < 256));
    assert!(pieces[0].starts_with("\x1b]52;c;") && pieces.concat().ends_with('\x07'));
}

#[cfg(target_os = "linux")]
#[test]
fn ctrl_l_redraws_even_if_it_ends_watching_before_a_frame_was_drawn() {
    let mut session = Session::simulator("block");
    session.expect("still life").await_frame();
    session.written.clear();
    session.send("W\x1b[108;5u").wait_until("the whole screen", |session| {
        String::from_utf8_lossy(&session.written).contains("B3/S23")
    });
}
