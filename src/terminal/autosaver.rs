//! The thread that writes autosaves, in order, and the last one after a panic.

use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use anyhow::{Result, anyhow};

use super::event::Event;
use crate::app::Action;
use crate::files::autosave::{AutosaveWriter, Draft};

/// If it is the writing thread that panicked, no answer will come.
const PATIENCE_IN_A_PANIC: Duration = Duration::from_secs(20);

#[derive(Clone)]
pub struct Autosaver {
    /// Each draft, with where its result goes.
    queue: Sender<(Draft, Sender<Event>)>,
    /// What to write in a panic, which may come from any thread.
    latest: Arc<Mutex<Option<Draft>>>,
}

impl Autosaver {
    pub fn new(writer: Result<AutosaveWriter>) -> Self {
        let (queue, drafts) = mpsc::channel::<(Draft, Sender<Event>)>();
        thread::spawn(move || {
            for (draft, events) in drafts {
                let writer = writer.as_ref().map_err(|error| anyhow!("anywhere: {error}"));
                let result = writer.and_then(|writer| writer.write(&draft));
                let _ = events.send(Event::Action(Action::Autosaved(result)));
            }
        });
        Self { queue, latest: Arc::default() }
    }

    pub fn write(&self, draft: Draft, events: Sender<Event>) {
        let _ = self.queue.send((draft, events));
    }

    /// Returns the draft that this one replaces.
    pub fn keep_at_hand(&self, draft: Option<Draft>) -> Option<Draft> {
        std::mem::replace(&mut self.latest.lock().unwrap_or_else(PoisonError::into_inner), draft)
    }

    /// Writes the draft at hand, and waits for that.
    pub fn rescue(&self) {
        if let Some(draft) = self.keep_at_hand(None) {
            let (sender, result) = mpsc::channel();
            self.write(draft, sender);
            let _ = result.recv_timeout(PATIENCE_IN_A_PANIC);
        }
    }
}
