//! The table of the jobs whose outcomes the reducer is waiting for.

use std::mem;

use super::job::{Job, Purpose};
use super::monitor::Progress;

/// The number by which a job's progress and outcome find their way back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Ticket(u64);

/// A change to the table that whoever runs the jobs must hear of.
#[derive(Debug)]
pub enum JobChange {
    Started(Ticket, Box<Job>),
    Cancelled(Ticket),
}

struct PendingJob {
    ticket: Ticket,
    purpose: Purpose,
    /// Whether queued commands wait for this job.
    is_blocking: bool,
    progress: Option<Progress>,
}

/// Every job that has been started, and has neither finished nor been cancelled.
///
/// A cancelled job leaves the table at once. If its outcome still arrives, it is ignored.
#[derive(Default)]
pub struct JobTable {
    pending: Vec<PendingJob>,
    last_ticket: Ticket,
    changes: Vec<JobChange>,
}

impl JobTable {
    /// Starts a job, and cancels any earlier one of the same purpose.
    pub fn start(&mut self, job: Job) -> Ticket {
        let purpose = job.purpose();
        self.cancel(purpose);
        self.last_ticket.0 += 1;
        let ticket = self.last_ticket;
        let is_blocking = purpose.blocks_commands();
        self.pending.push(PendingJob { ticket, purpose, is_blocking, progress: None });
        self.changes.push(JobChange::Started(ticket, Box::new(job)));
        ticket
    }

    /// Cancels the job of this purpose, if there is one.
    pub fn cancel(&mut self, purpose: Purpose) {
        for job in self.pending.extract_if(.., |job| job.purpose == purpose) {
            self.changes.push(JobChange::Cancelled(job.ticket));
        }
    }

    /// Cancels the background jobs whose outcomes would go to the tab that is shown.
    pub fn cancel_jobs_of_tab(&mut self) {
        use Purpose::{Advance, Anatomy, Identify, Replay, Search, StampTrial};
        for purpose in [Advance, Identify, Anatomy, Replay, StampTrial, Search] {
            self.cancel(purpose);
        }
    }

    /// Removes a job whose outcome has arrived. Returns `None` if the job had been cancelled.
    pub fn finish(&mut self, ticket: Ticket) -> Option<Purpose> {
        let index = self.pending.iter().position(|job| job.ticket == ticket)?;
        Some(self.pending.remove(index).purpose)
    }

    #[cfg(test)]
    pub fn is_idle(&self) -> bool {
        self.pending.is_empty()
    }

    pub fn ticket(&self, purpose: Purpose) -> Option<Ticket> {
        self.find(purpose).map(|job| job.ticket)
    }

    pub fn progress(&self, purpose: Purpose) -> Option<Progress> {
        self.find(purpose)?.progress
    }

    /// Records a job's progress. A search that lasts long enough to report any no longer keeps
    /// commands waiting.
    pub fn set_progress(&mut self, ticket: Ticket, progress: Progress) {
        if let Some(job) = self.pending.iter_mut().find(|job| job.ticket == ticket) {
            job.progress = Some(progress);
            job.is_blocking &= job.purpose != Purpose::Search;
        }
    }

    /// The purpose of the job that queued commands are waiting for.
    pub fn blocking(&self) -> Option<Purpose> {
        self.pending.iter().find(|job| job.is_blocking).map(|job| job.purpose)
    }

    /// Whether a pending job [locks the world](Purpose::locks_world).
    pub fn is_world_locked(&self) -> bool {
        self.blocking().is_some_and(Purpose::locks_world)
    }

    /// Makes queued commands wait for a background job, because a command needs its outcome.
    pub fn block_on(&mut self, purpose: Purpose) {
        self.set_blocking(purpose, true);
    }

    /// Stops waiting for the blocking job, as Esc asks.
    ///
    /// A background job goes on in the background. A save is never given up, so that the user
    /// learns whether the file was written. Any other job is cancelled.
    pub fn stop_waiting(&mut self) {
        match self.blocking() {
            None | Some(Purpose::Save) => {}
            Some(purpose) if purpose.blocks_commands() => self.cancel(purpose),
            Some(purpose) => self.set_blocking(purpose, false),
        }
    }

    /// The starts and cancellations since the last call, in order.
    pub fn take_changes(&mut self) -> Vec<JobChange> {
        mem::take(&mut self.changes)
    }

    fn find(&self, purpose: Purpose) -> Option<&PendingJob> {
        self.pending.iter().find(|job| job.purpose == purpose)
    }

    fn set_blocking(&mut self, purpose: Purpose, is_blocking: bool) {
        if let Some(job) = self.pending.iter_mut().find(|job| job.purpose == purpose) {
            job.is_blocking = is_blocking;
        }
    }
}
