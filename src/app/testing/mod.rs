//! A [`Simulator`] for tests: the real reducer and the real jobs, with time and files under control.

mod host;

use std::collections::VecDeque;
use std::path::Path;
use std::time::Duration;

use anyhow::{Result, anyhow};
use lifelens::{Point, Settings, World};

use super::commands::command::Parameter;
use super::commands::invocation::CommandId;
use super::commands::keymap::Keymap;
use super::commands::table;
use super::dialogs::Dialog;
use super::dialogs::prompt::Prompt;
use super::input::count::Count;
use super::input::key::Key;
use super::input::mouse::{Gesture, MouseInput};
use super::jobs::engine_cache::EngineCache;
use super::jobs::export::ExportJob;
use super::jobs::job::{Job, Purpose};
use super::jobs::table::Ticket;
use super::notice::Notice;
use super::preferences::Preferences;
use super::tab::Tab;
use super::tab::speed::Speed;
use super::tab::view::View;
use super::tab::view::viewport::Viewport;
use super::tools::cell_sets::on_plane;
use super::{Action, App, Effect, Setup, update};
use crate::files::autosave::{Draft, TabList};
use crate::files::remembered::PreferenceChange;
use crate::files::storage::OpenedPattern;
pub use host::{MemoryFiles, RecordingMonitor, opened};

