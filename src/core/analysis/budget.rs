//! The account of an identification's work. Work is counted and never timed, so that every machine
//! gives the same answer.

use std::mem;

use crate::engine::EngineError;

/// Roughly a nanosecond's.
pub(super) type WorkUnits = u64;

pub(super) const MILLISECOND: WorkUnits = 1_000_000;

/// Why work has stopped.
#[derive(Debug)]
pub(super) enum StopReason {
    /// The allowance is used up.
    OutOfBudget,
    Cancelled,
    Failed(EngineError),
}

pub(super) type Result<T> = std::result::Result<T, StopReason>;

impl From<EngineError> for StopReason {
    fn from(error: EngineError) -> Self {
        Self::Failed(error)
    }
}

pub(super) struct WorkBudget<'a> {
    /// The most bytes for one piece of work.
    pub memory: u64,
    /// How far the search has come.
    pub generations_searched: u32,
    spent: WorkUnits,
    ceiling: WorkUnits,
    next_poll: WorkUnits,
    should_continue: &'a mut dyn FnMut(u32) -> bool,
}

impl<'a> WorkBudget<'a> {
    pub fn new(memory: u64, should_continue: &'a mut dyn FnMut(u32) -> bool) -> Self {
        Self {
            memory,
            generations_searched: 0,
            spent: 0,
            ceiling: WorkUnits::MAX,
            next_poll: 0,
            should_continue,
        }
    }

    pub fn spent(&self) -> WorkUnits {
        self.spent
    }

    /// Comes before the work. What cannot be afforded is not charged.
    pub fn spend(&mut self, work: impl TryInto<WorkUnits>) -> Result<()> {
        let spent = self.spent.saturating_add(work.try_into().unwrap_or(WorkUnits::MAX));
        if spent > self.ceiling {
            return Err(StopReason::OutOfBudget);
        }
        self.spent = spent;
        if spent >= self.next_poll {
            self.next_poll = spent.saturating_add(MILLISECOND);
            (self.should_continue)(self.generations_searched)
                .then_some(())
                .ok_or(StopReason::Cancelled)?;
        }
        Ok(())
    }

    pub fn check_memory(&self, bytes: u128) -> Result<()> {
        if bytes > self.memory.into() { Err(EngineError::Memory(self.memory))? } else { Ok(()) }
    }

    /// The answer of `task`, if it finds one within the allowance.
    pub fn with_allowance<T>(
        &mut self,
        allowance: WorkUnits,
        task: impl FnOnce(&mut Self) -> Result<Option<T>>,
    ) -> Result<Option<T>> {
        let ceiling = self.spent.saturating_add(allowance).min(self.ceiling);
        let outer = mem::replace(&mut self.ceiling, ceiling);
        let outcome = task(self);
        self.ceiling = outer;
        match outcome {
            Err(StopReason::OutOfBudget) => Ok(None),
            other => other,
        }
    }
}
