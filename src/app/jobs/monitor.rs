//! A running job's link to whoever runs it.

use std::time::Duration;

/// How far a job has got, in generations or whatever else the job counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub done: u128,
    /// `None` if the job cannot know how much there is to do.
    pub total: Option<u128>,
}

/// What a job may ask and tell while it runs. The program and the tests each have their own.
pub trait JobMonitor: Sync {
    /// Whether the job's outcome is no longer wanted. A long job asks often, and stops if so.
    fn is_cancelled(&self) -> bool;

    /// Says how far the job has got. Calling this often is cheap.
    fn report(&mut self, progress: Progress);

    /// The time since the job started.
    fn elapsed(&self) -> Duration;
}
