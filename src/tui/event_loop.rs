//! The one loop: wait, feed the reducer everything that has come, draw once.

use std::ffi::c_int;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use lifelens::Settings;

use super::event::Event;
use super::jobs::Jobs;
use super::screen::{self, Screen};
use super::{keys, signals};
use crate::app::{self, Action, App, Effect, Outcome, Task};

/// A flood of input is still answered with a frame this often.
const LONGEST_BATCH: Duration = Duration::from_millis(30);

enum Exit {
    Quit,
    Signal(c_int),
}

struct EventLoop {
    app: App,
    screen: Screen,
    jobs: Jobs,
    start: Instant,
    exit: Option<Exit>,
}

pub fn run(app: App, settings: Settings) -> Result<()> {
    let (sender, events) = mpsc::channel();
    signals::listen(sender.clone())?;
    let (screen, jobs) = (Screen::open()?, Jobs::new(sender.clone(), settings));
    keys::listen(sender);

    let mut event_loop = EventLoop { app, screen, jobs, start: Instant::now(), exit: None };
    let exit = event_loop.run(&events);
    drop(event_loop.screen);
    let saved = await_save(&event_loop.app, &events);
    match exit? {
        Exit::Quit => saved,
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
                next = (batch.elapsed() < LONGEST_BATCH).then(|| events.try_recv().ok()).flatten();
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
            Event::HangUp => self.exit = Some(Exit::Quit),
        }
        Ok(())
    }

    fn dispatch(&mut self, action: Action) -> Result<()> {
        for effect in app::update(&mut self.app, action) {
            match effect {
                Effect::Start(ticket, job) => self.jobs.start(ticket, *job),
                Effect::Redraw => self.screen.repaint()?,
                // The terminal goes back first: the shell may take it as soon as any of us stops.
                Effect::Suspend if cfg!(unix) => {
                    screen::give_back();
                    signals::request_stop()?;
                }
                Effect::Suspend => {}
                Effect::Quit => self.exit = Some(Exit::Quit),
            }
        }
        Ok(())
    }

    /// The size is asked for each time, since it can change unannounced during a suspend.
    fn draw(&mut self) -> Result<()> {
        let viewport = screen::viewport()?;
        if viewport != self.app.view.viewport {
            self.dispatch(Action::Resize(viewport))?;
        }
        self.screen.draw(&self.app).context("cannot draw on the terminal")
    }
}

/// A save is never cut short, except by a further request to terminate.
fn await_save(app: &App, events: &Receiver<Event>) -> Result<()> {
    let Some((save, Task::Saving)) = app.task else { return Ok(()) };
    loop {
        match events.recv()? {
            Event::Action(Action::Done(ticket, outcome)) if ticket == save => match *outcome? {
                Outcome::NameTaken(path) => bail!("{} exists and was not replaced", path.display()),
                _ => return Ok(()),
            },
            Event::Terminate(_) => bail!("the save was interrupted"),
            _ => {}
        }
    }
}