/// One thing that a user does. A test that needs a table of cases writes each as a list of these.
#[derive(Clone, Copy, Debug)]
pub enum UserInput {
    /// See [`Simulator::run`].
    Run(CommandId),
    /// See [`Simulator::run_times`].
    Repeat(Count, CommandId),
    /// See [`Simulator::answer`].
    Answer(CommandId, &'static str),
    Press(Key),
    Type(&'static str),
}

/// Plays the part of the user and of the event loop.
///
/// Commands are given by name, and typed as a user would type them. Each key's jobs finish before
/// the next key, unless [`hold_jobs`](Self::hold_jobs) has been called. Identifications and replays
/// finish only when a command waits for them, or on [`finish_analysis`](Self::finish_analysis).
pub struct Simulator {
    pub app: App,
    /// The jobs that have started and not yet run. Cancelled ones stay, and finish too late.
    pub jobs: VecDeque<(Ticket, Box<Job>)>,
    /// The identifications and replays that have started, and that nothing waits for.
    pub analysis_jobs: VecDeque<(Ticket, Box<Job>)>,
    /// The latest job of a search that fills a list. Such a search may never end.
    pub list_job: Option<(Ticket, Box<Job>)>,
    /// Every job that the reducer has cancelled.
    pub cancelled: Vec<Ticket>,
    pub files: MemoryFiles,
    /// Every autosave that has started, in order.
    pub autosaves: Vec<Draft>,
    /// The latest list of the open tabs.
    pub tab_list: Option<TabList>,
    pub can_autosave: bool,
    /// The system's clipboard.
    pub clipboard: String,
    pub has_quit: bool,
    /// The most generations that one advance job makes, as if its time then ran out.
    pub generations_per_job: u128,
    engine: EngineCache,
    holds_jobs: bool,
}

impl Simulator {
    /// The space for 20×39 cells and the sidebar.
    pub const VIEWPORT: Viewport = Viewport::text(102, 20);

    /// The usual value of `generations_per_job`.
    pub const GENERATIONS_PER_JOB: u128 = 100;

    /// Starts from a library name, or from the text of a pattern.
    pub fn of(source: &str) -> Self {
        Self::new(opened(source).unwrap(), Self::setup())
    }

    pub fn new(opened: OpenedPattern, setup: Setup) -> Self {
        Self::with_app(App::new(opened, setup))
    }

    pub fn with_app(app: App) -> Self {
        Self {
            app,
            jobs: VecDeque::new(),
            analysis_jobs: VecDeque::new(),
            list_job: None,
            cancelled: Vec::new(),
            files: MemoryFiles::default(),
            autosaves: Vec::new(),
            tab_list: None,
            can_autosave: true,
            clipboard: String::new(),
            has_quit: false,
            generations_per_job: Self::GENERATIONS_PER_JOB,
            engine: EngineCache::new(Settings::default()),
            holds_jobs: false,
        }
    }

    /// The default setup, for a test to change a field of.
    pub fn setup() -> Setup {
        Setup {
            full_viewport: Self::VIEWPORT,
            seed: 1,
            memory: 1 << 30,
            speed: Speed::default(),
            preferences: Preferences::default(),
            keymap: Keymap::default(),
        }
    }
}

/// What the user does.
impl Simulator {
    /// Gives a command by its first key, or else through the palette. If the command needs an
    /// argument, this leaves its prompt open.
    pub fn run(&mut self, command: CommandId) -> &mut Self {
        let key = self.app.keymap.keys(command).next();
        match key {
            Some(key) => self.press(key),
            None => self.enter_in_palette(table::by_id(command).name),
        }
    }

    /// Types a count, and then the command's key.
    pub fn run_times(&mut self, count: Count, command: CommandId) -> &mut Self {
        self.type_text(&count.to_string()).run(command)
    }

    pub fn run_all(&mut self, commands: impl IntoIterator<Item = CommandId>) -> &mut Self {
        for command in commands {
            self.run(command);
        }
        self
    }

    /// Gives a command with an argument: through its prompt if its key opens one, and otherwise
    /// through the palette. An empty argument accepts the prompt's suggestion.
    pub fn answer(&mut self, command: CommandId, argument: &str) -> &mut Self {
        let row = table::by_id(command);
        if matches!(row.parameter, Parameter::Required(..)) && !row.default_keys.is_empty() {
            self.run(command).enter(argument)
        } else {
            self.enter_in_palette(&format!("{} {argument}", row.name))
        }
    }

    pub fn enter_in_palette(&mut self, line: &str) -> &mut Self {
        self.run(CommandId::ShowPalette).enter(line)
    }

    /// Types text, and then Enter.
    pub fn enter(&mut self, text: &str) -> &mut Self {
        self.type_text(text).press(Key::Enter)
    }

    pub fn type_text(&mut self, text: &str) -> &mut Self {
        for character in text.chars() {
            self.press(Key::Char(character));
        }
        self
    }

    pub fn press(&mut self, key: Key) -> &mut Self {
        self.act(Action::Key(key))
    }

    /// Pastes text through the terminal.
    pub fn paste(&mut self, text: &str) -> &mut Self {
        self.act(Action::Paste(text.into()))
    }

    pub fn mouse(&mut self, gesture: Gesture, column: i64, row: i64) -> &mut Self {
        self.act(Action::Mouse(MouseInput { gesture, position: (column, row), pixel: None }))
    }

    pub fn perform(&mut self, inputs: &[UserInput]) -> &mut Self {
        for &input in inputs {
            match input {
                UserInput::Run(command) => self.run(command),
                UserInput::Repeat(count, command) => self.run_times(count, command),
                UserInput::Answer(command, argument) => self.answer(command, argument),
                UserInput::Press(key) => self.press(key),
                UserInput::Type(text) => self.type_text(text),
            };
        }
        self
    }
}

/// What the event loop does.
impl Simulator {
    /// Gives the reducer an action, and lets the jobs finish unless they are held.
    pub fn act(&mut self, action: Action) -> &mut Self {
        self.dispatch(action);
        if !self.holds_jobs {
            self.finish_jobs();
        }
        self
    }

    /// Sets the clock to this many milliseconds after the start.
    pub fn tick(&mut self, millis: u64) -> &mut Self {
        self.act(Action::Tick(Duration::from_millis(millis)))
    }

    /// Keeps jobs and autosaves from finishing, so that whatever follows is typed ahead of them.
    pub fn hold_jobs(&mut self) -> &mut Self {
        self.holds_jobs = true;
        self
    }

    /// Finishes the oldest job, if there is one.
    pub fn finish_one_job(&mut self) -> &mut Self {
        let Some((ticket, mut job)) = self.jobs.pop_front() else { return self };
        if let Job::Advance(advance) = job.as_mut() {
            advance.generations = advance.generations.min(self.generations_per_job);
        }
        let result = job.run(&mut self.engine, &mut self.files, &mut RecordingMonitor::default());
        self.dispatch(Action::JobFinished(ticket, result.map(Box::new)));
        self
    }

    /// Finishes every job and autosave, and stops holding them.
    pub fn finish_jobs(&mut self) -> &mut Self {
        self.holds_jobs = false;
        while !self.jobs.is_empty() || self.is_autosaving() {
            if self.is_autosaving() {
                self.dispatch(Action::Autosaved(self.autosave_result()));
            }
            self.finish_one_job();
        }
        self
    }

    /// Finishes every job, including the identifications and replays in the background.
    pub fn finish_analysis(&mut self) -> &mut Self {
        // Any action makes the reducer start the analysis that the screen needs.
        self.dispatch(Action::Tick(self.app.now));
        self.finish_jobs();
        while !self.analysis_jobs.is_empty() {
            self.jobs.append(&mut self.analysis_jobs);
            self.finish_jobs();
        }
        self
    }

    /// Finishes up to `count` jobs of the search that fills the open list.
    pub fn continue_search(&mut self, count: usize) -> &mut Self {
        for _ in 0..count {
            self.jobs.extend(self.list_job.take());
            self.finish_jobs();
        }
        self
    }

    /// The state as the next frame would draw it.
    pub fn prepare_frame(&mut self) -> &App {
        self.dispatch(Action::PrepareFrame);
        &self.app
    }

    fn dispatch(&mut self, action: Action) {
        for effect in update(&mut self.app, action) {
            match effect {
                Effect::StartJob(ticket, job) => match job.purpose() {
                    Purpose::Identify
                    | Purpose::Anatomy
                    | Purpose::Replay
                    | Purpose::StampTrial => {
                        self.analysis_jobs.push_back((ticket, job));
                    }
                    Purpose::SearchList => self.list_job = Some((ticket, job)),
                    _ => self.jobs.push_back((ticket, job)),
                },
                Effect::CancelJob(ticket) => {
                    self.analysis_jobs.retain(|(started, _)| *started != ticket);
                    self.cancelled.push(ticket);
                }
                Effect::Autosave(draft) => self.autosaves.push(*draft),
                Effect::AutosaveTabList(list) => self.tab_list = Some(list),
                Effect::Copy(text) => self.clipboard = text,
                Effect::Quit => self.has_quit = true,
                Effect::Remember(PreferenceChange::RecentFile(path)) => {
                    self.files.recent.insert(0, path.display().to_string());
                }
                Effect::CaptureMouse(_)
                | Effect::Remember(_)
                | Effect::Redraw
                | Effect::Suspend => {}
            }
        }
        // An analysis that a command waits for finishes like any other job.
        let blocking = self.app.jobs.blocking().and_then(|purpose| self.app.jobs.ticket(purpose));
        if let Some(index) =
            self.analysis_jobs.iter().position(|(ticket, _)| Some(*ticket) == blocking)
        {
            self.jobs.extend(self.analysis_jobs.remove(index));
        }
    }

    fn is_autosaving(&self) -> bool {
        self.app.autosaves_in_flight() > 0
    }

    fn autosave_result(&self) -> Result<()> {
        if self.can_autosave { Ok(()) } else { Err(anyhow!("here: disk full")) }
    }
}

/// What a test looks at.
impl Simulator {
    pub fn tab(&self) -> &Tab {
        &self.app.tab
    }

    /// All the tabs from left to right.
    pub fn tabs(&self) -> impl Iterator<Item = &Tab> {
        self.app.other_tabs.with_shown(self.tab())
    }

    pub fn world(&self) -> &World {
        self.tab().world()
    }

    pub fn live(&self) -> u128 {
        self.world().live()
    }

    pub fn generation(&self) -> u128 {
        self.world().generation()
    }

    /// The live cells as RLE, wherever they lie.
    pub fn shape(&self) -> String {
        let text = ExportJob { world: on_plane(self.world()) }.run().unwrap();
        text.lines().skip(1).collect()
    }

    /// The grid as the border names it, such as `walls 6×6`.
    pub fn grid(&self) -> String {
        self.world().grid().to_string()
    }

    /// The size of a cell as a multiple of the standard size.
    pub fn zoom_factor(&self) -> f64 {
        self.view().zoom().factor()
    }

    /// Zooms out from the large cells that a small pattern opens with.
    pub fn at_standard_zoom(mut self) -> Self {
        while self.view().is_magnified() {
            self.run(CommandId::ZoomOut);
        }
        self
    }

    pub fn cursor(&self) -> Point {
        self.tab().cursor()
    }

    pub fn view(&self) -> View {
        *self.tab().view()
    }

    /// The text of the notice, which is empty if there is none.
    pub fn notice(&self) -> &str {
        self.app.notice().map_or("", Notice::text)
    }

    pub fn dialog(&self) -> Option<&Dialog> {
        self.app.dialog()
    }

    pub fn prompt(&self) -> Option<&Prompt> {
        self.app.prompt()
    }

    /// The world that was saved under this name.
    pub fn saved(&self, name: &str) -> &World {
        &self.files.patterns[Path::new(name)].world
    }

    /// The population of each autosave, in the order in which they were written.
    pub fn autosaved_populations(&self) -> Vec<u128> {
        self.autosaves.iter().map(|draft| draft.world.live()).collect()
    }

    pub fn preferences_mut(&mut self) -> &mut Preferences {
        &mut self.app.preferences
    }
}
