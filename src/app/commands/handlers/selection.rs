//! The commands that select, copy and cut cells.

use lifelens::internal::NearbyObject;

use crate::app::commands::invocation::CommandId;
use crate::app::commands::keymap::Keymap;
use crate::app::commands::response::{FollowUp, Response};
use crate::app::jobs::export::ExportJob;
use crate::app::jobs::job::Job;
use crate::app::tab::Tab;
use crate::app::tools::selection::Selection;
use crate::app::tools::stamp::Stamp;
use crate::text::number;

/// Starts a selection at the cursor. A second press fixes the selection, and frees the cursor.
pub fn select(tab: &mut Tab) -> Response {
    let selection = match tab.tools().selection() {
        Some(growing @ Selection::Growing(_)) => Selection::Fixed(growing.area(tab.cursor())),
        _ => Selection::Growing(tab.cursor()),
    };
    tab.tools_mut().select(selection);
    Response::nothing()
}

pub fn select_all(tab: &mut Tab) -> Response {
    let Some(everything) = tab.world().extent() else {
        return Response::warning("Nothing lives here to select");
    };
    tab.tools_mut().select(Selection::Fixed(everything));
    Response::nothing()
}

/// Copies the stamp, or else the selection, or else the object at the cursor.
pub fn copy(tab: &mut Tab, clipboard: &mut Option<Stamp>, keymap: &Keymap) -> Response {
    let Some(stamp) = tab.tools().stamp().cloned().or_else(|| cells_to_take(tab)) else {
        return nothing_to_take(keymap);
    };
    let cells = number::counted(stamp.cells().live(), "cell");
    tab.tools_mut().deselect();
    Response::info(format!("Copied {cells}: {} pastes", keymap.label(CommandId::Paste)))
        .then(FollowUp::StartJob(put_on_clipboards(stamp, clipboard)))
}

/// Cuts the selection, or else the object at the cursor, and floats it as a stamp.
pub fn cut(tab: &mut Tab, clipboard: &mut Option<Stamp>, keymap: &Keymap) -> Response {
    let Some(stamp) = cells_to_take(tab) else { return nothing_to_take(keymap) };
    tab.cut(stamp.clone());
    Response::start(put_on_clipboards(stamp, clipboard))
}

/// The selected cells, or else the object at the cursor. While a stamp floats, there are none.
fn cells_to_take(tab: &Tab) -> Option<Stamp> {
    if tab.tools().stamp().is_some() {
        return None;
    }
    let area = match tab.selection() {
        Some(area) => area,
        None => NearbyObject::find(tab.world(), tab.cursor())?.bounds()?,
    };
    Some(Stamp::from_area("stamp", tab.world(), area))
}

pub(super) fn needs_selection(keymap: &Keymap) -> Response {
    let select = keymap.label(CommandId::Select);
    let select_all = keymap.label(CommandId::SelectAll);
    Response::warning(format!("Select first: {select} starts, {select_all} takes all"))
}

fn nothing_to_take(keymap: &Keymap) -> Response {
    let select = keymap.label(CommandId::Select);
    Response::warning(format!("Move onto an object, or select with {select}"))
}

/// Puts the stamp on lifelens's own clipboard, and returns the job that fills the system's.
fn put_on_clipboards(stamp: Stamp, clipboard: &mut Option<Stamp>) -> Job {
    let world = stamp.to_pattern().world;
    *clipboard = Some(stamp);
    Job::Export(ExportJob { world })
}
