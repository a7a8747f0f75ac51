//! Lists of coordinates that are not `coords`: a pair of numbers on each line, below any other
//! numbers. A list is read only if its numbers leave no doubt about where the cells start.

use itertools::Itertools;

use super::numbers::{self, split_words};
use crate::format::codec::PatternText;
use crate::format::codecs::life;
use crate::format::error::{ParseError, ReadErrorKind};
use crate::format::{Format, Reading, Warning, text};
use crate::grid::{CellsBuilder, Grid, Size, World};

/// The pair with which some textbooks end a list of cells.
const END_MARK: (i64, i64) = (-1, -1);

/// Reads a list of pairs. Returns `None` if the text is no such list.
pub(in crate::format) fn read(source: PatternText) -> Option<Result<Reading, ParseError>> {
    let body = source.body;
    let first_pair =
        numbers::lines(body).rev().take_while(|line| parse_pair(line).is_some()).last()?;
    let (header, list) = body.split_at(text::offset(body, first_pair));
    // Five numbers are more than any known header has.
    let header: Vec<u64> = split_words(header).take(5).map(str::parse).try_collect().ok()?;
    let pairs = || numbers::lines(list).filter_map(parse_pair);
    let count = pairs().count();
    let is_counted = header.last() == Some(&(count as u64));
    let has_end_mark = pairs().next_back() == Some(END_MARK)
        && pairs().take(count - 1).all(|(first, second)| first >= 0 && second >= 0);
    if has_end_mark && !is_counted {
        return Some(Err(ReadErrorKind::PairsWithEndMark.into()));
    }
    Some(match *header.as_slice() {
        [] if count == 1 => return None,
        [] => {
            let (rows, cols) = pairs().next()?;
            if rows <= 0 || cols <= 0 || pairs().any(|(x, y)| x < 0 || y < 0) {
                // The first pair cannot be a size.
                (life::LIFE_106.read)(source)
            } else if cols == 2 {
                // The text is likelier to be a faulty matrix of two columns.
                return None;
            } else {
                Err(ReadErrorKind::AmbiguousNumberPairs { after_size: count - 1 }.into())
            }
        }
        [_] if is_counted => read_endless(PatternText { body: list, ..source }),
        [side, _] if is_counted => read_within_walls(side, side, list),
        [rows, cols, _generations, _] if is_counted => read_within_walls(rows, cols, list),
        // Three numbers are the start of `coords`, whose reader has the better message.
        [_, _, _] | [_, _, _, _, _] => return None,
        _ => Err(ReadErrorKind::UncountedPairs { count }.into()),
    })
}

fn parse_pair(line: &str) -> Option<(i64, i64)> {
    let (first, second) = split_words(line).collect_tuple()?;
    Some((first.parse().ok()?, second.parse().ok()?))
}

fn read_endless(source: PatternText) -> Result<Reading, ParseError> {
    let mut reading = (life::LIFE_106.read)(source)?;
    reading.warnings.push(Warning::AssumedColumnFirst);
    Ok(reading)
}

fn read_within_walls(rows: u64, cols: u64, list: &str) -> Result<Reading, ParseError> {
    let size = Size::new(rows, cols)?;
    let mut builder = CellsBuilder::default();
    for line in numbers::lines(list) {
        if let Some((row, col)) = parse_pair(line) {
            builder.add(size.cell(row, col).map_err(|outside| ParseError::at(line, outside))?)?;
        }
    }
    let world = World { cells: builder.finish(), ..World::new(Grid::Walls(size)) };
    let mut reading = Reading::new(world.into(), Format::Coords);
    reading.warnings.push(Warning::AssumedRowFirst);
    Ok(reading)
}
