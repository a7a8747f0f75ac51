//! What is left to do after the terminal has been restored: finishing the writes, and saying so.

use std::sync::mpsc::Receiver;

use anyhow::{Result, bail};

use super::event::Event;
use crate::app::jobs::file::FileOutcome;
use crate::app::jobs::job::{Outcome, Purpose};
use crate::app::tab::Tab;
use crate::app::{Action, App};
use crate::text::message;

/// Waits for the save and the autosaves that are being written, unless another signal asks the
/// program to end. Returns the result of the save.
pub fn finish_writes(app: &App, events: &Receiver<Event>) -> Result<()> {
    let mut pending_save = app.jobs().ticket(Purpose::Save);
    let mut pending_autosaves = app.tab().autosave_schedule().writes_in_flight();
    let mut save_result = Ok(());
    let mut autosave_result = Ok(());
    while pending_save.is_some() || pending_autosaves > 0 {
        match events.recv()? {
            Event::Action(Action::JobFinished(ticket, result)) if pending_save == Some(ticket) => {
                pending_save = None;
                save_result = result.and_then(|outcome| ensure_saved(&outcome));
            }
            Event::Action(Action::Autosaved(result)) => {
                pending_autosaves -= 1;
                autosave_result = result;
            }
            Event::Terminate(_) => bail!("the save was interrupted"),
            _ => {}
        }
    }
    say_where_unsaved_work_is(app.tab(), autosave_result);
    save_result
}

fn ensure_saved(outcome: &Outcome) -> Result<()> {
    if let Outcome::File(FileOutcome::NameTaken(path)) = outcome {
        bail!("{} exists and was not replaced", path.display());
    }
    Ok(())
}

fn say_where_unsaved_work_is(tab: &Tab, last_autosave: Result<()>) {
    let is_unsaved = tab.draft().is_some_and(|draft| draft.is_unsaved());
    let schedule = tab.autosave_schedule();
    if is_unsaved && let Err(error) = last_autosave {
        message::warn(format_args!("cannot autosave {error:#}"));
    } else if schedule.has_failed_to_keep_work() {
        // The simulator has already warned of this failure.
    } else if is_unsaved {
        message::print_stderr("autosaved; `lifelens --resume` brings it back");
    } else if schedule.has_unsaved_work() {
        message::print_stderr("earlier unsaved work is autosaved; `:resume` in lifelens lists it");
    }
}
