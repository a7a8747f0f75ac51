//! Everything that the screen shows and the reducer remembers.

use std::collections::VecDeque;
use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::time::Duration;

use itertools::Itertools;
use lifelens::{Point, Warning, World};

use super::action::{Effect, Job, Ticket};
use super::command::Order;
use super::document::Document;
use super::notice::{Notice, Tone};
use super::player::Player;
use super::prompt::Prompt;
use super::question::Situation;
use super::view::{View, Viewport};
use crate::storage::Opened;

pub struct App {
    pub document: Document,
    pub cursor: Point,
    pub view: View,
    pub player: Player,
    pub mode: Mode,
    /// The digits typed so far.
    pub count: Option<u128>,
    pub notice: Option<Notice>,
    /// The job, other than an advance, whose outcome is awaited.
    pub task: Option<(Ticket, Task)>,
    /// Orders given before an earlier one was through. Fast typing thus acts as slow typing does.
    pub waiting: VecDeque<Order>,
    /// Whether this world's walls have had their notice.
    pub(super) wall_noticed: bool,
    /// Whether `f` was pressed on the way to a generation, and so meant that generation.
    pub(super) fit_on_arrival: bool,
    pub(super) now: Duration,
    pub(super) next_seed: u64,
    pub(super) effects: Vec<Effect>,
    last_ticket: Ticket,
}

/// Where keys go.
pub enum Mode {
    World,
    Help {
        scroll: usize,
    },
    Prompt(Prompt),
    /// Asking whether to save over this file.
    Replace(PathBuf),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Editing,
    Opening,
    Saving,
}

impl App {
    pub fn new(opened: Opened, viewport: Viewport, seed: u64) -> Self {
        let warnings = opened.reading.warnings.clone();
        let mut app = Self {
            document: Document::new(opened),
            cursor: Point::default(),
            view: View::new(viewport),
            player: Player::default(),
            mode: Mode::World,
            count: None,
            notice: None,
            task: None,
            waiting: VecDeque::new(),
            wall_noticed: false,
            fit_on_arrival: false,
            now: Duration::ZERO,
            next_seed: seed,
            effects: Vec::new(),
            last_ticket: Ticket::default(),
        };
        app.show_from_the_middle();
        app.warn_of(&warnings);
        app
    }

    pub fn world(&self) -> &World {
        self.document.world()
    }

    pub fn situation(&self) -> Situation<'_> {
        Situation {
            document: &self.document,
            viewport: self.view.viewport,
            is_busy: self.is_busy(),
        }
    }

    /// When the reducer next needs a tick. Without one, it waits for other actions for ever.
    pub fn deadline(&self) -> Option<Duration> {
        self.player.due().filter(|_| !self.world_is_changing())
    }

    /// Whether a job is making the world that will replace this one.
    pub(super) fn world_is_changing(&self) -> bool {
        matches!(self.task, Some((_, Task::Editing | Task::Opening)))
    }

    /// Whether an order is still being carried out.
    pub(super) fn is_busy(&self) -> bool {
        self.task.is_some() || self.player.is_seeking()
    }

    pub(super) fn start(&mut self, job: Job) -> Ticket {
        self.last_ticket = self.last_ticket.next();
        self.effects.push(Effect::Start(self.last_ticket, Box::new(job)));
        self.last_ticket
    }

    pub(super) fn start_task(&mut self, task: Task, job: Job) {
        if task != Task::Saving {
            self.player.restart();
        }
        self.task = Some((self.start(job), task));
    }

    pub(super) fn load(&mut self, opened: Opened) {
        self.warn_of(&opened.reading.warnings);
        self.document = Document::new(opened);
        self.player.pause();
        self.wall_noticed = false;
        self.show_from_the_middle();
    }

    pub(super) fn edit(&mut self, change: impl FnOnce(&mut World)) {
        self.document.edit(change);
        self.player.restart();
    }

    fn show_from_the_middle(&mut self) {
        self.cursor = self.view.fit(self.document.world());
        if self.world().live() == 0 {
            // An empty world is for drawing in.
            self.view.zoom_by(i64::MIN, self.cursor);
        }
        self.view.confine(self.world().grid().limits());
    }

    /// Fits the view, and brings the cursor along if it would be left outside.
    pub(super) fn fit(&mut self) {
        let middle = self.view.fit(self.document.world());
        self.view.confine(self.world().grid().limits());
        if !self.view.cells().contains(self.cursor) {
            self.cursor = middle;
        }
    }

    /// Puts the cursor as near to `cell` as the world allows, with the view following.
    pub(super) fn move_cursor(&mut self, cell: Point) {
        let limits = self.world().grid().limits();
        self.cursor = limits.nearest(cell);
        self.view.follow(self.cursor);
        self.view.confine(limits);
    }

    pub(super) fn say(&mut self, tone: Tone, text: impl Display) {
        self.notice = Some(Notice::new(tone, text));
    }

    pub(super) fn warn_of(&mut self, warnings: &[Warning]) {
        if !warnings.is_empty() {
            self.say(Tone::Warning, warnings.iter().join(". "));
        }
    }

    pub(super) fn drop_waiting(&mut self) {
        self.waiting.clear();
        self.fit_on_arrival = false;
    }

    pub(super) fn refuse_to_replace(&mut self, path: &Path) {
        self.fail(format_args!("Not saved: {} exists", path.display()));
    }

    /// What was typed after a failed order was meant for its success, so it is dropped.
    pub(super) fn fail(&mut self, cause: impl Display) {
        self.drop_waiting();
        self.say(Tone::Failure, format_args!("{cause:#}"));
    }
}
