//! Rows of cells as a user types them, such as `..xxx` or `.x./..x/xxx`.

use std::str::FromStr;

use anyhow::{Error, Result, bail, ensure};
use itertools::Itertools;
use lifelens::{Point, World};

use super::brush::Brush;
use super::patch::Patch;

/// The typed cells, row by row.
#[derive(Clone, Debug)]
pub struct TypedRows(Vec<Vec<TypedCell>>);

#[derive(Clone, Copy, Debug)]
enum TypedCell {
    /// A cell in the state that is being drawn.
    Drawn,
    InState(u8),
}

impl TypedRows {
    pub fn height(&self) -> usize {
        self.0.len()
    }

    /// The cells in their states, when the first lies at `corner`. Fails for a state that the
    /// brush's rule does not have.
    pub fn cells(&self, corner: Point, brush: Brush) -> Result<World> {
        let mut cells = World::default();
        cells.set_rule(brush.rule);
        for (position, cell) in self.placed(corner) {
            let state = match cell {
                TypedCell::Drawn => brush.state,
                TypedCell::InState(state) => state,
            };
            ensure!(u16::from(state) < brush.rule.states(), "This rule has no state {state}");
            cells.set_state(position, state);
        }
        Ok(cells)
    }

    /// The patch that replaces all that lies under the rows with their [`cells`](Self::cells).
    pub fn patch(&self, corner: Point, cells: World) -> Patch {
        let mut covered = World::default();
        for (position, _) in self.placed(corner) {
            covered.set(position, true);
        }
        Patch::replacing(covered, cells)
    }

    fn placed(&self, corner: Point) -> impl Iterator<Item = (Point, TypedCell)> {
        self.0.iter().zip(0..).flat_map(move |(row, dy)| {
            row.iter().zip(0..).map(move |(&cell, dx)| (corner.offset(dx, dy), cell))
        })
    }
}

impl FromStr for TypedRows {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        ensure!(!text.is_empty(), "type some cells first, such as ..xxx");
        let parse_cell = |symbol| match symbol {
            '.' | '-' | '_' => Ok(TypedCell::InState(0)),
            'x' | 'X' | 'o' | 'O' | '*' | '#' => Ok(TypedCell::Drawn),
            '0'..='9' => Ok(TypedCell::InState(symbol as u8 - b'0')),
            _ => bail!("{symbol:?} is no cell: type . for a dead cell and x for a live one"),
        };
        let rows = text.split('/').map(|row| row.trim().chars().map(parse_cell).try_collect());
        Ok(Self(rows.try_collect()?))
    }
}
