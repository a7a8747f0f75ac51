//! The three formats of programming exercises: `xdot`, `matrix` and `coords`. Each describes a
//! world with walls.
//!
//! `matrix` and `coords` are both bare numbers, so this module also tells them apart.

pub(in crate::format) mod coords;
pub(in crate::format) mod lists;
pub(in crate::format) mod matrix;
mod numbers;
pub(in crate::format) mod xdot;

use crate::format::error::{ParseError, ReadErrorKind};
use crate::format::{Format, Reading};
pub use numbers::split_words;

/// Whether one of a text's first two lines starts with a number. The first may have a typo.
pub(in crate::format) fn has_numeric_lines(body: &str) -> bool {
    let mut first_words = numbers::lines(body).take(2).filter_map(|line| split_words(line).next());
    first_words
        .any(|word| word.trim_start_matches(['-', '+']).starts_with(|c: char| c.is_ascii_digit()))
}

/// Reads `coords`, if both the numbers and the line breaks suit that format and no other.
pub(in crate::format) fn read_unmistakable_coords(body: &str) -> Option<Reading> {
    let world = coords::read(body).ok()?;
    // A line of only spaces or separators may be a row of blank cells.
    let has_blank_row =
        body.lines().any(|line| !line.is_empty() && split_words(line).next().is_none());
    let is_unmistakable =
        coords::has_expected_layout(body) && !has_blank_row && matrix::read(body).is_err();
    is_unmistakable.then(|| Reading::new(world.into(), Format::Coords))
}

/// Reads `matrix` or `coords`, which both start with two numbers. If a text is valid as both, its
/// line breaks decide.
pub(in crate::format) fn read_matrix_or_coords(body: &str) -> Result<Reading, ParseError> {
    let layouts = || (matrix::has_expected_layout(body), coords::has_expected_layout(body));
    let (format, world) = match (matrix::read(body), coords::read(body)) {
        (Ok(as_matrix), Ok(as_coords)) => match layouts() {
            (true, false) => (Format::Matrix, as_matrix),
            (false, true) => (Format::Coords, as_coords),
            _ if as_matrix == as_coords => (Format::Matrix, as_matrix),
            _ => return Err(ReadErrorKind::Ambiguous.into()),
        },
        (Ok(world), Err(_)) => (Format::Matrix, world),
        (Err(_), Ok(world)) => (Format::Coords, world),
        (Err(as_matrix), Err(as_coords)) => {
            let meant_coords = !matrix::has_expected_layout(body) && coords::has_count(body);
            return Err(if meant_coords { as_coords } else { as_matrix });
        }
    };
    Ok(Reading::new(world.into(), format))
}
