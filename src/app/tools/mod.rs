//! What the cursor holds.

pub mod stamp;

use lifelens::{Point, Rect};

use crate::app::tab::history::Revision;
use crate::app::tools::stamp::{Blend, Stamp};
use crate::files::autosave::Draft;

#[derive(Default)]
pub struct Hand {
    pub tool: Tool,
    pub blend: Blend,
    pub(in crate::app) clipboard: Option<Stamp>,
    /// While a cut floats unplaced: its revision, and the work as it was before.
    pub(in crate::app) cut: Option<(Revision, Draft)>,
    /// The edit that further marks of the pen or the mouse are part of.
    pub(in crate::app) stroke: Option<Revision>,
    /// What dragging the mouse does to cells.
    pub(in crate::app) drag: Option<Ink>,
}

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
