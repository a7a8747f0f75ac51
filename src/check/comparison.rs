//! Compares the printed boards with the right ones, and decides which generation comes first.

use std::cmp::Reverse;

use itertools::Itertools;

use super::assignment::Assignment;
use super::board::{Board, Content, PrintedBoard};
use super::slips::{self, Slip};
use super::stepping::Schedule;

/// A board that was printed correctly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RightBoard {
    pub generation: usize,
    pub live: usize,
}

/// The first board that was not printed correctly.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WrongBoard {
    pub generation: usize,
    pub printed: Content,
    pub expected: Board,
    /// The right board of the generation before, unless this is the start.
    pub previous: Option<Board>,
    pub slip: Option<Slip>,
}

/// How closely some boards agree with the assignment. The greater of two agrees better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Agreement {
    /// The number of boards that are right, or that a slip other than another rule reproduces.
    pub explained: usize,
    right: usize,
    has_slip: bool,
    wrong_cells: Reverse<usize>,
}

/// The result of comparing the boards up to the first wrong one.
pub struct Comparison {
    right_boards: Vec<RightBoard>,
    wrong_board: Option<WrongBoard>,
    explained: usize,
}

impl Comparison {
    pub fn right_boards(&self) -> &[RightBoard] {
        &self.right_boards
    }

    pub fn into_wrong_board(self) -> Option<WrongBoard> {
        self.wrong_board
    }

    pub fn agreement(&self) -> Agreement {
        let wrong_cells = self.wrong_board.as_ref().map_or(0, |wrong| match &wrong.printed {
            Content::Cells(printed) => printed.differences(&wrong.expected).count(),
            Content::WrongSize(_) | Content::Irregular => usize::MAX,
        });
        Agreement {
            explained: self.explained,
            right: self.right_boards.len(),
            has_slip: self.wrong_board.as_ref().is_some_and(|wrong| wrong.slip.is_some()),
            wrong_cells: Reverse(wrong_cells),
        }
    }
}

/// Compares `boards` under the schedule that they agree with best. Returns `None` if there are no
/// boards.
pub fn compare(assignment: &Assignment, boards: &[PrintedBoard]) -> Option<Comparison> {
    if boards.is_empty() {
        return None;
    }
    let every = assignment.every();
    let mut comparisons = Vec::new();
    for first in [0, 1, every].into_iter().dedup() {
        let comparison = compare_under(assignment, Schedule { first, every }, boards);
        if comparison.wrong_board.is_none() {
            return Some(comparison);
        }
        comparisons.push(comparison);
    }
    comparisons.into_iter().min_by_key(|comparison| Reverse(comparison.agreement()))
}

fn compare_under(
    assignment: &Assignment,
    schedule: Schedule,
    boards: &[PrintedBoard],
) -> Comparison {
    let mut right_boards = Vec::new();
    let mut expected = assignment.start().clone();
    let mut previous = None;
    for (index, board) in boards.iter().enumerate() {
        let generation = schedule.generation(index);
        // A run ends with its last generation, even if that is not one of every K.
        let may_come_early = index > 0 && index + 1 == boards.len();
        let mut early_match = None;
        for steps_left in (0..schedule.steps_to(index)).rev() {
            let next = assignment.stepper().step(&expected);
            previous = Some(std::mem::replace(&mut expected, next));
            if may_come_early && board.cells() == Some(&expected) {
                let generation = generation - steps_left;
                early_match = Some(RightBoard { generation, live: expected.live() });
            }
        }
        if board.cells() == Some(&expected) {
            right_boards.push(RightBoard { generation, live: expected.live() });
        } else if let Some(early) = early_match {
            right_boards.push(early);
        } else {
            let diagnosis = slips::diagnose(assignment, schedule, boards, index);
            let explained = match &diagnosis {
                Some(diagnosis) if !matches!(diagnosis.slip, Slip::OtherRule(_)) => {
                    diagnosis.boards
                }
                _ => index,
            };
            let slip = diagnosis.map(|diagnosis| diagnosis.slip);
            let printed = board.content.clone();
            let wrong_board = Some(WrongBoard { generation, printed, expected, previous, slip });
            return Comparison { right_boards, wrong_board, explained };
        }
    }
    Comparison { right_boards, wrong_board: None, explained: boards.len() }
}
