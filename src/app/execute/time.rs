//! Going back and forth: through generations, and through the history.

use super::explain;
use crate::app::notice::Tone;
use crate::app::speed::Speed;
use crate::app::state::App;
use crate::number;

pub(super) fn next(app: &mut App, generations: u128) {
    if !app.player.is_seeking() {
        app.history.depart(app.place());
    }
    app.player.seek(generations);
}

pub(super) fn play_or_pause(app: &mut App) {
    if app.player.is_running() {
        app.player.pause();
    } else {
        app.history.depart(app.place());
        app.player.play();
    }
}

pub(super) fn back(app: &mut App, generations: u128) {
    if !app.player.is_seeking() {
        app.player.pause();
    }
    match app.destination().checked_sub(generations) {
        Some(generation) if generation > app.history.start().generation() => goto(app, generation),
        _ => rewind(app),
    }
}

pub(super) fn rewind(app: &mut App) {
    app.player.pause();
    if app.history.has_run() {
        app.wall_noticed = false;
        app.arrive(app.history.start().clone(), 0);
    }
    match app.history.can_undo() {
        true => app.say(Tone::Plain, "At the last change: u undoes it"),
        false => app.say(Tone::Plain, "At the start: u undoes edits"),
    }
}

pub(super) fn goto(app: &mut App, generation: u128) {
    let (start, now) = (app.history.start().generation(), app.world().generation());
    if generation < start {
        let start = number::grouped(start);
        return app
            .fail(format_args!("This run starts at generation {start}: u goes further back"));
    }
    let nearest = app.history.nearest_before(generation).clone();
    app.player.pause();
    app.history.depart(app.place());
    if (nearest.generation()..=generation).contains(&now) {
        app.player.seek(generation - now);
    } else if nearest.generation() == generation {
        let bytes = nearest.bytes();
        app.arrive(nearest, bytes);
    } else {
        app.player.replay_to(generation, nearest);
    }
}

pub(super) fn change_speed(app: &mut App, change: fn(Speed) -> Speed, times: i64) {
    // More presses than this cannot make a difference.
    const WHOLE_RANGE: i64 = 256;
    let speed = (0..times.min(WHOLE_RANGE)).fold(app.player.speed, |speed, _| change(speed));
    app.player.set_speed(speed, app.now);
}

pub(super) fn retrace(app: &mut App, step: fn(&mut App) -> bool, times: i64, at_the_end: &str) {
    app.player.pause();
    if (0..times).take_while(|_| step(app)).count() == 0 {
        explain(app, at_the_end);
    }
}
