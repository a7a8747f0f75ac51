//! The one loop: wait, feed the reducer everything that has come, draw once.

use std::ffi::c_int;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use lifelens::Settings;

use super::autosaver::Autosaver;
use super::event::Event;
use super::screen::{self, Screen};
use crate::app::{self, Action, App, Effect};
use crate::files::autosave::{self, AutosaveWriter};
use crate::terminal::input;
use crate::terminal::job_runner::Jobs;
use crate::terminal::shutdown;
use crate::terminal::signals;
use crate::terminal::tmux;

/// A flood of input is still answered with a frame this often.
const LONGEST_BATCH: Duration = Duration::from_millis(15);

/// A frame waits this long for a job, so that a quick one shows no flicker of progress.
const GRACE: Duration = Duration::from_millis(5);

enum Exit {
    Quit,
    HangUp,
    Signal(c_int),
}

struct EventLoop {
    app: App,
    screen: Screen,
    jobs: Jobs,
    autosaver: Autosaver,
    sender: Sender<Event>,
    start: Instant,
    exit: Option<Exit>,
}

pub fn run(app: App, settings: Settings) -> Result<()> {
    let (sender, events) = mpsc::channel();
    signals::listen(sender.clone())?;
    let autosaver = Autosaver::new(autosave::folder().map(AutosaveWriter::new));
    let rescuer = autosaver.clone();
    let screen = Screen::open(app.preferences.has_mouse, move || rescuer.rescue())?;
    let jobs = Jobs::new(sender.clone(), settings);
    input::listen(sender.clone());

    let mut event_loop =
        EventLoop { app, screen, jobs, autosaver, sender, start: Instant::now(), exit: None };
    let exit = event_loop.run(&events);
    if !matches!(exit, Ok(Exit::Quit)) {
        event_loop.dispatch(Action::Ending)?;
    }
    drop(event_loop.screen);
    let written = shutdown::await_writes(&event_loop.app, &events);
    match exit? {
        Exit::Quit | Exit::HangUp => written,
        Exit::Signal(signal) => Ok(signals::die_of(signal)?),
    }
}

impl EventLoop {
    fn run(&mut self, events: &Receiver<Event>) -> Result<Exit> {
        let mut next = None;
        loop {
            let batch = Instant::now();
            self.dispatch(Action::Tick(batch - self.start))?;
            while let Some(event) = next.take() {
                self.handle(event)?;
                if let Some(exit) = self.exit.take() {
                    return Ok(exit);
                }
                if batch.elapsed() < LONGEST_BATCH {
                    let grace = if self.app.is_busy() || self.app.is_leaving() {
                        GRACE
                    } else {
                        Duration::ZERO
                    };
                    next = events.recv_timeout(grace.saturating_sub(batch.elapsed())).ok();
                }
            }
            self.draw()?;
            // With no deadline this sleeps until something happens, and uses no processor time.
            next = match self.app.deadline() {
                Some(due) => events.recv_timeout(due.saturating_sub(self.start.elapsed())).ok(),
                None => Some(events.recv()?),
            };
        }
    }

    fn handle(&mut self, event: Event) -> Result<()> {
        match event {
            Event::Action(action) => self.dispatch(action)?,
            Event::Resized => self.screen.repaint()?,
            Event::InputFailed(error) => return Err(error).context("cannot read the terminal"),
            Event::Stop => {
                screen::give_back();
                signals::stop()?;
                self.screen.take_over()?;
            }
            Event::Continue => self.screen.take_over()?,
            Event::Terminate(signal) => self.exit = Some(Exit::Signal(signal)),
            Event::HangUp => self.exit = Some(Exit::HangUp),
        }
        Ok(())
    }

    /// Every effect is carried out, even after one has failed: an autosave may be among them.
    fn dispatch(&mut self, action: Action) -> Result<()> {
        let effects = app::update(&mut self.app, action);
        self.autosaver.keep_at_hand(self.app.draft());
        let results: Vec<_> = effects.into_iter().map(|effect| self.carry_out(effect)).collect();
        results.into_iter().collect()
    }

    fn carry_out(&mut self, effect: Effect) -> Result<()> {
        match effect {
            Effect::Start(ticket, job) => self.jobs.start(ticket, job),
            Effect::Autosave(draft) => self.autosaver.write(*draft, self.sender.clone()),
            Effect::Copy(text) => {
                self.screen.copy(&text)?;
                tmux::copy(text);
            }
            Effect::CaptureMouse(wanted) => self.screen.capture_mouse(wanted)?,
            Effect::Redraw => self.screen.repaint()?,
            // The terminal goes back first: the shell may take it as soon as any of us stops.
            Effect::Suspend if cfg!(unix) => {
                screen::give_back();
                signals::request_stop()?;
            }
            Effect::Suspend => {}
            Effect::Quit => self.exit = Some(Exit::Quit),
        }
        Ok(())
    }

    /// The size is asked for each time, since it can change unannounced during a suspend.
    fn draw(&mut self) -> Result<()> {
        let viewport = screen::viewport()?;
        if viewport != self.app.room {
            self.dispatch(Action::Resize(viewport))?;
        }
        self.screen.draw(&self.app).context("cannot draw on the terminal")
    }
}
