//! The three formats of programming exercises: `xdot`, `matrix` and `coords`. Each describes a
//! world with walls.
//!
//! `matrix` and `coords` are both bare numbers, so this module also tells them apart.

pub(in crate::format) mod coords;
pub(in crate::format) mod matrix;
mod numbers;
pub(in crate::format) mod xdot;

use itertools::Itertools;

use crate::format::error::{ParseError, ReadErrorKind};
use crate::format::{Format, Reading, text};
pub use numbers::split_words;

/// Whether a line is numbers rather than a title. A title always has a letter.
///
/// Two kinds of line count as numbers despite their letters: a row of values with a typo, and a
/// line of `coords` followed by answers for `lifelens prompt`.
pub(in crate::format) fn is_numeric_line(line: &str) -> bool {
    let has_three_numbers =
        split_words(line).take_while(|word| numbers::is_number(word)).count() >= 3;
    let is_plain = line.contains(char::is_numeric) && !line.contains(char::is_alphabetic);
    is_plain || has_three_numbers || is_mostly_values(line)
}

/// Whether a line is a row of a matrix, allowing for a label, an `l` typed for `1`, or a `NaN`.
pub(in crate::format) fn is_mostly_values(line: &str) -> bool {
    let is_value = |word: &str| ["0", "1"].contains(&word);
    let values = matrix::words(line).filter(|word| is_value(word)).count();
    let digits = line.matches(['0', '1']).count();
    let has_one_typo = split_words(line).flat_map(str::chars).count() == digits + 1;
    let has_three_in_a_row = matrix::words(line)
        .map(is_value)
        .tuple_windows()
        .any(|(first, second, third)| first && second && third);
    // A line such as `10x10` is a size in a title, not a row with a typo.
    has_three_in_a_row
        || 2 * values > split_words(line).count()
        || (digits >= 2 && has_one_typo && !line.contains(['x', 'X']))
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

/// The likely meaning of a text that has two numbers on every line, but is not valid as `matrix` or
/// `coords`.
pub(in crate::format) enum NumberPairs {
    /// The pairs are Life 1.06 coordinates: the first cannot be a size, or a number is negative.
    Coordinates,
    /// The pairs could be Life 1.06, or `coords` without its count.
    Unclear,
}

impl NumberPairs {
    /// Returns `None` if the text is not all pairs, or looks like a matrix of two columns.
    pub fn classify(body: &str) -> Option<Self> {
        let parse_pair = |line| {
            let (x, y) = split_words(line).collect_tuple()?;
            Some((x.parse::<i64>().ok()?, y.parse::<i64>().ok()?))
        };
        let mut lines = text::lines(body);
        // The first pair is tested as if it were a size.
        let (rows, cols) = parse_pair(lines.next()?)?;
        let mut has_more_lines = false;
        let mut has_negative = false;
        for line in lines {
            let (x, y) = parse_pair(line)?;
            has_more_lines = true;
            has_negative |= x < 0 || y < 0;
        }
        let is_matrix = cols == 2 && !has_negative && rows != 0;
        if !has_more_lines || is_matrix {
            None
        } else if rows <= 0 || cols <= 0 || has_negative {
            Some(Self::Coordinates)
        } else {
            Some(Self::Unclear)
        }
    }
}
