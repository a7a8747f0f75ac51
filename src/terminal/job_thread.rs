//! A thread for jobs of which only the latest is awaited.

use std::cell::Cell;
use std::sync::mpsc::{self, Sender};
use std::thread;

use anyhow::Result;

use super::event::{self, Event};
use crate::app::{Outcome, Ticket};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Priority {
    Normal,
    /// It gets the processor time that keys and steps leave over.
    Low,
}

pub struct Lane<T>(Sender<(Ticket, T)>);

impl<T: Send + 'static> Lane<T> {
    /// `perform` is given a way to ask whether its job is still the latest.
    pub fn new(
        events: Sender<Event>,
        priority: Priority,
        mut perform: impl FnMut(T, &dyn Fn() -> bool) -> Result<Outcome> + Send + 'static,
    ) -> Self {
        let (sender, queue) = mpsc::channel();
        thread::spawn(move || {
            if priority == Priority::Low {
                give_way();
            }
            let next = Cell::new(None);
            let is_latest = || {
                let newer = queue.try_iter().last().or(next.take());
                let is_latest = newer.is_none();
                next.set(newer);
                is_latest
            };
            while let Some(first) = next.take().or_else(|| queue.recv().ok()) {
                let (ticket, job) = queue.try_iter().last().unwrap_or(first);
                event::report(&events, ticket, perform(job, &is_latest));
            }
        });
        Self(sender)
    }

    /// The thread outlives this sender: if it panics, the program ends.
    pub fn start(&self, ticket: Ticket, job: T) {
        drop(self.0.send((ticket, job)));
    }
}

/// Only on Linux does a thread have a niceness of its own. A refusal costs nothing but smoothness.
fn give_way() {
    #[cfg(target_os = "linux")]
    let _ = rustix::process::nice(10);
}
