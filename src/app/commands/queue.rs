//! The queue of requests that were typed ahead. It applies the rules of [`Timing`].

use std::collections::VecDeque;
use std::time::Duration;

use super::invocation::CommandId;
use super::request::Request;
use super::timing::{Timing, WaitsFor};
use crate::app::jobs::table::JobTable;
use crate::app::tab::Tab;

/// An Esc or a `q` that comes this soon after some work began was typed ahead, and was not meant
/// to stop that work.
const REACTION_TIME: Duration = Duration::from_millis(200);

/// The requests that wait for earlier ones, and the user's wish to quit after them.
#[derive(Default)]
pub struct RequestQueue {
    waiting: VecDeque<QueuedRequest>,
    /// When the request that is being carried out began.
    busy_since: Duration,
    quit_stage: Option<QuitStage>,
}

struct QueuedRequest {
    request: Request,
    timing: Timing,
}

/// What quitting is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum QuitStage {
    /// The commands that were typed before it.
    FinishingCommands,
    /// The last autosave.
    Autosaving,
}

/// The work that is under way, which decides whether a request may run.
#[derive(Clone, Copy)]
pub struct CurrentWork<'a> {
    pub tab: &'a Tab,
    pub jobs: &'a JobTable,
    pub now: Duration,
}

/// Whether an earlier request is still being carried out.
pub fn is_busy(tab: &Tab, jobs: &JobTable) -> bool {
    jobs.blocking().is_some() || tab.playback().is_seeking()
}

impl CurrentWork<'_> {
    /// Whether a request of this timing can run once it is first in the queue.
    fn allows(self, timing: Timing) -> bool {
        if self.jobs.blocking().is_some() {
            return false;
        }
        !self.tab.playback().is_seeking() || timing.rule().during_seek.allows(self.tab)
    }
}

impl RequestQueue {
    /// Takes a new request. Returns it if it should run at once, and otherwise queues it. Once the
    /// user has asked to quit, a request that would have to wait is dropped.
    pub fn submit(&mut self, request: Request, work: CurrentWork) -> Option<Request> {
        let timing = request.timing();
        if self.must_wait(timing, work) {
            if self.quit_stage.is_none() {
                self.waiting.push_back(QueuedRequest { request, timing });
            }
            return None;
        }
        if timing == Timing::Interrupt {
            self.clear();
        }
        self.note_start(work);
        Some(request)
    }

    /// Puts a request at the front, as the second half of the one that is being carried out.
    pub fn push_front(&mut self, request: Request) {
        self.waiting.push_front(QueuedRequest { timing: request.timing(), request });
    }

    /// Removes the next request whose turn has come.
    pub fn pop_ready(&mut self, work: CurrentWork) -> Option<Request> {
        if !work.allows(self.waiting.front()?.timing) {
            if self.is_worth_waiting_for(work) {
                return None;
            }
            // An Esc does not wait for a long seek, and drops the requests before it that do.
            let interrupt =
                self.waiting.iter().position(|queued| queued.timing == Timing::Interrupt)?;
            self.waiting.drain(..interrupt);
        }
        self.note_start(work);
        self.waiting.pop_front().map(|queued| queued.request)
    }

    /// Drops every waiting request, and with them the wish to quit.
    pub fn clear(&mut self) {
        self.waiting.clear();
        self.quit_stage = None;
    }

    pub fn waiting_count(&self) -> usize {
        self.waiting.len()
    }

    pub fn has_waiting(&self, command: CommandId) -> bool {
        self.waiting.iter().any(|queued| queued.request.is_command(command))
    }

    pub fn quit_stage(&self) -> Option<QuitStage> {
        self.quit_stage
    }

    pub fn set_quit_stage(&mut self, stage: Option<QuitStage>) {
        self.quit_stage = stage;
    }

    /// The time at which the work under way stops being too fresh to interrupt. `None` if that time
    /// has passed, or if there is no such work.
    pub fn interruptible_at(&self, work: CurrentWork) -> Option<Duration> {
        let until = self.busy_since + REACTION_TIME;
        (is_busy(work.tab, work.jobs) && work.now < until).then_some(until)
    }

    /// Whether an Esc or a `q` that was typed ahead should let the work finish. They wait for a job
    /// and for a short seek, but not for a long seek.
    pub fn is_worth_waiting_for(&self, work: CurrentWork) -> bool {
        work.jobs.blocking().is_some() || self.interruptible_at(work).is_some()
    }

    fn must_wait(&self, timing: Timing, work: CurrentWork) -> bool {
        let is_quitting = self.quit_stage.is_some();
        match timing.rule().waits_for {
            WaitsFor::Nothing => false,
            WaitsFor::FreshWork => !is_quitting && self.interruptible_at(work).is_some(),
            WaitsFor::ViewChanges => {
                let has_work = is_busy(work.tab, work.jobs) || !self.waiting.is_empty();
                is_quitting
                    || work.jobs.is_world_locked()
                    || (has_work && work.tab.may_widen_view())
                    || self.waiting.iter().any(|queued| queued.timing.rule().uses_view)
            }
            WaitsFor::Everything => is_quitting || !self.waiting.is_empty() || !work.allows(timing),
        }
    }

    fn note_start(&mut self, work: CurrentWork) {
        if !is_busy(work.tab, work.jobs) {
            self.busy_since = work.now;
        }
    }
}
