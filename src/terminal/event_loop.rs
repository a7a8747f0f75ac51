//! The event loop: it waits, gives the reducer everything that has come, and draws once.

use std::ffi::c_int;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use lifelens::Settings;

use super::autosaver::Autosaver;
use super::disk::Disk;
use super::event::Event;
use super::input::clicks::ClickFilter;
use super::input::{self, Input};
use super::job_control::{JobControl, Scope};
use super::job_runner::JobRunner;
use super::output::Readiness;
use super::screen::{self, Screen};
use super::{shutdown, signals};
use crate::app::dialogs::Dialog;
use crate::app::{self, Action, App, Effect};
use crate::files::autosave::{self, AutosaveWriter};
use crate::files::remembered::PreferenceWriter;
use crate::files::rules::RuleFolders;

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
    job_control: JobControl,
    jobs: JobRunner,
    autosaver: Autosaver,
    preference_writer: PreferenceWriter,
    clicks: ClickFilter,
    sender: Sender<Event>,
    start: Instant,
    /// Whether something has happened since the last frame that the screen may need to show.
    needs_frame: bool,
    exit: Option<Exit>,
}

/// Runs the simulator until the user quits or a signal ends it.
pub fn run(app: App, settings: Settings, rule_folders: RuleFolders) -> Result<()> {
    let (sender, events) = mpsc::channel();
    signals::listen(sender.clone())?;
    let autosaver = Autosaver::new(autosave::folder().map(AutosaveWriter::new));
    let panic_autosaver = autosaver.clone();
    screen::restore_terminal_on_panic(move || panic_autosaver.write_after_panic());
    let mut screen = Screen::new(sender.clone(), app.preferences());
    let mut job_control = JobControl::default();
    job_control.resume(&mut screen).context("cannot take over the terminal")?;

    let mut event_loop = EventLoop {
        app,
        screen,
        job_control,
        jobs: JobRunner::new(sender.clone(), settings, Disk::new(rule_folders)),
        autosaver,
        preference_writer: PreferenceWriter::start(autosave::folder().ok()),
        clicks: ClickFilter::default(),
        sender,
        start: Instant::now(),
        needs_frame: true,
        exit: None,
    };
    let exit = event_loop.run(&events);
    if !matches!(exit, Ok(Exit::Quit)) {
        event_loop.dispatch(Action::Shutdown);
    }
    let EventLoop { app, mut screen, preference_writer, .. } = event_loop;
    screen.release();
    let writes = shutdown::finish_writes(&app, &events);
    preference_writer.finish();
    // A message to a terminal that does not read would keep the program from ending.
    let saved = if screen.is_blocked() { Ok(()) } else { writes.report(&app) };
    match exit? {
        Exit::Quit | Exit::HangUp => saved,
        Exit::Signal(signal) => Ok(signals::exit_by(signal)?),
    }
}

impl EventLoop {
    fn run(&mut self, events: &Receiver<Event>) -> Result<Exit> {
        let mut next = None;
        loop {
            let batch_start = Instant::now();
            self.tick(batch_start - self.start);
            while let Some(event) = next {
                self.handle(event)?;
                next = self.next_in_batch(events, batch_start);
            }
            if let Some(exit) = self.exit.take() {
                return Ok(exit);
            }
            if self.app.autosaves_in_flight() == 0 {
                self.job_control.stop_if_due(&mut self.screen)?;
            }
            let frame_wait = self.draw_if_ready()?;
            let tick_wait = self.app.deadline().map(|due| due.saturating_sub(self.start.elapsed()));
            let waits = [frame_wait, tick_wait, self.job_control.time_left()];
            // With no deadline this sleeps until something happens, and uses no processor time.
            next = match waits.into_iter().flatten().min() {
                Some(wait) => events.recv_timeout(wait).ok(),
                None => Some(events.recv()?),
            };
        }
    }

    fn tick(&mut self, now: Duration) {
        let is_due = self.app.deadline().is_some_and(|due| due <= now);
        self.dispatch(Action::Tick(now));
        // A tick that starts a step has nothing new to show. The step's outcome brings the frame.
        if is_due && !self.app.tab().playback().awaits_advance() {
            self.needs_frame = true;
        }
    }

