//! [`Assignment`]: the world that a program starts from, and the generations that it should print.

use std::num::NonZero;

use lifelens::internal::Edges;
use lifelens::{Grid, World};

use super::board::{Board, Dimensions};
use super::error::{MAX_CELL_UPDATES, MAX_SIDE, OutputError, WorldError};
use super::stepping::BoardStepper;

/// What a program was asked to compute.
pub struct Assignment {
    start: Board,
    stepper: BoardStepper,
    every: usize,
}

impl Assignment {
    /// The assignment to print one in `every` generations of `world`.
    pub fn new(world: &World, every: NonZero<usize>) -> Result<Self, WorldError> {
        let (size, edges) = match world.grid() {
            Grid::Walls(size) => (size, Edges::Walls),
            Grid::Wrap(size) => (size, Edges::Wrap),
            grid if grid.size().is_none() => return Err(WorldError::NoSize),
            _ => return Err(WorldError::OtherEdges),
        };
        if size.rows().max(size.cols()) > MAX_SIDE as u64 {
            return Err(WorldError::TooLarge);
        }
        let rule = world.rule().without_marks().binary().ok_or(WorldError::OtherFamily)?;
        // Under a B0 rule the core stores some generations inverted, which no student's program does.
        if rule.has_b0() {
            return Err(WorldError::BirthWithoutNeighbours);
        }
        let start = Board::from_world(world, size.rect());
        Ok(Self { start, stepper: BoardStepper::new(rule, edges), every: every.get() })
    }

    pub(super) fn start(&self) -> &Board {
        &self.start
    }

    pub(super) fn size(&self) -> Dimensions {
        self.start.size()
    }

    pub(super) fn stepper(&self) -> &BoardStepper {
        &self.stepper
    }

    /// The number of generations from one board to the next.
    pub(super) fn every(&self) -> usize {
        self.every
    }

    /// Fails if comparing this many boards would take too long.
    pub(super) fn check_work(&self, boards: usize) -> Result<(), OutputError> {
        if self.size().area().saturating_mul(self.every).saturating_mul(boards) > MAX_CELL_UPDATES {
            return Err(OutputError::TooManyCells);
        }
        Ok(())
    }

    pub(super) fn no_board_error(&self) -> OutputError {
        let Dimensions { rows, cols } = self.size();
        OutputError::NoBoard { rows, cols }
    }
}
