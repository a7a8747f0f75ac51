//! What the other threads send to the event loop. They all share one channel.

use std::ffi::c_int;
use std::io;

use super::input::Input;
use crate::app::Action;

#[cfg_attr(not(unix), expect(dead_code, reason = "only Unix has signals"))]
pub enum Event {
    Action(Action),
    Input(Input),
    Resized,
    /// The terminal has taken or acknowledged some output, so a frame that was held back may fit.
    OutputProgressed,
    /// The terminal can no longer be read or written.
    TerminalFailed(io::Error),
    /// The program is asked to stop until it is continued, as by Ctrl-Z in a shell.
    Stop,
    /// The program goes on after a stop. Something else may have used the terminal meanwhile.
    Continue,
    /// The terminal has gone. This event can come more than once.
    HangUp,
    /// The program is asked to end by this signal.
    Terminate(c_int),
}

impl Event {
    /// The event for an error in reading or writing the terminal.
    pub fn for_terminal_error(error: io::Error) -> Self {
        // A terminal can vanish without a SIGHUP reaching the program.
        #[cfg(unix)]
        if error.kind() == io::ErrorKind::UnexpectedEof
            || rustix::io::Errno::from_io_error(&error) == Some(rustix::io::Errno::IO)
        {
            return Self::HangUp;
        }
        Self::TerminalFailed(error)
    }
}
