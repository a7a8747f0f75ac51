//! [`Board`], a small rectangle of cells, and [`PrintedBoard`], its place in an output.

use std::ops::Range;

use itertools::iproduct;
use lifelens::{Rect, World};

/// The height and width of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Dimensions {
    pub rows: usize,
    pub cols: usize,
}

impl Dimensions {
    pub fn swapped(self) -> Self {
        Self { rows: self.cols, cols: self.rows }
    }

    pub fn area(self) -> usize {
        self.rows * self.cols
    }

    /// The row and column of every cell, in reading order.
    pub fn positions(self) -> impl Iterator<Item = (usize, usize)> {
        iproduct!(0..self.rows, 0..self.cols)
    }
}

/// A rectangle of live and dead cells.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    size: Dimensions,
    /// The cells in reading order.
    cells: Vec<bool>,
}

impl Board {
    /// Builds a board by asking `is_alive` about each row and column, in reading order.
    pub fn from_fn(size: Dimensions, mut is_alive: impl FnMut(usize, usize) -> bool) -> Self {
        Self { size, cells: size.positions().map(|(row, col)| is_alive(row, col)).collect() }
    }

    /// The cells of `world` that lie in `area`, which must be small.
    pub fn from_world(world: &World, area: Rect) -> Self {
        let size = Dimensions { rows: area.height() as usize, cols: area.width() as usize };
        Self::from_fn(size, |row, col| world.get(area.top_left().offset(col as i64, row as i64)))
    }

    pub fn size(&self) -> Dimensions {
        self.size
    }

    /// Whether a cell is alive, or `None` if the board has no such cell.
    pub fn get(&self, row: usize, col: usize) -> Option<bool> {
        if row < self.size.rows && col < self.size.cols {
            Some(self.cells[row * self.size.cols + col])
        } else {
            None
        }
    }

    /// Whether the board has this cell, and it is alive.
    pub fn is_alive(&self, row: usize, col: usize) -> bool {
        self.get(row, col) == Some(true)
    }

    /// Changes a cell, which must be on the board.
    pub fn set(&mut self, row: usize, col: usize, alive: bool) {
        self.cells[row * self.size.cols + col] = alive;
    }

    /// The number of live cells.
    pub fn live(&self) -> usize {
        self.cells.iter().filter(|&&alive| alive).count()
    }

    /// This board with live and dead cells exchanged.
    pub fn inverted(&self) -> Self {
        Self { size: self.size, cells: self.cells.iter().map(|alive| !alive).collect() }
    }

    /// The cells that differ, or that only one of the boards has, in reading order.
    pub fn differences(&self, other: &Self) -> impl Iterator<Item = (usize, usize)> {
        let rows = self.size.rows.max(other.size.rows);
        let cols = self.size.cols.max(other.size.cols);
        let both = Dimensions { rows, cols };
        both.positions().filter(|&(row, col)| self.get(row, col) != other.get(row, col))
    }
}

/// What was read of a printed board.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Content {
    /// A board with the size of the world, or with that size swapped.
    Cells(Board),
    /// Rows of equal length that make a board of another size.
    WrongSize(Dimensions),
    /// Rows that differ in length, or that hold something other than cells.
    Irregular,
}

/// A board that was found in an output.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct PrintedBoard {
    /// The indices of its lines.
    pub lines: Range<usize>,
    pub content: Content,
}

impl PrintedBoard {
    pub fn cells(&self) -> Option<&Board> {
        match &self.content {
            Content::Cells(board) => Some(board),
            Content::WrongSize(_) | Content::Irregular => None,
        }
    }

    /// Exchanges the live and the dead cells.
    pub fn invert(&mut self) {
        if let Content::Cells(board) = &mut self.content {
            *board = board.inverted();
        }
    }
}
