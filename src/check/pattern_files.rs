//! Reads an output that lists its generations as pattern files and not as pictures, as
//! `lifelens run --every` does in the formats that are not pictures.

use std::ops::Range;

use itertools::Itertools;
use lifelens::{Format, Size};

use super::assignment::Assignment;
use super::board::{Board, Content, Dimensions, PrintedBoard};
use super::error::OutputError;
use super::screen::Line;

/// The boards, or `None` if the output is not a series of pattern files.
pub fn read(
    lines: &[Line],
    assignment: &Assignment,
) -> Result<Option<Vec<PrintedBoard>>, OutputError> {
    let size = assignment.size();
    let (format, files) = if let Some(files) = rle_files(lines) {
        (Format::Rle, files)
    } else if let Some(files) = coords_files(lines, size) {
        (Format::Coords, files)
    } else if let Some(files) = files_with_signature(lines) {
        files
    } else {
        return Ok(None);
    };
    assignment.check_work(files.len())?;
    let read_board = |file: Range<usize>| {
        let text = lines[file.clone()].iter().map(|line| &line.text).join("\n");
        PrintedBoard { lines: file, content: content(&text, format, size) }
    };
    Ok(Some(files.into_iter().map(read_board).collect()))
}

fn content(text: &str, format: Format, size: Dimensions) -> Content {
    // A few bytes of RLE can stand for millions of cells, but no run is longer than a side.
    const MOST_DIGITS: usize = 4;
    let body = text.lines().filter(|line| !line.starts_with('#'));
    let mut numbers = body.flat_map(|line| line.split(|c: char| !c.is_ascii_digit()));
    if format == Format::Rle && numbers.any(|number| number.len() > MOST_DIGITS) {
        return Content::Irregular;
    }
    let Ok(reading) = lifelens::read(text.as_bytes(), Some(format)) else {
        return Content::Irregular;
    };
    let world = reading.pattern.world;
    // Life 1.06 records no size, but its coordinates are those of the world.
    let presumed = Size::new(size.rows as u64, size.cols as u64).ok();
    let Some(own) = world.grid().size().or(presumed) else { return Content::Irregular };
    let own_size = Dimensions { rows: own.rows() as usize, cols: own.cols() as usize };
    if own_size != size {
        Content::WrongSize(own_size)
    } else if world.bounds().is_none_or(|bounds| own.rect().encloses(bounds)) {
        Content::Cells(Board::from_world(&world, own.rect()))
    } else {
        Content::Irregular
    }
}

/// The format and the lines of each file, if the output's first line names a format.
fn files_with_signature(lines: &[Line]) -> Option<(Format, Vec<Range<usize>>)> {
    let signatures = [
        ("#Life 1.05", Format::Life105),
        ("#Life 1.06", Format::Life106),
        ("[M2]", Format::Macrocell),
    ];
    let first = &lines.first()?.text;
    let (signature, format) = signatures.into_iter().find(|(text, _)| first.starts_with(text))?;
    let starts = lines.iter().positions(|line| line.text.starts_with(signature));
    let files = starts.chain([lines.len()]).tuple_windows().map(|(start, end)| start..end);
    Some((format, files.collect()))
}

/// The lines of each file, if the output starts as RLE does.
fn rle_files(lines: &[Line]) -> Option<Vec<Range<usize>>> {
    let is_comment = |line: &Line| line.text.starts_with('#');
    let header = &lines.iter().find(|line| !is_comment(line))?.text;
    if !header.starts_with("x = ") || !header.contains("rule = ") {
        return None;
    }
    let lasts = lines.iter().positions(|line| !is_comment(line) && line.text.ends_with('!'));
    let end = lines.iter().rposition(|line| !line.is_blank())? + 1;
    let bounds = [0].into_iter().chain(lasts.map(|last| last + 1)).chain([end]).dedup();
    Some(bounds.tuple_windows().map(|(start, end)| start..end).collect())
}

/// The lines of each file, if the whole output is `coords` files of this size.
fn coords_files(lines: &[Line], size: Dimensions) -> Option<Vec<Range<usize>>> {
    let numbers = |index: usize| -> Option<Vec<usize>> {
        lines.get(index)?.text.split_whitespace().map(|word| word.parse().ok()).collect()
    };
    let mut files = Vec::new();
    let mut start = 0;
    while start < lines.len() {
        if lines[start].is_blank() {
            start += 1;
            continue;
        }
        let [live] = numbers(start + 1)?[..] else { return None };
        let end = live.checked_add(start + 2)?;
        let is_pair = |index| numbers(index).is_some_and(|numbers| numbers.len() == 2);
        if numbers(start)? != [size.rows, size.cols] || !(start + 2..end).all(is_pair) {
            return None;
        }
        files.push(start..end);
        start = end;
    }
    Some(files)
}
