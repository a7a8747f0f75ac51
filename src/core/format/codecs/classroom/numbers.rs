//! What `matrix` and `coords` share: numbers, a size first.

use std::num::{IntErrorKind, ParseIntError};

use crate::format::error::{ParseError, ReadErrorKind};
use crate::format::text;
use crate::grid::Size;

/// The words of a classroom input: white space, commas, semicolons, brackets and quotes part them.
pub fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(|c: char| {
        matches!(c, ',' | ';' | '(' | ')' | '[' | ']' | '{' | '}' | '"') || c.is_whitespace()
    })
    .filter(|word| !word.is_empty())
}

pub(super) fn is_number(word: &str) -> bool {
    text::is_digits(word.strip_prefix('-').unwrap_or(word))
}

/// The lines that hold any words. They are not trimmed: a tab may stand for a cell.
pub(super) fn lines(body: &str) -> impl Iterator<Item = &str> + Clone {
    body.lines().filter(|line| words(line).next().is_some())
}

/// Reads a text word by word.
pub(super) struct NumberReader<'a> {
    /// The latest word.
    pub last_word: &'a str,
    /// The text after it.
    pub rest: &'a str,
}

impl<'a> NumberReader<'a> {
    pub fn new(body: &'a str) -> Self {
        Self { last_word: &body[..0], rest: body }
    }

    pub fn word(&mut self) -> Option<&'a str> {
        self.last_word = words(self.rest).next()?;
        self.rest = &self.rest[text::offset(self.rest, self.last_word) + self.last_word.len()..];
        Some(self.last_word)
    }

    pub fn integer(&mut self, what: &'static str) -> Result<i64, ParseError> {
        let word = self.word().ok_or_else(|| ParseError::missing(self.last_word, what))?;
        word.parse().or_else(|error: ParseIntError| match error.kind() {
            // The caller's own limit then names the cause.
            IntErrorKind::PosOverflow => Ok(i64::MAX),
            _ => Err(ParseError::unexpected(word, what)),
        })
    }

    pub fn count(&mut self, what: &'static str) -> Result<u64, ParseError> {
        let number = self.integer(what)?;
        number
            .try_into()
            .map_err(|_| ParseError::at(self.last_word, ReadErrorKind::Negative(number)))
    }

    pub fn size(&mut self) -> Result<Size, ParseError> {
        let (rows, start) = (self.count("the number of rows")?, self.last_word);
        let cols = self.count("the number of columns")?;
        Size::new(rows, cols).map_err(|limit| ParseError::at(start, limit))
    }
}