    /// The next event to handle before drawing, if one comes in time.
    fn next_in_batch(&self, events: &Receiver<Event>, batch_start: Instant) -> Option<Event> {
        if self.exit.is_some() || batch_start.elapsed() >= MAX_BATCH_TIME {
            return None;
        }
        let expects_outcome = self.app.is_busy() || self.app.is_quitting();
        let wait = if expects_outcome { WAIT_FOR_QUICK_JOB } else { Duration::ZERO };
        events.recv_timeout(wait.saturating_sub(batch_start.elapsed())).ok()
    }

    fn handle(&mut self, event: Event) -> Result<()> {
        match event {
            Event::OutputProgressed => return Ok(()),
            Event::Action(action) => self.dispatch(action),
            Event::Input(input) => self.handle_input(input),
            Event::Resized => self.screen.handle_resize(),
            Event::TerminalFailed(error) => return Err(error).context("cannot use the terminal"),
            Event::Stop => self.suspend(Scope::Process),
            Event::Continue => self.job_control.resume(&mut self.screen)?,
            Event::Terminate(signal) => self.exit = Some(Exit::Signal(signal)),
            Event::HangUp => self.exit = Some(Exit::HangUp),
        }
        self.needs_frame = true;
        Ok(())
    }

    fn handle_input(&mut self, input: Input) {
        match input {
            Input::Key(key) => self.dispatch(Action::Key(key)),
            Input::Mouse(report) => {
                let mouse = self.screen.locate(report);
                if let Some(action) = self.clicks.action_for(mouse, self.screen.click_areas()) {
                    self.dispatch(action);
                }
            }
            Input::Path(path) if matches!(self.app.dialog(), Some(Dialog::Prompt(_))) => {
                for key in path.chars().filter_map(input::key_for) {
                    self.dispatch(Action::Key(key));
                }
            }
            Input::Paste(text) | Input::Path(text) => self.dispatch(Action::Paste(text)),
            // The screen has taken note of these, and the next frame heeds them.
            Input::Acknowledgement | Input::Reply(_) => {}
            #[cfg(any(windows, test))]
            Input::Resized => self.screen.repaint(),
        }
    }

    /// Gives the reducer an action, and carries out the effects.
    fn dispatch(&mut self, action: Action) {
        let effects = app::update(&mut self.app, action);
        self.autosaver.set_panic_draft(self.app.tab().draft());
        self.jobs.set_document(self.app.tab().document().id());
        for effect in effects {
            self.carry_out(effect);
        }
    }

    fn carry_out(&mut self, effect: Effect) {
        match effect {
            Effect::StartJob(ticket, job) => self.jobs.start(ticket, job),
            Effect::CancelJob(ticket) => self.jobs.cancel(ticket),
            Effect::Autosave(draft) => self.autosaver.write(*draft, self.sender.clone()),
            Effect::AutosaveTabList(list) => self.autosaver.write_tab_list(list),
            Effect::Copy(text) => self.screen.copy(text),
            Effect::CaptureMouse(wanted) => self.screen.capture_mouse(wanted),
            Effect::Remember(change) => self.preference_writer.remember(change),
            Effect::Redraw => self.screen.repaint(),
            Effect::Suspend => self.suspend(Scope::Job),
            Effect::Quit => self.exit = Some(Exit::Quit),
        }
    }

    fn suspend(&mut self, scope: Scope) {
        if !signals::can_stop() {
            return self.dispatch(Action::CannotSuspend);
        }
        if self.screen.is_taken_over() {
            self.dispatch(Action::Suspending);
        }
        self.job_control.suspend(scope, &mut self.screen);
    }

    /// Draws a frame if one is needed, unless the terminal is behind. Returns how long to wait
    /// before trying again, if no event will say when.
    fn draw_if_ready(&mut self) -> Result<Option<Duration>> {
        if !self.needs_frame {
            return Ok(None);
        }
        match self.screen.readiness() {
            Readiness::Now => {}
            Readiness::After(wait) => return Ok(Some(wait)),
            Readiness::Blocked => return Ok(None),
        }
        // The size is asked for each time, since it can change unannounced during a suspend.
        let viewport = self.screen.measure()?;
        self.dispatch(Action::TerminalDescribed(self.screen.traits()));
        if viewport != self.app.full_viewport() {
            self.dispatch(Action::Resize(viewport));
        }
        self.dispatch(Action::PrepareFrame);
        self.screen.draw(&self.app).context("cannot draw on the terminal")?;
        self.needs_frame = self.screen.has_unfinished_frame();
        Ok(None)
    }
}
