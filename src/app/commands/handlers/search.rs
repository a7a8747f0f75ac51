//! The commands that search for patterns, and what is done with their results.

use lifelens::internal::{ParentOutcome, SearchError, Symmetry};
use lifelens::{Pattern, Point, Rect, Velocity, library};

use super::selection::needs_selection;
use super::stamp;
use crate::app::commands::invocation::CommandId;
use crate::app::commands::keymap::Keymap;
use crate::app::commands::response::Response;
use crate::app::jobs::job::Job;
use crate::app::jobs::search::constraints::{ConstraintJob, ConstraintOutcome};
use crate::app::jobs::search::latest::LatestSearches;
use crate::app::library::LibraryState;
use crate::app::tab::Tab;
use crate::app::tab::editing::EditKind;
use crate::app::tools::selection::Selection;
use crate::app::tools::stamp::{PasteMode, Stamp};
use crate::files::storage::{OpenedPattern, PatternOrigin};
use crate::text::{message, number, searches};

/// Starts to look for a parent of the selection, or else of the world.
pub fn parent(tab: &mut Tab, searches: &mut LatestSearches, keymap: &Keymap) -> Response {
    let area = tab.selection();
    if area.map_or(tab.world().live(), |area| tab.world().cropped(area).live()) == 0 {
        return Response::warning("Nothing lives here to find a parent of");
    }
    if area.is_some() && tab.world().rule().has_b0() {
        return Response::warning("Under a rule with B0, only the whole world can go back");
    }
    let (world, memory) = (tab.world().clone(), tab.budget().for_engine());
    start(tab, searches, keymap, ConstraintJob::Parent { world, area, memory })
}

/// Starts to look for cells that fill the selection, so that it repeats with this velocity.
pub fn find(
    tab: &mut Tab,
    searches: &mut LatestSearches,
    keymap: &Keymap,
    velocity: Velocity,
) -> Response {
    let Some(area) = tab.selection() else { return needs_selection(keymap) };
    let (world, symmetry) = (tab.world().clone(), tab.tools().symmetry());
    // A new search replaces the one that `find_next` would go on with.
    searches.take_periodic();
    start(tab, searches, keymap, ConstraintJob::Find { world, area, symmetry, velocity })
}

pub fn find_next(tab: &mut Tab, searches: &mut LatestSearches, keymap: &Keymap) -> Response {
    match searches.take_periodic() {
        Some(search) => start(tab, searches, keymap, ConstraintJob::FindNext(search)),
        None => {
            let find = keymap.label(CommandId::Find);
            Response::warning(format!("There is no search to go on with: {find} starts one"))
        }
    }
}

/// Why the stamp's placements cannot be tried, if they cannot.
pub fn objection_to_trying(tab: &Tab, keymap: &Keymap) -> Option<Response> {
    if tab.tools().stamp().is_none() {
        return Some(stamp::needs_stamp(keymap));
    }
    if tab.tools().symmetry().symmetry() != Symmetry::OFF {
        let symmetry = keymap.label(CommandId::SetSymmetry);
        return Some(Response::warning(format!(
            "Mirrored stamps cannot be tried: {symmetry} turns the symmetry off"
        )));
    }
    if tab.tools().paste_mode() == PasteMode::Copy {
        let mode = keymap.label(CommandId::CyclePasteMode);
        return Some(Response::warning(format!(
            "A stamp that replaces cells cannot be tried: {mode} changes that"
        )));
    }
    objection_to_rule(tab, keymap)
}

