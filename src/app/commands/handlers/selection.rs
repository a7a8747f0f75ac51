//! The commands that select cells, and copy, cut or keep them.

use lifelens::Size;
use lifelens::internal::NearbyObject;

use crate::app::commands::invocation::CommandId;
use crate::app::commands::keymap::Keymap;
use crate::app::commands::response::{FollowUp, Response};
use crate::app::jobs::export::ExportJob;
use crate::app::jobs::job::Job;
use crate::app::library::LibraryState;
use crate::app::tab::Tab;
use crate::app::tools::cell_sets::{occupied, on_plane};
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
    let world = tab.world();
    let Some(everything) = world.grid().size().map(Size::rect).or_else(|| world.occupied_bounds())
    else {
        return Response::warning("Nothing lives here to select");
    };
    tab.tools_mut().select(Selection::Fixed(everything));
    Response::nothing()
}

/// Copies the stamp, or else the selection, or else the object at the cursor.
pub fn copy(tab: &mut Tab, clipboard: &mut Option<Stamp>, keymap: &Keymap) -> Response {
    let Some(stamp) = cells_to_copy(tab) else { return nothing_to_take(keymap) };
    let cells = number::counted(occupied(stamp.cells()), "cell");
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

/// Saves what [`copy`] would take in the user's library, under this name.
pub fn add_to_library(
    tab: &Tab,
    library: &LibraryState,
    keymap: &Keymap,
    name: String,
) -> Response {
    let Some(stamp) = cells_to_copy(tab) else { return nothing_to_take(keymap) };
    let mut pattern = stamp.to_pattern();
    let world = &mut pattern.world;
    // An agar needs its torus, but an object is recognised only if it is kept without walls.
    if !world.grid().is_joined() {
        *world = on_plane(world);
    }
    // Under a rule with B0, odd and even generations behave differently.
    world.set_generation(if world.rule().has_b0() { world.generation() % 2 } else { 0 });
    Response::start(Job::Library(library.save_job(name, pattern)))
}

/// The floating stamp, or else the cells that a cut would take.
fn cells_to_copy(tab: &Tab) -> Option<Stamp> {
    tab.tools().stamp().cloned().or_else(|| cells_to_take(tab))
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
