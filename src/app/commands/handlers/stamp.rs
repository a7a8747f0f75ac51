//! The commands that pick up a stamp and change it before it is placed.

use itertools::Itertools;
use lifelens::internal::RuleSpec;
use lifelens::{Transform, Warning};

use super::selection::needs_selection;
use super::world;
use crate::app::commands::invocation::CommandId;
use crate::app::commands::keymap::Keymap;
use crate::app::commands::response::Response;
use crate::app::input::count::Count;
use crate::app::jobs::edit::Edit;
use crate::app::notice::Notice;
use crate::app::tab::Tab;
use crate::app::tools::stamp::Stamp;
use crate::text::known_rules;

/// Makes a stamp from a pattern's text, or from the name of a library pattern.
pub fn from_text(tab: &Tab, text: String) -> Response {
    Response::start(tab.edit_job(Edit::MakeStamp(text, tab.rule_context())))
}

pub fn paste(tab: &mut Tab, clipboard: Option<&Stamp>, keymap: &Keymap) -> Response {
    match clipboard {
        Some(copied) => pick_up(tab, copied.clone(), &[], keymap),
        None => Response::warning("Nothing is copied. The terminal's own paste takes any pattern"),
    }
}

/// Floats a new stamp under the cursor. The notice gives the `warnings` from reading the stamp, and
/// says if the stamp is too large for the world or was made for another grid or rule.
pub fn pick_up(tab: &mut Tab, stamp: Stamp, warnings: &[Warning], keymap: &Keymap) -> Response {
    let rule = stamp.rule();
    let needs_other_rule = stamp.needs_other_rule_than(tab.world().rule());
    let loses_states = needs_other_rule && rule.states() > tab.world().rule().states();
    let is_too_large = stamp.is_too_large_for(tab.world().grid());
    let other_grid = stamp.needs_other_grid_than(tab.world().grid()).then(|| stamp.grid());
    tab.hold_new_stamp(stamp);
    let open = keymap.label(CommandId::OpenStamp);
    let mut sentences = warnings.iter().map(Warning::to_string).collect_vec();
    if is_too_large {
        sentences.push(format!(
            "It does not fit this world, and would lose cells. Press {open} to open it whole instead"
        ));
    } else if let Some(grid) = other_grid {
        sentences.push(format!("It was made for {grid}: {open} opens it as a world of its own"));
    }
    if needs_other_rule {
        let adopt = keymap.label(CommandId::AdoptRule);
        let mut remedy = format!("Its rule is {}", known_rules::label(rule));
        if loses_states {
            remedy += ", whose states this world lacks";
        }
        remedy += &format!(": {adopt} adopts it");
        if !is_too_large && other_grid.is_none() {
            remedy += &format!(", {open} opens it alone");
        }
        sentences.push(remedy);
    }
    if sentences.is_empty() && tab.rule_with_stamp() != tab.world().rule() {
        return Response::info(format!("To keep its marks, placing it makes the rule {rule}"));
    }
    Response::notice(Notice::from_warnings(&sentences))
}

/// Flips or rotates the stamp, or else the selected cells.
pub fn transform(tab: &Tab, keymap: &Keymap, transform: Transform, count: Count) -> Response {
    // Four of any flip or rotation change nothing.
    let transforms = vec![transform; (count % 4) as usize];
    if let Some(stamp) = tab.tools().stamp() {
        return Response::start(tab.edit_job(Edit::TransformStamp(stamp.clone(), transforms)));
    }
    if let Some(area) = tab.selection() {
        return Response::start(tab.edit_job(Edit::TransformArea(area, transforms)));
    }
    needs_selection(keymap)
}

/// Takes the stamp to a later phase, or to an earlier one if `generations` is negative.
pub fn change_phase(tab: &Tab, keymap: &Keymap, generations: i64) -> Response {
    match tab.tools().stamp() {
        Some(stamp) => {
            Response::start(tab.edit_job(Edit::AdvanceStamp(stamp.clone(), generations)))
        }
        None => needs_stamp(keymap),
    }
}

pub fn cycle_paste_mode(tab: &mut Tab) -> Response {
    tab.tools_mut().cycle_paste_mode();
    let mode = tab.tools().paste_mode();
    Response::info(format!("The stamp {} ({mode})", mode.explanation()))
}

pub fn toggle_ghost(tab: &mut Tab) -> Response {
    tab.tools_mut().toggle_ghost();
    if tab.tools().shows_ghost() {
        Response::info("A ghost shows how the stamp would end")
    } else {
        Response::info("The ghost is off")
    }
}

/// Gives the world the rule that the stamp came with.
pub fn adopt_rule(tab: &mut Tab, keymap: &Keymap) -> Response {
    let Some(rule) = tab.tools().stamp().map(Stamp::rule) else { return needs_stamp(keymap) };
    world::set_rule(tab, RuleSpec { rule, grid: None })
}

pub(super) fn needs_stamp(keymap: &Keymap) -> Response {
    let pick = keymap.label(CommandId::PickPattern);
    Response::warning(format!("That is for a stamp: {pick} picks one"))
}
