//! The colourings: what the colours of the cells say about them.

use std::fmt;

use anyhow::Result;

use crate::text::fuzzy;

/// What the colours of the cells show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Colouring {
    /// The cells that were just born, and a short trail of those that have died.
    #[default]
    Changes,
    Age,
    /// The births and deaths that are about to happen. Large cells also show their neighbour counts.
    NextGeneration,
    Trail,
    /// The cells of an oscillator that change, and those that always live.
    Rotor,
    /// The period of each cell of an oscillator.
    Period,
    Plain,
}

impl Colouring {
    /// Every colouring, in the order in which the user cycles through them.
    pub const ALL: [Self; 7] = [
        Self::Changes,
        Self::Age,
        Self::NextGeneration,
        Self::Trail,
        Self::Rotor,
        Self::Period,
        Self::Plain,
    ];

    /// The most earlier generations that any colouring looks at.
    pub const MAX_DEPTH: usize = 12;

    /// Finds a colouring by name. The error suggests the nearest name.
    pub fn named(name: &str) -> Result<Self> {
        fuzzy::find_named("colouring", name, Self::ALL.map(|known| (known.name(), known)))
    }

    /// The colouring that comes this many places later in the cycle.
    pub fn later(self, places: u128) -> Self {
        let count = Self::ALL.len();
        Self::ALL[(self as usize + (places % count as u128) as usize) % count]
    }

    /// The number of generations before the shown one that the colouring is computed from.
    pub fn depth(self) -> usize {
        match self {
            Self::Changes => 3,
            Self::Age | Self::Trail => Self::MAX_DEPTH,
            Self::NextGeneration | Self::Rotor | Self::Period | Self::Plain => 0,
        }
    }

    /// Whether the colouring is computed from the period of each cell.
    pub fn needs_periods(self) -> bool {
        matches!(self, Self::Rotor | Self::Period)
    }

    /// The name in the config, in options and on the screen.
    pub fn name(self) -> &'static str {
        match self {
            Self::Changes => "changes",
            Self::Age => "age",
            Self::NextGeneration => "next",
            Self::Trail => "trail",
            Self::Rotor => "rotor",
            Self::Period => "period",
            Self::Plain => "plain",
        }
    }

    pub fn explanation(self) -> &'static str {
        match self {
            Self::Changes => "Colours: the latest births and deaths",
            Self::Age => "Colours: each cell's age",
            Self::NextGeneration => "Colours: the next births and deaths, and neighbour counts",
            Self::Trail => "Colours: the trail of cells that have died",
            Self::Rotor => "Colours: the rotor, which changes, and the stator, which stays alive",
            Self::Period => "Colours: how many generations each cell takes to repeat",
            Self::Plain => "Colours: plain",
        }
    }
}

impl fmt::Display for Colouring {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}
