//! What the colours of the cells show.

use std::fmt;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Colouring {
    #[default]
    Plain,
    Age,
    Next,
    Trail,
}

impl Colouring {
    pub fn next(self) -> Self {
        match self {
            Self::Plain => Self::Age,
            Self::Age => Self::Next,
            Self::Next => Self::Trail,
            Self::Trail => Self::Plain,
        }
    }

    pub fn looks_back(self) -> bool {
        matches!(self, Self::Age | Self::Trail)
    }

    pub fn explanation(self) -> &'static str {
        match self {
            Self::Plain => "Colours: plain",
            Self::Age => "Colours: each cell's age",
            Self::Next => "Colours: the next generation's births and deaths",
            Self::Trail => "Colours: the trail of cells that have died",
        }
    }
}

impl fmt::Display for Colouring {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Plain => "plain",
            Self::Age => "age",
            Self::Next => "next",
            Self::Trail => "trail",
        })
    }
}
