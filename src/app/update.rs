//! The reducer's entry, and what it does with the outcomes of jobs.

use std::mem;
use std::path::PathBuf;

use anyhow::Result;
use itertools::Itertools;
use lifelens::{Format, Regridded, Warning};

use super::action::{Action, Advanced, Effect, Job, Outcome, Ticket};
use super::edit::Edited;
use super::notice::Tone;
use super::state::{App, Mode};
use super::{execute, input};
use crate::number;
use crate::storage::Origin;

pub fn update(app: &mut App, action: Action) -> Vec<Effect> {
    match action {
        Action::Key(key) => input::press(app, key),
        Action::Paste(text) => input::paste(app, &text),
        Action::Tick(now) => app.now = now,
        Action::Done(ticket, result) => finish(app, ticket, result.map(|outcome| *outcome)),
        Action::Resize(viewport) => {
            app.view.resize(viewport);
            app.move_cursor(app.cursor);
        }
    }
    execute::take_turns(app);
    keep_stepping(app);
    mem::take(&mut app.effects)
}

fn keep_stepping(app: &mut App) {
    if !app.world_is_changing()
        && let Some(generations) = app.player.request(app.now)
    {
        app.player.in_flight = Some(app.start(Job::Advance(app.world().clone(), generations)));
    }
}

fn finish(app: &mut App, ticket: Ticket, result: Result<Outcome>) {
    let is_advance = app.player.in_flight == Some(ticket);
    if !is_advance && app.task.take_if(|(awaited, _)| *awaited == ticket).is_none() {
        return;
    }
    match result {
        Ok(Outcome::Advanced(advanced)) => show_advance(app, advanced),
        Ok(Outcome::Edited(edited)) => show_edit(app, edited),
        Ok(Outcome::Opened(opened)) => app.load(opened),
        Ok(Outcome::Saved(path, format)) => note_save(app, path, format),
        // A question must not take over a field in the middle of a word.
        Ok(Outcome::NameTaken(path)) if matches!(app.mode, Mode::Prompt(_)) => {
            app.refuse_to_replace(&path)
        }
        Ok(Outcome::NameTaken(path)) => {
            app.drop_waiting();
            app.mode = Mode::Replace(path);
        }
        Err(error) => {
            app.player.pause();
            app.fail(error);
        }
    }
}

fn show_advance(app: &mut App, Advanced { world, wall_hit, stopped_by }: Advanced) {
    app.player.receive(world.generation() - app.world().generation(), app.now);
    app.document.pattern.world = world;
    if let Some(generation) = wall_hit
        && !mem::replace(&mut app.wall_noticed, true)
    {
        let generation = number::grouped(generation);
        app.say(
            Tone::Wall,
            format_args!("A wall changed generation {generation}: w switches edges"),
        );
    }
    if let Some(limit) = stopped_by {
        app.player.pause();
        app.fail(format_args!("Stopped: {limit}"));
    }
    if !app.player.is_seeking() && mem::take(&mut app.fit_on_arrival) {
        app.fit();
    }
}

fn show_edit(app: &mut App, edited: Edited) {
    app.wall_noticed = false;
    let Regridded { world, shift, dropped, .. } = match edited {
        Edited::Filled(filled) => return app.edit(|world| *world = filled),
        Edited::Regridded(regridded) => regridded,
    };
    // The cursor and the view go with the cells.
    let (cell, on_screen) = (app.cursor.offset(shift.x, shift.y), app.view.glyph_of(app.cursor));
    app.view.put(world.grid().limits().nearest(cell), on_screen);
    app.edit(|old| *old = world);
    app.move_cursor(cell);
    app.warn_of(Warning::dropped(dropped).as_slice());
}

fn note_save(app: &mut App, path: PathBuf, format: Format) {
    let losses = format.losses(app.world());
    match losses.first() {
        None => app.say(Tone::Plain, format_args!("Saved {}", path.display())),
        Some(_) => app.say(
            Tone::Warning,
            format_args!("Saved {}, but {}", path.display(), losses.iter().join(", and ")),
        ),
    }
    let document = &mut app.document;
    (document.origin, document.format, document.unsaved) = (Origin::File(path), format, false);
}
