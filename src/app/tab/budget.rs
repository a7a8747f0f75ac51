//! How `--memory` is shared between the engine, the history and what looks ahead and back.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Budget {
    /// What none gets is for the program, and for the worlds on their way to the screen and to files.
    Shared(u64),
    /// The world has outgrown its share, and the history has given way.
    Tight(u64),
}

impl Budget {
    pub fn engine(self) -> u64 {
        match self {
            Self::Shared(total) => total / 2,
            Self::Tight(total) => total / 4 * 3,
        }
    }

    pub fn history(self) -> usize {
        let bytes = match self {
            Self::Shared(total) => total / 4,
            Self::Tight(total) => total / 32,
        };
        bytes.try_into().unwrap_or(usize::MAX)
    }

    /// For an identification, and for a recall.
    pub fn study(self) -> u64 {
        let (Self::Shared(total) | Self::Tight(total)) = self;
        total / 16
    }

    /// For the generations that the colours look back at.
    pub fn past(self) -> usize {
        (self.study() / 2).try_into().unwrap_or(usize::MAX)
    }

    pub fn tightened(self) -> Option<Self> {
        match self {
            Self::Shared(total) => Some(Self::Tight(total)),
            Self::Tight(_) => None,
        }
    }

    pub fn relaxed(self) -> Self {
        let (Self::Shared(total) | Self::Tight(total)) = self;
        Self::Shared(total)
    }
}
