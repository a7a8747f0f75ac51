//! Edits that change many cells at once. Their cost depends on the cells involved, not on the area.

use super::geometry::{LimitError, Point, Rect};
use super::soup::Soup;
use super::topology::Grid;
use super::tree::{Cells, Transform};
use super::world::World;

/// A world after a change of grid.
#[derive(Clone, Debug)]
pub struct Regridded {
    /// The new world.
    pub world: World,
    /// How far the cells were moved.
    pub shift: Point,
    /// How many live cells did not fit.
    pub dropped: u128,
}

#[doc(hidden)]
impl World {
    /// Makes every cell of `area` alive, or every cell dead.
    pub fn set_all(&mut self, area: Rect, alive: bool) {
        self.cells = match area.intersection(self.grid.limits()) {
            Some(area) if alive => self.cells.union(&Cells::solid(area)),
            Some(area) => self.cells.outside(area),
            None => return,
        };
    }

    /// Toggles each cell of the grid that is alive in `other`.
    pub fn xor_with(&mut self, other: &Self) {
        self.cells = self.cells.xor(&other.cells.inside(self.grid.limits()));
    }

    /// Returns a copy of this world with only the live cells that are alive in `other` too.
    #[must_use]
    pub fn within(&self, other: &Self) -> Self {
        Self { cells: self.cells.intersection(&other.cells), ..*self }
    }

    /// Returns a copy of this world without the cells that are alive in `other`.
    #[must_use]
    pub fn without(&self, other: &Self) -> Self {
        Self { cells: self.cells.difference(&other.cells), ..*self }
    }

    /// Returns a copy of this world with only the live cells inside `area`.
    #[must_use]
    pub fn cropped(&self, area: Rect) -> Self {
        Self { cells: self.cells.inside(area), ..*self }
    }

    /// Returns this world flipped or rotated so that `frame` comes to lie where
    /// [`Transform::apply_to_rect`] puts it. Cells that leave the grid are lost.
    #[must_use]
    pub fn transformed(&self, transform: Transform, frame: Rect) -> Self {
        Self { cells: self.cells.transformed(transform, frame).inside(self.grid.limits()), ..*self }
    }

    /// Replaces the part of `area` that is on the grid with random cells.
    pub fn fill(&mut self, area: Rect, soup: Soup) -> Result<(), LimitError> {
        self.fill_where(area, soup, |_| true)
    }

    /// Like [`fill`](Self::fill), but a cell of `area` stays dead unless it `may_live`.
    pub fn fill_where(
        &mut self,
        area: Rect,
        soup: Soup,
        may_live: impl Fn(Point) -> bool,
    ) -> Result<(), LimitError> {
        if let Some(area) = area.intersection(self.grid.limits()) {
            self.cells = self.cells.outside(area).union(&soup.cells(area, may_live)?);
        }
        Ok(())
    }

    /// Adds the live cells of `other`, moved by `shift`. Cells that miss the grid are left out.
    pub fn paste(&mut self, other: &Self, shift: Point) {
        let placed = other.cells.shifted(shift.x, shift.y).inside(self.grid.limits());
        self.cells = self.cells.union(&placed);
    }

    /// Returns this world on another grid. If the new grid has edges and a different size, the live
    /// cells are centred in it.
    pub fn on_grid(&self, grid: Grid) -> Regridded {
        let resized = grid != Grid::Endless && grid.limits() != self.grid.limits();
        let centre = match self.bounds() {
            Some(bounds) if resized => bounds.centre(),
            _ => Point::default(),
        };
        self.shifted_onto(grid, Point::new(-centre.x, -centre.y))
    }

    /// Returns this world on another grid, with its cells moved by `shift`.
    pub fn shifted_onto(&self, grid: Grid, shift: Point) -> Regridded {
        let mut world = Self { cells: Cells::default(), grid, ..*self };
        world.paste(self, shift);
        Regridded { dropped: self.live() - world.live(), shift, world }
    }
}
