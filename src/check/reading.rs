//! Chooses how to read an output, and reads its boards.
//!
//! The choice is the layout and placement that account for the most lines. The right answer only
//! decides between readings that account for them equally well, so that a reading cannot win by
//! leaving out the wrong boards.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::ops::Range;

use itertools::Itertools;

use super::assignment::Assignment;
use super::board::{Content, Dimensions, PrintedBoard};
use super::comparison::{self, Agreement};
use super::error::OutputError;
use super::layout::Layout;
use super::layout_candidates;
use super::placement::{RowPlacement, Rows};
use super::screen::Line;

/// One way to read an output.
struct OutputReading {
    layout: Layout,
    placement: RowPlacement,
    /// Whether the symbol that the layout presumes to be dead is the live one.
    is_inverted: bool,
}

/// The boards in `lines`, including those of a wrong size.
pub fn find_boards(
    lines: &[Line],
    assignment: &Assignment,
) -> Result<Vec<PrintedBoard>, OutputError> {
    let boards = read(lines, assignment)?;
    let Some(other) = board_in_another_layout(lines, &boards, assignment.size()) else {
        return Ok(boards);
    };
    // A program may repeat its input as it was given before it draws the boards in its own way.
    if let [input] = boards.as_slice()
        && input.cells() == Some(assignment.start())
    {
        let rest = without_boards(lines, &boards);
        let boards = read(&rest, assignment)?;
        if board_in_another_layout(&rest, &boards, assignment.size()).is_none() {
            return Ok(boards);
        }
    }
    Err(OutputError::MixedLayouts { line: lines[other].number })
}

fn read(lines: &[Line], assignment: &Assignment) -> Result<Vec<PrintedBoard>, OutputError> {
    assignment.check_work(1)?;
    let reading = choose(lines, assignment).ok_or(assignment.no_board_error())?;
    let rows = Rows::new(lines, &reading.layout, assignment.size());
    let spans = rows.spans(reading.placement);
    assignment.check_work(spans.len())?;
    let mut boards = spans.iter().map(|span| rows.board(span)).collect_vec();
    // A few short lines of any text can be read as rows.
    let is_tall = |board: &PrintedBoard| board.lines.len() >= assignment.size().rows.min(3);
    if !boards.iter().any(|board| board.cells().is_some() || is_tall(board)) {
        return Err(assignment.no_board_error());
    }
    if reading.is_inverted {
        boards.iter_mut().for_each(PrintedBoard::invert);
    }
    let unreadable = unreadable_boards(lines, &boards, &reading.layout, assignment.size());
    boards.extend(unreadable);
    boards.sort_by_key(|board| board.lines.start);
    Ok(boards)
}

/// The best reading, judged by the first boards of the output.
fn choose(lines: &[Line], assignment: &Assignment) -> Option<OutputReading> {
    const MOST_BOARDS: usize = 6;
    const CELL_UPDATES: usize = 2_000_000;
    let size = assignment.size();
    let layouts = layout_candidates::propose(lines, size);
    let sample = &lines[first_boards(lines, layouts.first()?, size)];
    let readers = layouts.iter().map(|layout| (layout, Rows::new(sample, layout, size)));
    let readers = readers.collect_vec();
    let scored = readers.iter().flat_map(|(layout, rows)| {
        RowPlacement::all(layout, size).into_iter().map(move |placement| {
            let spans = rows.spans(placement);
            (rows.score(&spans, placement), *layout, rows, placement, spans)
        })
    });
    let best = scored.filter(|&(score, ..)| score > 0).max_set_by_key(|&(score, ..)| score);

    let work_per_board = size.area() * assignment.every();
    let most_boards = (CELL_UPDATES / work_per_board).clamp(1, MOST_BOARDS);
    let most_readings = (CELL_UPDATES / work_per_board).max(8);
    let mut seen = HashSet::new();
    let mut ranked = Vec::new();
    let distinct = best.into_iter().unique_by(|(_, layout, _, _, spans)| (*layout, spans.clone()));
    for (_, layout, rows, placement, spans) in distinct.take(most_readings) {
        let mut boards = spans.iter().take(most_boards).map(|span| rows.board(span)).collect_vec();
        if !seen.insert(boards.clone()) {
            continue;
        }
        for is_inverted in [false, true] {
            if is_inverted {
                if layout.has_blank_cells() {
                    break;
                }
                boards.iter_mut().for_each(PrintedBoard::invert);
            }
            let agreement = comparison::compare(assignment, &boards)?.agreement();
            let reading = OutputReading { layout: layout.clone(), placement, is_inverted };
            ranked.push((rank(&reading, agreement), reading));
        }
    }
    ranked.into_iter().min_by_key(|&(rank, _)| Reverse(rank)).map(|(_, reading)| reading)
}

