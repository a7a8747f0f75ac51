//! Quitting. It waits for the edits and saves that were typed before it, then for the last
//! autosave, and asks a question only if some work could not be kept.

use super::tabs;
use crate::app::action::Effect;
use crate::app::commands::invocation::CommandId;
use crate::app::commands::queue::QuitStage;
use crate::app::commands::response::Response;
use crate::app::dialogs::Dialog;
use crate::app::dialogs::confirm::Confirm;
use crate::app::state::App;
use crate::app::tab::Tab;

/// Handles the quit command. A second request drops whatever is waiting, and quits at once.
pub fn request(app: &mut App) -> Response {
    if let Some(Dialog::Confirm(Confirm::QuitWithoutSaving)) = app.dialog {
        return Response::send(Effect::Quit);
    }
    if app.is_quitting() {
        stop_and_autosave(app);
        return Response::send(Effect::Quit);
    }
    app.queue.set_quit_stage(Some(QuitStage::FinishingCommands));
    Response::nothing()
}

/// Takes quitting as far as it can go now.
pub fn continue_if_quitting(app: &mut App) {
    if app.queue.quit_stage() == Some(QuitStage::FinishingCommands)
        && !app.queue.is_worth_waiting_for(app.current_work())
        && !app.queue.has_waiting(CommandId::Save)
    {
        stop_and_autosave(app);
    }
    if app.queue.quit_stage() == Some(QuitStage::Autosaving) && app.autosaves_in_flight() == 0 {
        app.queue.set_quit_stage(None);
        quit_or_ask(app);
    }
}

/// Stops at the world that is shown, and autosaves it.
pub fn stop_and_autosave(app: &mut App) {
    if app.queue.quit_stage() != Some(QuitStage::Autosaving) {
        app.drop_typed_ahead();
        app.tab.pause();
        app.queue.set_quit_stage(Some(QuitStage::Autosaving));
        app.other_tabs.retry_failed_autosaves();
        app.tab.autosave_now();
    }
}

/// Quits, unless some work could not be kept. Its tab is then shown, and the user is asked.
fn quit_or_ask(app: &mut App) {
    let would_lose_work = |tab: &Tab| tab.autosave_schedule().has_failed_to_keep_work();
    let at_risk = app.other_tabs.with_shown(&app.tab).position(would_lose_work);
    if let Some(position) = at_risk.filter(|_| !would_lose_work(&app.tab)) {
        let response = tabs::show(app, position);
        app.respond(response);
    }
    let revision = Some(app.tab.history().revision());
    if would_lose_work(&app.tab) && app.asked_about_losing != revision {
        app.asked_about_losing = revision;
        app.dialog = Some(Dialog::Confirm(Confirm::QuitWithoutSaving));
    } else {
        app.effects.push(Effect::Quit);
    }
}
