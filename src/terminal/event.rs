//! What the other threads send to the event loop. They all share one channel.

use std::ffi::c_int;
use std::io;

use crate::app::Action;

#[cfg_attr(not(unix), expect(dead_code, reason = "only Unix has signals"))]
pub enum Event {
    Action(Action),
    Resized,
    /// The terminal can no longer be read.
    InputFailed(io::Error),
    /// The program is asked to stop until it is continued, as by Ctrl-Z in a shell.
    Stop,
    /// The program goes on after a stop. Something else may have used the terminal meanwhile.
    Continue,
    /// The terminal has gone. This event can come more than once.
    HangUp,
    /// The program is asked to end by this signal.
    Terminate(c_int),
}
