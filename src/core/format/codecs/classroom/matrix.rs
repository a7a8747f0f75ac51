//! The `matrix` format: the numbers of rows and columns, then a 0 or 1 for every cell.
//!
//! The reader also accepts bare rows with no size above them, as spreadsheets export them.

use std::io::Write;

use itertools::{Either, Itertools, iproduct};

use super::numbers::{self, NumberReader};
use crate::format::codec::{BufferedOutput, Codec, Preserves};
use crate::format::error::{ParseError, ReadErrorKind, WriteError};
use crate::format::picture::{self, PictureStyle};
use crate::format::{Format, Pattern, Reading, text};
use crate::grid::{CellsBuilder, Grid, Point, Size, World};

pub(in crate::format) const CODEC: Codec = Codec {
    name: "matrix",
    extensions: &[],
    is_header: |_| false,
    read: |source| Ok(Reading::new(read(source.body)?.into(), Format::Matrix)),
    write: Some(write),
    preserves: Preserves::Walls,
};

/// The characters that spreadsheets put between cells.
const FIELD_SEPARATORS: [char; 3] = [',', ';', '\t'];

/// The words of a text, with exported floats such as `1.0` and `1.00e+00` shortened to `1`.
fn words(text: &str) -> impl Iterator<Item = &str> {
    numbers::split_words(text).map(|word| match word.as_bytes() {
        [b'0' | b'1', b'.', ..] if word.parse() == word[..1].parse::<f64>() => &word[..1],
        _ => word,
    })
}

/// Reads a matrix with or without a size. If both fail, the error is for the likelier form.
pub(super) fn read(text: &str) -> Result<World, ParseError> {
    match size_of_bare_rows(text) {
        Ok(size) => place_values(size, text),
        Err(_) if !starts_without_size(text) => read_sized(text),
        Err(bare_rows_error)
            if numbers::lines(text).take(1).any(|line| line.contains(FIELD_SEPARATORS)) =>
        {
            Err(bare_rows_error)
        }
        // The two numbers of a size may each have a line, and may look like values, as `10` does.
        Err(bare_rows_error) => read_sized(text).or(Err(bare_rows_error)),
    }
}

/// Reads a matrix that starts with its size.
fn read_sized(text: &str) -> Result<World, ParseError> {
    let mut numbers = NumberReader::new(text);
    let size = numbers.size()?;
    check_values(numbers.rest)?;
    place_values(size, numbers.rest)
}

/// Fails at the first character that is not a 0, a 1 or a separator.
fn check_values(data: &str) -> Result<(), ParseError> {
    match words(data).find_map(|word| word.matches(|c| c != '0' && c != '1').next()) {
        Some(invalid) => Err(ParseError::invalid_char(invalid, "a matrix holds 0 and 1")),
        None => Ok(()),
    }
}

/// Fills a world of the given size with the values, row by row.
fn place_values(size: Size, data: &str) -> Result<World, ParseError> {
    let found = value_count(data);
    let rect = size.rect();
    if found as u128 != rect.area() {
        return Err(ReadErrorKind::ValueCount { size, found }.into());
    }
    let mut builder = CellsBuilder::default();
    let positions = iproduct!(rect.top..=rect.bottom, rect.left..=rect.right);
    for ((y, x), value) in positions.zip(words(data).flat_map(str::bytes)) {
        if value == b'1' {
            builder.add(Point::new(x, y))?;
        }
    }
    Ok(World { cells: builder.finish(), ..World::new(Grid::Walls(size)) })
}

/// The number of values in a text. Each digit counts, because values need no separator.
fn value_count(text: &str) -> usize {
    words(text).map(str::len).sum()
}

/// The size of a spreadsheet's export: equally long rows of 0 and 1, with no size above them.
fn size_of_bare_rows(text: &str) -> Result<Size, ParseError> {
    // The positions of the fields that hold values. Rows must agree on these, so that a blank cell
    // cannot shift its neighbours.
    let fields =
        |line| str::split(line, FIELD_SEPARATORS).positions(|field| value_count(field) > 0);
    let first_row = rows(text).next().unwrap_or_default();
    let cols = value_count(first_row);
    let first_fields = fields(first_row).collect_vec();
    for line in rows(text) {
        check_values(line)?;
        if !is_row(line)
            || value_count(line) != cols
            || !fields(line).eq(first_fields.iter().copied())
        {
            return Err(ParseError::at(line, ReadErrorKind::UnevenRow(cols)));
        }
    }
    // Blank rows and columns are only margins. But in a text with no 0 at all, the blanks were
    // probably meant as dead cells.
    let has_blank = |line: &&str| {
        line.contains(FIELD_SEPARATORS) && line.split(FIELD_SEPARATORS).any(str::is_empty)
    };
    if !text.contains(['0', '['])
        && let Some(line) = text.lines().find(has_blank)
    {
        return Err(ParseError::at(line, ReadErrorKind::BlankCell));
    }
    Ok(Size::new(rows(text).count() as u64, cols as u64)?)
}

/// The rows of a matrix. Each has a line, unless all are on one line, as in `[[0, 1], [1, 1]]` and
/// `0 1; 1 1`.
fn rows(text: &str) -> impl Iterator<Item = &str> {
    fn inner_rows(line: &str) -> impl Iterator<Item = &str> {
        let parts = line.split([']', '}', ')', ';']).map(|part| part.trim_start_matches(','));
        parts.filter(|part| words(part).next().is_some())
    }
    // Semicolons may also separate cells, so each inner row must have at least two words.
    let has_rows = |line| inner_rows(line).all(|row| words(row).nth(1).is_some());
    match numbers::lines(text).exactly_one() {
        Ok(line) if has_rows(line) => Either::Left(inner_rows(line)),
        _ => Either::Right(numbers::lines(text)),
    }
}

/// Whether a line's values are either all separated or all joined. `10 10` is neither, so that line
/// is a size.
fn is_row(line: &str) -> bool {
    let word_count = words(line).count();
    word_count == 1 || word_count == value_count(line)
}

/// Whether the first line looks like values rather than a size. Exactly two values, as in `1 1`,
/// are taken for a size.
fn starts_without_size(text: &str) -> bool {
    numbers::lines(text).next().is_some_and(|line| {
        is_row(line) && value_count(line) != 2 && !line.contains(|c| matches!(c, '2'..='9' | '-'))
    })
}

/// Whether each of the matrix's rows has a line of its own.
pub(super) fn has_expected_layout(text: &str) -> bool {
    let mut numbers = NumberReader::new(text);
    let Ok(size) = numbers.size() else { return false };
    let widths = text::lines(numbers.rest).map(value_count).filter(|&width| width > 0);
    widths.dedup_with_count().eq([(size.rows() as usize, size.cols() as usize)])
        && numbers::lines(text).count() > 1
}

fn write(Pattern { world, .. }: &Pattern, out: &mut BufferedOutput) -> Result<(), WriteError> {
    const DIGITS: PictureStyle =
        PictureStyle { live: '1', dead: '0', between: " ", row_prefix: "", row_suffix: "" };
    let area = picture::walled_area(world);
    DIGITS.check(area)?;
    writeln!(out, "{} {}", area.height(), area.width())?;
    DIGITS.write(world, area, out)
}
