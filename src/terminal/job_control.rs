//! Going to the shell and coming back: Ctrl-Z, `fg`, `bg`, and `kill` on a stopped job.

use std::io;
use std::time::{Duration, Instant};

use super::screen::Screen;
use super::signals;

/// How long the program runs in the background before it stops again. `kill %1` continues a job
/// so that the job can act on the signal, and that signal needs a moment to reach the event loop.
const TIME_IN_BACKGROUND: Duration = Duration::from_millis(300);

/// Which processes a suspension stops.
#[derive(Clone, Copy)]
pub enum Scope {
    /// The whole job, because the user pressed Ctrl-Z and no other process has heard of it.
    Job,
    /// This process alone, because a signal has gone to whichever processes it was meant for.
    Process,
}

#[derive(Clone, Copy, Default)]
pub enum JobControl {
    #[default]
    Running,
    /// The terminal has been released, and the program stops once its autosave is written.
    Suspending(Scope),
    /// The program has been continued without the terminal.
    InBackground { stop_at: Instant },
}

impl JobControl {
    /// Releases the terminal at once, because the shell takes it when any process of the job stops.
    pub fn suspend(&mut self, scope: Scope, screen: &mut Screen) {
        screen.release();
        *self = Self::Suspending(scope);
    }

    /// Takes the terminal over, if the shell allows that.
    pub fn resume(&mut self, screen: &mut Screen) -> io::Result<()> {
        if signals::is_in_foreground() {
            *self = Self::Running;
            return screen.take_over();
        }
        *self = Self::InBackground { stop_at: Instant::now() + TIME_IN_BACKGROUND };
        Ok(())
    }

    /// How long until [`Self::stop_if_due`] should be called, if only time holds it back.
    pub fn time_left(self) -> Option<Duration> {
        let Self::InBackground { stop_at } = self else { return None };
        Some(stop_at.saturating_duration_since(Instant::now()))
    }

    /// Stops the program if it should stop now, and then returns only once it is continued. The
    /// caller must have no autosave in flight.
    pub fn stop_if_due(&mut self, screen: &mut Screen) -> io::Result<()> {
        if signals::is_ending() {
            return Ok(());
        }
        match *self {
            Self::Running => Ok(()),
            // The signal comes back to this process too, as an event.
            Self::Suspending(Scope::Job) => {
                *self = Self::Running;
                signals::request_stop()
            }
            Self::InBackground { stop_at } if Instant::now() < stop_at => Ok(()),
            // `fg` sends no signal to a job that is running.
            Self::InBackground { .. } if signals::is_in_foreground() => self.resume(screen),
            Self::Suspending(Scope::Process) | Self::InBackground { .. } => {
                signals::stop()?;
                self.resume(screen)
            }
        }
    }
}
