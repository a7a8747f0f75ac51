//! Signals and job control. On a platform without signals, these functions do nothing.

pub use platform::{exit_by, listen, request_stop, stop};

#[cfg(unix)]
mod platform {
    use std::ffi::c_int;
    use std::sync::mpsc::Sender;
    use std::{io, thread};

    use rustix::event::{PollFd, PollFlags, poll};
    use rustix::process::{Signal, kill_current_process_group};
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
    use signal_hook::iterator::Signals;
    use signal_hook::low_level::emulate_default_handler;

    use crate::terminal::event::Event;

    /// Starts the threads that turn signals into events.
    pub fn listen(events: Sender<Event>) -> io::Result<()> {
        let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT])?;
        watch_for_hang_up(events.clone());
        thread::spawn(move || {
            signals.forever().try_for_each(|signal| {
                events.send(match signal {
                    SIGTSTP => Event::Stop,
                    SIGCONT => Event::Continue,
                    SIGHUP => Event::HangUp,
                    _ => Event::Terminate(signal),
                })
            })
        });
        Ok(())
    }

    /// Polls for the terminal's hang-up. A terminal can vanish without a SIGHUP reaching the
    /// program, and the input thread would then spin for ever.
    fn watch_for_hang_up(events: Sender<Event>) {
        thread::spawn(move || {
            let terminal = io::stdout();
            let mut watched = [PollFd::new(&terminal, PollFlags::empty())];
            while poll(&mut watched, None) == Err(rustix::io::Errno::INTR) {}
            if watched[0].revents().contains(PollFlags::HUP) {
                let _ = events.send(Event::HangUp);
            }
        });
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
