//! How the user likes the screen. Preferences belong to no world, and undo leaves them alone.

use std::fmt;

use lifelens::internal::Edges;

use crate::render::theme::{ColourDepth, Theme};

/// The settings that the config gives and that commands change.
#[derive(Clone)]
pub struct Preferences {
    pub theme: &'static Theme,
    pub depth: ColourDepth,
    pub charset: Charset,
    pub colouring: Colouring,
    /// The edges that a new world gets.
    pub edges: Edges,
    /// Whether lifelens takes the mouse. Otherwise the terminal keeps it, for selecting text.
    pub captures_mouse: bool,
    /// Whether the sidebar is shown when the screen has room for it.
    pub wants_sidebar: bool,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            theme: Theme::default_theme(),
            depth: ColourDepth::Indexed,
            charset: Charset::Unicode,
            colouring: Colouring::default(),
            edges: Edges::Walls,
            captures_mouse: true,
            wants_sidebar: true,
        }
    }
}

/// The characters that the screen is drawn with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Charset {
    Unicode,
    Ascii,
}

/// What the colours of the cells show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Colouring {
    #[default]
    Plain,
    Age,
    NextGeneration,
    Trail,
}

impl Colouring {
    /// The number of colourings.
    pub const COUNT: u128 = 4;

    /// The colouring that follows this one when the user cycles through them.
    pub fn next(self) -> Self {
        match self {
            Self::Plain => Self::Age,
            Self::Age => Self::NextGeneration,
            Self::NextGeneration => Self::Trail,
            Self::Trail => Self::Plain,
        }
    }

    /// Whether the colouring is computed from the generations before the one that is shown.
    pub fn needs_earlier_worlds(self) -> bool {
        matches!(self, Self::Age | Self::Trail)
    }

    pub fn explanation(self) -> &'static str {
        match self {
            Self::Plain => "Colours: plain",
            Self::Age => "Colours: each cell's age",
            Self::NextGeneration => "Colours: the next generation's births and deaths",
            Self::Trail => "Colours: the trail of cells that have died",
        }
    }
}

impl fmt::Display for Colouring {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Plain => "plain",
            Self::Age => "age",
            Self::NextGeneration => "next",
            Self::Trail => "trail",
        })
    }
}
