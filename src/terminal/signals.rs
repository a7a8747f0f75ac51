//! Signals and job control. Where there are none, these do nothing.

pub use platform::{die_of, listen, request_stop, stop};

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

    /// A terminal can vanish without a SIGHUP reaching us, and the input thread then spins.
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

    /// Returns once the process is continued.
    pub fn stop() -> io::Result<()> {
        emulate_default_handler(SIGTSTP)
    }

    /// Ends the process, so that its parent sees which signal did it.
    pub fn die_of(signal: c_int) -> io::Result<()> {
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

    pub fn die_of(_: c_int) -> io::Result<()> {
        Ok(())
    }
}
