//! Runs the reducer's jobs away from the event loop.
//!
//! Computations share one worker. Each errand has a thread of its own, so that a slow disk never
//! delays a step.

use std::fs;
use std::path::Path;
use std::sync::mpsc::{self, Sender};
use std::thread;

use anyhow::Result;
use lifelens::Settings;

use super::event::Event;
use super::worker::Worker;
use crate::app::{Action, Choice, Computation, Errand, Job, Outcome, Save, Source, Ticket};
use crate::{autosave, paths, storage};

pub struct Jobs {
    worker: Sender<(Ticket, Computation)>,
    events: Sender<Event>,
}

impl Jobs {
    pub fn new(events: Sender<Event>, settings: Settings) -> Self {
        let (sender, queue) = mpsc::channel();
        let outcomes = events.clone();
        thread::spawn(move || {
            let mut worker = Worker::new(settings);
            while let Ok(first) = queue.recv() {
                // The reducer awaits only the latest.
                let (ticket, computation) = queue.try_iter().last().unwrap_or(first);
                report(&outcomes, ticket, worker.perform(computation));
            }
        });
        Self { worker: sender, events }
    }

    pub fn start(&self, ticket: Ticket, job: Job) {
        match job {
            // The worker outlives this sender: if it panics, the program ends.
            Job::Compute(computation) => drop(self.worker.send((ticket, *computation))),
            Job::Disk(errand) => {
                let events = self.events.clone();
                thread::spawn(move || report(&events, ticket, run(errand)));
            }
        }
    }
}

fn run(errand: Errand) -> Result<Outcome> {
    Ok(match errand {
        Errand::Open(name) => Outcome::Opened(storage::open(&paths::expanded(&name), None)?),
        Errand::Resume(path) => Outcome::Resumed(autosave::resume(&path)?),
        Errand::Save(typed) => save(Save { path: paths::expanded(&typed.path), ..*typed })?,
        Errand::List(Source::Folder(folder)) => {
            Outcome::Listed(paths::names_in(&folder).into_iter().map(Choice::Name).collect())
        }
        Errand::List(Source::Autosaves) => {
            let found = autosave::folder().into_iter().flat_map(|it| autosave::summaries(&it));
            Outcome::Listed(found.map(Choice::Autosave).collect())
        }
    })
}

fn save(save: Save) -> Result<Outcome> {
    if is_taken(&save.path, save.replaceable.as_deref()) {
        return Ok(Outcome::NameTaken(save.path));
    }
    storage::save(&save.path, &save.pattern, save.format)?;
    Ok(Outcome::Saved(save))
}

fn is_taken(path: &Path, replaceable: Option<&Path>) -> bool {
    let real = |path| fs::canonicalize(path).ok();
    path.is_file() && real(path) != replaceable.and_then(real)
}

/// Nobody listens once the program is ending.
fn report(events: &Sender<Event>, ticket: Ticket, result: Result<Outcome>) {
    let _ = events.send(Event::Action(Action::Done(ticket, result.map(Box::new))));
}
