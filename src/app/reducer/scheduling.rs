//! Starts the background work that the state calls for, and cancels what it no longer needs.
//!
//! This runs after every action. No handler therefore has to start or stop such work itself.

use std::path::Path;

use super::search_lists;
use crate::app::commands::response::Response;
use crate::app::dialogs::Dialog;
use crate::app::jobs::files::FileJob;
use crate::app::jobs::job::{Job, Purpose};
use crate::app::jobs::table::JobTable;
use crate::app::state::App;
use crate::app::tab::Tab;

pub fn schedule_work(app: &mut App) {
    cancel_stale_search(app);
    search_lists::schedule(app);

    let shows_sidebar = app.shows_sidebar();
    let shows_report = matches!(app.dialog, Some(Dialog::Report(_)));
    // A run needs the period to choose its step, and the velocity to follow a spaceship.
    let needs_identity = shows_sidebar || app.tutor.is_open() || app.tab.playback().is_playing();
    let App { tab, jobs, .. } = app;

    // A selection cannot be identified while its cells keep changing.
    if shows_report && tab.selection().is_some() {
        tab.stop_playing();
    }
    schedule_advance(tab, jobs);
    let shows_periods = app.preferences.colouring.needs_periods();
    schedule_identification(tab, jobs, shows_report, needs_identity || shows_periods);
    schedule_anatomy(tab, jobs, shows_report, shows_periods);
    schedule_stamp_trial(tab, jobs, shows_sidebar);

    tab.record_recent(app.preferences.colouring);
    schedule_replay(tab, jobs, shows_sidebar);

    if let Some(job) = app.library.next_indexing() {
        jobs.start(Job::Index(job));
    }
    schedule_prompt(app);

    if app.tab.autosave_due().is_some_and(|due| due <= app.now) {
        app.tab.autosave_now();
    }
}

/// Cancels a search for a parent or a periodic pattern whose answer would not fit the present world.
fn cancel_stale_search(app: &mut App) {
    if app.jobs.ticket(Purpose::Search).is_some()
        && app.tab.world() != app.searches.searched_world()
    {
        app.jobs.cancel(Purpose::Search);
        app.respond(Response::warning("Stopped the search, because the world has changed"));
    }
}

/// Brings the open prompt up to date, and reads its listing or else its preview.
fn schedule_prompt(app: &mut App) {
    let App { tab, jobs, .. } = app;
    let Some(Dialog::Prompt(prompt)) = &mut app.dialog else { return jobs.cancel(Purpose::List) };
    prompt.show_user_library(&app.library);
    prompt.show_world(tab);
    prompt.animate(app.now);
    if let Some(source) = prompt.next_listing() {
        let open_file = tab.document().file().map(Path::to_owned);
        jobs.start(Job::File(FileJob::List { source, open_file }));
    } else if let Some(source) = prompt.next_file_preview() {
        jobs.start(Job::File(FileJob::Preview(source)));
    } else if !prompt.awaits_listing() && !prompt.awaits_file_preview() {
        jobs.cancel(Purpose::List);
    }
}

fn schedule_advance(tab: &mut Tab, jobs: &mut JobTable) {
    if !tab.playback().awaits_advance() {
        jobs.cancel(Purpose::Advance);
    }
    if !jobs.is_world_locked()
        && let Some(job) = tab.next_advance()
    {
        jobs.start(Job::Advance(job));
    }
    // A long seek is a series of jobs, and only the playback knows how far the whole has got.
    if let Some(ticket) = jobs.ticket(Purpose::Advance)
        && let Some(progress) = tab.playback().long_seek()
    {
        jobs.set_progress(ticket, progress);
    }
}

/// Identifies what the screen describes, but never in place of what a command is waiting for.
fn schedule_identification(
    tab: &mut Tab,
    jobs: &mut JobTable,
    shows_report: bool,
    needs_identity: bool,
) {
    if jobs.blocking() == Some(Purpose::Identify) || !(shows_report || needs_identity) {
        return;
    }
    let area = if shows_report { tab.selection() } else { None };
    if let Some(job) = tab.next_identification(area) {
        jobs.start(Job::Identify(job));
    }
}

/// Measures the anatomy that the report or the colouring shows. A measurement that is no longer
/// wanted is cancelled, since it would hold up the next identification.
fn schedule_anatomy(tab: &mut Tab, jobs: &mut JobTable, shows_report: bool, shows_periods: bool) {
    let area = if shows_report { tab.selection() } else { None };
    if !(shows_report || shows_periods) || !tab.lacks_anatomy(area) {
        tab.abandon_anatomy();
        jobs.cancel(Purpose::Anatomy);
    } else if let Some(job) = tab.next_anatomy(area) {
        jobs.start(Job::Anatomy(Box::new(job)));
    }
}

/// Tries the floating stamp where it is. A new trial cancels the one for the stamp's last position.
fn schedule_stamp_trial(tab: &mut Tab, jobs: &mut JobTable, shows_sidebar: bool) {
    let is_shown = shows_sidebar || tab.tools().shows_ghost();
    if !is_shown || tab.stamp_verdict().is_none() {
        tab.abandon_stamp_trial();
        jobs.cancel(Purpose::StampTrial);
    } else if let Some(job) = tab.next_stamp_trial() {
        jobs.start(Job::StampTrial(Box::new(job)));
    }
}

fn schedule_replay(tab: &mut Tab, jobs: &mut JobTable, shows_sidebar: bool) {
    if let Some(job) = tab.next_replay(shows_sidebar) {
        jobs.start(Job::Replay(job));
    } else if !tab.recent().awaits_replay() {
        jobs.cancel(Purpose::Replay);
    }
}
