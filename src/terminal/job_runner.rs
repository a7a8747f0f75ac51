//! Hands the reducer's jobs to threads, and passes cancellations on to them.

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Sender;
use std::sync::{Arc, Weak};

use lifelens::Settings;

use super::disk::Disk;
use super::event::Event;
use super::job_thread::{JobThread, Priority, QueuedJob};
use crate::app::jobs::job::{Job, Purpose};
use crate::app::jobs::table::Ticket;
use crate::app::tab::document::Revision;

/// The job threads. They are separate, so that neither a long search nor a slow disk delays a step.
pub struct JobRunner {
    /// Steps and edits share a thread, so that only one engine holds memory.
    engine_thread: JobThread,
    identify_thread: JobThread,
    /// Replays are short, so they share a thread with the trials of the stamp.
    replay_thread: JobThread,
    search_thread: JobThread,
    /// The flag that cancels each job. The job owns its flag, which is freed when the job ends.
    cancel_flags: HashMap<Ticket, Weak<AtomicBool>>,
    /// The document whose world the engine has been working on.
    document: Revision,
    events: Sender<Event>,
    settings: Settings,
    disk: Disk,
}

impl JobRunner {
    pub fn new(events: Sender<Event>, settings: Settings, disk: Disk) -> Self {
        let spawn = |priority| JobThread::spawn(events.clone(), settings, disk.clone(), priority);
        Self {
            engine_thread: spawn(Priority::Normal),
            identify_thread: spawn(Priority::Low),
            replay_thread: spawn(Priority::Low),
            search_thread: spawn(Priority::Low),
            cancel_flags: HashMap::new(),
            document: Revision::default(),
            events,
            settings,
            disk,
        }
    }

    pub fn start(&mut self, ticket: Ticket, job: Box<Job>) {
        let is_cancelled = Arc::new(AtomicBool::new(false));
        self.cancel_flags.retain(|_, flag| flag.strong_count() > 0);
        self.cancel_flags.insert(ticket, Arc::downgrade(&is_cancelled));

        let purpose = job.purpose();
        let job = QueuedJob { ticket, job, is_cancelled };
        match purpose {
            Purpose::Advance | Purpose::Edit | Purpose::Export => self.engine_thread.start(job),
            Purpose::Identify | Purpose::Anatomy => self.identify_thread.start(job),
            Purpose::Replay | Purpose::StampTrial => self.replay_thread.start(job),
            // A file job can block for ever, on a pipe or a lost network, so each gets a thread.
            Purpose::Open | Purpose::Save | Purpose::List => {
                self.new_thread(Priority::Normal).start(job)
            }
            Purpose::Search => {
                // A search for a parent takes the engine's share of the memory.
                self.engine_thread.release_memory();
                self.search_thread.start(job);
            }
            Purpose::SearchList => self.search_thread.start(job),
            Purpose::Index => self.new_thread(Priority::Low).start(job),
        }
    }

    fn new_thread(&self, priority: Priority) -> JobThread {
        JobThread::spawn(self.events.clone(), self.settings, self.disk.clone(), priority)
    }

    /// Frees the engine if another document is now open, since what the engine has learnt about one
    /// pattern is of no use for the next.
    pub fn set_document(&mut self, document: Revision) {
        if document != self.document {
            self.document = document;
            self.engine_thread.release_memory();
        }
    }

    pub fn cancel(&mut self, ticket: Ticket) {
        if let Some(flag) = self.cancel_flags.remove(&ticket).and_then(|flag| flag.upgrade()) {
            flag.store(true, Ordering::Relaxed);
        }
    }
}
