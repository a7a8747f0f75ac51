//! Why a pattern could not be read or written.

use std::{fmt, io};

use itertools::Itertools;

use super::Format;
use crate::grid::{LimitError, OutsideError, RuleSpecError, Size};

/// A text that is no valid pattern. It prints as the cause, without the location.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
pub struct ReadError {
    cause: Cause,
    location: Option<Location>,
}

impl ReadError {
    /// Where the fault is, if it is in one place.
    pub fn location(&self) -> Option<Location> {
        self.location
    }
}

impl From<Cause> for ReadError {
    fn from(cause: Cause) -> Self {
        Self { cause, location: None }
    }
}

/// A place in a text, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Location {
    /// The line.
    pub line: usize,
    /// The character in that line.
    pub column: usize,
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "line {}, column {}", self.line, self.column)
    }
}

/// A pattern that could not be written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum WriteError {
    /// The text would be too long. Nothing was written.
    #[error("the text would be larger than the limit of 1 GiB; rle is far shorter")]
    TooLarge,
    /// The destination failed.
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// Text from the file is quoted with `{:?}`, which escapes control characters.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Cause {
    #[error("it is empty")]
    Empty,
    #[error("it is binary data, not a pattern")]
    Binary,
    #[error("it is no pattern in a known format ({})", Format::ALL.iter().join(", "))]
    Unrecognised,
    #[error("it is valid both as matrix and as coords; choose one with --from")]
    Ambiguous,
    #[error("{found:?} means nothing here; {expected}")]
    Stray { found: char, expected: &'static str },
    #[error("expected {expected}, but found {found:?}")]
    Unexpected { expected: &'static str, found: String },
    #[error("it ends where {0} should be")]
    Missing(&'static str),
    #[error("{0} is negative, but a size or count cannot be")]
    Negative(i64),
    #[error("a {size} matrix needs {} values, but there are {found}", size.rect().area())]
    ValueCount { size: Size, found: usize },
    #[error("this row does not line up with the first, of {0} values; every cell needs a 0 or 1")]
    UnevenRow(usize),
    #[error("the number of live cells is given as {0}, but more follow")]
    ExtraCells(u64),
    #[error(transparent)]
    Outside(#[from] OutsideError),
    #[error(transparent)]
    Rule(#[from] RuleSpecError),
    #[error(transparent)]
    Limit(#[from] LimitError),
}

/// A cause and the byte at which a reader met it. Lines are counted only once it is reported.
#[derive(Debug)]
pub(super) struct Fault {
    cause: Cause,
    offset: Option<usize>,
}

impl Fault {
    pub fn at(offset: usize, cause: impl Into<Cause>) -> Self {
        Self { cause: cause.into(), offset: Some(offset) }
    }

    /// The character at `offset` has no meaning there.
    pub fn stray(text: &str, offset: usize, expected: &'static str) -> Self {
        let found = text[offset..].chars().next().unwrap_or_default();
        Self::at(offset, Cause::Stray { found, expected })
    }

    /// The word at `offset` is not what belongs there.
    pub fn unexpected(offset: usize, word: &str, expected: &'static str) -> Self {
        Self::at(offset, Cause::Unexpected { expected, found: word.chars().take(40).collect() })
    }

    pub fn locate(self, text: &str) -> ReadError {
        let location = self.offset.map(|offset| {
            let before = &text[..offset];
            let column = before.chars().rev().take_while(|&c| c != '\n').count() + 1;
            Location { line: before.matches('\n').count() + 1, column }
        });
        ReadError { cause: self.cause, location }
    }
}

impl<C: Into<Cause>> From<C> for Fault {
    fn from(cause: C) -> Self {
        Self { cause: cause.into(), offset: None }
    }
}
