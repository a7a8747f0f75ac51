//! Runs the reducer's jobs away from the event loop.
//!
//! Computations, identifications and recalls each have a lane, and each errand has a thread of its
//! own, so that neither a long search nor a slow disk ever delays a step.

use std::fs;
use std::path::Path;
use std::sync::mpsc::Sender;
use std::thread;

use anyhow::Result;
use lifelens::Settings;

use super::event::{Event, report};
use super::worker::Worker;
use crate::app::{Choice, Computation, Errand, Job, Outcome, Recall, Save, Source, Study, Ticket};
use crate::files::autosave;
use crate::files::paths;
use crate::files::storage;
use crate::terminal::job_thread::{Lane, Priority};

pub struct Jobs {
    computations: Lane<Computation>,
    studies: Lane<Study>,
    recalls: Lane<Recall>,
    events: Sender<Event>,
}

impl Jobs {
    pub fn new(events: Sender<Event>, settings: Settings) -> Self {
        let mut worker = Worker::new(settings);
        Self {
            computations: Lane::new(events.clone(), Priority::Normal, move |job, _| {
                worker.perform(job)
            }),
            studies: Lane::new(events.clone(), Priority::Low, |job: Study, is_latest| {
                job.perform(is_latest).map(Outcome::Identified)
            }),
            recalls: Lane::new(events.clone(), Priority::Low, |job: Recall, is_latest| {
                job.perform(is_latest).map(Outcome::Recalled)
            }),
            events,
        }
    }

    pub fn start(&self, ticket: Ticket, job: Job) {
        match job {
            Job::Compute(computation) => self.computations.start(ticket, *computation),
            Job::Identify(study) => self.studies.start(ticket, *study),
            Job::Recall(recall) => self.recalls.start(ticket, *recall),
            Job::Disk(errand) => {
                let events = self.events.clone();
                thread::spawn(move || report(&events, ticket, run(errand)));
            }
        }
    }
}

fn run(errand: Errand) -> Result<Outcome> {
    Ok(match errand {
        Errand::Open(name) => {
            Outcome::OpenedPattern(storage::open(&paths::expand_home(&name), Default::default())?)
        }
        Errand::Resume(path) => Outcome::ResumedAutosave(autosave::resume(&path)?),
        Errand::Save(typed) => save(Save { path: paths::expand_home(&typed.path), ..*typed })?,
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
