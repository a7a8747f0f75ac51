//! What the other threads send to the event loop, all down one channel.

use std::ffi::c_int;
use std::io;
use std::sync::mpsc::Sender;

use anyhow::Result;

use crate::app::{Action, Outcome, Ticket};

#[cfg_attr(not(unix), expect(dead_code, reason = "only Unix has signals"))]
pub enum Event {
    Action(Action),
    Resized,
    /// The terminal can no longer be read.
    InputFailed(io::Error),
    /// The program is asked to stop for now.
    Stop,
    /// It goes on after a stop, and something else may have used the terminal meanwhile.
    Continue,
    /// The terminal has gone. This can come more than once.
    HangUp,
    /// It is asked to end by this signal.
    Terminate(c_int),
}

/// Nobody listens once the program is ending.
pub fn report(events: &Sender<Event>, ticket: Ticket, result: Result<Outcome>) {
    let _ = events.send(Event::Action(Action::Done(ticket, result.map(Box::new))));
}
