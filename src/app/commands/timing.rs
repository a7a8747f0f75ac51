//! The one table of rules for when a command has to wait.
//!
//! Keys can be typed faster than jobs finish. A command waits whenever running it early could give
//! another world than typing slowly would, and runs at once otherwise.

use crate::app::tab::Tab;

/// The class of a command, as far as waiting is concerned. [`Timing::rule`] defines each class.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timing {
    /// The command leaves the world, the cursor and the view alone.
    AtOnce,
    /// The command stops the work that is under way.
    Interrupt,
    /// The command reads or changes the world.
    InTurn,
    /// The command reads or changes both the world and the view.
    InTurnWithView,
    /// The command steps forward.
    Forward,
    /// The command steps back.
    Backward,
    /// The command moves the cursor by some glyphs.
    Move,
    /// The command puts the cursor on a given cell.
    Jump,
    /// The command changes the view in a way that does not depend on the cells.
    Zoom,
    /// The command zooms in a way that depends on the cells: to fit them, or about the one under
    /// the mouse.
    ZoomAtCells,
}

/// What the commands of one [`Timing`] wait for.
pub struct WaitRule {
    pub waits_for: WaitsFor,
    pub during_seek: DuringSeek,
    /// Whether the command reads or changes the view, so that no later zoom may overtake it.
    pub uses_view: bool,
}

/// What keeps a new command from running at once.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum WaitsFor {
    Nothing,
    /// Work that has only just begun. Nobody reacts that fast, so the command was typed ahead.
    FreshWork,
    /// A job that will replace the world, queued commands that use the view, and any work while a
    /// step could widen the view.
    ViewChanges,
    /// Any blocking job, any queued command, and a seek if [`DuringSeek`] says so.
    Everything,
}

/// Whether a command whose turn has come can run while a seek is still under way.
#[derive(Clone, Copy)]
pub enum DuringSeek {
    Waits,
    Runs,
    /// The command runs unless the view may widen when the seek arrives.
    RunsUnlessWidening,
    /// The command runs if the condition holds and the seek's arrival will not change the zoom.
    RunsIf(fn(&Tab) -> bool),
}

impl Timing {
    #[rustfmt::skip]
    pub fn rule(self) -> WaitRule {
        use DuringSeek::{Runs, RunsIf, RunsUnlessWidening, Waits};
        use WaitsFor::{Everything, FreshWork, Nothing, ViewChanges};
        const USES_VIEW: bool = true;
        const IGNORES_VIEW: bool = false;
        let (waits_for, during_seek, uses_view) = match self {
            Self::AtOnce         => (Nothing,     Runs,                             IGNORES_VIEW),
            Self::Interrupt      => (FreshWork,   Waits,                            IGNORES_VIEW),
            Self::InTurn         => (Everything,  Waits,                            IGNORES_VIEW),
            Self::InTurnWithView => (Everything,  Waits,                            USES_VIEW),
            Self::Forward        => (Everything,  RunsIf(can_extend_forward_seek),  IGNORES_VIEW),
            Self::Backward       => (Everything,  RunsIf(can_extend_backward_seek), IGNORES_VIEW),
            Self::Move           => (Everything,  RunsIf(can_move_during_seek),     USES_VIEW),
            Self::Jump           => (Everything,  RunsIf(follows_nothing),          IGNORES_VIEW),
            Self::Zoom           => (ViewChanges, RunsUnlessWidening,               USES_VIEW),
            Self::ZoomAtCells    => (ViewChanges, Waits,                            USES_VIEW),
        };
        WaitRule { waits_for, during_seek, uses_view }
    }
}

impl DuringSeek {
    pub fn allows(self, tab: &Tab) -> bool {
        match self {
            Self::Waits => false,
            Self::Runs => true,
            Self::RunsUnlessWidening => !tab.may_widen_on_arrival(),
            Self::RunsIf(condition) => {
                !tab.fits_on_arrival() && !tab.may_widen_on_arrival() && condition(tab)
            }
        }
    }
}

fn can_extend_forward_seek(tab: &Tab) -> bool {
    !tab.playback().is_seeking_from_checkpoint()
}

/// Following may end at any step back, so while the view follows, each step back takes its turn.
fn can_extend_backward_seek(tab: &Tab) -> bool {
    tab.playback().is_seeking_from_checkpoint() && !tab.is_following()
}

/// A pen would draw on a generation that the seek is about to leave. A step back may end following,
/// which fits the view and so changes how far a move goes.
fn can_move_during_seek(tab: &Tab) -> bool {
    let may_end_following = tab.is_following() && tab.playback().is_seeking_from_checkpoint();
    tab.tools().pen().is_none() && !may_end_following
}

/// Following would carry the cursor away from the cell that was asked for.
fn follows_nothing(tab: &Tab) -> bool {
    !tab.is_following()
}
