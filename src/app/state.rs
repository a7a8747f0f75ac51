//! Everything that the screen shows and the reducer remembers.

use std::collections::VecDeque;
use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::time::Duration;

use itertools::Itertools;
use lifelens::{Point, Rect, Warning, World};

use super::action::{Computation, Effect, Job, Ticket, Work};
use super::budget::Budget;
use super::colouring::Colouring;
use super::command::Order;
use super::document::Document;
use super::edit::Edit;
use super::follow::Follow;
use super::history::{History, Place, Revision};
use super::inquiry::Inquiry;
use super::keeper::Keeper;
use super::notice::{Notice, Tone};
use super::past::Past;
use super::player::Player;
use super::prompt::Prompt;
use super::question::Situation;
use super::report::Report;
use super::stamp::{Blend, Stamp};
use super::tool::{Ink, Tool};
use super::view::{View, Viewport};
use crate::autosave::{Draft, Slot};
use crate::storage::Opened;

/// An Esc or a `q` that comes this soon after an order began was typed ahead, and not to stop it.
const REACTION_TIME: Duration = Duration::from_millis(200);

pub struct App {
    pub document: Document,
    pub history: History,
    pub cursor: Point,
    pub view: View,
    /// What the view and the sidebar share.
    pub room: Viewport,
    pub colouring: Colouring,
    pub follow: Option<Follow>,
    pub past: Past,
    pub tool: Tool,
    pub blend: Blend,
    pub player: Player,
    pub keeper: Keeper,
    pub mode: Mode,
    /// The digits typed so far.
    pub count: Option<u128>,
    pub notice: Option<Notice>,
    /// The job, other than an advance, whose outcome is awaited.
    pub task: Option<Task>,
    /// Orders given before an earlier one was through. Fast typing thus acts as slow typing does.
    pub waiting: VecDeque<Order>,
    pub has_mouse: bool,
    pub(super) wants_sidebar: bool,
    pub(super) inquiry: Inquiry,
    /// While a cut floats unplaced: its revision, and the work as it was before.
    pub(super) cut: Option<(Revision, Draft)>,
    pub(super) clipboard: Option<Stamp>,
    /// The edit that further marks of the pen or the mouse are part of.
    pub(super) stroke: Option<Revision>,
    /// What dragging the mouse does to cells.
    pub(super) drag: Option<Ink>,
    pub(super) budget: Budget,
    pub(super) leaving: Leaving,
    /// The unsaved work that the user has been warned of losing.
    pub(super) asked_about: Option<Revision>,
    /// Whether this world's walls have had their notice.
    pub(super) wall_noticed: bool,
    /// Whether `f` was pressed on the way to a generation, and so meant that generation.
    pub(super) fit_on_arrival: bool,
    pub(super) now: Duration,
    /// When the order under way began.
    pub(super) busy_since: Duration,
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
    Report(Report),
    Prompt(Box<Prompt>),
    /// Asking whether to save over this file.
    Replace(PathBuf),
    /// Asking whether to quit, with work that could not be autosaved.
    Discard,
}

