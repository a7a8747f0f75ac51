//! What `matrix` and `coords` share: numbers under an optional title, a size first.

use std::num::IntErrorKind;

use super::error::{Cause, Fault};
use super::text;
use crate::grid::Size;

/// The words of a classroom input, which white space, commas, semicolons and brackets separate.
pub fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(|c: char| c.is_whitespace() || ",;()[]{}".contains(c))
        .filter(|word| !word.is_empty())
}

pub(super) fn is_number(word: &str) -> bool {
    text::is_digits(word.strip_prefix('-').unwrap_or(word))
}

/// A line with a letter, unless it is the answers to `prompt` or a row of values with a slip in it.
fn is_title(line: &str) -> bool {
    let is_answers = words(line).take_while(|word| is_number(word)).count() >= 3;
    let values = line.matches(['0', '1']).count();
    let is_row =
        values >= 2 && words(line).map(|word| word.chars().count()).sum::<usize>() == values + 1;
    line.contains(char::is_alphabetic) && !is_answers && !is_row
}

/// The text from the first line that is no title.
pub(super) fn body(text: &str) -> &str {
    let first = text.lines().find(|line| !is_title(line) && words(line).next().is_some());
    &text[first.map_or(text.len(), |line| text::offset(text, line))..]
}

/// The lines of the body that hold any words. They are not trimmed: a tab may stand for a cell.
pub(super) fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    body(text).lines().filter(|line| words(line).next().is_some())
}

/// Reads a text's body word by word.
pub(super) struct Numbers<'a> {
    text: &'a str,
    /// Where the latest word starts and ends.
    start: usize,
    end: usize,
}

impl<'a> Numbers<'a> {
    pub fn new(text: &'a str) -> Self {
        let start = text::offset(text, body(text));
        Self { text, start, end: start }
    }

    /// Where the latest word starts.
    pub fn offset(&self) -> usize {
        self.start
    }

    /// The text after the latest word.
    pub fn rest(&self) -> &'a str {
        &self.text[self.end..]
    }

    pub fn word(&mut self) -> Option<&'a str> {
        let word = words(self.rest()).next()?;
        self.start = text::offset(self.text, word);
        self.end = self.start + word.len();
        Some(word)
    }

    pub fn integer(&mut self, what: &'static str) -> Result<i64, Fault> {
        let word = self.word().ok_or(Fault::at(self.end, Cause::Missing(what)))?;
        word.parse().or_else(|error: std::num::ParseIntError| match error.kind() {
            // The caller's own limit then names the cause.
            IntErrorKind::PosOverflow => Ok(i64::MAX),
            _ => Err(Fault::unexpected(self.start, word, what)),
        })
    }

    pub fn count(&mut self, what: &'static str) -> Result<u64, Fault> {
        let number = self.integer(what)?;
        number.try_into().map_err(|_| Fault::at(self.start, Cause::Negative(number)))
    }

    pub fn size(&mut self) -> Result<Size, Fault> {
        let rows = self.count("the number of rows")?;
        let start = self.start;
        let cols = self.count("the number of columns")?;
        Size::new(rows, cols).map_err(|limit| Fault::at(start, limit))
    }
}
