//! What the cursor holds.

use lifelens::{Point, Rect};

use super::stamp::Stamp;

#[derive(Default)]
pub enum Tool {
    #[default]
    None,
    /// It marks every cell that the cursor passes.
    Pen(Ink),
    Selection(Selection),
    Stamp(Box<Stamp>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Draw,
    Erase,
}

#[derive(Clone, Copy, Debug)]
pub enum Selection {
    /// From this corner to the cursor.
    From(Point),
    Fixed(Rect),
}

impl Selection {
    pub fn area(self, cursor: Point) -> Rect {
        match self {
            Self::From(corner) => Rect::spanning(corner, cursor),
            Self::Fixed(area) => area,
        }
    }
}
