//! The event loop: it waits, gives the reducer everything that has come, and draws once.

use std::ffi::c_int;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use lifelens::Settings;

use super::autosaver::Autosaver;
use super::event::Event;
use super::job_runner::JobRunner;
use super::screen::{self, Screen};
use super::{input, shutdown, signals, tmux};
use crate::app::{self, Action, App, Effect};
use crate::files::autosave::{self, AutosaveWriter};

/// The longest that events are handled without a frame, so that a flood of input still shows.
const MAX_BATCH_TIME: Duration = Duration::from_millis(15);

/// How long a frame waits for a job, so that a quick job does not make its progress flicker.
const WAIT_FOR_QUICK_JOB: Duration = Duration::from_millis(5);

/// Why the loop ended.
enum Exit {
    Quit,
    HangUp,
    Signal(c_int),
}

struct EventLoop {
    app: App,
    screen: Screen,
    jobs: JobRunner,
    autosaver: Autosaver,
    sender: Sender<Event>,
    start: Instant,
    exit: Option<Exit>,
}

/// Runs the simulator until the user quits or a signal ends it.
pub fn run(app: App, settings: Settings) -> Result<()> {
    let (sender, events) = mpsc::channel();
    signals::listen(sender.clone())?;
    let autosaver = Autosaver::new(autosave::folder().map(AutosaveWriter::new));
    let panic_autosaver = autosaver.clone();
    let captures_mouse = app.preferences().captures_mouse;
    let screen = Screen::open(captures_mouse, move || panic_autosaver.write_after_panic())?;
    let jobs = JobRunner::new(sender.clone(), settings);
    input::listen(sender.clone());

    let mut event_loop =
        EventLoop { app, screen, jobs, autosaver, sender, start: Instant::now(), exit: None };
    let exit = event_loop.run(&events);
    if !matches!(exit, Ok(Exit::Quit)) {
        event_loop.dispatch(Action::Shutdown)?;
    }
    drop(event_loop.screen);
    let written = shutdown::finish_writes(&event_loop.app, &events);
    match exit? {
        Exit::Quit | Exit::HangUp => written,
        Exit::Signal(signal) => Ok(signals::exit_by(signal)?),
    }
}

impl EventLoop {
    fn run(&mut self, events: &Receiver<Event>) -> Result<Exit> {
        let mut next = None;
        loop {
            let batch_start = Instant::now();
            self.dispatch(Action::Tick(batch_start - self.start))?;
            while let Some(event) = next {
                self.handle(event)?;
                if let Some(exit) = self.exit.take() {
                    return Ok(exit);
                }
                next = self.next_in_batch(events, batch_start);
            }
            self.draw()?;
            // With no deadline this sleeps until something happens, and uses no processor time.
            next = match self.app.deadline() {
                Some(due) => events.recv_timeout(due.saturating_sub(self.start.elapsed())).ok(),
                None => Some(events.recv()?),
            };
        }
    }

    /// The next event to handle before drawing, if one comes in time.
    fn next_in_batch(&self, events: &Receiver<Event>, batch_start: Instant) -> Option<Event> {
        if batch_start.elapsed() >= MAX_BATCH_TIME {
            return None;
        }
        let expects_outcome = self.app.is_busy() || self.app.is_quitting();
        let wait = if expects_outcome { WAIT_FOR_QUICK_JOB } else { Duration::ZERO };
        events.recv_timeout(wait.saturating_sub(batch_start.elapsed())).ok()
    }

    fn handle(&mut self, event: Event) -> Result<()> {
        match event {
            Event::Action(action) => self.dispatch(action)?,
            Event::Resized => self.screen.repaint()?,
            Event::InputFailed(error) => return Err(error).context("cannot read the terminal"),
            Event::Stop => {
                screen::restore_terminal();
                signals::stop()?;
                self.screen.take_over()?;
            }
            Event::Continue => self.screen.take_over()?,
            Event::Terminate(signal) => self.exit = Some(Exit::Signal(signal)),
            Event::HangUp => self.exit = Some(Exit::HangUp),
        }
        Ok(())
    }

    /// Gives the reducer an action, and carries out the effects. Returns the first error, but only
    /// after every effect has been tried, since an autosave may be among them.
    fn dispatch(&mut self, action: Action) -> Result<()> {
        let effects = app::update(&mut self.app, action);
        self.autosaver.set_panic_draft(self.app.tab().draft());
        let mut result = Ok(());
        for effect in effects {
            result = result.and(self.carry_out(effect));
        }
        result
    }

    fn carry_out(&mut self, effect: Effect) -> Result<()> {
        match effect {
            Effect::StartJob(ticket, job) => self.jobs.start(ticket, job),
            Effect::CancelJob(ticket) => self.jobs.cancel(ticket),
            Effect::Autosave(draft) => self.autosaver.write(*draft, self.sender.clone()),
            Effect::Copy(text) => {
                self.screen.copy(&text)?;
                tmux::copy(text);
            }
            Effect::CaptureMouse(wanted) => self.screen.capture_mouse(wanted)?,
            Effect::Redraw => self.screen.repaint()?,
            // The terminal is restored first, because the shell may take it as soon as any process
            // of the group stops.
            Effect::Suspend if cfg!(unix) => {
                screen::restore_terminal();
                signals::request_stop()?;
            }
            Effect::Suspend => {}
            Effect::Quit => self.exit = Some(Exit::Quit),
        }
        Ok(())
    }

    fn draw(&mut self) -> Result<()> {
        // The size is asked for each time, since it can change unannounced during a suspend.
        let viewport = screen::full_viewport()?;
        if viewport != self.app.full_viewport() {
            self.dispatch(Action::Resize(viewport))?;
        }
        self.dispatch(Action::PrepareFrame)?;
        self.screen.draw(&self.app).context("cannot draw on the terminal")
    }
}
