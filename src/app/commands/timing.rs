//! Keeps orders waiting for their turn, so that typing fast gives the same world as typing slowly.

use crate::app::commands::command::{Order, Timing};
use crate::app::reducer::quit;
use crate::app::state::App;
use crate::app::tools::Tool;

pub(in crate::app) fn give(app: &mut App, order: Order) {
    if !must_wait(app, order.timing) {
        if order.timing == Timing::Cancel {
            app.queue.drop_waiting();
        }
        execute(app, order);
    } else if !app.is_leaving() {
        app.queue.waiting.push_back(order);
    }
}

pub(in crate::app) fn take_turns(app: &mut App) {
    while let Some(order) = next_turn(app) {
        execute(app, order);
    }
    quit::go_on(app);
}

fn execute(app: &mut App, order: Order) {
    if !app.is_busy() {
        app.queue.busy_since = app.now;
    }
    (order.deed)(app);
}

fn next_turn(app: &mut App) -> Option<Order> {
    if is_ready_for(app, app.queue.waiting.front()?.timing) {
        return app.queue.waiting.pop_front();
    }
    // Esc waits for no long step, and drops the keys that do.
    let is_esc = |order: &Order| order.timing == Timing::Cancel;
    let esc = app.queue.waiting.iter().position(is_esc).filter(|_| !app.is_worth_waiting_for())?;
    app.queue.waiting.drain(..=esc).next_back()
}

/// A new order waits unless acting at once gives the same world.
fn must_wait(app: &App, timing: Timing) -> bool {
    let waiting = &app.queue.waiting;
    match timing {
        Timing::AtOnce | Timing::Anywhere => false,
        Timing::Cancel => !app.is_leaving() && app.fresh_until().is_some(),
        _ if app.is_leaving() => true,
        Timing::Zoom | Timing::Aim => {
            app.world_is_changing() || waiting.iter().any(|order| order.timing.involves_view())
        }
        _ => !waiting.is_empty() || !is_ready_for(app, timing),
    }
}

fn is_ready_for(app: &App, timing: Timing) -> bool {
    let is_replaying = app.player.replay.is_some();
    let goes_with_a_step = match timing {
        Timing::Zoom => true,
        _ if app.queue.fit_on_arrival => false,
        Timing::Forward => !is_replaying,
        Timing::Backward => is_replaying && app.follow.is_none(),
        Timing::Walk => !matches!(app.hand.tool, Tool::Pen(_)),
        Timing::Jump => app.follow.is_none(),
        _ => false,
    };
    app.queue.task.is_none() && (goes_with_a_step || !app.player.is_seeking())
}
