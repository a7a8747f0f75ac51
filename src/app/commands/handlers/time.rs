//! Going back and forth: through generations, and through the history.

use crate::app::commands::command::{Count, Question, with};
use crate::app::notice::Tone;
use crate::app::state::App;
use crate::app::tab::speed::Speed;
use crate::text::number;

pub fn next(app: &mut App, Count(generations): Count) {
    if !app.player.is_seeking() {
        app.history.depart(app.place());
    }
    app.player.seek(generations);
}

pub fn play_or_pause(app: &mut App) {
    if app.player.is_running() {
        app.player.pause();
    } else {
        app.history.depart(app.place());
        app.player.play();
    }
}

pub fn back(app: &mut App, Count(generations): Count) {
    if !app.player.is_seeking() {
        app.player.pause();
    }
    match app.destination().checked_sub(generations) {
        Some(generation) if generation > app.history.start().generation() => goto(app, generation),
        _ => rewind(app),
    }
}

pub fn rewind(app: &mut App) {
    app.player.pause();
    if app.history.has_run() {
        app.wall_noticed = false;
        app.arrive(app.history.start().clone(), 0);
    }
    let undo = app.key("undo");
    match app.history.can_undo() {
        true => app.say(Tone::Plain, format_args!("At the last change: {undo} undoes it")),
        false => app.say(Tone::Plain, format_args!("At the start: {undo} has nothing to undo")),
    }
}

pub fn goto(app: &mut App, generation: u128) {
    let (start, now) = (app.history.start().generation(), app.world().generation());
    if generation < start {
        let further =
            app.history.can_undo().then(|| format!(": {} goes further back", app.key("undo")));
        let (start, further) = (number::grouped(start), further.unwrap_or_default());
        return app.fail(format_args!("This run starts at generation {start}{further}"));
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

pub fn faster(app: &mut App, count: Count) {
    change_speed(app, Speed::faster, count);
}

pub fn slower(app: &mut App, count: Count) {
    change_speed(app, Speed::slower, count);
}

fn set_step(app: &mut App, step: u128) {
    app.player.set_speed(app.player.speed.with_step(step), app.now);
}

fn change_speed(app: &mut App, change: fn(Speed) -> Speed, Count(times): Count) {
    // More presses than this cannot make a difference.
    const WHOLE_RANGE: u128 = 256;
    let speed = (0..times.min(WHOLE_RANGE)).fold(app.player.speed, |speed, _| change(speed));
    app.player.set_speed(speed, app.now);
}

pub fn undo(app: &mut App, count: Count) {
    retrace(app, App::undo, count, "Nothing to undo");
}

pub fn redo(app: &mut App, count: Count) {
    retrace(app, App::redo, count, "Nothing to redo");
}

fn retrace(app: &mut App, step: fn(&mut App) -> bool, Count(times): Count, at_the_end: &str) {
    app.player.pause();
    if (0..times).take_while(|_| step(app)).count() == 0 {
        app.explain(at_the_end);
    }
}

pub const GOTO: Question = Question {
    usage: "N",
    explain: |_| "Earlier or later, such as 1103, 1e6 or 2^30".into(),
    parse: |text| with(number::parse(text)?, goto),
    ..Question::PLAIN
};

pub const STEP: Question = Question {
    usage: "N",
    explain: |_| "Generations in each frame of a run".into(),
    parse: |text| with(number::parse_positive(text)?, set_step),
    ..Question::PLAIN
};
