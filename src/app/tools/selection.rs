//! A selected rectangle of cells.

use lifelens::{Point, Rect};

/// A rectangle that the user is selecting, or has selected.
#[derive(Clone, Copy, Debug)]
pub enum Selection {
    /// The rectangle reaches from this corner to the cursor, and changes as the cursor moves.
    Growing(Point),
    /// The rectangle stays where it is, and the cursor moves freely.
    Fixed(Rect),
}

impl Selection {
    pub fn area(self, cursor: Point) -> Rect {
        match self {
            Self::Growing(corner) => Rect::spanning(corner, cursor),
            Self::Fixed(area) => area,
        }
    }
}
