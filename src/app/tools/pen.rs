//! The pen, which draws or erases the cells that the cursor passes.

use lifelens::World;

use super::brush::Brush;
use super::patch::Patch;

/// What the pen does to the cells that it passes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PenMode {
    Draw,
    Erase,
}

impl PenMode {
    /// The patch that marks these cells.
    pub fn patch(self, cells: World, brush: Brush) -> Patch {
        match self {
            Self::Draw => brush.drawing(cells),
            Self::Erase => Patch::erasing(cells),
        }
    }
}
