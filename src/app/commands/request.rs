//! Anything that the user asks for and that may have to wait its turn.

use super::invocation::{CommandId, Invocation};
use super::table;
use super::timing::Timing;
use crate::app::input::list_moves::ListMoves;
use crate::app::input::mouse::{Gesture, MouseInput};

/// A command, or one of the few things that the user does without a command.
#[derive(Clone, Debug)]
pub enum Request {
    Command(Invocation),
    /// Text from the terminal's own paste, which becomes a stamp.
    PasteText(String),
    Mouse(MouseInput),
    /// Goes to the generation in which the census has formed, and shows the chosen row's object.
    VisitCensusRow(ListMoves),
    /// Shows the next object of this row of the census, which has formed.
    ShowCensusObject(usize),
}

impl Request {
    pub fn is_command(&self, id: CommandId) -> bool {
        matches!(self, Self::Command(invocation) if invocation.id() == id)
    }

    pub fn timing(&self) -> Timing {
        match self {
            Self::Command(invocation) => table::by_id(invocation.id()).timing,
            Self::PasteText(_) => Timing::InTurn,
            Self::Mouse(MouseInput { gesture: Gesture::WheelUp | Gesture::WheelDown, .. }) => {
                Timing::ZoomToContent
            }
            Self::Mouse(_) | Self::VisitCensusRow(_) | Self::ShowCensusObject(_) => {
                Timing::InTurnWithView
            }
        }
    }
}
