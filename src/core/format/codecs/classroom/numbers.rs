//! The tokeniser that `matrix` and `coords` share. Both are a size followed by more numbers.

use std::num::{IntErrorKind, ParseIntError};

use crate::format::error::{ParseError, ReadErrorKind};
use crate::format::text;
use crate::grid::Size;

/// Splits a text into words at white space, commas, semicolons, brackets and double quotes.
pub fn split_words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(|c: char| {
        matches!(c, ',' | ';' | '(' | ')' | '[' | ']' | '{' | '}' | '"') || c.is_whitespace()
    })
    .filter(|word| !word.is_empty())
}

/// Whether a word is digits with an optional minus sign.
pub(super) fn is_number(word: &str) -> bool {
    text::is_digits(word.strip_prefix('-').unwrap_or(word))
}

/// The lines that hold any words. The lines are not trimmed, because a tab may stand for a cell.
pub(super) fn lines(body: &str) -> impl DoubleEndedIterator<Item = &str> + Clone {
    body.lines().filter(|line| split_words(line).next().is_some())
}

/// Reads the numbers of a text one by one.
pub(super) struct NumberReader<'a> {
    /// The word that was read last, which errors point at.
    pub last_word: &'a str,
    /// The text after that word.
    pub rest: &'a str,
}

impl<'a> NumberReader<'a> {
    pub fn new(body: &'a str) -> Self {
        Self { last_word: &body[..0], rest: body }
    }

    /// Reads the next word, whether or not that is a number.
    pub fn word(&mut self) -> Option<&'a str> {
        self.last_word = split_words(self.rest).next()?;
        self.rest = &self.rest[text::offset(self.rest, self.last_word) + self.last_word.len()..];
        Some(self.last_word)
    }

    /// Reads an integer. `what` describes the expected number in an error message.
    pub fn integer(&mut self, what: &'static str) -> Result<i64, ParseError> {
        let word = self.word().ok_or_else(|| ParseError::missing(self.last_word, what))?;
        word.parse().or_else(|error: ParseIntError| match error.kind() {
            // The caller checks its own limit, and so gives a more useful error than an overflow.
            IntErrorKind::PosOverflow => Ok(i64::MAX),
            _ => Err(ParseError::unexpected(word, what)),
        })
    }

    /// Reads an integer that must not be negative.
    pub fn count(&mut self, what: &'static str) -> Result<u64, ParseError> {
        let number = self.integer(what)?;
        number
            .try_into()
            .map_err(|_| ParseError::at(self.last_word, ReadErrorKind::Negative(number)))
    }

    /// Reads the number of rows and the number of columns.
    pub fn size(&mut self) -> Result<Size, ParseError> {
        let rows = self.count("the number of rows")?;
        let rows_word = self.last_word;
        let cols = self.count("the number of columns")?;
        Size::new(rows, cols).map_err(|limit| ParseError::at(rows_word, limit))
    }
}
