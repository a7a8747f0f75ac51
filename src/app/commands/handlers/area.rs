//! The commands that work on the selected area as a whole: cropping, inverting and advancing it.

use lifelens::Rect;

use super::selection::needs_selection;
use crate::app::commands::keymap::Keymap;
use crate::app::commands::response::Response;
use crate::app::input::count::Count;
use crate::app::jobs::edit::{Edit, Side};
use crate::app::tab::Tab;
use crate::app::tab::editing::EditKind;
use crate::app::tools::cell_sets::solid;
use crate::app::tools::selection::Selection;

/// Clears everything outside the selection and its mirror images.
pub fn crop(tab: &mut Tab, keymap: &Keymap) -> Response {
    let Some(area) = tab.selection() else { return needs_selection(keymap) };
    let kept = tab.tools().symmetry().with_images(&solid(area));
    tab.edit(EditKind::Single, |world| *world = world.within(&kept));
    tab.fix_selection();
    Response::nothing()
}

/// Makes the selection as small as its cells and their marks allow.
pub fn shrink(tab: &mut Tab, keymap: &Keymap) -> Response {
    let Some(area) = tab.selection() else { return needs_selection(keymap) };
    let Some(bounds) = tab.world().cropped(area).occupied_bounds() else {
        return Response::warning("Nothing lives in the selection");
    };
    tab.tools_mut().select(Selection::Fixed(bounds));
    Response::nothing()
}

pub fn invert(tab: &mut Tab, keymap: &Keymap) -> Response {
    start_edit(tab, keymap, Edit::Invert)
}

/// Advances the cells on one side of the selection's outline, and leaves the others as they are.
pub fn advance(tab: &mut Tab, keymap: &Keymap, side: Side, generations: Count) -> Response {
    if tab.world().rule().has_b0() && generations % 2 == 1 {
        return Response::warning("Under a rule with B0, advance by an even number of generations");
    }
    start_edit(tab, keymap, |area| Edit::AdvancePart(area, side, generations))
}

/// Fills the view with the selection.
pub fn fit(tab: &mut Tab, keymap: &Keymap) -> Response {
    let Some(area) = tab.selection() else { return needs_selection(keymap) };
    tab.fix_selection();
    tab.zoom_to(area, area.nearest(tab.cursor()));
    Response::nothing()
}

fn start_edit(tab: &mut Tab, keymap: &Keymap, edit: impl FnOnce(Rect) -> Edit) -> Response {
    let Some(area) = tab.selection() else { return needs_selection(keymap) };
    tab.fix_selection();
    Response::start(tab.edit_job(edit(area)))
}
