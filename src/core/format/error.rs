//! The errors of reading and writing patterns.

use std::{fmt, io};

use itertools::Itertools;

use super::Format;
use crate::grid::{LimitError, OutsideError, RuleSpecError, Size};

/// The error for a text that is not a valid pattern. The message gives the location, if there is
/// one, and the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{cause}", location.map(|location| format!("{location}: ")).unwrap_or_default())]
pub struct ReadError {
    cause: ReadErrorKind,
    location: Option<Location>,
}

impl ReadError {
    /// Where in the text the error is, if the error has a single location.
    pub fn location(&self) -> Option<Location> {
        self.location
    }

    /// Whether the fault is a rule file that is missing or wrong, and so may lie outside the text.
    #[doc(hidden)]
    pub fn is_about_rule_file(&self) -> bool {
        matches!(&self.cause, ReadErrorKind::Rule(RuleSpecError::Rule(error)) if error.is_about_file())
    }
}

impl From<ReadErrorKind> for ReadError {
    fn from(cause: ReadErrorKind) -> Self {
        Self { cause, location: None }
    }
}

/// A position in a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Location {
    /// The line, counted from 1.
    pub line: usize,
    /// The character in that line, counted from 1.
    pub column: usize,
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "line {}, column {}", self.line, self.column)
    }
}

