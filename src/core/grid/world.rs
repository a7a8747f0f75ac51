//! The one value that is drawn, edited, stepped, read and written.

use super::geometry::{Point, Rect};
use super::raster::{Raster, Scale};
use super::topology::{Grid, RuleSpec};
use super::tree::Cells;
use crate::rule::Rule;

/// Live cells on a grid, under a rule, at a generation.
///
/// A clone costs next to nothing and is not affected by later edits. The default is an empty,
/// endless world of Life.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct World {
    pub(crate) grid: Grid,
    pub(crate) rule: Rule,
    pub(crate) generation: u128,
    /// None lies outside the grid's limits. They come last, as the slowest to compare.
    pub(crate) cells: Cells,
}

impl World {
    /// An empty world of Life.
    pub fn new(grid: Grid) -> Self {
        Self { grid, ..Self::default() }
    }

    /// The surface that the cells live on.
    pub fn grid(&self) -> Grid {
        self.grid
    }

    /// The rule that they follow.
    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// Changes the rule, and nothing else.
    pub fn set_rule(&mut self, rule: Rule) {
        self.rule = rule;
    }

    /// The number of this generation.
    pub fn generation(&self) -> u128 {
        self.generation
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

    /// Whether the cell lives.
    pub fn get(&self, cell: Point) -> bool {
        self.cells.get(cell)
    }

    /// Gives life to a cell or takes it. Outside the grid nothing happens.
    pub fn set(&mut self, cell: Point, alive: bool) {
        if self.grid.limits().contains(cell) {
            self.cells.set(cell, alive);
        }
    }

    /// The live cells, in no promised order. A huge pattern can have more than anyone could visit.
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

    /// All of a finite world; the [`bounds`](Self::bounds) of any other.
    pub fn extent(&self) -> Option<Rect> {
        self.grid.size().map(|size| size.rect()).or_else(|| self.bounds())
    }

    /// About the memory that it holds.
    pub fn bytes(&self) -> usize {
        self.bytes_beyond(&Self::default())
    }

    /// About the memory that it holds and does not share with `other`. For a world and an edit of
    /// it, finding out takes the time of the edit.
    pub fn bytes_beyond(&self, other: &Self) -> usize {
        self.cells.bytes_beyond(&other.cells)
    }

    /// A picture of `dots`. It takes a byte for each.
    pub fn raster(&self, scale: Scale, dots: Rect) -> Raster {
        Raster::new(&self.cells, scale, dots)
    }
}
