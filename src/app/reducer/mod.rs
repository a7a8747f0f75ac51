//! The reducer: the only code that changes an [`App`] once it runs.
//!
//! A key goes through `dispatch`, which turns it into a request; through the queue, if it must wait;
//! and through `execute`, which calls the command's handler.

mod dispatch;
mod execute;
mod guidance;
mod outcomes;
mod quit;
mod scheduling;
mod search_lists;
mod tabs;

use std::mem;

use super::action::{Action, Effect};
use super::commands::response::Response;
use super::jobs::table::JobChange;
use super::notice::Notice;
use super::state::App;

/// Applies one action, and returns what the event loop must do as a result.
pub fn update(app: &mut App, action: Action) -> Vec<Effect> {
    match action {
        Action::Key(key) => dispatch::press(app, key),
        Action::Paste(text) => dispatch::paste(app, text),
        Action::Mouse(input) => dispatch::mouse(app, input),
        Action::Click(target) => dispatch::click(app, target),
        Action::Resize(viewport) => {
            app.full_viewport = viewport;
            app.lay_out();
        }
        Action::TerminalDescribed(traits) => {
            app.preferences.adapt_to(traits);
            return Vec::new();
        }
        Action::Tick(now) => {
            app.now = now;
            app.tab.set_time(now);
        }
        Action::PrepareFrame => {
            if app.shows_sidebar() {
                app.tab.find_cursor_object();
                app.tab.find_phases();
            }
            if app.shows_sidebar() || app.prompt().is_some_and(|prompt| prompt.lists_states()) {
                app.tab.count_states();
            }
            app.tab.name_objects(app.library.patterns());
            // Nothing has changed that a request or a job could be waiting for.
            return Vec::new();
        }
        Action::JobProgressed(ticket, progress) => app.jobs.set_progress(ticket, progress),
        Action::JobFinished(ticket, result) => outcomes::finish_job(app, ticket, result),
        Action::Autosaved(result) => outcomes::finish_autosave(app, result),
        Action::Suspending => app.tab.autosave_now(),
        Action::CannotSuspend => {
            app.respond(Response::warning("There is no shell to go to: lifelens runs on its own"));
        }
        Action::Shutdown => quit::stop_and_autosave(app),
    }
    app.tab.name_objects(app.library.patterns());
    execute::run_waiting(app);
    app.tutor.check(&mut app.tab);
    quit::continue_if_quitting(app);
    app.tab.resume_autosave_after_cut();
    scheduling::schedule_work(app);
    if app.notice.as_ref().and_then(Notice::expiry).is_some_and(|expiry| expiry <= app.now) {
        app.notice = None;
    }
    take_effects(app)
}

/// Collects the effects. Jobs and autosaves come first, so that they start before a suspend.
fn take_effects(app: &mut App) -> Vec<Effect> {
    let jobs = app.jobs.take_changes().into_iter().map(|change| match change {
        JobChange::Started(ticket, job) => Effect::StartJob(ticket, job),
        JobChange::Cancelled(ticket) => Effect::CancelJob(ticket),
    });
    let tab_list = app.other_tabs.take_list(&app.tab).map(Effect::AutosaveTabList);
    let drafts = app.other_tabs.take_autosaves(&mut app.tab).into_iter();
    let autosaves = drafts.map(|draft| Effect::Autosave(Box::new(draft)));
    jobs.chain(tab_list).chain(autosaves).chain(mem::take(&mut app.effects)).collect()
}
