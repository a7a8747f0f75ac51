//! Runs the reducer's jobs away from the event loop.
//!
//! Stepping and editing share one worker. Each file job has a thread of its own, so that a slow
//! disk never delays a step.

use std::fs;
use std::path::Path;
use std::sync::mpsc::{self, Sender};
use std::thread;

use anyhow::Result;
use lifelens::Settings;

use super::event::Event;
use super::stepper::Stepper;
use crate::app::{Action, Job, Outcome, Save, Ticket};
use crate::storage;

pub struct Jobs {
    worker: Sender<(Ticket, Job)>,
    events: Sender<Event>,
}

impl Jobs {
    pub fn new(events: Sender<Event>, settings: Settings) -> Self {
        let (worker, queue) = mpsc::channel();
        let outcomes = events.clone();
        thread::spawn(move || {
            let mut stepper = Stepper::new(settings);
            while let Ok(first) = queue.recv() {
                // The reducer awaits only the latest.
                let (ticket, job) = queue.try_iter().last().unwrap_or(first);
                report(&outcomes, ticket, perform(job, &mut stepper));
            }
        });
        Self { worker, events }
    }

    pub fn start(&self, ticket: Ticket, job: Job) {
        if matches!(job, Job::Open(_) | Job::Save(_)) {
            let events = self.events.clone();
            thread::spawn(move || {
                report(&events, ticket, perform(job, &mut Stepper::new(Settings::default())))
            });
        } else {
            // The worker outlives this sender: if it panics, the program ends.
            let _ = self.worker.send((ticket, job));
        }
    }
}

fn perform(job: Job, stepper: &mut Stepper) -> Result<Outcome> {
    Ok(match job {
        Job::Advance(world, generations) => Outcome::Advanced(stepper.advance(&world, generations)),
        Job::Edit(world, edit) => Outcome::Edited(edit.apply(world)?),
        Job::Open(name) => Outcome::Opened(storage::open(&name, None)?),
        Job::Save(Save { path, replaceable, .. }) if is_taken(&path, replaceable.as_deref()) => {
            Outcome::NameTaken(path)
        }
        Job::Save(Save { pattern, path, format, .. }) => {
            storage::save(&path, &pattern, format)?;
            Outcome::Saved(path, format)
        }
    })
}

fn is_taken(path: &Path, replaceable: Option<&Path>) -> bool {
    let real = |path| fs::canonicalize(path).ok();
    path.is_file() && real(path) != replaceable.and_then(real)
}

/// Nobody listens once the program is ending.
fn report(events: &Sender<Event>, ticket: Ticket, result: Result<Outcome>) {
    let _ = events.send(Event::Action(Action::Done(ticket, result.map(Box::new))));
}
