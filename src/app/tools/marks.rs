//! The edits of the marks of History and Super. None of them changes which cells live.

use lifelens::World;

use super::patch::Patch;
use crate::render::states::{self, ENVELOPE};

const ALIVE: u8 = 1;
const MARKED_ALIVE: u8 = 3;
/// A wall kills the cells beside it, so it is more than a mark, and stays.
const WALL: u8 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MarkEdit {
    /// Marks the live cells.
    Mark,
    /// Removes every mark but the envelope.
    Unmark,
    ClearEnvelope,
}

impl MarkEdit {
    /// The patch that makes this edit to the cells of `part`, which has a rule with marks.
    pub fn patch(self, part: &World) -> Patch {
        let mut edited = part.clone();
        match self {
            Self::Mark => edited.paint(&part.live_mask(), MARKED_ALIVE),
            Self::ClearEnvelope => edited.paint(&part.only_state(ENVELOPE), 0),
            Self::Unmark => {
                edited.paint(&part.live_mask(), ALIVE);
                let is_mark =
                    |&state: &u8| !part.rule().is_live(state) && ![ENVELOPE, WALL].contains(&state);
                for state in states::all(part.rule()).filter(is_mark) {
                    edited.paint(&part.only_state(state), 0);
                }
            }
        }
        Patch::replacing(part.occupied_mask(), edited)
    }
}
