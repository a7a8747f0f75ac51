//! Opens the lists that a search fills, and keeps their searches going.

use lifelens::internal::{Goal, SoupKind, Symmetry};

use crate::app::commands::handlers::search;
use crate::app::commands::response::Response;
use crate::app::dialogs::Dialog;
use crate::app::dialogs::search::placements::PlacementList;
use crate::app::dialogs::search::soups::SoupList;
use crate::app::jobs::job::{Job, Purpose};
use crate::app::jobs::search::placements::{FoundPlacement, PlacementJob};
use crate::app::jobs::search::soups::SoupJob;
use crate::app::state::App;
use crate::text::message;

/// Searches soups in the world's rule. Without a symmetry, the latest search in that rule goes on.
pub fn open_soups(app: &mut App, symmetry: Option<Symmetry>) -> Response {
    let rule = app.tab.world().rule();
    let kind = match symmetry {
        None if let Some(kind) = app.searches.latest_soup_kind(rule) => Ok(kind),
        _ => SoupKind::new(rule, symmetry.unwrap_or_default()),
    };
    let kind = match kind {
        Ok(kind) => kind,
        Err(error) => return Response::warning(message::capitalised(&error.to_string())),
    };
    app.tab.stop_playing();
    let census = app.searches.soup_census(kind, app.next_seed);
    app.dialog = Some(Dialog::Soups(Box::new(SoupList::new(census))));
    Response::nothing()
}

/// Tries the placements of the stamp. `name` is the goal as the user typed it.
pub fn open_placements(app: &mut App, goal: Goal, name: String) -> Response {
    let tab = &mut app.tab;
    if let Some(objection) = search::objection_to_trying(tab, &app.keymap) {
        return objection;
    }
    tab.pause();
    if let Some(stamp) = tab.tools().stamp().cloned() {
        let world = tab.world().clone();
        let job = PlacementJob::new(
            world.clone(),
            stamp,
            tab.cursor(),
            goal,
            tab.budget().for_analysis(),
        );
        app.dialog = Some(Dialog::Placements(Box::new(PlacementList::new(name, world, job))));
    }
    Response::nothing()
}

/// Starts the next job of the open list's search, or cancels the search of a list that has closed.
pub fn schedule(app: &mut App) {
    let job = match &mut app.dialog {
        Some(Dialog::Soups(list)) => {
            list.animate(app.now);
            list.take_job().map(Job::Soups)
        }
        Some(Dialog::Placements(list)) => {
            list.animate(app.now);
            list.take_job().map(Job::Placements)
        }
        _ => return app.jobs.cancel(Purpose::SearchList),
    };
    if let Some(job) = job {
        app.jobs.start(job);
    }
}

pub fn finish_soups(app: &mut App, next_job: SoupJob) -> Response {
    if let Some(Dialog::Soups(list)) = &mut app.dialog {
        app.searches.remember_soups(next_job.census().clone());
        list.update(next_job);
    }
    Response::nothing()
}

pub fn finish_placements(
    app: &mut App,
    job: Box<PlacementJob>,
    found: Option<FoundPlacement>,
) -> Response {
    if let Some(Dialog::Placements(list)) = &mut app.dialog {
        list.update(job, found);
    }
    Response::nothing()
}
