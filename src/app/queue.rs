//! Keeps orders waiting for their turn, so that typing fast gives the same world as typing slowly.

use super::command::{Command, Order};
use super::execute::execute;
use super::key::Mouse;
use super::leaving;
use super::state::App;
use super::tool::Tool;

pub(super) fn give(app: &mut App, order: Order) {
    if !must_wait(app, &order.command) {
        if order.command == Command::Cancel {
            app.drop_waiting();
        }
        execute(app, order);
    } else if !app.is_leaving() {
        app.waiting.push_back(order);
    }
}

pub(super) fn take_turns(app: &mut App) {
    while let Some(order) = next_turn(app) {
        execute(app, order);
    }
    leaving::go_on(app);
}

fn next_turn(app: &mut App) -> Option<Order> {
    if is_ready_for(app, &app.waiting.front()?.command) {
        return app.waiting.pop_front();
    }
    // Esc waits for no long step, and drops the keys that do.
    let is_esc = |order: &Order| order.command == Command::Cancel;
    let esc = app.waiting.iter().position(is_esc).filter(|_| !app.is_worth_waiting_for())?;
    app.waiting.drain(..=esc).next_back()
}

/// A new command waits unless acting at once gives the same world.
fn must_wait(app: &App, command: &Command) -> bool {
    use Command::*;
    match command {
        Help | Identify | Palette | ToggleMouse | Redraw | Suspend | Quit => false,
        Faster | Slower | SetStep(_) | NextColouring => false,
        Cancel => !app.is_leaving() && app.fresh_until().is_some(),
        _ if app.is_leaving() => true,
        ZoomIn | ZoomOut | Fit | ToggleSidebar | Point(Mouse::WheelUp | Mouse::WheelDown, _) => {
            app.world_is_changing() || app.waiting.iter().any(|order| order.command.involves_view())
        }
        _ => !app.waiting.is_empty() || !is_ready_for(app, command),
    }
}

fn is_ready_for(app: &App, command: &Command) -> bool {
    use Command::*;
    let is_replaying = app.player.replay.is_some();
    let goes_with_a_step = match command {
        ZoomIn | ZoomOut | ToggleSidebar => true,
        _ if app.fit_on_arrival => false,
        // Going further the same way only adds to the distance.
        Next => !is_replaying,
        Back => is_replaying,
        Move(..) => !matches!(app.tool, Tool::Pen(_)),
        At(..) => app.follow.is_none(),
        _ => false,
    };
    app.task.is_none() && (goes_with_a_step || !app.player.is_seeking())
}
