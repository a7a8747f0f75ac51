//! Tells the formats apart by content.

use std::io::{self, BufRead};

use super::error::{Cause, Fault};
use super::{Format, Reading, coords, matrix, numbers, rle, text, xdot};

/// The format, if it is one that shows in how the text starts.
pub(super) fn by_first_lines(text: &str) -> Option<Format> {
    // A `#` starts a comment in RLE, and an empty row in xdot.
    let mut lines = text::lines(text);
    by_line(lines.clone().find(|line| !line.starts_with('#')).or(lines.next_back())?)
}

fn by_line(line: &str) -> Option<Format> {
    if rle::is_header(line) {
        Some(Format::Rle)
    } else if xdot::is_row(line) {
        Some(Format::Xdot)
    } else {
        rle::is_data(line).then_some(Format::Rle)
    }
}

/// Takes the bytes of one pattern from a stream that may stay open, such as a terminal.
///
/// It stops after the line with xdot's `=` or RLE's `!`, and otherwise at the end of the stream.
pub fn take_pattern(mut input: impl BufRead) -> io::Result<Vec<u8>> {
    let (mut bytes, mut format) = (Vec::new(), None);
    while let length @ 1.. = input.read_until(b'\n', &mut bytes)? {
        let line = String::from_utf8_lossy(&bytes[bytes.len() - length..]);
        let line = line.trim_start_matches('\u{feff}').trim();
        if line.is_empty() || line.starts_with('#') && format != Some(Some(Format::Xdot)) {
            continue;
        }
        match format.get_or_insert_with(|| by_line(line)) {
            Some(Format::Xdot) if line.contains('=') => break,
            Some(Format::Rle) if line.contains('!') => break,
            _ => {}
        }
    }
    Ok(bytes)
}

/// Whether it is meant as `matrix` or `coords`. Life 1.06 is numbers too, but means something else.
pub(super) fn is_numbers(text: &str) -> bool {
    let is_life = text.trim_start().get(..5).is_some_and(|tag| tag.eq_ignore_ascii_case("#Life"));
    !is_life && numbers::lines(text).next().is_some_and(|line| line.contains(char::is_numeric))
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
