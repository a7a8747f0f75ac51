//! [`Verdict`], the result of a check. It holds no text of the output, so it is safe to print.

use super::board::{Content, PrintedBoard};
use super::comparison::{Comparison, WrongBoard};
use super::counts::WrongCount;
use super::screen::Line;
use super::slips::Slip;

/// Whether an output is right, or else what is wrong with it first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    boards: usize,
    finding: Finding,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Finding {
    AllRight { first_generation: usize, last_generation: usize },
    WrongBoard { line: usize, board: Box<WrongBoard> },
    WrongCount(WrongCount),
}

impl Verdict {
    /// A wrong board takes precedence over a wrong count, because it is the greater fault.
    pub(super) fn new(
        lines: &[Line],
        boards: &[PrintedBoard],
        comparison: Comparison,
        wrong_count: Option<WrongCount>,
    ) -> Self {
        let right = comparison.right_boards();
        let [first_generation, last_generation] =
            [right.first(), right.last()].map(|board| board.map_or(0, |board| board.generation));
        let wrong_line = boards.get(right.len()).map(|board| lines[board.lines.start].number);
        let finding = match (comparison.into_wrong_board().zip(wrong_line), wrong_count) {
            (Some((board, line)), _) => Finding::WrongBoard { line, board: Box::new(board) },
            (None, Some(count)) => Finding::WrongCount(count),
            (None, None) => Finding::AllRight { first_generation, last_generation },
        };
        Self { boards: boards.len(), finding }
    }

    pub(super) fn finding(&self) -> &Finding {
        &self.finding
    }

    /// The number of boards that were found.
    pub fn boards(&self) -> usize {
        self.boards
    }

    pub fn is_right(&self) -> bool {
        matches!(self.finding, Finding::AllRight { .. })
    }

    /// The generation of the wrong board or count.
    pub fn wrong_generation(&self) -> Option<usize> {
        match &self.finding {
            Finding::AllRight { .. } => None,
            Finding::WrongBoard { board, .. } => Some(board.generation),
            Finding::WrongCount(count) => Some(count.generation),
        }
    }

    /// The row and column of the first wrong cell.
    pub fn wrong_cell(&self) -> Option<(usize, usize)> {
        let Finding::WrongBoard { board, .. } = &self.finding else { return None };
        let Content::Cells(printed) = &board.printed else { return None };
        printed.differences(&board.expected).next()
    }

    /// The name of the slip that reproduces the wrong board.
    pub fn cause(&self) -> Option<&'static str> {
        let Finding::WrongBoard { board, .. } = &self.finding else { return None };
        board.slip.as_ref().map(Slip::name)
    }
}
