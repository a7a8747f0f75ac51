//! What the reducer does with the outcomes of jobs.

use std::mem;

use anyhow::Result;
use itertools::Itertools;
use lifelens::internal::Regridded;
use lifelens::{EngineError, Warning};

use crate::app::action::{Effect, Ticket};
use crate::app::commands::queue::TaskKind;
use crate::app::jobs::edit::Edited;
use crate::app::jobs::job::{Advanced, Outcome, Save};
use crate::app::notice::{Notice, Tone};
use crate::app::reducer::dispatch;
use crate::app::state::{App, Mode};
use crate::app::tab::autosave_schedule;
use crate::app::tools::{Selection, Tool};
use crate::files::storage::Origin;
use crate::text::message;

pub(in crate::app) fn receive(app: &mut App, ticket: Ticket, result: Result<Outcome>) {
    let task = app.queue.task.take_if(|task| task.ticket == ticket).map(|task| task.kind);
    if app.inquiry.awaits(ticket) || app.past.awaits(ticket) {
        return learn(app, ticket, result);
    }
    let is_awaited = app.player.in_flight == Some(ticket)
        || matches!(&app.mode, Mode::Prompt(prompt) if prompt.awaits(ticket))
        || task.is_some();
    if !is_awaited {
        return;
    }
    match result {
        Ok(outcome) => show(app, outcome),
        // The keys behind a refused edit have their turn, as they would if typed slowly.
        Err(error) if task == Some(TaskKind::Editing) => {
            app.say(Tone::Failure, message::error_line(&error))
        }
        Err(error) => {
            app.player.pause();
            app.fail(message::error_line(&error));
        }
    }
}

fn show(app: &mut App, outcome: Outcome) {
    match outcome {
        Outcome::Advanced(advanced) => show_advance(app, advanced),
        Outcome::Edited(edited) => show_edit(app, edited),
        Outcome::Identified(_) | Outcome::Recalled(_) => {}
        Outcome::Exported(Some(text)) => app.outbox.send(Effect::Copy(text)),
        Outcome::Exported(None) => {
            let paste = app.key("paste");
            app.explain(format_args!(
                "Too large for the system's clipboard, but {paste} pastes it"
            ));
        }
        Outcome::OpenedPattern(opened) => app.load(opened),
        Outcome::ResumedAutosave(resumed) => app.load_autosave(resumed),
        Outcome::Listed(choices) => dispatch::offer(app, choices),
        Outcome::Saved(save) => note_save(app, save),
        // A question must not take over a field in the middle of a word.
        Outcome::NameTaken(path) if matches!(app.mode, Mode::Prompt(_)) => {
            app.refuse_to_replace(&path)
        }
        Outcome::NameTaken(path) => {
            app.queue.drop_waiting();
            (app.mode, app.notice) = (Mode::Replace(path), None);
        }
    }
}

/// What fails in the background disturbs nothing. Without a recall, the colours stay approximate.
fn learn(app: &mut App, ticket: Ticket, result: Result<Outcome>) {
    match result {
        Ok(Outcome::Identified(identity)) => app.inquiry.receive(Ok(identity)),
        Ok(Outcome::Recalled(recalled)) => app.past.receive(recalled),
        Err(error) if app.inquiry.awaits(ticket) => {
            app.inquiry.receive(Err(message::capitalised(&message::error_line(&error))))
        }
        _ => {}
    }
}

fn show_advance(app: &mut App, Advanced { world, bytes, wall_hit, stopped_by }: Advanced) {
    let (destination, reached) = (app.destination(), world.generation());
    let is_replay = app.player.replay.is_some();
    app.player.receive(reached - app.frontier().generation(), app.now);
    if let Some(replay) = &mut app.player.replay {
        *replay = world.clone();
        app.history.pass(destination, world, bytes);
    } else {
        app.arrive(world, bytes);
    }
    if let Some(generation) = wall_hit.filter(|_| !is_replay) {
        notice_wall(app, generation);
    }
    match (stopped_by, app.budget.tightened()) {
        (Some(EngineError::Memory(_) | EngineError::Tiles(_)), Some(all)) => app.set_budget(all),
        (Some(limit), _) => {
            app.player.pause();
            app.fail(message::capitalised(&message::engine_stopped(limit, reached)));
        }
        (None, _) => {}
    }
    if !app.player.is_seeking() && mem::take(&mut app.queue.fit_on_arrival) {
        app.fit();
    }
}

fn notice_wall(app: &mut App, generation: u128) {
    if !mem::replace(&mut app.wall_noticed, true) {
        app.notice = Some(Notice::wall(generation, &app.key("start"), &app.key("edges")));
    }
}

fn show_edit(app: &mut App, edited: Edited) {
    app.wall_noticed = false;
    match edited {
        Edited::Drawn(drawn, dropped) => {
            app.edit(|world| *world = drawn);
            app.warn_of(Warning::dropped(dropped).as_slice());
        }
        Edited::Turned(turned, area) => {
            app.edit(|world| *world = turned);
            app.hand.tool = Tool::Selection(Selection::Fixed(area));
        }
        Edited::Regridded(regridded) => show_regridded(app, regridded),
        Edited::Floated(stamp) => app.hold(stamp),
        Edited::Restamped(stamp) => app.hand.tool = Tool::Stamp(stamp.into()),
    }
}

/// The cursor and the view go with the cells.
fn show_regridded(app: &mut App, Regridded { world, shift, dropped, .. }: Regridded) {
    let (cell, on_screen) = (app.cursor.offset(shift.x, shift.y), app.view.glyph_of(app.cursor));
    let revision = app.history.revision();
    app.edit(|old| *old = world);
    app.view.put(app.world().grid().limits().nearest(cell), on_screen);
    app.move_cursor(cell);
    app.drop_selection();
    if app.history.revision() != revision {
        app.history.mark(app.place());
    }
    app.warn_of(Warning::dropped(dropped).as_slice());
}

fn note_save(app: &mut App, Save { pattern, path, format, .. }: Save) {
    let losses = format.losses(&pattern.world);
    match losses.first() {
        None => app.say(Tone::Plain, format_args!("Saved {}", path.display())),
        Some(_) => app.say(
            Tone::Warning,
            format_args!("Saved {}, but {}", path.display(), losses.iter().join(". Also, ")),
        ),
    }
    app.document.saved = Some((app.history.revision(), pattern.world.generation()));
    (app.document.origin, app.document.format) = (Origin::File(path), format);
    app.note_change(autosave_schedule::AFTER_AN_EDIT);
}