#[derive(Clone, Copy, Debug)]
pub struct Task {
    pub ticket: Ticket,
    pub kind: TaskKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TaskKind {
    Editing,
    Identifying,
    Opening,
    Saving,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Leaving {
    No,
    /// Once what was typed before is done.
    Soon,
    /// Once the last autosave is written.
    Now,
}

impl App {
    pub fn new(Opened { reading, origin }: Opened, room: Viewport, seed: u64, memory: u64) -> Self {
        let (pattern, budget) = (reading.pattern, Budget::Shared(memory));
        let place = Place { cursor: Point::default(), view: View::new(room.beside_a_sidebar()) };
        let mut app = Self {
            document: Document::new(Slot(0), pattern.notes, origin, reading.format),
            history: History::new(pattern.world, place, budget.history()),
            cursor: place.cursor,
            view: place.view,
            room,
            colouring: Colouring::default(),
            follow: None,
            past: Past::default(),
            wants_sidebar: true,
            inquiry: Inquiry::default(),
            tool: Tool::None,
            blend: Blend::default(),
            player: Player::default(),
            keeper: Keeper::default(),
            mode: Mode::World,
            count: None,
            notice: None,
            task: None,
            waiting: VecDeque::new(),
            has_mouse: true,
            cut: None,
            clipboard: None,
            stroke: None,
            drag: None,
            budget,
            leaving: Leaving::No,
            asked_about: None,
            wall_noticed: false,
            fit_on_arrival: false,
            now: Duration::ZERO,
            busy_since: Duration::ZERO,
            next_seed: seed,
            effects: Vec::new(),
            last_ticket: Ticket::default(),
        };
        app.introduce(&reading.warnings);
        app
    }

    pub fn world(&self) -> &World {
        self.history.world()
    }

    /// Whether what is shown could not be had again from its origin.
    pub fn is_unsaved(&self) -> bool {
        self.document.saved.is_none_or(|(revision, generation)| {
            revision != self.history.revision() || self.world().generation() < generation
        })
    }

    pub fn selection(&self) -> Option<Rect> {
        let Tool::Selection(selection) = &self.tool else { return None };
        selection.area(self.cursor).intersection(self.world().grid().limits())
    }

    pub fn stamp(&self) -> Option<&Stamp> {
        if let Tool::Stamp(stamp) = &self.tool { Some(stamp) } else { None }
    }

    pub fn shows_sidebar(&self) -> bool {
        self.view.viewport != self.room
    }

    pub(super) fn resize(&mut self, room: Viewport) {
        self.room = room;
        self.view.resize(if self.wants_sidebar { room.beside_a_sidebar() } else { room });
        self.move_cursor(self.cursor);
    }

    /// The world that the next advance starts from.
    pub(super) fn frontier(&self) -> &World {
        self.player.replay.as_ref().unwrap_or(self.world())
    }

    /// The generation that will be shown once all steps asked for are made.
    pub fn destination(&self) -> u128 {
        self.frontier().generation().saturating_add(self.player.owed)
    }

    pub fn situation(&self) -> Situation<'_> {
        Situation {
            document: &self.document,
            history: &self.history,
            viewport: self.view.viewport,
            is_busy: self.is_busy(),
        }
    }

    /// When the reducer next needs a tick. Without one, it waits for other actions for ever.
    pub fn deadline(&self) -> Option<Duration> {
        let frame = self.player.due().filter(|_| !self.world_is_changing());
        let preview = match &self.mode {
            Mode::Prompt(prompt) => prompt.preview.as_ref().map(|preview| preview.due),
            _ => None,
        };
        let notice = self.notice.as_ref().and_then(Notice::end);
        [frame, preview, notice, self.autosave_due(), self.fresh_until()]
            .into_iter()
            .flatten()
            .min()
    }

    pub(super) fn autosave_due(&self) -> Option<Duration> {
        self.keeper.due(!self.player.is_moving())
    }

    /// Whether an order is still being carried out.
    pub fn is_busy(&self) -> bool {
        self.task.is_some() || self.player.is_seeking()
    }

    /// Until when the order under way is too fresh for anyone to have wanted to stop it.
    pub(super) fn fresh_until(&self) -> Option<Duration> {
        Some(self.busy_since + REACTION_TIME).filter(|&until| self.is_busy() && self.now < until)
    }

    /// Whether Esc and `q` in the queue wait. They do for a task and a short step, not a long one.
    pub(super) fn is_worth_waiting_for(&self) -> bool {
        self.task.is_some() || self.fresh_until().is_some()
    }

    pub fn is_leaving(&self) -> bool {
        self.leaving != Leaving::No
    }

    /// Whether a job is making the world that will replace this one.
    pub(super) fn world_is_changing(&self) -> bool {
        self.task.is_some_and(|task| matches!(task.kind, TaskKind::Editing | TaskKind::Opening))
    }

    pub(super) fn place(&self) -> Place {
        Place { cursor: self.cursor, view: self.view }
    }

    pub(super) fn start(&mut self, job: Job) -> Ticket {
        self.last_ticket = self.last_ticket.next();
        self.effects.push(Effect::Start(self.last_ticket, job));
        self.last_ticket
    }

    pub(super) fn start_task(&mut self, kind: TaskKind, job: Job) {
        if kind != TaskKind::Saving {
            self.player.restart();
        }
        self.task = Some(Task { ticket: self.start(job), kind });
    }

    pub(super) fn start_edit(&mut self, edit: Edit) {
        self.start_task(TaskKind::Editing, self.computation(self.world(), Work::Edit(edit.into())));
    }

    pub(super) fn computation(&self, world: &World, work: Work) -> Job {
        Job::Compute(
            Computation { world: world.clone(), work, memory: self.budget.engine() }.into(),
        )
    }

    pub(super) fn set_budget(&mut self, budget: Budget) {
        self.budget = budget;
        self.history.set_budget(budget.history());
    }

    /// Shows a world that has just been loaded from its middle.
    pub(super) fn introduce(&mut self, warnings: &[Warning]) {
        self.document.saved = Some((self.history.revision(), self.world().generation()));
        self.cursor = self.view.fit(self.history.world());
        if self.world().live() == 0 {
            // An empty world is for drawing in.
            self.view.zoom_by(i64::MIN, self.cursor);
        }
        self.view.confine(self.world().grid().limits());
        self.warn_of(warnings);
    }

    /// Fits the view, and brings the cursor along if it would be left outside.
    pub(super) fn fit(&mut self) {
        let middle = self.view.fit(self.history.world());
        self.view.confine(self.world().grid().limits());
        if !self.view.shows(self.cursor) {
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

    /// The same, but the view moves only if it must.
    pub(super) fn put_cursor(&mut self, cell: Point) {
        self.cursor = self.world().grid().limits().nearest(cell);
        if !self.view.shows(self.cursor) {
            self.move_cursor(cell);
        }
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
        (self.fit_on_arrival, self.leaving) = (false, Leaving::No);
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
