//! What the other threads send to the event loop, all down one channel.

use std::ffi::c_int;
use std::io;

use crate::app::Action;

pub enum Event {
    Action(Action),
    Resized,
    /// The terminal can no longer be read.
    InputFailed(io::Error),
    /// The program is asked to stop for now.
    #[cfg_attr(not(unix), expect(dead_code))]
    Stop,
    /// It goes on after a stop, and something else may have used the terminal meanwhile.
    #[cfg_attr(not(unix), expect(dead_code))]
    Continue,
    /// It is asked to end by this signal.
    #[cfg_attr(not(unix), expect(dead_code))]
    Terminate(c_int),
}
