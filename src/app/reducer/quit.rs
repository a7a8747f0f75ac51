//! Quitting, which waits for edits and saves, and asks only if work could not be kept.

use crate::app::action::Effect;
use crate::app::commands::command::Timing;
use crate::app::commands::queue::Leaving;
use crate::app::state::{App, Mode};
use crate::app::tab::history::Revision;

/// Asked for twice, it waits for nothing that is not under way.
pub(in crate::app) fn begin(app: &mut App) {
    match app.queue.leaving {
        _ if matches!(app.mode, Mode::Discard) => app.outbox.send(Effect::Quit),
        Leaving::No => app.queue.leaving = Leaving::Soon,
        Leaving::Soon | Leaving::Now => {
            wind_up(app);
            app.outbox.send(Effect::Quit);
        }
    }
}

pub(in crate::app) fn go_on(app: &mut App) {
    let will_save = app.queue.waiting.iter().any(|order| order.timing == Timing::Save);
    if app.queue.leaving == Leaving::Soon && !app.is_worth_waiting_for() && !will_save {
        wind_up(app);
    }
    if app.queue.leaving == Leaving::Now && app.keeper.writing() == 0 {
        app.queue.leaving = Leaving::No;
        if app.keeper.has_lost_work() && is_news(app, app.history.revision()) {
            app.mode = Mode::Discard;
        } else {
            app.outbox.send(Effect::Quit);
        }
    }
}

/// Stops at the world that is shown, and autosaves it.
pub(in crate::app) fn wind_up(app: &mut App) {
    if app.queue.leaving != Leaving::Now {
        app.queue.drop_waiting();
        app.player.pause();
        app.queue.leaving = Leaving::Now;
        app.autosave();
    }
}

/// The question comes once for the same work.
fn is_news(app: &mut App, revision: Revision) -> bool {
    app.queue.asked_about.replace(revision) != Some(revision)
}
