//! The account of an identification's work. Work is counted and never timed, so that every machine
//! gives the same answer.

use std::mem;

use crate::engine::EngineError;

/// Roughly a nanosecond's.
pub(super) type Work = u64;

pub(super) const MILLISECOND: Work = 1_000_000;

/// Why work has stopped.
#[derive(Debug)]
pub(super) enum Halt {
    /// The allowance is used up.
    Spent,
    Cancelled,
    Failed(EngineError),
}

pub(super) type Result<T> = std::result::Result<T, Halt>;

impl From<EngineError> for Halt {
    fn from(error: EngineError) -> Self {
        Self::Failed(error)
    }
}

pub(super) struct Lab<'a> {
    /// The most bytes for one piece of work.
    pub memory: u64,
    /// How far the search has come.
    pub looked: u32,
    spent: Work,
    ceiling: Work,
    next_poll: Work,
    go_on: &'a mut dyn FnMut(u32) -> bool,
}

impl<'a> Lab<'a> {
    pub fn new(memory: u64, go_on: &'a mut dyn FnMut(u32) -> bool) -> Self {
        Self { memory, looked: 0, spent: 0, ceiling: Work::MAX, next_poll: 0, go_on }
    }

    pub fn spent(&self) -> Work {
        self.spent
    }

    /// Comes before the work. What cannot be afforded is not charged.
    pub fn spend(&mut self, work: impl TryInto<Work>) -> Result<()> {
        let spent = self.spent.saturating_add(work.try_into().unwrap_or(Work::MAX));
        if spent > self.ceiling {
            return Err(Halt::Spent);
        }
        self.spent = spent;
        if spent >= self.next_poll {
            self.next_poll = spent.saturating_add(MILLISECOND);
            (self.go_on)(self.looked).then_some(()).ok_or(Halt::Cancelled)?;
        }
        Ok(())
    }

    pub fn check_room(&self, bytes: u128) -> Result<()> {
        if bytes > self.memory.into() { Err(EngineError::Memory(self.memory))? } else { Ok(()) }
    }

    /// The answer of `task`, if it finds one within the allowance.
    pub fn within<T>(
        &mut self,
        allowance: Work,
        task: impl FnOnce(&mut Self) -> Result<Option<T>>,
    ) -> Result<Option<T>> {
        let ceiling = self.spent.saturating_add(allowance).min(self.ceiling);
        let outer = mem::replace(&mut self.ceiling, ceiling);
        let outcome = task(self);
        self.ceiling = outer;
        match outcome {
            Err(Halt::Spent) => Ok(None),
            other => other,
        }
    }
}
