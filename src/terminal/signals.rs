//! Signals and job control. On a platform without signals, these functions do nothing.

pub use platform::{
    can_stop, exit_by, is_ending, is_from_keyboard, is_in_foreground, listen, request_stop, stop,
};

#[cfg(unix)]
mod platform {
    use std::ffi::c_int;
    use std::sync::atomic::{AtomicBool, Ordering};
    use std::sync::mpsc::Sender;
    use std::{io, thread};

    use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};
    use rustix::termios::tcgetpgrp;
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};
    use signal_hook::iterator::Signals;
    use signal_hook::low_level::emulate_default_handler;

    use crate::terminal::event::Event;

    static IS_ENDING: AtomicBool = AtomicBool::new(false);

    /// Starts the thread that turns signals into events.
    pub fn listen(events: Sender<Event>) -> io::Result<()> {
        let mut signals =
            Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT, SIGWINCH])?;
        thread::spawn(move || {
            for signal in signals.forever() {
                let event = match signal {
                    SIGTSTP => Event::Stop,
                    SIGCONT => Event::Continue,
                    SIGWINCH => Event::Resized,
                    SIGHUP => Event::HangUp,
                    _ => Event::Terminate(signal),
                };
                if matches!(event, Event::HangUp | Event::Terminate(_)) {
                    IS_ENDING.store(true, Ordering::Relaxed);
                }
                let _ = events.send(event);
            }
        });
        Ok(())
    }

    /// Whether a signal has asked the program to end. A wait outside the event loop checks this.
    pub fn is_ending() -> bool {
        IS_ENDING.load(Ordering::Relaxed)
    }

    /// Whether `signal` is one that a user sends with a key, such as Ctrl-C.
    pub fn is_from_keyboard(signal: c_int) -> bool {
        matches!(signal, SIGINT | SIGQUIT)
    }

    /// Whether the program may use the terminal. A job that tries in the background is stopped.
    pub fn is_in_foreground() -> bool {
        // A terminal that does not control this process has no job control to obey.
        tcgetpgrp(io::stdout()).ok().is_none_or(|foreground| foreground == getpgrp())
    }

    /// Whether a shell is there to continue the program after a stop. A shell with job control puts
    /// each job in a process group of its own, so a program in the session's first group has none.
    pub fn can_stop() -> bool {
        getsid(None).is_ok_and(|session| session != getpgrp())
    }

    /// Does what Ctrl-Z does outside raw mode, so that a script around lifelens stops too.
    pub fn request_stop() -> io::Result<()> {
        Ok(kill_current_process_group(Signal::TSTP)?)
    }

    /// Stops the process, and returns once it is continued.
    pub fn stop() -> io::Result<()> {
        emulate_default_handler(SIGTSTP)
    }

    /// Ends the process by `signal`, so that its parent sees the cause.
    pub fn exit_by(signal: c_int) -> io::Result<()> {
        emulate_default_handler(signal)
    }
}

#[cfg(not(unix))]
mod platform {
    use std::ffi::c_int;
    use std::io;
    use std::sync::mpsc::Sender;

    use crate::terminal::event::Event;

    pub fn listen(_: Sender<Event>) -> io::Result<()> {
        Ok(())
    }

    pub fn is_ending() -> bool {
        false
    }

    pub fn is_from_keyboard(_: c_int) -> bool {
        false
    }

    pub fn is_in_foreground() -> bool {
        true
    }

    pub fn can_stop() -> bool {
        false
    }

    pub fn request_stop() -> io::Result<()> {
        Ok(())
    }

    pub fn stop() -> io::Result<()> {
        Ok(())
    }

    pub fn exit_by(_: c_int) -> io::Result<()> {
        Ok(())
    }
}
