//! Words a verdict for the student.

use std::ops::Range;

use itertools::{EitherOrBoth, Itertools};

use super::assignment::Assignment;
use super::board::{Board, Content, Dimensions};
use super::comparison::WrongBoard;
use super::counts::{Counted, WrongCount};
use super::slips::Slip;
use super::stepping::Condition;
use super::verdict::{Finding, Verdict};

/// The most cells that are shown of each board, so that both fit side by side in a terminal.
const WINDOW: Dimensions = Dimensions { rows: 30, cols: 20 };

/// The verdict as paragraphs of ASCII text, without a final line break.
pub fn explain(verdict: &Verdict, assignment: &Assignment) -> String {
    let boards = verdict.boards();
    match verdict.finding() {
        Finding::AllRight { first_generation, .. } if boards == 1 => {
            format!("The output has one board, and it is right: generation {first_generation}.")
        }
        Finding::AllRight { first_generation: first, last_generation: last } => {
            format!("All {boards} boards are right, from generation {first} to generation {last}.")
        }
        Finding::WrongCount(count) => wrong_count(count),
        Finding::WrongBoard { line, board } => {
            let heading = format!(
                "Generation {} is wrong. Its board starts at line {line} of the output.",
                board.generation
            );
            [heading].into_iter().chain(wrong_board(board, assignment)).join("\n\n")
        }
    }
}

fn wrong_count(
    &WrongCount { generation, line, counted, printed, expected }: &WrongCount,
) -> String {
    let cells = match counted {
        Counted::Live => "live cells",
        Counted::Dead => "dead cells",
        Counted::Total => "cells in all",
    };
    format!(
        "Every board is right, but a count is wrong.\n\
         Line {line} gives the number of {cells} as {printed}, but generation {generation} has {expected}."
    )
}

/// The paragraphs that say what is wrong with a board.
fn wrong_board(wrong: &WrongBoard, assignment: &Assignment) -> Vec<String> {
    let right_size = describe_size(wrong.expected.size());
    let wrong_size =
        |size| format!("It has {}, but it should have {right_size}.", describe_size(size));
    let printed = match &wrong.printed {
        Content::Cells(printed) => printed,
        Content::WrongSize(size) => return vec![wrong_size(*size)],
        Content::Irregular => {
            return vec![format!(
                "Its rows differ in length, or hold something other than cells.\n\
                 It should have {right_size}."
            )];
        }
    };
    let Some(cell) = printed.differences(&wrong.expected).next() else { return Vec::new() };
    let mut paragraphs = side_by_side(printed, &wrong.expected, cell);
    if printed.size() == wrong.expected.size() {
        paragraphs.push(wrong_cell(wrong, cell, assignment));
    } else {
        paragraphs.push(wrong_size(printed.size()));
    }
    paragraphs.push(
        wrong.slip.as_ref().map_or("None of the usual slips gives this board.".into(), advice),
    );
    paragraphs
}

fn describe_size(Dimensions { rows, cols }: Dimensions) -> String {
    format!("{} of {}", count_of(rows, "row"), count_of(cols, "cell"))
}

fn count_of(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// The two boards around a wrong cell, and their legend.
fn side_by_side(printed: &Board, expected: &Board, (row, col): (usize, usize)) -> Vec<String> {
    let (own, right) = (printed.size(), expected.size());
    let whole = Dimensions { rows: own.rows.max(right.rows), cols: own.cols.max(right.cols) };
    let rows = window(row, WINDOW.rows, whole.rows);
    let cols = window(col, WINDOW.cols, whole.cols);
    let draw = |title: &str, board: &Board| {
        let mark = |row, col| match (board.get(row, col), expected.get(row, col)) {
            (None, _) => ' ',
            (Some(true), Some(false)) => '+',
            (Some(false), Some(true)) => '!',
            (Some(true), _) => 'O',
            (Some(false), _) => '.',
        };
        let lines = rows.clone().map(|row| cols.clone().map(|col| mark(row, col)).join(" "));
        [title.to_owned()].into_iter().chain(lines).collect_vec()
    };
    let left = draw("Printed", printed);
    let width = left.iter().map(String::len).max().unwrap_or(0);
    let labels = [String::new()].into_iter().chain(rows.clone().map(|row| row.to_string()));
    let mut picture = labels.zip(left).zip_longest(draw("Right", expected)).map(|line| {
        let ((label, left), right) = EitherOrBoth::or_default(line);
        format!("{label:>3}  {left:width$}    {right}").trim_end().to_owned()
    });
    let mut legend =
        "O is alive and . is dead. + should be dead, and ! should be alive.".to_owned();
    if rows.len() < whole.rows || cols.len() < whole.cols {
        let (last_row, last_col) = (rows.end - 1, cols.end - 1);
        legend += &format!(
            "\nOnly rows {} to {last_row} and columns {} to {last_col} are shown.",
            rows.start, cols.start
        );
    }
    vec![picture.join("\n"), legend]
}

/// At most `length` of the coordinates below `total`, around `middle`.
fn window(middle: usize, length: usize, total: usize) -> Range<usize> {
    let start = middle.saturating_sub(length / 2).min(total.saturating_sub(length));
    start..total.min(start + length)
}

/// Explains the right state of a cell by its neighbours.
fn wrong_cell(wrong: &WrongBoard, (row, col): (usize, usize), assignment: &Assignment) -> String {
    let state = |is_alive| if is_alive { "alive" } else { "dead" };
    let should_live = wrong.expected.is_alive(row, col);
    let reason = match &wrong.previous {
        None => format!("It is {} in the starting world.", state(should_live)),
        Some(previous) => {
            let Condition { is_alive, neighbours } =
                assignment.stepper().neighbourhood(previous, row, col).condition();
            let fate = match (is_alive, should_live) {
                (true, true) => "survive",
                (true, false) => "die",
                (false, true) => "come alive",
                (false, false) => "stay dead",
            };
            format!(
                "In generation {} it was {} and had {}, so it should {fate}.",
                wrong.generation - 1,
                state(is_alive),
                count_of(neighbours, "live neighbour")
            )
        }
    };
    format!("The first wrong cell is in row {row}, column {col}, counted from 0.\n{reason}")
}

/// Names a slip, and says how to correct it.
fn advice(slip: &Slip) -> String {
    let (fault, remedy) = match slip {
        Slip::InPlace => (
            "changes the cells one by one, while it is still counting neighbours".into(),
            "Count on the old board, and write the new cells to a second board.",
        ),
        Slip::Wraps => (
            "joins each edge to the opposite one".into(),
            "Treat every cell beyond the edge as dead. If the edges should wrap, add --edges wrap.",
        ),
        Slip::CountsItself => (
            "counts a cell as one of its own neighbours".into(),
            "Leave out the middle of the nine cells.",
        ),
        Slip::FrozenEdge => (
            "never changes the outermost cells".into(),
            "Update the first and last rows and columns too.",
        ),
        Slip::Transposed => (
            "exchanges rows and columns".into(),
            "The row comes first, both in the size and in the position of a cell.",
        ),
        Slip::Shifted => (
            "is off by one in its rows and columns, as when they are counted from 1".into(),
            "The top left cell is in row 0, column 0.",
        ),
        Slip::OtherRule(rule) => (
            format!("follows the rule {rule}"),
            "Look at your conditions: B lists the counts for a birth, and S those for survival.",
        ),
    };
    format!(
        "Likely slip: {}. You get exactly this board from a program that\n{fault}.\n{remedy}",
        slip.name()
    )
}
