//! The one value that is drawn, edited, stepped, read and written.

use super::cells::Cells;
use super::geometry::{LimitError, Point, Rect};
use super::raster::{Raster, Scale};
use super::soup::Soup;
use super::spec::RuleSpec;
use super::topology::Grid;
use super::turn::Turn;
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

/// A world after a change of grid.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Regridded {
    /// The new world.
    pub world: World,
    /// How far the cells were moved.
    pub shift: Point,
    /// How many live cells did not fit.
    pub dropped: u128,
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

    /// The rule with the grid, which prints as Golly writes it: `B3/S23:T40,30`.
    pub fn rule_spec(&self) -> RuleSpec {
        RuleSpec { rule: self.rule, grid: Some(self.grid) }
    }

    /// The number of this generation.
    pub fn generation(&self) -> u128 {
        self.generation
    }

    /// The number of live cells.
    pub fn live(&self) -> u128 {
        self.cells.population()
    }

    /// The number of dead cells in the [`extent`](Self::extent).
    pub fn dead(&self) -> u128 {
        self.extent().map_or(0, |extent| extent.area() - self.live())
    }

    /// The smallest rectangle that holds every live cell.
    pub fn bounds(&self) -> Option<Rect> {
        self.cells.bounds()
    }

    /// All of a finite world; the [`bounds`](Self::bounds) of any other.
    pub fn extent(&self) -> Option<Rect> {
        self.grid.size().map(|size| size.rect()).or_else(|| self.bounds())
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

    /// Does the same to every cell of `area`.
    pub fn set_all(&mut self, area: Rect, alive: bool) {
        self.cells = match area.intersection(self.grid.limits()) {
            Some(area) if alive => self.cells.union(&Cells::solid(area)),
            Some(area) => self.cells.outside(area),
            None => return,
        };
    }

    /// Toggles the cells of the grid that live in `other`.
    pub fn toggle_all(&mut self, other: &Self) {
        self.cells = self.cells.xor(&other.cells.inside(self.grid.limits()));
    }

    /// This world with no cell alive outside `area`.
    #[must_use]
    pub fn part(&self, area: Rect) -> Self {
        Self { cells: self.cells.inside(area), ..*self }
    }

    /// This world, turned so that `frame` comes to lie at [`turn.of(frame)`](Turn::of). Cells that
    /// leave the grid are lost.
    #[must_use]
    pub fn turned(&self, turn: Turn, frame: Rect) -> Self {
        Self { cells: self.cells.turned(turn, frame).inside(self.grid.limits()), ..*self }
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

    /// Replaces the part of `area` that is on the grid with random cells.
    pub fn fill(&mut self, area: Rect, soup: Soup) -> Result<(), LimitError> {
        if let Some(area) = area.intersection(self.grid.limits()) {
            self.cells = self.cells.outside(area).union(&soup.cells(area)?);
        }
        Ok(())
    }

    /// Adds the live cells of `other`, moved by `shift`, as far as they fall on the grid.
    pub fn place(&mut self, other: &Self, shift: Point) {
        let placed = other.cells.shifted(shift.x, shift.y).inside(self.grid.limits());
        self.cells = self.cells.union(&placed);
    }

    /// This world on another grid. If that gives it a new size, the live cells are centred in it.
    pub fn on_grid(&self, grid: Grid) -> Regridded {
        let resized = grid != Grid::Endless && grid.limits() != self.grid.limits();
        let centre = self.bounds().filter(|_| resized).map_or_else(Point::default, Rect::centre);
        self.shifted_onto(grid, Point::new(-centre.x, -centre.y))
    }

    /// This world on another grid, with its cells moved by `shift`.
    pub fn shifted_onto(&self, grid: Grid, shift: Point) -> Regridded {
        let mut world = Self { cells: Cells::default(), grid, ..*self };
        world.place(self, shift);
        Regridded { dropped: self.live() - world.live(), shift, world }
    }

    /// A picture of `dots`. It takes a byte for each.
    pub fn raster(&self, scale: Scale, dots: Rect) -> Raster {
        Raster::new(&self.cells, scale, dots)
    }
}
