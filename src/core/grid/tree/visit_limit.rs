//! Lets a test bound the work that is done on quadtrees.
//!
//! A walk that expands shared nodes can take longer than anyone could wait. Under a limit, a test
//! of such a walk fails instead of hanging.

use std::cell::Cell;

thread_local! {
    /// The number of branches that this thread may still open or make.
    static VISITS_LEFT: Cell<u64> = const { Cell::new(u64::MAX) };
}

/// While this guard exists, its thread panics after opening or making too many branches.
pub(crate) struct VisitLimit(());

impl VisitLimit {
    pub fn new(visits: u64) -> Self {
        VISITS_LEFT.set(visits);
        Self(())
    }
}

impl Drop for VisitLimit {
    fn drop(&mut self) {
        VISITS_LEFT.set(u64::MAX);
    }
}

/// Counts one branch that is opened or made.
pub(super) fn count_visit() {
    let left = VISITS_LEFT.get().checked_sub(1);
    VISITS_LEFT.set(left.expect("too many nodes were visited: is a shared node being expanded?"));
}
