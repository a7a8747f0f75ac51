//! What is left to do once the terminal has been given back.

use std::sync::mpsc::Receiver;

use anyhow::{Result, bail};

use super::event::Event;
use crate::app::{Action, App, Outcome, TaskKind};
use crate::text::message;

/// Waits for the files that are being written, unless it is asked to terminate once more.
pub fn await_writes(app: &App, events: &Receiver<Event>) -> Result<()> {
    let mut save =
        app.queue.task.filter(|task| task.kind == TaskKind::Saving).map(|task| task.ticket);
    let (mut saved, mut autosaved, mut autosaves) = (Ok(()), Ok(()), app.keeper.writing());
    while save.is_some() || autosaves > 0 {
        match events.recv()? {
            Event::Action(Action::Done(ticket, outcome)) if save == Some(ticket) => {
                (save, saved) = (None, outcome.and_then(|outcome| check(&outcome)));
            }
            Event::Action(Action::Autosaved(result)) => {
                (autosaves, autosaved) = (autosaves - 1, result);
            }
            Event::Terminate(_) => bail!("the save was interrupted"),
            _ => {}
        }
    }
    let is_unsaved = app.draft().is_some_and(|draft| draft.is_unsaved());
    match autosaved {
        Err(error) if is_unsaved => message::warn(format_args!("cannot autosave {error:#}")),
        _ if app.keeper.has_lost_work() => {}
        _ if is_unsaved => message::print_stderr("autosaved; `lifelens --resume` brings it back"),
        _ if app.keeper.has_unsaved_work() => message::print_stderr(
            "earlier unsaved work is autosaved; `:resume` in lifelens lists it",
        ),
        _ => {}
    }
    saved
}

fn check(outcome: &Outcome) -> Result<()> {
    match outcome {
        Outcome::NameTaken(path) => bail!("{} exists and was not replaced", path.display()),
        _ => Ok(()),
    }
}
