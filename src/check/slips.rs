//! Finds the usual slip, if any, with which a program would have printed the boards that it did.

use std::collections::BTreeMap;

use itertools::Itertools;
use lifelens::internal::Edges;

use super::assignment::Assignment;
use super::board::{Board, Dimensions, PrintedBoard};
use super::stepping::{BoardStepper, Condition, Schedule, Update};

/// A usual mistake in a program for Life. The slips are tried in this order.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Slip {
    InPlace,
    Wraps,
    CountsItself,
    FrozenEdge,
    Transposed,
    Shifted,
    /// Another rule, in B/S notation.
    OtherRule(String),
}

impl Slip {
    /// The name in the JSON. Scripts rely on these names.
    pub fn name(&self) -> &'static str {
        match self {
            Self::InPlace => "in-place",
            Self::Wraps => "wraps",
            Self::CountsItself => "counts-itself",
            Self::FrozenEdge => "frozen-edge",
            Self::Transposed => "transposed",
            Self::Shifted => "shifted",
            Self::OtherRule(_) => "other-rule",
        }
    }
}

/// A slip, and how many boards it reproduces from the first one on.
pub struct Diagnosis {
    pub slip: Slip,
    pub boards: usize,
}

/// The first slip that reproduces every board up to and including the one at index `wrong`.
pub fn diagnose(
    assignment: &Assignment,
    schedule: Schedule,
    boards: &[PrintedBoard],
    wrong: usize,
) -> Option<Diagnosis> {
    let boards = boards.iter().map_while(PrintedBoard::cells).collect_vec();
    if boards.len() <= wrong {
        return None;
    }
    for (slip, start, stepper) in faulty_programs(assignment) {
        let reproduced = reproduced_boards(start, &stepper, schedule, &boards);
        if reproduced > wrong {
            return Some(Diagnosis { slip, boards: reproduced });
        }
    }
    let stepper = other_rule(assignment, schedule, &boards, wrong)?;
    Some(Diagnosis { slip: Slip::OtherRule(notation(&stepper)), boards: boards.len() })
}

/// How many of `boards` a program prints before it prints a different one.
fn reproduced_boards(
    start: Board,
    stepper: &BoardStepper,
    schedule: Schedule,
    boards: &[&Board],
) -> usize {
    let mut current = start;
    for (index, &board) in boards.iter().enumerate() {
        current = stepper.advance(current, schedule.steps_to(index));
        if current != *board {
            return index;
        }
    }
    boards.len()
}

/// The start and the stepper of a program with each slip but another rule.
fn faulty_programs(assignment: &Assignment) -> Vec<(Slip, Board, BoardStepper)> {
    let start = assignment.start();
    let right = assignment.stepper();
    let size @ Dimensions { rows, cols } = start.size();
    let counting_itself = right.with_rule(|Condition { is_alive, neighbours }| {
        let neighbours = neighbours + usize::from(is_alive);
        neighbours <= 8 && right.lives(Condition { is_alive, neighbours })
    });
    let wrong_steppers = [
        (Slip::InPlace, right.with_update(Update::InPlace)),
        (Slip::Wraps, right.with_edges(Edges::Wrap)),
        (Slip::CountsItself, counting_itself),
        (Slip::FrozenEdge, right.with_update(Update::InteriorOnly)),
    ];
    let transposed = |size| Board::from_fn(size, |row, col| start.is_alive(col, row));
    let shifted = |is_alive: &dyn Fn(usize, usize) -> bool| Board::from_fn(size, is_alive);
    let wrong_starts = [
        (Slip::Transposed, transposed(size.swapped())),
        // The program may keep the size, and exchange only the coordinates of the live cells.
        (Slip::Transposed, transposed(size)),
        (Slip::Shifted, shifted(&|row, col| start.is_alive(row + 1, col + 1))),
        // In Python, the index -1 means the last row or column.
        (Slip::Shifted, shifted(&|row, col| start.is_alive((row + 1) % rows, (col + 1) % cols))),
        (
            Slip::Shifted,
            shifted(&|row, col| row > 0 && col > 0 && start.is_alive(row - 1, col - 1)),
        ),
    ];
    let wrong_steppers = wrong_steppers.map(|(slip, stepper)| (slip, start.clone(), stepper));
    let wrong_starts = wrong_starts.map(|(slip, start)| (slip, start, right.clone()));
    wrong_steppers.into_iter().chain(wrong_starts).collect()
}

/// A stepper under another rule of births and survivals that reproduces the boards.
///
/// There are so many rules that one of them often fits a single board by chance, so the rule must
/// fit the later boards too.
fn other_rule(
    assignment: &Assignment,
    schedule: Schedule,
    boards: &[&Board],
    wrong: usize,
) -> Option<BoardStepper> {
    const MOST_CHANGES: usize = 3;
    const CELL_UPDATES: usize = 20_000_000;
    let right = assignment.stepper();
    let reproduced = |stepper: &BoardStepper| {
        reproduced_boards(assignment.start().clone(), stepper, schedule, boards)
    };
    if schedule.every == 1 {
        return observed_rule(assignment, schedule, boards)
            .filter(|rule| reproduced(rule) == boards.len());
    }
    // The generations between the boards are unknown, so the rules near the right one are tried.
    // The last board need not fit, because it may come after fewer generations.
    let needed = (boards.len() - 1).max(wrong + 1);
    let work_per_rule = assignment.size().area() * (schedule.generation(wrong) + 1);
    (1..=MOST_CHANGES)
        .flat_map(|changes| Condition::all().filter(|&c| c != EMPTY_SPACE).combinations(changes))
        .take(CELL_UPDATES / work_per_rule)
        .map(|changed| right.with_rule(|c| right.lives(c) != changed.contains(&c)))
        .find(|rule| reproduced(rule) >= needed)
}

/// A dead cell without live neighbours. A rule that brings it to life would explain any board whose
/// symbols were merely read the wrong way round.
const EMPTY_SPACE: Condition = Condition { is_alive: false, neighbours: 0 };

/// The right rule, changed to what became of the first cell that met each condition in `boards`,
/// which are consecutive generations.
fn observed_rule(
    assignment: &Assignment,
    schedule: Schedule,
    boards: &[&Board],
) -> Option<BoardStepper> {
    let right = assignment.stepper();
    let unprinted_start = (schedule.first > 0).then_some(assignment.start());
    let mut outcomes = BTreeMap::from([(EMPTY_SPACE, false)]);
    for (before, after) in unprinted_start.into_iter().chain(boards.iter().copied()).tuple_windows()
    {
        for (row, col) in before.size().positions() {
            let condition = right.neighbourhood(before, row, col).condition();
            outcomes.entry(condition).or_insert(after.get(row, col)?);
        }
    }
    Some(right.with_rule(|c| outcomes.get(&c).copied().unwrap_or(right.lives(c))))
}

fn notation(stepper: &BoardStepper) -> String {
    let counts = |is_alive| {
        (0..=8).filter(|&neighbours| stepper.lives(Condition { is_alive, neighbours })).join("")
    };
    format!("B{}/S{}", counts(false), counts(true))
}
