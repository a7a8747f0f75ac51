//! Steps a board cell by cell, as a student's program does: correctly, or with a slip.
//!
//! The core's engines cannot make these slips, so this plain stepper exists beside them.

use std::array;

use lifelens::internal::BinaryRule;
use lifelens::internal::Edges;

use super::board::{Board, Dimensions};

/// A cell and the eight around it, with the bits in the order of [`BinaryRule::lives`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Neighbourhood(u16);

impl Neighbourhood {
    const COUNT: usize = 512;
    const CENTRE: u16 = 16;

    pub fn condition(self) -> Condition {
        let neighbours = (self.0 & !Self::CENTRE).count_ones() as usize;
        Condition { is_alive: self.0 & Self::CENTRE != 0, neighbours }
    }
}

/// All that a rule such as Life's needs to know about a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Condition {
    pub is_alive: bool,
    pub neighbours: usize,
}

impl Condition {
    pub fn all() -> impl Iterator<Item = Self> {
        itertools::iproduct!([false, true], 0..=8)
            .map(|(is_alive, neighbours)| Self { is_alive, neighbours })
    }

    /// One of the neighbourhoods that meet this condition.
    fn example(self) -> Neighbourhood {
        let ring = [1, 2, 4, 8, 32, 64, 128, 256].into_iter().take(self.neighbours).sum::<u16>();
        Neighbourhood(if self.is_alive { ring | Neighbourhood::CENTRE } else { ring })
    }
}

/// Which cells a step updates, and from what.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Update {
    /// Every cell, from the previous generation.
    Simultaneous,
    /// Every cell in reading order, from the board that is being changed.
    InPlace,
    /// All but the outermost cells, from the previous generation.
    InteriorOnly,
}

/// One way to compute the next generation.
#[derive(Clone, Debug)]
pub struct BoardStepper {
    /// For each neighbourhood, whether its middle cell is alive in the next generation.
    outcomes: [bool; Neighbourhood::COUNT],
    edges: Edges,
    update: Update,
}

impl BoardStepper {
    pub fn new(rule: BinaryRule, edges: Edges) -> Self {
        let outcomes = array::from_fn(|bits| rule.lives(bits as u16));
        Self { outcomes, edges, update: Update::Simultaneous }
    }

    pub fn with_edges(&self, edges: Edges) -> Self {
        Self { edges, ..self.clone() }
    }

    pub fn with_update(&self, update: Update) -> Self {
        Self { update, ..self.clone() }
    }

    /// This stepper under the rule that `lives` describes.
    pub fn with_rule(&self, lives: impl Fn(Condition) -> bool) -> Self {
        let outcomes = array::from_fn(|bits| lives(Neighbourhood(bits as u16).condition()));
        Self { outcomes, ..self.clone() }
    }

    /// Whether a cell is alive after a step. For a rule that depends on where the neighbours are,
    /// the answer is that for one of their arrangements.
    pub fn lives(&self, condition: Condition) -> bool {
        self.outcomes[usize::from(condition.example().0)]
    }

    pub fn neighbourhood(&self, board: &Board, row: usize, col: usize) -> Neighbourhood {
        let Dimensions { rows, cols } = board.size();
        let mut bits = 0;
        for row in self.around(row, rows) {
            for col in self.around(col, cols) {
                bits = bits << 1 | u16::from(board.is_alive(row, col));
            }
        }
        Neighbourhood(bits)
    }

    /// The coordinate `middle` between its two neighbours. Beyond a wall, a neighbour is `length`,
    /// which is off the board.
    fn around(&self, middle: usize, length: usize) -> [usize; 3] {
        let wraps = self.edges == Edges::Wrap;
        let before = middle.checked_sub(1).unwrap_or(if wraps { length - 1 } else { length });
        let after = if wraps && middle + 1 == length { 0 } else { middle + 1 };
        [before, middle, after]
    }

    pub fn step(&self, board: &Board) -> Board {
        let Dimensions { rows, cols } = board.size();
        let mut next = board.clone();
        for (row, col) in board.size().positions() {
            let is_outermost = row == 0 || col == 0 || row + 1 == rows || col + 1 == cols;
            let source = match self.update {
                Update::InteriorOnly if is_outermost => continue,
                Update::InPlace => &next,
                Update::Simultaneous | Update::InteriorOnly => board,
            };
            let Neighbourhood(bits) = self.neighbourhood(source, row, col);
            next.set(row, col, self.outcomes[usize::from(bits)]);
        }
        next
    }

    pub fn advance(&self, board: Board, generations: usize) -> Board {
        (0..generations).fold(board, |board, _| self.step(&board))
    }
}

/// The generations that a series of boards shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Schedule {
    pub first: usize,
    pub every: usize,
}

impl Schedule {
    /// The generation of the board with this index.
    pub fn generation(self, index: usize) -> usize {
        self.first + index * self.every
    }

    /// The number of generations that lead to the board with this index from the one before it, or
    /// from the start.
    pub fn steps_to(self, index: usize) -> usize {
        if index == 0 { self.first } else { self.every }
    }
}
