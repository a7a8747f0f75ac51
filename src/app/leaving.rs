//! Quitting, which waits for edits and saves, and asks only if work could not be kept.

use super::action::Effect;
use super::history::Revision;
use super::state::{App, Leaving, Mode};

/// Asked for twice, it waits for nothing that is not under way.
pub(super) fn begin(app: &mut App) {
    match app.leaving {
        _ if matches!(app.mode, Mode::Discard) => app.effects.push(Effect::Quit),
        Leaving::No => app.leaving = Leaving::Soon,
        Leaving::Soon | Leaving::Now => {
            wind_up(app);
            app.effects.push(Effect::Quit);
        }
    }
}

pub(super) fn go_on(app: &mut App) {
    let will_save = app.waiting.iter().any(|order| order.command.saves());
    if app.leaving == Leaving::Soon && !app.is_worth_waiting_for() && !will_save {
        wind_up(app);
    }
    if app.leaving == Leaving::Now && app.keeper.writing() == 0 {
        app.leaving = Leaving::No;
        if app.keeper.has_lost_work() && is_news(app, app.history.revision()) {
            app.mode = Mode::Discard;
        } else {
            app.effects.push(Effect::Quit);
        }
    }
}

/// Stops at the world that is shown, and autosaves it.
pub(super) fn wind_up(app: &mut App) {
    if app.leaving != Leaving::Now {
        app.drop_waiting();
        app.player.pause();
        app.leaving = Leaving::Now;
        app.autosave();
    }
}

/// The question comes once for the same work.
fn is_news(app: &mut App, revision: Revision) -> bool {
    app.asked_about.replace(revision) != Some(revision)
}
