//! Reads a pattern that has no header, tag or closing mark: a picture, a grid or bare numbers.

use super::classroom::{self, lists};
use super::grid::{self, Likeness};
use super::plaintext;
use crate::format::codec::PatternText;
use crate::format::error::ParseError;
use crate::format::{Reading, Warning, text};

pub(in crate::format) fn read(source: PatternText) -> Result<Reading, ParseError> {
    read_whole(source).or_else(|error| read_first_of_series(source.body).ok_or(error))
}

/// Reads the first of several `matrix` or `coords` worlds that start with the same size.
fn read_first_of_series(body: &str) -> Option<Reading> {
    let mut lines = text::lines(body);
    let size = lines.next()?;
    // A line of 0 and 1 could be a row, which may well come again.
    let is_row = classroom::split_words(size).all(|word| word == "0" || word == "1");
    if is_row || classroom::split_words(size).count() != 2 {
        return None;
    }
    let second_size = lines.find(|line| *line == size)?;
    let mut reading =
        classroom::read_matrix_or_coords(&body[..text::offset(body, second_size)]).ok()?;
    reading.warnings.push(Warning::SecondPattern);
    Some(reading)
}

/// Tries the readers from the strictest to the loosest. If all fail, the error is from the reader
/// whose format the text is most like.
fn read_whole(source: PatternText) -> Result<Reading, ParseError> {
    let read_picture = plaintext::CODEC.read;
    if plaintext::is_standard(source.section) {
        return read_picture(source);
    }
    if let Some(reading) = classroom::read_unmistakable_coords(source.body) {
        return Ok(reading);
    }
    let failure = match grid::find(source.section) {
        Ok(found) if found.is_bare_picture() => return read_picture(source),
        Ok(found) => return found.read(),
        Err(failure) => failure,
    };
    if failure.likeness == Likeness::OnlyGrid || source.body.trim().is_empty() {
        return Err(failure.error);
    }
    // The rows of a picture may differ in length, and numbers may be spread over lines in any way.
    let looser_reading = if classroom::has_numeric_lines(source.body)
        && !plaintext::starts_as_plaintext(source.body)
    {
        classroom::read_matrix_or_coords(source.body)
            .or_else(|error| lists::read(source).unwrap_or(Err(error)))
    } else {
        read_picture(source)
    };
    match looser_reading {
        Err(_) if failure.likeness == Likeness::Grid => Err(failure.error),
        reading => reading,
    }
}
