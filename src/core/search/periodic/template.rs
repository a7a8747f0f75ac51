//! What is prescribed of the pattern that is sought.

use crate::grid::{Cells, CentredSymmetry, Point, Rect, Symmetry, World};
use crate::rule::Rule;

/// The cells of generation 0 that are known, and the box that holds every phase.
#[derive(Clone, Debug)]
pub struct Template {
    /// The cells that must be alive. This world also gives the rule and the generation's number.
    pub alive: World,
    /// The other cells that may be alive, as the live cells of a world.
    pub free: World,
    pub bounds: Rect,
    pub symmetry: CentredSymmetry,
}

impl Template {
    /// A template in which every cell of `bounds` is free. The `symmetry` is about its middle.
    pub fn blank(rule: Rule, bounds: Rect, symmetry: Symmetry) -> Self {
        let alive = World { rule, ..World::default() };
        let free = World::default().with_live_cells(Cells::solid(bounds));
        Self { alive, free, bounds, symmetry: symmetry.about(middle_cell(bounds)) }
    }

    /// The state of a cell in generation 0, unless it is free.
    pub(super) fn state(&self, cell: Point) -> Option<bool> {
        let is_alive = self.alive.get(cell);
        (is_alive || !self.free.get(cell)).then_some(is_alive)
    }

    /// Whether nothing is prescribed, so that a pattern may lie anywhere in the box.
    pub(super) fn is_blank(&self) -> bool {
        self.alive.live() == 0 && self.free.cropped(self.bounds).live() == self.bounds.area()
    }

    /// This template with a smaller box.
    pub(super) fn within(&self, bounds: Rect) -> Self {
        Self { bounds, ..self.clone() }
    }
}

/// The cell in the middle of a box. Where a side is even, it is the cell just after the middle.
pub(super) fn middle_cell(bounds: Rect) -> Point {
    bounds.top_left().offset(bounds.width() as i64 / 2, bounds.height() as i64 / 2)
}
