//! The commands that go where the world's identity points: to its end, an object or a spaceship.
//!
//! Each needs the identity. If that is not known yet, the command asks to be run again when it is.

use lifelens::internal::NearbyObject;
use lifelens::{Fate, Point, Rect, Velocity};

use super::time;
use crate::app::commands::invocation::{CommandId, Invocation};
use crate::app::commands::keymap::Keymap;
use crate::app::commands::request::Request;
use crate::app::commands::response::{FollowUp, Response};
use crate::app::input::list_moves::ListMoves;
use crate::app::notice::{Notice, Tone};
use crate::app::tab::Tab;
use crate::app::tab::analysis::identification::IdentityStatus;
use crate::app::tab::view::follow::Follow;
use crate::app::tab::view::tracking::Tracking;
use crate::text::{description, message, number};

/// Goes to the generation at which the world settles or dies, or as far as the search has looked.
pub fn settle(tab: &mut Tab, keymap: &Keymap) -> Response {
    tab.pause();
    let description = match tab.identity(None) {
        IdentityStatus::Known(description) => description,
        IdentityStatus::Pending => return retry(None, Request::Command(Invocation::Settle)),
        IdentityStatus::Failed(cause) => return identification_failed(cause),
    };
    let identity = description.identity;
    let (steps, verdict) = match &identity.fate {
        Fate::Grows(_) => {
            return Response::warning("It grows as far as can be seen, and does not settle");
        }
        Fate::Dies { since: 0, .. } => return Response::warning("Nothing lives"),
        fate if fate.since() == Some(0) => return Response::warning("It has settled already"),
        Fate::Unknown if identity.looked == 0 => {
            let play = keymap.label(CommandId::PlayOrPause);
            return Response::warning(format!("It is too large to look ahead: {play} runs it"));
        }
        Fate::Unknown => (identity.looked, "Not settled by"),
        Fate::Dies { since, .. } => (*since, "It dies at"),
        fate => (fate.since().unwrap_or(0), "It settles at"),
    };
    let generation = description.first_generation.saturating_add(steps.into());
    let arrival = Response::info(format!("{verdict} generation {}", number::grouped(generation)));
    go_then(tab, keymap, generation, arrival)
}

/// Shows an object of the row that was chosen in the report, stepping until it has formed.
pub fn go_to_census_row(tab: &mut Tab, keymap: &Keymap, moves: ListMoves) -> Response {
    let area = tab.selection();
    let description = match tab.identity(area) {
        IdentityStatus::Known(description) => description,
        IdentityStatus::Pending => return retry(area, Request::GoToCensusRow(moves)),
        IdentityStatus::Failed(cause) => return identification_failed(cause),
    };
    let steps_to_form = description.identity.fate.since();
    let formed_at =
        steps_to_form.and_then(|steps| description.first_generation.checked_add(steps.into()));
    let (Some(row), Some(formed_at)) = (tab.census_row(&moves), formed_at) else {
        return Response::nothing();
    };
    if formed_at <= tab.world().generation() {
        return show_next_in_census_row(tab, keymap, row);
    }
    if area.is_some() {
        return Response::warning("That forms only if the selection runs alone");
    }
    let show = Response::nothing().then(FollowUp::RunNext(Request::ShowNextInCensusRow(row)));
    go_then(tab, keymap, formed_at, show)
}

/// Shows the object of this row that comes after the one at the cursor, or else the row's first.
pub fn show_next_in_census_row(tab: &mut Tab, keymap: &Keymap, row: usize) -> Response {
    let Some(census) = tab.census(tab.selection()) else { return Response::nothing() };
    let Some(species) = census.species().get(row) else { return Response::nothing() };
    let count = species.objects.len();
    let next = match census.index_at(tab.cursor()) {
        Some(at_cursor) if at_cursor.row == row => (at_cursor.object + 1) % count,
        _ => 0,
    };
    let mut text = message::capitalised(&description::object_name(&species.cycle));
    if count > 1 {
        let report = keymap.label(CommandId::ShowReport);
        text += &format!(", {} of {count}: {report} Enter for the next", next + 1);
    }
    let bounds = census.bounds(&species.objects[next]);
    zoom_to_object(tab, bounds);
    Response::info(text)
}

/// Stops following, or else follows the first of these that exists: the spaceship at the cursor,
/// the nearest spaceship, a puffer, and the middle of the pattern.
pub fn toggle_follow(tab: &mut Tab) -> Response {
    if tab.is_following() {
        tab.set_tracking(Tracking::Off);
        return Response::info("The view stays put");
    }
    let mut velocity = velocity_of_spaceship_at_cursor(tab);
    if velocity.is_none() {
        if let IdentityStatus::Pending = tab.identity(None) {
            return retry(None, Request::Command(Invocation::ToggleFollow));
        }
        velocity = show_nearest_spaceship(tab).or_else(|| velocity_of_whole_pattern(tab));
    }
    match velocity {
        Some(velocity) if velocity.is_moving() => {
            tab.set_tracking(Tracking::Following(Follow::Velocity(velocity)));
            Response::info(format!("Following at {velocity}"))
        }
        Some(_) => {
            Response::warning("It stays in place: put the cursor on a spaceship to follow that")
        }
        None => {
            tab.set_tracking(Tracking::Following(Follow::Centre));
            Response::info("No spaceship here: following the pattern's middle")
        }
    }
}

fn velocity_of_spaceship_at_cursor(tab: &Tab) -> Option<Velocity> {
    let velocity = NearbyObject::find(tab.world(), tab.cursor())?.cycle()?.velocity;
    velocity.is_moving().then_some(velocity)
}

fn velocity_of_whole_pattern(tab: &Tab) -> Option<Velocity> {
    tab.identity(None).description()?.identity.fate.velocity()
}

/// Brings the census's spaceship that is nearest to the cursor into view, and returns its velocity.
fn show_nearest_spaceship(tab: &mut Tab) -> Option<Velocity> {
    let census = tab.census(None)?;
    let (bounds, velocity) = census
        .species()
        .iter()
        .flat_map(|species| &species.objects)
        .filter(|object| object.velocity.is_moving())
        .map(|spaceship| (census.bounds(spaceship), spaceship.velocity))
        .min_by_key(|(bounds, _)| distance(bounds.centre(), tab.cursor()))?;
    if !tab.view().shows(bounds.centre()) {
        zoom_to_object(tab, bounds);
    }
    Some(velocity)
}

/// Fills the view with an object, and puts the cursor on one of its cells.
fn zoom_to_object(tab: &mut Tab, bounds: Rect) {
    // A growing selection would change with the cursor, and its census with it.
    tab.fix_selection();
    let centre = bounds.centre();
    let cell = NearbyObject::find(tab.world(), centre).map_or(centre, |object| object.cell());
    tab.zoom_to(bounds, cell);
}

fn distance(a: Point, b: Point) -> u64 {
    a.x.abs_diff(b.x).max(a.y.abs_diff(b.y))
}

/// Starts towards `generation`, and gives `response` unless that fails.
fn go_then(tab: &mut Tab, keymap: &Keymap, generation: u128, response: Response) -> Response {
    match tab.go_to_generation(generation) {
        Ok(()) => response,
        Err(error) => time::explain_before_start(tab, keymap, error),
    }
}

pub(super) fn retry(area: Option<Rect>, request: Request) -> Response {
    Response::nothing().then(FollowUp::RetryOnceIdentified(area, request))
}

pub(super) fn identification_failed(cause: &str) -> Response {
    Response::notice(Notice::new(Tone::Failure, cause))
}
