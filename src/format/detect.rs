//! Tells the formats apart by content.

use super::error::{Cause, Fault};
use super::{Format, Reading, coords, matrix, rle, text, xdot};

/// The format, if it is one that shows in how the text starts.
pub(super) fn by_first_lines(text: &str) -> Option<Format> {
    let first = text::lines(text).find(|line| !line.starts_with('#'))?;
    if rle::is_header(first) {
        Some(Format::Rle)
    } else if xdot::is_row(first) {
        Some(Format::Xdot)
    } else {
        rle::is_data(first).then_some(Format::Rle)
    }
}

/// Reads a text of numbers, which can be `matrix`, `coords` or both.
pub(super) fn read_numbers(text: &str) -> Result<Reading, Fault> {
    match (Format::Matrix.read(text), Format::Coords.read(text)) {
        (Ok(matrix), Ok(coords)) => match (matrix::is_laid_out(text), coords::is_laid_out(text)) {
            (true, false) => Ok(matrix),
            (false, true) => Ok(coords),
            _ if matrix.pattern == coords.pattern => Ok(matrix),
            _ => Err(Cause::Ambiguous.into()),
        },
        (Ok(reading), Err(_)) | (Err(_), Ok(reading)) => Ok(reading),
        (Err(as_matrix), Err(as_coords)) => {
            let meant_coords = !matrix::is_laid_out(text) && coords::has_count(text);
            Err(if meant_coords { as_coords } else { as_matrix })
        }
    }
}
