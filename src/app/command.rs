//! What the user can ask for.

use std::path::PathBuf;

use lifelens::{Density, Edges, RuleSpec, Size, Turn};

use super::key::{Direction, Mouse};
use super::report::Report;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    Next,
    Back,
    Rewind,
    Goto(u128),
    Settle,
    PlayOrPause,
    Faster,
    Slower,
    SetStep(u128),
    Undo,
    Redo,
    Move(Direction, Stride),
    /// Two coordinates, in the order in which the border shows them.
    At(i64, i64),
    /// The mouse, at this column and row of the viewport.
    Point(Mouse, (i64, i64)),
    ZoomIn,
    ZoomOut,
    Fit,
    Follow,
    NextColouring,
    ToggleSidebar,
    Identify,
    /// Go to an object of the row that is chosen in the report.
    Visit(Report),
    /// The same for this row, with no steps first.
    ShowNext(usize),
    /// Toggle the cell, or place the stamp.
    Mark,
    Pen,
    /// The selection, else the cursor's cell.
    Erase,
    /// The selection, else everything.
    Clear,
    Fill(Density),
    Select,
    SelectAll,
    Copy,
    Cut,
    Paste,
    /// Make a stamp of a pattern's text, or of its name in the library.
    Float(String),
    Turn(Turn),
    /// Advance the stamp by this many generations for each of the count.
    Phase(i64),
    NextBlend,
    AdoptRule,
    NextEdges,
    SetEdges(Edges),
    SetRule(RuleSpec),
    Resize(Size),
    New(Size, Edges),
    Open(PathBuf),
    Resume(PathBuf),
    Save(PathBuf),
    /// Save over another file, having asked.
    Replace(PathBuf),
    Help,
    Palette,
    ToggleMouse,
    Cancel,
    Redraw,
    Suspend,
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stride {
    Glyphs(i64),
    Screen,
}

/// A command with the count that was typed before it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Order {
    pub command: Command,
    pub count: u128,
}

impl From<Command> for Order {
    fn from(command: Command) -> Self {
        Self { command, count: 1 }
    }
}

impl Command {
    /// Whether it reads or sets the zoom, so that a later zoom must not overtake it.
    pub fn involves_view(&self) -> bool {
        use Command::*;
        matches!(self, Move(..) | ZoomIn | ZoomOut | Fit | Fill(_) | NextEdges | SetEdges(_))
            || matches!(self, Resize(_) | New(..) | Open(_) | Resume(_) | Undo | Redo | Point(..))
            || matches!(self, Follow | ToggleSidebar | Visit(_) | ShowNext(_))
    }

    pub fn saves(&self) -> bool {
        matches!(self, Self::Save(_) | Self::Replace(_))
    }
}
