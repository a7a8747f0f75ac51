//! Edits that change many cells at once. Their cost depends on the cells involved, not on the area.

use super::geometry::{LimitError, Point, Rect};
use super::planes::StatePlanes;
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

impl World {
    /// Returns a world with this one's grid, rule and generation, and every cell in state 0.
    #[must_use]
    pub fn cleared(&self) -> Self {
        self.with_live_cells(Cells::default())
    }

    /// Returns a copy of this world with only the cells inside `area`.
    #[must_use]
    pub fn cropped(&self, area: Rect) -> Self {
        self.map_trees(|tree| tree.inside(area))
    }

    /// Gives every cell of `area` the same state. A state that the rule does not have is ignored.
    pub fn set_area(&mut self, area: Rect, state: u8) {
        if let Some(area) = area.intersection(self.grid.limits()) {
            self.set_cells(&Cells::solid(area), state);
        }
    }

    /// Copies each cell of `other` that is not in state 0 into this world, moved by `shift`. Cells
    /// that miss the grid are left out.
    ///
    /// If `other` has another rule, its states change as they do in [`set_rule`](Self::set_rule).
    pub fn paste(&mut self, other: &Self, shift: Point) {
        let mut placed =
            other.map_trees(|tree| tree.shifted(shift.x, shift.y).inside(self.grid.limits()));
        placed.set_rule(self.rule);
        if !self.states.trees().is_empty() {
            let covered = placed.occupied_cells();
            self.states = self.states.map(|tree| tree.difference(&covered));
        }
        if self.rule.has_marks() {
            // A dead mark replaces a live cell.
            self.cells = self.cells.difference(&placed.occupied_cells());
        }
        self.cells = self.cells.union(&placed.cells);
        self.states = self.states.union(&placed.states);
    }

    /// Returns this world flipped or rotated so that `frame` comes to lie where
    /// [`Transform::apply_to_rect`] puts it. Cells that leave the grid are lost.
    #[must_use]
    pub fn transformed(&self, transform: Transform, frame: Rect) -> Self {
        self.map_trees(|tree| tree.transformed(transform, frame).inside(self.grid.limits()))
    }

    /// This world with these cells in state 1, and all others in state 0.
    pub(crate) fn with_live_cells(&self, cells: Cells) -> Self {
        Self { cells, states: StatePlanes::default(), ..*self }
    }

    /// Applies the same edit to the live cells and to each tree of states.
    pub(crate) fn map_trees(&self, edit: impl Fn(&Cells) -> Cells) -> Self {
        Self { cells: edit(&self.cells), states: self.states.map(&edit), ..*self }
    }

    /// Gives these cells of the grid the same state, if the rule has it.
    fn set_cells(&mut self, cells: &Cells, state: u8) {
        if state <= self.rule.last_state() {
            *self = self.map_trees(|tree| tree.difference(cells));
            self.add_cells(cells, state);
        }
    }
}

#[doc(hidden)]
impl World {
    /// Makes every cell of `area` alive, or every cell dead.
    pub fn set_all(&mut self, area: Rect, alive: bool) {
        self.set_area(area, alive.into());
    }

    /// Gives `state` to each cell of the grid that is not in state 0 in `mask`.
    pub fn paint(&mut self, mask: &Self, state: u8) {
        self.set_cells(&mask.occupied_cells().inside(self.grid.limits()), state);
    }

    /// Returns a copy of this world with only the cells that are in this state, which is not 0.
    #[must_use]
    pub fn only_state(&self, state: u8) -> Self {
        let planes = self.planes().into_iter().zip(0..);
        let matching = planes.fold(self.occupied_cells(), |cells, (plane, bit)| {
            if state >> bit & 1 == 1 {
                cells.intersection(&plane)
            } else {
                cells.difference(&plane)
            }
        });
        let matching = if state <= self.rule.last_state() { matching } else { Cells::default() };
        self.map_trees(|tree| tree.intersection(&matching))
    }

    /// Pastes `other`, except that a cell which is alive in both worlds gets state 0.
    pub fn xor_with(&mut self, other: &Self) {
        let in_both = self.cells.intersection(&other.cells);
        self.paste(other, Point::default());
        *self = self.map_trees(|tree| tree.difference(&in_both));
    }

    /// Returns a copy of this world with only the cells that are not in state 0 in `other`.
    #[must_use]
    pub fn within(&self, other: &Self) -> Self {
        let mask = other.occupied_cells();
        self.map_trees(|tree| tree.intersection(&mask))
    }

    /// Returns a copy of this world with only the cells that are in state 0 in `other`.
    #[must_use]
    pub fn without(&self, other: &Self) -> Self {
        let mask = other.occupied_cells();
        self.map_trees(|tree| tree.difference(&mask))
    }

    /// Replaces the part of `area` that is on the grid with random cells in states 0 and 1.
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
            let random_cells = soup.cells(area, may_live)?;
            *self = self.map_trees(|tree| tree.outside(area));
            self.cells = self.cells.union(&random_cells);
        }
        Ok(())
    }

    /// Returns this world on another grid. If the new grid has edges and a different size, the cells
    /// are centred in it.
    pub fn on_grid(&self, grid: Grid) -> Regridded {
        let resized = grid != Grid::Endless && grid.limits() != self.grid.limits();
        let centre = match self.occupied_bounds() {
            Some(bounds) if resized => bounds.centre(),
            _ => Point::default(),
        };
        self.shifted_onto(grid, Point::new(-centre.x, -centre.y))
    }

    /// Returns this world on another grid, with its cells moved by `shift`.
    pub fn shifted_onto(&self, grid: Grid, shift: Point) -> Regridded {
        let mut world = Self { grid, ..self.cleared() };
        world.paste(self, shift);
        Regridded { dropped: self.live() - world.live(), shift, world }
    }
}
