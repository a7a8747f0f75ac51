//! Choosing the zoom at which some cells fill the view.

use lifelens::internal::Scale;
use lifelens::{Rect, Size, World};

use super::View;
use super::zoom::DotSize;

/// The fewest cells across and down that a pattern is shown in, so that it has room to change.
const MIN_SIDE: i64 = 9;

/// What a view was fitted to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Framing {
    /// A whole finite world, which may reach the border.
    World(Rect),
    /// Some live cells, which are magnified only as far as leaves a margin around them.
    Pattern(Rect),
}

impl Framing {
    /// All of a finite world if each cell then gets a dot, and otherwise all the cells and their marks.
    pub fn of(world: &World, view: &View) -> Self {
        if let Some(size) = world.grid().size() {
            let whole = Self::World(size.rect());
            if whole.applied_to(view).scale() == Scale::CELL || world.is_empty() {
                return whole;
            }
        }
        Self::Pattern(world.occupied_bounds().or(world.extent()).unwrap_or(Size::ONE_CELL.rect()))
    }

    pub fn cells(self) -> Rect {
        let (Self::World(cells) | Self::Pattern(cells)) = self;
        cells
    }

    /// `view` with the cells in its middle, at the closest zoom that shows them.
    pub fn applied_to(self, view: &View) -> View {
        let viewport = view.viewport();
        // In text each size below the standard is half of the one before, and a margin is not worth
        // that much. True pixels lose little by it until a cell is only a pixel or two.
        let largest_without_margin =
            if viewport.true_pixels.is_some() { 2 } else { viewport.standard_pitch() };
        // The dead cells on each side of a pattern. Text has few sizes, so it can spare fewer.
        let margin = if viewport.true_pixels.is_some() { 2 } else { 1 };
        let mut fitted = *view;
        for size in DotSize::all(viewport) {
            let wanted = match self {
                Self::Pattern(cells) if size.pitch > largest_without_margin => {
                    with_margin(cells, margin)
                }
                Self::Pattern(cells) | Self::World(cells) => cells,
            };
            if fitted.try_showing(wanted, size) {
                break;
            }
        }
        fitted
    }
}

fn with_margin(cells: Rect, least: i64) -> Rect {
    let margin = |side: u64| least.max((MIN_SIDE - side.min(MIN_SIDE as u64) as i64) / 2);
    let across = margin(cells.width());
    let down = margin(cells.height());
    let top_left = cells.top_left().offset(-across, -down);
    Rect::spanning(top_left, cells.bottom_right().offset(across, down))
}
