//! What the user can ask for.

use std::path::PathBuf;

use lifelens::{Density, Edges, RuleSpec, Size};

use super::key::Direction;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    Next,
    Goto(u128),
    PlayOrPause,
    Faster,
    Slower,
    SetStep(u128),
    Move(Direction, Stride),
    /// Two coordinates, in the order in which the border shows them.
    At(i64, i64),
    ZoomIn,
    ZoomOut,
    Fit,
    Toggle,
    Fill(Density),
    NextEdges,
    SetEdges(Edges),
    SetRule(RuleSpec),
    Resize(Size),
    New(Size, Edges),
    Open(PathBuf),
    Save(PathBuf),
    /// Save over another file, having asked.
    Replace(PathBuf),
    Help,
    Palette,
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
            || matches!(self, Resize(_) | New(..) | Open(_))
    }

    pub fn saves(&self) -> bool {
        matches!(self, Self::Save(_) | Self::Replace(_))
    }
}
