//! What is left to do after the terminal has been restored: finishing the writes, and saying so.

use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow, bail};

use super::event::Event;
use super::signals;
use crate::app::jobs::files::FileOutcome;
use crate::app::jobs::job::{Outcome, Purpose};
use crate::app::tab::Tab;
use crate::app::{Action, App};
use crate::text::message;

/// How long the writes may take once a signal has asked the program to end. A logout sends several
/// signals at once, so a second one must not cut them short, but a dead disk must not hang it.
const TIME_AFTER_SIGNAL: Duration = Duration::from_secs(60);

/// The results of the last save and the last autosave.
pub struct LastWrites {
    save: Result<()>,
    autosave: Result<()>,
}

/// Waits for the save and the autosaves that are being written. Ctrl-C gives up the save, which can
/// wait for ever on a pipe, but never an autosave.
pub fn finish_writes(app: &App, events: &Receiver<Event>) -> LastWrites {
    let mut pending_save = app.jobs().ticket(Purpose::Save);
    let mut pending_autosaves = app.autosaves_in_flight();
    let mut writes = LastWrites { save: Ok(()), autosave: Ok(()) };
    let mut deadline = None;
    while pending_save.is_some() || pending_autosaves > 0 {
        if signals::is_ending() {
            deadline.get_or_insert(Instant::now() + TIME_AFTER_SIGNAL);
        }
        let wait = deadline.map_or(Duration::MAX, |due| due.duration_since(Instant::now()));
        let Ok(event) = events.recv_timeout(wait) else { break };
        match event {
            Event::Action(Action::JobFinished(ticket, result)) if pending_save == Some(ticket) => {
                pending_save = None;
                writes.save = result.and_then(|outcome| ensure_saved(&outcome));
            }
            Event::Action(Action::Autosaved(result)) => {
                pending_autosaves -= 1;
                writes.autosave = result;
            }
            Event::Terminate(signal)
                if pending_save.is_some() && signals::is_from_keyboard(signal) =>
            {
                pending_save = None;
                writes.save = Err(anyhow!("the save was interrupted"));
            }
            _ => {}
        }
    }
    if pending_save.is_some() {
        writes.save = Err(anyhow!("the save did not finish in time"));
    }
    if pending_autosaves > 0 {
        writes.autosave = Err(anyhow!("in time"));
    }
    writes
}

impl LastWrites {
    /// Tells the user where unsaved work is, and returns the result of the save.
    pub fn report(self, app: &App) -> Result<()> {
        say_where_unsaved_work_is(app, self.autosave);
        self.save
    }
}

fn ensure_saved(outcome: &Outcome) -> Result<()> {
    if let Outcome::File(FileOutcome::NotReplaced(conflict)) = outcome {
        bail!("{} exists and was not replaced", conflict.path.display());
    }
    Ok(())
}

fn say_where_unsaved_work_is(app: &App, last_autosave: Result<()>) {
    let in_any_tab = |holds: fn(&Tab) -> bool| app.other_tabs().with_shown(app.tab()).any(holds);
    let is_unsaved = in_any_tab(|tab| tab.draft().is_some_and(|draft| draft.is_unsaved()));
    if is_unsaved && let Err(error) = last_autosave {
        message::warn(format_args!("cannot autosave {error:#}"));
    } else if in_any_tab(|tab| tab.autosave_schedule().has_failed_to_keep_work()) {
        // The simulator has already warned of this failure.
    } else if is_unsaved {
        message::print_stderr("autosaved; `lifelens --resume` brings it back");
    } else if in_any_tab(|tab| tab.autosave_schedule().has_unsaved_work()) {
        message::print_stderr("earlier unsaved work is autosaved; `:resume` in lifelens lists it");
    }
}
