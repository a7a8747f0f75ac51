//! Tests of signals, of going to the shell and back, and of what the program leaves behind.

use rustix::process::Signal;

use crate::keys::{CTRL_Z, drag};
use crate::session::Session;

/// Runs the simulator as a job of a shell with job control. If the job stops, the shell says
/// "stopped", waits for Enter, and runs `afterwards`.
fn job(afterwards: &str) -> Session {
    let line = format!("set -m; lifelens glider; echo stopped; read line; {afterwards}");
    let mut session = Session::shell(&line);
    session.expect("q quit");
    session
}

#[test]
fn a_signal_restores_the_terminal() {
    for signal in [Signal::TERM, Signal::INT, Signal::HUP] {
        let status = Session::simulator("acorn --play").signal(signal).finish();
        assert_eq!(status.signal().is_some(), signal != Signal::HUP);
    }
}

#[test]
fn further_signals_do_not_cancel_the_last_autosave() {
    let mut first = Session::simulator("--rows 1500 --cols 1500 --random 0.5 --seed 1");
    first.send("20g").expect("Gen 20 ").expect("PAUSED");
    for signal in [Signal::HUP, Signal::TERM, Signal::HUP, Signal::INT] {
        first.signal(signal);
    }
    first.finish();
    first.another_simulator("--resume").expect("Gen 20 ");
}

#[test]
fn a_signal_ends_the_program_and_autosaves_while_the_terminal_does_not_read() {
    let mut first = Session::simulator("glider");
    // The saved file shows that the steps were made, which the screen no longer can.
    first.stop_reading().send("7gsseven.rle\r");
    first.wait_until("the save", |session| session.has_file("seven.rle"));
    assert!(first.signal(Signal::TERM).wait_for_exit().signal().is_some());
    first.another_simulator("--resume").expect("Gen 7 ");
}

#[test]
fn suspending_autosaves_and_restores_the_terminal_until_the_program_continues() {
    let mut session = job("fg");
    session.send("5g").expect("Gen 5 ").send(CTRL_Z).expect("stopped");
    assert!(session.is_restored());
    assert!(session.autosaves().iter().any(|autosave| autosave.contains("Gen=5")));
    session.resize(100, 30).send("\r").expect("q quit").send("g").expect("Gen 6 ");
    session.wait_until("the new size", |session| session.text().lines().count() == 30);
    assert!(session.send("q").finish().success());
}

#[test]
fn a_stopped_job_can_be_killed() {
    let mut session = job("kill %1; bg; wait %1; echo status $?");
    session.send(CTRL_Z).expect("stopped").send("\r").expect("status 143").finish();
}

#[test]
fn a_job_in_the_background_leaves_the_terminal_alone_until_it_is_brought_back() {
    let mut session = job("bg; echo behind; read line; echo read $line; fg");
    session.send(CTRL_Z).expect("stopped").send("\r").expect("behind");
    assert!(session.is_restored());
    session.send("q\r").expect("q quit").send("g").expect("Gen 1 ");
    assert!(session.send("q").finish().success());
    assert!(session.text().contains("read q"));
}

#[test]
fn without_a_shell_ctrl_z_carries_on() {
    let mut session = Session::simulator("glider");
    session.send(CTRL_Z).expect("There is no shell").send("g").expect("Gen 1 ");
    session.signal(Signal::TSTP).send("g").expect("Gen 2 ");
}

#[test]
fn mouse_reports_and_answers_on_their_way_are_not_left_for_the_shell() {
    let mut session = Session::shell("lifelens glider; echo ended; read line; echo \"[$line]\"");
    session.expect("q quit").send("g").expect("Gen 1 ").hold_answers().send("q");
    session.wait_until("the shell's screen", |session| !session.is_full_screen());
    session.send(&drag(5, 5, 9)).release_answers().expect("ended").send("ls\r").expect("[ls]");
    let asks_for_motion = String::from_utf8_lossy(&session.written).contains("\x1b[?1003h");
    assert!(!asks_for_motion);
}
