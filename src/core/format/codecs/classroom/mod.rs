//! The three classroom formats. Each describes a world with walls.

pub(in crate::format) mod coords;
pub(in crate::format) mod matrix;
mod numbers;
pub(in crate::format) mod xdot;

use itertools::Itertools;

use crate::format::error::{ParseError, ReadErrorKind};
use crate::format::{Format, Reading, text};
pub use numbers::words;

/// Whether a line is numbers rather than a title, which has a letter in it.
///
/// So has a row of values with a slip, and a line of `coords` with the answers to `prompt` after
/// it.
pub(in crate::format) fn is_numeric_line(line: &str) -> bool {
    let has_three_numbers = words(line).take_while(|word| numbers::is_number(word)).count() >= 3;
    let is_plain = line.contains(char::is_numeric) && !line.contains(char::is_alphabetic);
    is_plain || has_three_numbers || is_mostly_values(line)
}

/// Whether a line is a row of a matrix, if perhaps with a label, `l` for `1`, or `NaN` in a cell.
pub(in crate::format) fn is_mostly_values(line: &str) -> bool {
    let is_value = |word: &str| ["0", "1"].contains(&word);
    let values = matrix::words(line).filter(|word| is_value(word)).count();
    let digits = line.matches(['0', '1']).count();
    let has_one_typo = words(line).flat_map(str::chars).count() == digits + 1;
    let in_a_row = matrix::words(line).map(is_value).tuple_windows().any(|(a, b, c)| a && b && c);
    in_a_row
        || 2 * values > words(line).count()
        || digits >= 2 && has_one_typo && !line.contains(['x', 'X'])
}

/// Reads `matrix` or `coords`, which both start with two numbers.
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

/// What a text is that has two numbers on every line, but is neither `matrix` nor `coords`.
pub(in crate::format) enum NumberPairs {
    /// They cannot start with a size, or they are not rows and columns.
    Coordinates,
    /// They could also be `coords` without its count.
    Unclear,
}

impl NumberPairs {
    /// `None` for other texts, and for what looks like a matrix of two columns.
    pub fn classify(body: &str) -> Option<Self> {
        let pair = |line| words(line).map(|word| word.parse::<i64>().ok()).collect_tuple();
        let pairs = text::lines(body).map(|line| pair(line).and_then(|(a, b): (_, _)| a.zip(b)));
        let (first, second) = pairs.clone().next()??;
        let (lines, least) = pairs.skip(1).try_fold((0, 0), |(lines, least), pair| {
            pair.map(|(a, b)| (lines + 1, a.min(b).min(least)))
        })?;
        let is_matrix = second == 2 && least == 0 && first != 0;
        let kind =
            if first.min(second) <= 0 || least < 0 { Self::Coordinates } else { Self::Unclear };
        (lines > 0 && !is_matrix).then_some(kind)
    }
}
