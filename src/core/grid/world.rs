//! [`World`], the one value that is drawn, edited, stepped, read and written.

use super::geometry::{Point, Rect};
use super::planes::StatePlanes;
use super::raster::{Measure, Raster, Scale};
use super::topology::{Grid, RuleSpec};
use super::tree::Cells;
use crate::rule::Rule;

/// Cells on a grid, under a rule, at a generation.
///
/// Each cell has a [state](Self::state), and the rule says [which states are alive](Rule::is_live).
///
/// A clone costs next to nothing and is not affected by later edits. The default is an empty,
/// endless world of Life.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct World {
    pub(crate) grid: Grid,
    pub(crate) rule: Rule,
    pub(crate) generation: u128,
    /// The live cells, all within the grid's limits. The cells come last because they are the
    /// slowest to compare.
    pub(crate) cells: Cells,
    /// The states that `cells` does not tell. This is empty under a two-state rule.
    pub(crate) states: StatePlanes,
}

impl World {
    /// Creates an empty world of Life.
    pub fn new(grid: Grid) -> Self {
        Self { grid, ..Self::default() }
    }

    /// The surface that the cells live on.
    pub fn grid(&self) -> Grid {
        self.grid
    }

    /// The rule that the cells follow.
    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// The number of this generation.
    pub fn generation(&self) -> u128 {
        self.generation
    }

    /// Gives this generation another number, and changes no cell.
    pub fn set_generation(&mut self, generation: u128) {
        self.generation = generation;
    }

    /// The number of live cells.
    pub fn live(&self) -> u128 {
        self.cells.population()
    }

    /// The number of dead cells in a finite world, or else within the [`bounds`](Self::bounds).
    pub fn dead(&self) -> u128 {
        self.extent().map_or(0, |extent| extent.area() - self.live())
    }

    /// The smallest rectangle that holds every live cell.
    pub fn bounds(&self) -> Option<Rect> {
        self.cells.bounds()
    }

    /// Whether the cell is alive.
    pub fn get(&self, cell: Point) -> bool {
        self.cells.get(cell)
    }

    /// Makes a cell alive or dead, which gives it state 1 or 0. A cell outside the grid is ignored.
    pub fn set(&mut self, cell: Point, alive: bool) {
        self.set_state(cell, alive.into());
    }

    /// The live cells, in no promised order. A huge pattern can have too many to iterate over.
    pub fn live_cells(&self) -> impl Iterator<Item = Point> {
        self.cells.points()
    }
}

#[doc(hidden)]
impl World {
    /// The rule with the grid, which prints as Golly writes it: `B3/S23:T40,30`.
    pub fn rule_spec(&self) -> RuleSpec {
        RuleSpec { rule: self.rule, grid: Some(self.grid) }
    }

    /// The whole grid of a finite world, or the [`bounds`](Self::bounds) of any other world.
    pub fn extent(&self) -> Option<Rect> {
        self.grid.size().map(|size| size.rect()).or_else(|| self.bounds())
    }

    /// The approximate memory that this world holds.
    pub fn bytes(&self) -> usize {
        self.bytes_beyond(&Self::default())
    }

    /// The approximate memory that this world holds and does not share with `other`.
    ///
    /// If one world is an edit of the other, this takes about as long as the edit did.
    pub fn bytes_beyond(&self, other: &Self) -> usize {
        let empty = Cells::default();
        let trees = self.states.trees().iter().enumerate();
        let state_bytes = trees
            .map(|(nth, tree)| tree.bytes_beyond(other.states.trees().get(nth).unwrap_or(&empty)));
        self.cells.bytes_beyond(&other.cells) + state_bytes.sum::<usize>()
    }

    /// Draws the rectangle `dots` at `scale`. The picture takes one byte for each dot.
    pub fn raster(&self, scale: Scale, dots: Rect) -> Raster {
        Raster::new(&self.cells, scale, dots, Measure::Presence)
    }

    /// Like [`raster`](Self::raster), but each dot's value says how crowded the dot is.
    pub fn density_raster(&self, scale: Scale, dots: Rect) -> Raster {
        Raster::new(&self.cells, scale, dots, Measure::Density)
    }
}
