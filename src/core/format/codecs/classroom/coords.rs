//! The `coords` format: the numbers of rows, columns and live cells, then a row and a column for
//! each live cell.

use std::io::Write;

use super::numbers::{self, NumberReader, is_number, split_words};
use crate::format::codec::{BufferedOutput, Codec, Preserves};
use crate::format::error::{ParseError, ReadErrorKind, WriteError};
use crate::format::{Format, Pattern, Reading, limit, picture};
use crate::grid::{CellsBuilder, Grid, Size, World};

pub(in crate::format) const CODEC: Codec = Codec {
    name: "coords",
    extensions: &[],
    is_header: |_| false,
    read: |source| Ok(Reading::new(read(source.body)?.into(), Format::Coords)),
    write: Some(write),
    preserves: Preserves::Walls,
};

/// Reads a world with walls. Answers for `lifelens prompt` may follow the last cell, and are
/// ignored.
pub(super) fn read(text: &str) -> Result<World, ParseError> {
    let mut numbers = NumberReader::new(text);
    let size = numbers.size()?;
    let count = numbers.count("the number of live cells")?;
    let mut builder = CellsBuilder::default();
    for _ in 0..count {
        let row = numbers.integer("the row of a live cell")?;
        let row_word = numbers.last_word;
        let col = numbers.integer("the column of a live cell")?;
        builder.add(size.cell(row, col).map_err(|outside| ParseError::at(row_word, outside))?)?;
    }
    // The prompt takes `g` for the next generation and `q` to quit.
    let are_answers = split_words(numbers.rest).any(|word| ["g", "G", "q", "Q"].contains(&word))
        && !numbers.rest.contains(|c: char| c.is_ascii_digit());
    if !are_answers && numbers.word().is_some() {
        return Err(ParseError::at(numbers.last_word, ReadErrorKind::ExtraCells(count)));
    }
    Ok(World { cells: builder.finish(), ..World::new(Grid::Walls(size)) })
}

/// Whether the line breaks suit `coords`: the count ends a line, and no later line separates a row
/// from its column.
pub(super) fn has_expected_layout(text: &str) -> bool {
    let mut numbers_so_far = numbers::lines(text).scan(0, |total, line| {
        *total += split_words(line).filter(|word| is_number(word)).count();
        Some(*total)
    });
    // The size and the count are three numbers, so whole pairs after them keep the total odd.
    numbers_so_far.any(|total| total == 3) && numbers_so_far.all(|total| total % 2 == 1)
}

/// Whether what follows the size looks like a count of cells rather than the start of a matrix.
pub(super) fn has_count(text: &str) -> bool {
    let mut numbers = NumberReader::new(text);
    let (Ok(size), Some(word)) = (numbers.size(), numbers.word()) else { return false };
    let could_be_values = word.bytes().all(|byte| b"01".contains(&byte));
    let pairs = split_words(numbers.rest).filter(|word| is_number(word)).count() / 2;
    let is_too_short_for_a_row = word.len() as u64 + 1 < size.cols();
    !could_be_values
        || word.parse() == Ok(pairs)
        || (is_too_short_for_a_row && has_expected_layout(text))
}

fn write(Pattern { world, .. }: &Pattern, out: &mut BufferedOutput) -> Result<(), WriteError> {
    let area = picture::walled_area(world);
    // A line is two numbers, a space and a line end.
    limit::check_lines(
        world.live(),
        limit::digits(area.width()) + limit::digits(area.height()) + 2,
    )?;
    // The size is built only to check that it could be read back.
    Size::new(area.height(), area.width())?;
    writeln!(out, "{} {}\n{}", area.height(), area.width(), world.live())?;
    world.cells.try_for_each_run(|run| {
        let row = run.start.y.abs_diff(area.top);
        let first_col = run.start.x.abs_diff(area.left);
        (first_col..first_col + run.length).try_for_each(|col| writeln!(out, "{row} {col}"))
    })?;
    Ok(())
}
