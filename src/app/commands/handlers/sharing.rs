//! The report's keys that copy an apgcode or a forum post to the system's clipboard.
//!
//! Each needs the identity. If that is not known yet, the request is run again when it is.

use lifelens::Grid;

use super::analysis::{identification_failed, retry};
use crate::app::action::Effect;
use crate::app::commands::request::Request;
use crate::app::commands::response::{FollowUp, Response};
use crate::app::input::list_moves::ListMoves;
use crate::app::jobs::forum_post::ForumPostJob;
use crate::app::jobs::job::Job;
use crate::app::tab::Tab;
use crate::app::tab::analysis::identification::IdentityStatus;
use crate::text::description::{self, Description};
use crate::text::{message, width};

/// The most species of object that a post names.
const MAX_SPECIES_IN_POST: usize = 7;

/// The longest apgcode that a post includes. A longer one would bury the text.
const MAX_CODE_LENGTH_IN_POST: usize = 200;

/// The most columns of an apgcode that a notice repeats.
const MAX_CODE_WIDTH_IN_NOTICE: usize = 30;

/// Copies the apgcode of the census row that `moves` lead to. Without moves, or without a census to
/// choose from, it copies the apgcode of the whole.
pub fn copy_apgcode(tab: &Tab, moves: Option<ListMoves>) -> Response {
    let area = tab.selection();
    let fate = match tab.identity(area) {
        IdentityStatus::Known(description) => &description.identity.fate,
        IdentityStatus::Pending => return retry(area, Request::CopyApgcode(moves)),
        IdentityStatus::Failed(cause) => return identification_failed(cause),
    };
    let census = fate.census().filter(|census| description::has_several_objects(census));
    let row = moves.and_then(|moves| tab.census_row(&moves));
    let chosen = census.zip(row).and_then(|(census, row)| census.species.get(row));
    let Some(cycle) = chosen.map(|species| &species.cycle).or(fate.cycle()) else {
        return Response::warning("Only a pattern that repeats has an apgcode");
    };
    let Some(code) = &cycle.apgcode else {
        return Response::warning("It has no apgcode: it is too large, or goes round its grid");
    };
    let shown = width::shortened(code, MAX_CODE_WIDTH_IN_NOTICE);
    Response::info(format!("Copied the apgcode {shown}"))
        .then(FollowUp::Send(Effect::Copy(code.clone())))
}

/// Copies a post about the cells that the report describes.
pub fn copy_forum_post(tab: &Tab) -> Response {
    let area = tab.selection();
    let identity = match tab.identity(area) {
        IdentityStatus::Known(description) => description.identity,
        IdentityStatus::Pending => return retry(area, Request::CopyForumPost),
        IdentityStatus::Failed(cause) => return identification_failed(cause),
    };
    let world = tab.identified_world(area);
    if world.is_empty() {
        return Response::warning("Nothing lives here to post");
    }
    // The position matters beside an edge, and an odd generation matters under a rule with B0.
    let keeps_position = world.grid() != Grid::Endless || world.generation() % 2 == 1;
    let first_generation = if keeps_position { world.generation() } else { 0 };
    let heading = heading(tab, Description { identity, first_generation });
    let apgcode = identity.fate.cycle().and_then(|cycle| cycle.apgcode.clone());
    let apgcode = apgcode.filter(|code| code.len() <= MAX_CODE_LENGTH_IN_POST);
    Response::start(Job::ForumPost(ForumPostJob { heading, world, keeps_position, apgcode }))
}

/// What the pattern is, and who found it. What the library does not know is taken from the file's
/// notes, unless the post is about a selection, which those notes do not describe.
fn heading(tab: &Tab, description: Description) -> Vec<String> {
    let mut title = description.title().map(str::to_owned);
    let mut credit = description.credit();
    if tab.selection().is_none() && description.entry().is_none() {
        let notes = tab.document().notes();
        title = notes.name().and_then(plain_text);
        credit = notes.author().and_then(plain_text).map(|author| format!("By {author}"));
    }
    let title = title.map(|title| format!("{title}: ")).unwrap_or_default();
    let sentence = message::capitalised(&(title + &description.sentence(MAX_SPECIES_IN_POST)));
    [sentence].into_iter().chain(credit).collect()
}

/// A note from a file, without anything that a terminal or a forum would obey. `None` if it is empty.
fn plain_text(note: &str) -> Option<String> {
    if note.is_empty() {
        return None;
    }
    Some(message::printable(note).replace('[', "(").replace(']', ")"))
}
