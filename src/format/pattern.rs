//! What a file holds: a world, and words about it.

use std::fmt;

use super::Format;
use crate::grid::{Edges, World};
use crate::rule::Rule;

/// A world with its name, author and comments.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pattern {
    /// The cells, rule, grid and generation.
    pub world: World,
    /// What its file says of it.
    pub notes: Notes,
}

impl From<World> for Pattern {
    fn from(world: World) -> Self {
        Self { world, notes: Notes::default() }
    }
}

/// The words that come with a pattern. Each is one line, free of control characters.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    name: Option<String>,
    author: Option<String>,
    comments: Vec<String>,
}

impl Notes {
    /// What the pattern is called.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// Who found it.
    pub fn author(&self) -> Option<&str> {
        self.author.as_deref()
    }

    /// Everything else.
    pub fn comments(&self) -> &[String] {
        &self.comments
    }

    /// A second name is kept as a comment.
    pub(super) fn add_name(&mut self, text: &str) {
        match self.name {
            None => self.name = Some(one_line(text)),
            Some(_) => self.add_comment(text),
        }
    }

    /// A second author is kept as a comment.
    pub(super) fn add_author(&mut self, text: &str) {
        match self.author {
            None => self.author = Some(one_line(text)),
            Some(_) => self.add_comment(text),
        }
    }

    pub(super) fn add_comment(&mut self, text: &str) {
        self.comments.push(one_line(text));
    }
}

fn one_line(text: &str) -> String {
    text.replace(char::is_control, " ").trim_end().to_owned()
}

/// A pattern as it came out of a file.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Reading {
    /// What was read.
    pub pattern: Pattern,
    /// The format that it was in.
    pub format: Format,
    /// What could not be kept.
    pub warnings: Vec<Warning>,
}

impl Reading {
    /// A reading in which nothing was lost.
    pub fn new(pattern: Pattern, format: Format) -> Self {
        Self { pattern, format, warnings: Vec::new() }
    }
}

/// Something that was lost on the way into or out of a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Warning {
    /// This many live cells lay outside a finite world.
    Dropped(u128),
    /// The format has no place for the rule.
    RuleLost(Format, Rule),
    /// The format has no place for the edges.
    EdgesLost(Format, Edges),
}

impl Warning {
    /// The warning for this many dropped cells, if there were any.
    pub fn dropped(cells: u128) -> Option<Self> {
        (cells > 0).then_some(Self::Dropped(cells))
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Dropped(1) => write!(f, "1 live cell lay outside the world and was dropped"),
            Self::Dropped(n) => write!(f, "{n} live cells lay outside the world and were dropped"),
            Self::RuleLost(format, rule) => {
                write!(f, "{format} cannot hold the rule {rule} and will open as B3/S23; rle can")
            }
            Self::EdgesLost(format, edges) => {
                write!(f, "{format} cannot hold {edges} edges and will open with walls; rle can")
            }
        }
    }
}
