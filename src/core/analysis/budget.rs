//! The budget that limits an identification's work and memory.
//!
//! Work is counted and never timed, so that every machine gives the same answer.

use std::mem;

use crate::engine::EngineError;

/// An amount of work. One unit takes roughly a nanosecond.
pub(super) type WorkUnits = u64;

/// The work that takes roughly a millisecond.
pub(super) const MILLISECOND: WorkUnits = 1_000_000;

/// Why an analysis stopped early.
#[derive(Debug)]
pub(super) enum StopReason {
    /// The innermost allowance is used up.
    OutOfBudget,
    /// The world cannot be split into parts, because its rule is not of the two-state family.
    NoParts,
    /// The caller's callback asked to stop.
    Cancelled,
    /// The engine failed, or the memory limit was reached.
    Failed(EngineError),
}

/// The result of any step of an analysis.
pub(super) type Result<T> = std::result::Result<T, StopReason>;

impl From<EngineError> for StopReason {
    fn from(error: EngineError) -> Self {
        Self::Failed(error)
    }
}

/// Counts the work of one analysis, and regularly asks the caller whether to continue.
pub(super) struct WorkBudget<'a> {
    /// The most bytes that one run or one split may hold.
    pub memory: u64,
    /// How far the search has come, which is reported to the callback.
    pub generations_searched: u32,
    spent: WorkUnits,
    /// The value of `spent` at which the innermost allowance ends.
    ceiling: WorkUnits,
    /// The value of `spent` at which the callback is next called.
    next_poll: WorkUnits,
    should_continue: &'a mut dyn FnMut(u32) -> bool,
}

impl<'a> WorkBudget<'a> {
    /// Creates a budget with no limit on work. [`Self::with_allowance`] sets such limits.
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

    /// The total work so far.
    pub fn spent(&self) -> WorkUnits {
        self.spent
    }

    /// Charges for work that is about to be done. Work that exceeds the allowance fails, and is not
    /// charged.
    pub fn spend(&mut self, work: impl TryInto<WorkUnits>) -> Result<()> {
        let spent = self.spent.saturating_add(work.try_into().unwrap_or(WorkUnits::MAX));
        if spent > self.ceiling {
            return Err(StopReason::OutOfBudget);
        }
        self.spent = spent;
        if spent >= self.next_poll {
            self.next_poll = spent.saturating_add(MILLISECOND);
            if !(self.should_continue)(self.generations_searched) {
                return Err(StopReason::Cancelled);
            }
        }
        Ok(())
    }

    /// Fails if this many bytes exceed the memory limit.
    pub fn check_memory(&self, bytes: u128) -> Result<()> {
        if bytes > self.memory.into() {
            return Err(EngineError::Memory(self.memory).into());
        }
        Ok(())
    }

    /// Runs `search` with at most `allowance` more work. Returns `None` if the search finds no
    /// answer, runs out of work, or needs parts that the world does not have.
    pub fn with_allowance<T>(
        &mut self,
        allowance: WorkUnits,
        search: impl FnOnce(&mut Self) -> Result<Option<T>>,
    ) -> Result<Option<T>> {
        let ceiling = self.spent.saturating_add(allowance).min(self.ceiling);
        let outer_ceiling = mem::replace(&mut self.ceiling, ceiling);
        let outcome = search(self);
        self.ceiling = outer_ceiling;
        match outcome {
            Err(StopReason::OutOfBudget | StopReason::NoParts) => Ok(None),
            other => other,
        }
    }
}
