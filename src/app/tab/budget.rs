//! How `--memory` is shared between the engine, the history and the analysis.

/// The total memory in bytes, and the way in which it is shared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MemoryBudget {
    /// The engine gets half of the memory and the history a quarter. The rest covers analysis, and
    /// the snapshots that are on their way to the screen and to files.
    Normal(u64),
    /// The world has outgrown the engine's normal share, so the history gives up most of its own.
    Tight(u64),
}

impl MemoryBudget {
    pub fn for_engine(self) -> u64 {
        match self {
            Self::Normal(total) => total / 2,
            Self::Tight(total) => total / 4 * 3,
        }
    }

    pub fn for_history(self) -> usize {
        let bytes = match self {
            Self::Normal(total) => total / 4,
            Self::Tight(total) => total / 32,
        };
        bytes.try_into().unwrap_or(usize::MAX)
    }

    /// The share of one identification, or of one replay.
    pub fn for_analysis(self) -> u64 {
        self.total() / 16
    }

    /// The share of the earlier worlds that the age and trail colourings need.
    pub fn for_recent_worlds(self) -> usize {
        (self.for_analysis() / 2).try_into().unwrap_or(usize::MAX)
    }

    /// The budget that gives the engine more, or `None` if the engine has all that it can get.
    pub fn tightened(self) -> Option<Self> {
        match self {
            Self::Normal(total) => Some(Self::Tight(total)),
            Self::Tight(_) => None,
        }
    }

    pub fn relaxed(self) -> Self {
        Self::Normal(self.total())
    }

    pub fn total(self) -> u64 {
        match self {
            Self::Normal(total) | Self::Tight(total) => total,
        }
    }
}
