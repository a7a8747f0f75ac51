//! The order that is under way, those behind it, and the jobs that they start.

use std::collections::VecDeque;
use std::time::Duration;

use lifelens::World;

use crate::app::action::Ticket;
use crate::app::commands::command::Order;
use crate::app::jobs::edit::Edit;
use crate::app::jobs::job::{Computation, Job, Work};
use crate::app::state::App;
use crate::app::tab::history::Revision;

/// An Esc or a `q` that comes this soon after an order began was typed ahead, and not to stop it.
const REACTION_TIME: Duration = Duration::from_millis(200);

#[derive(Default)]
pub struct Queue {
    /// The job, other than an advance, whose outcome is awaited.
    pub task: Option<Task>,
    /// Orders given before an earlier one was through.
    pub waiting: VecDeque<Order>,
    /// When the order under way began.
    pub(in crate::app) busy_since: Duration,
    /// Whether `f` was pressed on the way to a generation, and so meant that generation.
    pub(in crate::app) fit_on_arrival: bool,
    pub(in crate::app) leaving: Leaving,
    /// The unsaved work that the user has been warned of losing.
    pub(in crate::app) asked_about: Option<Revision>,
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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::app) enum Leaving {
    #[default]
    No,
    /// Once what was typed before is done.
    Soon,
    /// Once the last autosave is written.
    Now,
}

impl Queue {
    pub(in crate::app) fn drop_waiting(&mut self) {
        self.waiting.clear();
        (self.fit_on_arrival, self.leaving) = (false, Leaving::No);
    }
}

impl App {
    /// Whether an order is still being carried out.
    pub fn is_busy(&self) -> bool {
        self.queue.task.is_some() || self.player.is_seeking()
    }

    /// Until when the order under way is too fresh for anyone to have wanted to stop it.
    pub(in crate::app) fn fresh_until(&self) -> Option<Duration> {
        Some(self.queue.busy_since + REACTION_TIME)
            .filter(|&until| self.is_busy() && self.now < until)
    }

    /// Whether Esc and `q` in the queue wait. They do for a task and a short step, not a long one.
    pub(in crate::app) fn is_worth_waiting_for(&self) -> bool {
        self.queue.task.is_some() || self.fresh_until().is_some()
    }

    pub fn is_leaving(&self) -> bool {
        self.queue.leaving != Leaving::No
    }

    /// Whether a job is making the world that will replace this one.
    pub(in crate::app) fn world_is_changing(&self) -> bool {
        self.queue
            .task
            .is_some_and(|task| matches!(task.kind, TaskKind::Editing | TaskKind::Opening))
    }

    pub(in crate::app) fn start_task(&mut self, kind: TaskKind, job: Job) {
        if kind != TaskKind::Saving {
            self.player.restart();
        }
        self.queue.task = Some(Task { ticket: self.outbox.start(job), kind });
    }

    pub(in crate::app) fn start_edit(&mut self, edit: Edit) {
        self.start_task(TaskKind::Editing, self.computation(self.world(), Work::Edit(edit.into())));
    }

    pub(in crate::app) fn computation(&self, world: &World, work: Work) -> Job {
        let memory = self.budget.engine();
        Job::Compute(Computation { world: world.clone(), work, memory }.into())
    }
}
