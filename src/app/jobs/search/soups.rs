//! The job that searches some more soups.

use std::fmt;
use std::num::NonZero;

use lifelens::internal::{SoupCensus, SoupSearch};

use crate::app::jobs::monitor::JobMonitor;

/// The soups of the first job. Each later job may double the total, so the list starts to fill at once.
const FIRST_SOUPS: u64 = 16;

/// Where a search of soups stands between two jobs.
pub enum SoupJob {
    Start(Box<SoupCensus>),
    Continue(Box<SoupSearch>),
}

impl fmt::Debug for SoupJob {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_tuple("SoupJob").field(&self.census().soups()).finish()
    }
}

impl SoupJob {
    pub fn census(&self) -> &SoupCensus {
        match self {
            Self::Start(census) => census,
            Self::Continue(search) => search.census(),
        }
    }

    /// Searches for a moment, and returns the job that goes on from there.
    pub fn run(self, threads: NonZero<usize>, monitor: &dyn JobMonitor) -> Self {
        let mut search = match self {
            Self::Start(census) => Box::new(SoupSearch::new(*census, threads)),
            Self::Continue(search) => search,
        };
        search.step(search.census().soups().max(FIRST_SOUPS), &|| !monitor.is_cancelled());
        Self::Continue(search)
    }
}
