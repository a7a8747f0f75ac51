//! What Esc does in the world.

use crate::app::commands::invocation::CommandId;
use crate::app::commands::keymap::Keymap;
use crate::app::commands::queue;
use crate::app::commands::response::Response;
use crate::app::jobs::job::Purpose;
use crate::app::jobs::table::JobTable;
use crate::app::tab::Tab;
use crate::app::tools::Tool;

/// Stops the work under way at the world that is shown. With no such work, it puts the tool away,
/// and with no tool it pauses.
pub fn cancel(tab: &mut Tab, jobs: &mut JobTable, keymap: &Keymap) -> Response {
    if jobs.ticket(Purpose::Search).is_some() {
        jobs.cancel(Purpose::Search);
        return Response::info("Stopped the search");
    }
    if queue::is_busy(tab, jobs) || matches!(tab.tools().current(), Tool::None) {
        tab.pause();
        tab.cancel_fit_on_arrival();
        jobs.stop_waiting();
        return Response::nothing();
    }
    let was_moving_cut = tab.is_moving_cut();
    tab.tools_mut().put_away();
    if !was_moving_cut {
        return Response::nothing();
    }
    let paste = keymap.label(CommandId::Paste);
    let undo = keymap.label(CommandId::Undo);
    Response::info(format!("Cut: {paste} pastes it, {undo} puts it back"))
}
