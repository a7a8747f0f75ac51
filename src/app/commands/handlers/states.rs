//! The commands that choose the state to draw, and that keep the envelope and the marks of History.

use lifelens::World;
use lifelens::internal::RuleSpec;

use super::world;
use crate::app::commands::invocation::CommandId;
use crate::app::commands::keymap::Keymap;
use crate::app::commands::response::Response;
use crate::app::input::count::Count;
use crate::app::jobs::edit::Edit;
use crate::app::tab::Tab;
use crate::app::tab::editing::EditKind;
use crate::app::tools::brush::Brush;
use crate::app::tools::marks::MarkEdit;
use crate::text::state_names;

/// Draws the state with this number or name from now on.
pub fn set_state(tab: &mut Tab, keymap: &Keymap, text: &str) -> Response {
    match state_names::find(tab.world().rule(), text) {
        Ok(state) => choose(tab, keymap, state),
        Err(error) => Response::failure(error),
    }
}

/// Goes on by `count` states, and from the last to state 1.
pub fn next_state(tab: &mut Tab, keymap: &Keymap, count: Count) -> Response {
    let Brush { rule, state } = tab.brush();
    let last = u128::from(rule.states() - 1);
    let later = (u128::from(state) + last - 1 + count % last) % last + 1;
    choose(tab, keymap, later as u8)
}

/// Draws the state of the cursor's cell from now on.
pub fn pick_state(tab: &mut Tab, keymap: &Keymap) -> Response {
    choose(tab, keymap, tab.world().state(tab.cursor()))
}

fn choose(tab: &mut Tab, keymap: &Keymap, state: u8) -> Response {
    let rule = tab.world().rule();
    if rule.states() == 2 {
        let set_rule = keymap.label(CommandId::SetRule);
        return Response::info(format!("This rule has only two states: {set_rule} offers others"));
    }
    tab.end_stroke();
    tab.tools_mut().set_brush(Brush { rule, state });
    Response::nothing()
}

/// Changes between a two-state rule and its History form.
pub fn toggle_envelope(tab: &mut Tab, keymap: &Keymap) -> Response {
    let rule = tab.world().rule();
    if rule.has_marks() {
        return world::set_rule(tab, RuleSpec { rule: rule.without_marks(), grid: None });
    }
    let Some(marked) = rule.with_history() else { return has_no_history() };
    tab.edit(EditKind::Setting, |world| world.set_rule(marked));
    let key = keymap.label(CommandId::ToggleEnvelope);
    Response::info(format!("The envelope shows where cells have lived: {key} turns it off"))
}

/// Edits the marks of the selection, or else of the whole world.
pub fn edit_marks(tab: &mut Tab, edit: MarkEdit) -> Response {
    let rule = tab.world().rule();
    if !rule.has_marks() {
        if edit != MarkEdit::Mark {
            return Response::warning("This world has no envelope and no marks");
        }
        if rule.with_history().is_none() {
            return has_no_history();
        }
    }
    tab.fix_selection();
    Response::start(tab.edit_job(Edit::Marks(edit, tab.selection())))
}

/// Takes the world with its edited marks. The selection goes, because it would hide them.
pub fn finish_editing_marks(tab: &mut Tab, edit: MarkEdit, edited: World) -> Response {
    if edited == *tab.world() {
        return Response::warning(match edit {
            MarkEdit::Mark => "There is no live cell here that lacks the mark",
            MarkEdit::Unmark => "There is no mark here",
            MarkEdit::ClearEnvelope => "There is no envelope here",
        });
    }
    // The envelope is nobody's drawing, so clearing it is more like a change of a setting.
    let kind = if edit == MarkEdit::ClearEnvelope { EditKind::Setting } else { EditKind::Single };
    tab.edit(kind, |world| *world = edited);
    tab.tools_mut().deselect();
    Response::nothing()
}

fn has_no_history() -> Response {
    Response::warning("Only a rule such as B3/S23, with two states, can have an envelope and marks")
}
