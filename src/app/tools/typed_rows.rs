//! Rows of cells as a user types them, such as `..xxx` or `.x./..x/xxx`.

use std::str::FromStr;

use anyhow::{Error, Result, bail, ensure};
use itertools::Itertools;
use lifelens::{Point, World};

use super::patch::Patch;

/// The typed cells, row by row. A cell is `true` if it lives.
#[derive(Clone, Debug)]
pub struct TypedRows(Vec<Vec<bool>>);

impl TypedRows {
    pub fn height(&self) -> usize {
        self.0.len()
    }

    /// The live cells, when the first typed cell lies at `corner`.
    pub fn live_cells(&self, corner: Point) -> World {
        self.cells_where(corner, |is_alive| is_alive)
    }

    /// The patch that gives each typed cell its state.
    pub fn patch(&self, corner: Point) -> Patch {
        Patch::replacing(self.cells_where(corner, |_| true), self.live_cells(corner))
    }

    fn cells_where(&self, corner: Point, is_wanted: impl Fn(bool) -> bool) -> World {
        let mut cells = World::default();
        for (row, dy) in self.0.iter().zip(0..) {
            for (&is_alive, dx) in row.iter().zip(0..) {
                cells.set(corner.offset(dx, dy), is_wanted(is_alive));
            }
        }
        cells
    }
}

impl FromStr for TypedRows {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        ensure!(!text.is_empty(), "type some cells first, such as ..xxx");
        let parse_cell = |symbol| match symbol {
            '.' | '-' | '_' | '0' => Ok(false),
            'x' | 'X' | 'o' | 'O' | '*' | '#' | '1' => Ok(true),
            _ => bail!("{symbol:?} is no cell: type . for a dead cell and x for a live one"),
        };
        let rows = text.split('/').map(|row| row.trim().chars().map(parse_cell).try_collect());
        Ok(Self(rows.try_collect()?))
    }
}
