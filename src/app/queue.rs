//! The order that is under way, those behind it, and the jobs that they start.

use std::collections::VecDeque;
use std::time::Duration;

use lifelens::World;

use super::action::Ticket;
use super::command::Order;
use super::edit::Edit;
use super::history::Revision;
use super::job::{Computation, Job, Work};
use super::state::App;

/// An Esc or a `q` that comes this soon after an order began was typed ahead, and not to stop it.
const REACTION_TIME: Duration = Duration::from_millis(200);

#[derive(Default)]
pub struct Queue {
    /// The job, other than an advance, whose outcome is awaited.
    pub task: Option<Task>,
    /// Orders given before an earlier one was through.
    pub waiting: VecDeque<Order>,
    /// When the order under way began.
    pub(super) busy_since: Duration,
    /// Whether `f` was pressed on the way to a generation, and so meant that generation.
    pub(super) fit_on_arrival: bool,
    pub(super) leaving: Leaving,
    /// The unsaved work that the user has been warned of losing.
    pub(super) asked_about: Option<Revision>,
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
pub(super) enum Leaving {
    #[default]
    No,
    /// Once what was typed before is done.
    Soon,
    /// Once the last autosave is written.
    Now,
}

impl Queue {
    pub(super) fn drop_waiting(&mut self) {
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
    pub(super) fn fresh_until(&self) -> Option<Duration> {
        Some(self.queue.busy_since + REACTION_TIME)
            .filter(|&until| self.is_busy() && self.now < until)
    }

    /// Whether Esc and `q` in the queue wait. They do for a task and a short step, not a long one.
    pub(super) fn is_worth_waiting_for(&self) -> bool {
        self.queue.task.is_some() || self.fresh_until().is_some()
    }

    pub fn is_leaving(&self) -> bool {
        self.queue.leaving != Leaving::No
    }

    /// Whether a job is making the world that will replace this one.
    pub(super) fn world_is_changing(&self) -> bool {
        self.queue
            .task
            .is_some_and(|task| matches!(task.kind, TaskKind::Editing | TaskKind::Opening))
    }

    pub(super) fn start_task(&mut self, kind: TaskKind, job: Job) {
        if kind != TaskKind::Saving {
            self.player.restart();
        }
        self.queue.task = Some(Task { ticket: self.outbox.start(job), kind });
    }

    pub(super) fn start_edit(&mut self, edit: Edit) {
        self.start_task(TaskKind::Editing, self.computation(self.world(), Work::Edit(edit.into())));
    }

    pub(super) fn computation(&self, world: &World, work: Work) -> Job {
        let memory = self.budget.engine();
        Job::Compute(Computation { world: world.clone(), work, memory }.into())
    }
}
