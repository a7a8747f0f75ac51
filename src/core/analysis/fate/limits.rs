//! The limits that a caller sets on an identification.

use crate::engine::Settings;

/// How far a search may go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    /// The most generations to search, however long they take. With `None`, the search stops at
    /// 100,000, or earlier on a large world after a fixed amount of work that takes about two
    /// seconds.
    pub generations: Option<u32>,
    /// The most bytes to hold, by default 4 GiB. A search that needs more fails.
    pub memory: u64,
}

impl Limits {
    /// The most generations that are searched by default.
    #[doc(hidden)]
    pub const DEFAULT_GENERATIONS: u32 = 100_000;
}

impl Default for Limits {
    fn default() -> Self {
        Self { generations: None, memory: Settings::default().memory }
    }
}