/// The error for a pattern that could not be written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum WriteError {
    /// The text would be too long. Nothing was written.
    #[error("the text would be larger than the limit of 1 GiB; macrocell (.mc) is the shortest")]
    TooLarge,
    /// There are too many cells to visit one by one. Nothing was written.
    #[error(
        "the pattern is too large for this format, whose limit is 1 GiB of text or 33,554,432 \
         occupied tiles of 32×32 cells; macrocell (.mc) can hold it"
    )]
    TooManyCells,
    /// The format needs walls, and the cells are too far apart for them.
    #[error(transparent)]
    Limit(#[from] LimitError),
    /// The format can be read but not written.
    #[error("{0} can only be read; rle holds the same")]
    ReadOnly(Format),
    /// Writing to the destination failed.
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// The reasons why reading fails, each with its message.
///
/// Messages quote text from the file with `{:?}`, which escapes control characters.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum ReadErrorKind {
    #[error("it is empty")]
    Empty,
    #[error("it is binary data, not a pattern")]
    Binary,
    #[error("it is a zip archive, not a pattern; unpack it first")]
    Zip,
    #[error("its gzip compression is damaged: {0}")]
    Gzip(String),
    #[error("it is larger than the limit of 1 GiB, once unpacked")]
    TooLarge,
    #[error("it is no pattern in a known format ({})", Format::ALL.iter().join(", "))]
    Unrecognised,
    #[error("it is valid both as matrix and as coords; choose one with --from")]
    Ambiguous,
    #[error("it is all on one line, but its format needs its line breaks")]
    OneLine,
    #[error("it is the code of a program, not a pattern; copy the pattern into a file of its own")]
    Script,
    #[error("a cell is blank, but other dead cells are not")]
    BlankCell,
    #[error(
        "it is pairs of numbers, and the first may be a size or a cell. If it is the rows and \
         columns, add a line with the number of live cells ({after_size}) below it. If there is no \
         size, add --from life106"
    )]
    AmbiguousNumberPairs { after_size: usize },
    #[error(
        "it is {count} pairs of numbers, but the numbers above them do not say so. Replace those \
         with the rows, the columns and {count}, or else delete them and add --from life106"
    )]
    UncountedPairs { count: usize },
    #[error(
        "it is pairs of numbers, and the last, -1 -1, may only mark the end. Delete it if so. Then \
         put the rows, the columns and the number of live cells above the pairs, or add --from \
         life106"
    )]
    PairsWithEndMark,
    #[error("{found:?} is not a cell of this grid, which is drawn with {symbols}")]
    ThirdSymbol { found: String, symbols: String },
    #[error("this row has a width of {found}, but the others have {expected}")]
    RowWidth { found: usize, expected: usize },
    #[error("this line may hold cells, but it is not written like the rows of the grid")]
    NotARow,
    #[error("this line interrupts the rows of the grid")]
    GridInterrupted,
    #[error("the size is given as {stated}, but the grid below has {rows} rows of {cols} cells")]
    GridSize { stated: String, rows: usize, cols: usize },
    #[error("it is not clear where the cells of this row are; write . for each dead cell")]
    UnclearEdges,
    #[error("it has more lines than the limit for a grid, which is 1,048,576")]
    GridLines,
    #[error("{found:?} means nothing here; {expected}")]
    InvalidChar { found: char, expected: &'static str },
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
    #[error("a cell has state {0}, which its rule does not have")]
    State(u32),
    #[error("the rule file inside it is for {inner:?}, but the pattern's rule is {named:?}")]
    OtherInnerRule { inner: String, named: String },
    #[error(
        "it is a rule file, with no pattern before it; name the rule with --rule, and its folder \
         with --rules"
    )]
    RuleFile,
    #[error("node {0} is used before the line that defines it")]
    NodeAhead(u32),
    #[error("node {node} has level {found}, so it is no quarter of this node of level {level}")]
    NodeLevel { node: u32, found: u32, level: u32 },
    #[error(
        "it has more nodes than the limit: 33,554,432, of which 8,388,608 above level 4, each \
         counted once for every bit of the highest state"
    )]
    Nodes,
    #[error(
        "the rule {rule:?} of MCell's game {game:?} is not supported: lifelens runs Life, \
         Generations and Larger than Life, and a rule file that a #GOLLY line names"
    )]
    Game { game: String, rule: String },
    #[error("this kind of apgcode holds no cells; those that do start with xs, xp or xq")]
    CodeWithoutCells,
    #[error("the apgcode promises {promised} live cells, but draws {found}")]
    CodePopulation { promised: u128, found: u128 },
    #[error(transparent)]
    Outside(#[from] OutsideError),
    #[error(transparent)]
    Rule(#[from] RuleSpecError),
    #[error(transparent)]
    Limit(#[from] LimitError),
}

/// The error that readers return. [`Self::locate`] turns this into a [`ReadError`], so that lines
/// are counted only when an error is reported.
#[derive(Debug)]
pub(super) struct ParseError {
    cause: ReadErrorKind,
    /// The address of the offending text. Readers work on slices of one text, so an address is
    /// enough to find the line and column.
    address: Option<usize>,
}

impl ParseError {
    /// An error at the start of `rest`, which must be a slice of the text being read.
    #[cold]
    pub fn at(rest: &str, cause: impl Into<ReadErrorKind>) -> Self {
        Self { cause: cause.into(), address: Some(rest.as_ptr().addr()) }
    }

    /// An error for the character at the start of `rest`, which has no meaning there.
    pub fn invalid_char(rest: &str, expected: &'static str) -> Self {
        Self::at(
            rest,
            ReadErrorKind::InvalidChar { found: rest.chars().next().unwrap_or_default(), expected },
        )
    }

    /// An error for a word that stands where `expected` belongs.
    pub fn unexpected(word: &str, expected: &'static str) -> Self {
        Self::at(word, ReadErrorKind::Unexpected { expected, found: excerpt(word) })
    }

    /// An error at the end of `part`, where `expected` should have followed.
    pub fn missing(part: &str, expected: &'static str) -> Self {
        Self::at(&part[part.trim_end().len()..], ReadErrorKind::Missing(expected))
    }

    /// Converts the address to a line and a column of `text`, the whole text that was read.
    pub fn locate(self, text: &str) -> ReadError {
        let offset = self.address.and_then(|address| address.checked_sub(text.as_ptr().addr()));
        let location = offset.and_then(|offset| text.get(..offset)).map(|before| {
            let column = before.chars().rev().take_while(|&c| c != '\n').count() + 1;
            Location { line: before.matches('\n').count() + 1, column }
        });
        ReadError { cause: self.cause, location }
    }
}

/// Shortens text from a file to a length that a message can quote.
pub(super) fn excerpt(words: &str) -> String {
    const MAX_CHARS: usize = 40;
    words.chars().take(MAX_CHARS).collect()
}

impl<C: Into<ReadErrorKind>> From<C> for ParseError {
    fn from(cause: C) -> Self {
        Self { cause: cause.into(), address: None }
    }
}
