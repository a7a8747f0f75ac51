//! The result of reading a file: a world with its notes, and warnings about what was lost.

use std::fmt;

use super::{Format, Notes};
use crate::grid::{Grid, World};
use crate::rule::Rule;

/// A world with its name, author and comments.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pattern {
    /// The cells, rule, grid and generation.
    pub world: World,
    /// The name, author and comments.
    pub notes: Notes,
}

impl Pattern {
    /// Creates a pattern with the given notes. `From<World>` creates one without notes.
    pub fn new(world: World, notes: Notes) -> Self {
        Self { world, notes }
    }
}

impl From<World> for Pattern {
    fn from(world: World) -> Self {
        Self { world, notes: Notes::default() }
    }
}

/// A pattern that has been read, with its format and any warnings.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Reading {
    /// The pattern that was read.
    pub pattern: Pattern,
    /// The format that the pattern was in.
    pub format: Format,
    /// What could not be kept of the input.
    pub warnings: Vec<Warning>,
}

impl Reading {
    /// Creates a reading without warnings.
    #[doc(hidden)]
    pub fn new(pattern: Pattern, format: Format) -> Self {
        Self { pattern, format, warnings: Vec::new() }
    }
}

/// Something that is lost or ignored when a pattern is read or written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Warning {
    /// The number of live cells that lay outside a finite world.
    Dropped(u128),
    /// The file has a History or Super variant of this rule. The variant's markings were dropped.
    /// Reading keeps the markings, and so does not give this warning.
    MarkingsDropped(Rule),
    /// The dropped markings included state 6, which changes what happens to the cells beside it.
    /// Reading keeps the markings, and so does not give this warning.
    BoundaryDropped,
    /// A title or a comment names this rule, but the pattern under it has another.
    RuleIgnored(Rule),
    /// An xdot world has several lines, but no `#` between them.
    RowsJoined,
    /// The text has more than one pattern, and only the first was read.
    SecondPattern,
    /// No convention says which of a grid's symbols is the live one, and this one was chosen.
    AssumedLive(char),
    /// The spaces in a grid could be dead cells or separators. It was read with this many columns.
    AssumedWidth(u64),
    /// Each pair in a list of cells was read as a row and then a column, counted from 0.
    AssumedRowFirst,
    /// Each pair in a list of cells was read as x and then y.
    AssumedColumnFirst,
    /// The format has no place for the generation, and the rule treats odd ones differently.
    PhaseLost(Format),
    /// The format has no place for the rule.
    RuleLost(Format, Rule),
    /// The format has no place for the edges.
    EdgesLost(Format, Grid),
    /// Golly misreads this format where a coordinate needs more than 32 bits.
    TooFarForGolly(Format),
    /// Golly misreads this format where a row has 20,000 cells or more.
    TooWideForGolly(Format),
    /// Golly refuses this format under a rule with B0 and without S8.
    RuleRefusedByGolly(Format),
    /// The format holds only which cells are alive, and some cell has a state above 1.
    StatesLost(Format),
    /// The format holds only the name of a rule whose file came inside the pattern.
    RuleFileLost(Format),
    /// Golly refuses this format under Larger than Life.
    FamilyRefusedByGolly(Format),
    /// The grid was too small for the reach of the rule, and became this one.
    GridEnlarged(Grid),
}

impl Warning {
    /// The warning for this many dropped cells, if there were any.
    #[doc(hidden)]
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
            Self::EdgesLost(format, grid) => {
                write!(
                    f,
                    "{format} cannot hold the edges ({grid}) and will open with others; rle can"
                )
            }
            Self::PhaseLost(format) => write!(
                f,
                "{format} cannot hold an odd generation, and this B0 rule will run differently from \
                 an even one; rle can"
            ),
            Self::TooFarForGolly(format) => write!(
                f,
                "Golly will misread cells beyond ±2,147,483,647 in {format}; macrocell can hold them"
            ),
            Self::TooWideForGolly(format) => write!(
                f,
                "Golly will misread rows of 20,000 or more in {format}; rle can hold them"
            ),
            Self::RuleRefusedByGolly(format) => {
                write!(f, "Golly will not open {format} under this B0 rule; it opens rle")
            }
            Self::StatesLost(format) => {
                write!(
                    f,
                    "{format} cannot hold states, so only the live cells are written; rle can"
                )
            }
            Self::RuleFileLost(format) => write!(
                f,
                "{format} cannot hold the rule file that came inside the pattern, and will not open \
                 without it; rle can"
            ),
            Self::FamilyRefusedByGolly(format) => {
                write!(f, "Golly will not open {format} under Larger than Life; it opens rle")
            }
            Self::GridEnlarged(grid) => {
                write!(f, "each side must be twice the rule's reach, so the world is now {grid}")
            }
            Self::MarkingsDropped(rule) => {
                write!(f, "the History or Super markings are dropped: it runs as {rule}")
            }
            Self::RowsJoined => write!(f, "its lines are read as one row; end each row with #"),
            Self::SecondPattern => {
                write!(f, "it holds several patterns, and only the first is read")
            }
            Self::AssumedLive(symbol) => {
                write!(f, "{symbol:?} is taken for a live cell; write . for a dead one to be sure")
            }
            Self::AssumedWidth(cols) => write!(
                f,
                "its spaces could be cells or gaps, and it is read as {cols} cells wide; write its \
                 size above it to be sure"
            ),
            Self::AssumedRowFirst => {
                write!(f, "each pair is taken for a row and then a column, counted from 0")
            }
            Self::AssumedColumnFirst => write!(f, "each pair is taken for x and then y"),
            Self::BoundaryDropped => {
                write!(f, "cells of state 6 no longer kill, so the result will differ from Golly's")
            }
            Self::RuleIgnored(rule) => {
                write!(f, "a title or comment names {rule}, but that does not set the rule")
            }
        }
    }
}
