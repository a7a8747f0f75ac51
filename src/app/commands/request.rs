//! Anything that the user asks for and that may have to wait its turn.

use lifelens::{Notes, Pattern, Point};

use super::invocation::{CommandId, Invocation};
use super::table;
use super::timing::Timing;
use crate::app::input::list_moves::ListMoves;
use crate::app::input::mouse::{Gesture, MouseInput};
use crate::app::tab::document::Revision;
use crate::app::tools::stamp::Stamp;

/// A command, or one of the few things that the user does without a command.
#[derive(Clone, Debug)]
pub enum Request {
    Command(Invocation),
    /// Text from the terminal's own paste, which becomes a stamp.
    PasteText(String),
    Mouse(MouseInput),
    /// Enter in the report. It steps to the generation in which the census's objects first exist,
    /// and then shows an object of the row that the moves select.
    GoToCensusRow(ListMoves),
    /// The second half of [`GoToCensusRow`](Self::GoToCensusRow), once the stepping is done.
    ShowNextInCensusRow(usize),
    /// Enter in the notes. It gives these notes to the document with this id.
    SetNotes(Revision, Notes),
    /// Copies the apgcode of the report's row that the moves select, or else that of the whole.
    CopyApgcode(Option<ListMoves>),
    /// Copies a forum post about what the report describes.
    CopyForumPost,
    /// Opens an object or a soup that a search has found.
    OpenFound(Box<Pattern>),
    /// Saves an object that a search has found in the user's library.
    KeepFound(Box<Pattern>),
    /// Floats this form of the stamp, with the cursor at this cell.
    HoldStamp(Box<Stamp>, Point),
}

impl Request {
    pub fn is_command(&self, id: CommandId) -> bool {
        matches!(self, Self::Command(invocation) if invocation.id() == id)
    }

    pub fn timing(&self) -> Timing {
        match self {
            Self::Command(invocation) => table::by_id(invocation.id()).timing,
            Self::PasteText(_)
            | Self::SetNotes(..)
            | Self::CopyApgcode(_)
            | Self::CopyForumPost
            | Self::KeepFound(_) => Timing::InTurn,
            Self::Mouse(MouseInput { gesture: Gesture::WheelUp | Gesture::WheelDown, .. }) => {
                Timing::ZoomAtCells
            }
            Self::Mouse(_)
            | Self::GoToCensusRow(_)
            | Self::ShowNextInCensusRow(_)
            | Self::OpenFound(_)
            | Self::HoldStamp(..) => Timing::InTurnWithView,
        }
    }
}