/// Orders the readings that account for the lines equally well. A greater rank is better.
fn rank(reading: &OutputReading, agreement: Agreement) -> impl Ord + Copy + use<> {
    let follows_custom = !(reading.is_inverted && reading.layout.has_usual_dead_symbol());
    // A shifted board of blank cells looks like a right one that is indented. The indentation
    // comes early in the rank, so that this slip does not pass.
    let indent = Reverse(reading.layout.indent());
    let is_explained = agreement.explained > 0;
    (agreement.explained, is_explained.then_some(indent), follows_custom || is_explained, agreement)
}

/// The lines that hold the first few boards, if `layout` is roughly right.
fn first_boards(lines: &[Line], layout: &Layout, size: Dimensions) -> Range<usize> {
    const MARGIN: usize = 200;
    let is_row = |line: &Line| !line.is_blank() && layout.read_row(&line.text).is_some();
    let first = lines.iter().position(is_row).unwrap_or(0);
    let height = size.rows.max(size.cols);
    first.saturating_sub(MARGIN + height)..lines.len().min(first + MARGIN + 3 * height)
}

/// The runs of lines after the first board that are mostly cells, but that were not read as rows.
fn unreadable_boards(
    lines: &[Line],
    boards: &[PrintedBoard],
    layout: &Layout,
    size: Dimensions,
) -> Vec<PrintedBoard> {
    let is_mostly_cells = |&index: &usize| {
        let text = &lines[index].text;
        let symbols = layout.symbols().map(str::trim).filter(|symbol| !symbol.is_empty());
        let found = symbols.map(|symbol| (text.matches(symbol).count(), symbol.len()));
        let (cells, bytes) = found.fold((0, 0), |(cells, bytes), (count, length)| {
            (cells + count, bytes + count * length)
        });
        let visible_bytes = text.bytes().filter(|byte| !b" \t|,".contains(byte)).count();
        cells > 0
            && 2 * bytes >= visible_bytes
            && (2 * cells >= size.cols || layout.has_blank_cells())
    };
    let next_starts = boards.iter().skip(1).map(|board| board.lines.start).chain([lines.len()]);
    let mut unreadable = Vec::new();
    for (board, next_start) in boards.iter().zip(next_starts) {
        let runs = (board.lines.end..next_start).chunk_by(is_mostly_cells);
        for (_, run) in runs.into_iter().filter(|&(is_cells, _)| is_cells) {
            // Two such lines can be the borders of neighbouring boards.
            if let Some((first, last)) = run.minmax().into_option()
                && last - first >= 2
            {
                unreadable
                    .push(PrintedBoard { lines: first..last + 1, content: Content::Irregular });
            }
        }
    }
    unreadable
}

/// The index of a line after the first board where a board in another layout starts.
fn board_in_another_layout(
    lines: &[Line],
    boards: &[PrintedBoard],
    size: Dimensions,
) -> Option<usize> {
    const LAYOUTS_TRIED: usize = 4;
    // In a very small world, borders and counts are too easily taken for a board.
    if size.rows.min(size.cols) < 3 {
        return None;
    }
    let offset = boards.first()?.lines.end;
    let rest = &without_boards(lines, boards)[offset..];
    let layouts = layout_candidates::propose(rest, size);
    layouts.iter().filter(|layout| !layout.is_trimmed()).take(LAYOUTS_TRIED).find_map(|layout| {
        let rows = Rows::new(rest, layout, size);
        let mut boards =
            rows.spans(RowPlacement::Adjacent).into_iter().map(|span| rows.board(&span));
        boards.find(|board| board.cells().is_some()).map(|board| offset + board.lines.start)
    })
}

/// A copy of `lines` in which the lines of `boards` are empty.
fn without_boards(lines: &[Line], boards: &[PrintedBoard]) -> Vec<Line> {
    let mut rest = lines.to_vec();
    for index in boards.iter().flat_map(|board| board.lines.clone()) {
        rest[index].text.clear();
    }
    rest
}