/// Applies the answer of a search for a parent or for a periodic pattern.
pub fn finish(
    tab: &mut Tab,
    searches: &mut LatestSearches,
    keymap: &Keymap,
    outcome: ConstraintOutcome,
) -> Response {
    match outcome {
        ConstraintOutcome::Parent(outcome, area) => finish_parent(tab, keymap, outcome, area),
        ConstraintOutcome::Found(search, Some(stamp)) => {
            let found = search.found();
            searches.remember_periodic(search);
            let cursor = stamp.anchor();
            let _ = hold(tab, *stamp, cursor);
            let [place, next] = [CommandId::Toggle, CommandId::FindNext].map(|id| keymap.label(id));
            Response::info(format!("Answer {found}: {place} places it, {next} finds the next"))
        }
        ConstraintOutcome::Found(search, None) => {
            let sought = searches::sought(search.velocity());
            let other = if search.found() > 0 { "other " } else { "" };
            let is_mirrored = tab.tools().symmetry().symmetry() != Symmetry::OFF;
            let symmetry = if is_mirrored { " with the symmetry that is on" } else { "" };
            Response::warning(format!("Adding cells here makes no {other}{sought}{symmetry}"))
        }
    }
}

/// Floats the stamp at `cursor`.
pub fn hold(tab: &mut Tab, stamp: Stamp, cursor: Point) -> Response {
    tab.move_cursor(tab.world().grid().limits().nearest(cursor));
    tab.tools_mut().hold(stamp);
    Response::nothing()
}

/// Opens an object or a soup from the list of a search, and runs it.
pub fn open_found(tab: &mut Tab, keymap: &Keymap, pattern: Pattern) -> Response {
    tab.load(OpenedPattern::without_file(pattern, PatternOrigin::New));
    tab.tools_mut().put_away();
    tab.play();
    Response::info(format!("{} goes back to the list", keymap.label(CommandId::SearchSoups)))
}

/// Saves an object from the list of a search in the user's library.
pub fn keep_found(library: &LibraryState, pattern: Pattern) -> Response {
    let name = pattern.notes.name().unwrap_or_default().to_owned();
    if library::entries().iter().any(|entry| entry.title() == name) {
        return Response::info(format!("{name} is in the library already"));
    }
    Response::start(Job::Library(library.save_job(name, pattern)))
}

fn start(
    tab: &mut Tab,
    searches: &mut LatestSearches,
    keymap: &Keymap,
    job: ConstraintJob,
) -> Response {
    if let Some(objection) = objection_to_rule(tab, keymap) {
        return objection;
    }
    tab.pause();
    tab.fix_selection();
    searches.set_searched_world(tab.world());
    Response::start(Job::Constraints(job.into()))
}

fn objection_to_rule(tab: &Tab, keymap: &Keymap) -> Option<Response> {
    let rule = tab.world().rule();
    if rule.has_marks() {
        let envelope = keymap.label(CommandId::ToggleEnvelope);
        return Some(Response::warning(format!(
            "This search works without marks: {envelope} turns them off"
        )));
    }
    rule.binary()
        .is_none()
        .then(|| Response::warning(message::capitalised(&SearchError::Rule.to_string())))
}

fn finish_parent(
    tab: &mut Tab,
    keymap: &Keymap,
    outcome: ParentOutcome,
    area: Option<Rect>,
) -> Response {
    let parent = match outcome {
        ParentOutcome::Found(parent) => parent,
        ParentOutcome::GardenOfEden => {
            return Response::warning(message::capitalised(searches::GARDEN_OF_EDEN));
        }
        ParentOutcome::NoneWithin(distance) => {
            return Response::warning(message::capitalised(&searches::no_parent_within(distance)));
        }
    };
    let cells = number::counted(parent.live(), "cell");
    let Some(area) = area else {
        tab.edit(EditKind::Single, |world| *world = parent);
        let step = keymap.label(CommandId::StepForward);
        return Response::info(format!("A parent of {cells}: {step} steps to your pattern"));
    };
    tab.edit(EditKind::Single, |world| {
        world.set_area(area, 0);
        world.paste(&parent, Point::default());
    });
    tab.tools_mut()
        .select(Selection::Fixed(parent.bounds().map_or(area, |bounds| bounds.hull(area))));
    Response::info(format!("A parent of {cells}, for the selection on its own"))
}
