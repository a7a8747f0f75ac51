//! A thread that runs jobs one after another, and reports on them to the event loop.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use lifelens::Settings;

use super::disk::Disk;
use super::event::Event;
use crate::app::Action;
use crate::app::jobs::engine_cache::EngineCache;
use crate::app::jobs::job::Job;
use crate::app::jobs::monitor::{JobMonitor, Progress};
use crate::app::jobs::table::Ticket;
use crate::memory::allocator;

/// A job's progress is passed on no more often than this, since each report costs a frame.
const PROGRESS_INTERVAL: Duration = Duration::from_millis(250);

/// An engine that has had no job for this long is freed. A shorter pause keeps what the engine has
/// learnt about the pattern, which can take many seconds to learn again.
const MAX_IDLE_TIME: Duration = Duration::from_secs(60);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Priority {
    Normal,
    /// The thread gets only the processor time that keys and steps leave over.
    Low,
}

/// A job on its way to a thread.
pub struct QueuedJob {
    pub ticket: Ticket,
    pub job: Box<Job>,
    pub is_cancelled: Arc<AtomicBool>,
}

/// The handle of a job thread. Once the handle is dropped, the thread ends after its last job.
pub struct JobThread(Sender<JobMessage>);

/// What a job thread can be asked to do.
enum JobMessage {
    Run(QueuedJob),
    ReleaseMemory,
}

impl JobThread {
    pub fn spawn(
        events: Sender<Event>,
        settings: Settings,
        mut disk: Disk,
        priority: Priority,
    ) -> Self {
        let (sender, queue) = mpsc::channel();
        thread::spawn(move || {
            if priority == Priority::Low {
                lower_priority();
            }
            serve(&queue, EngineCache::new(settings), &mut disk, &events);
        });
        Self(sender)
    }

    pub fn start(&self, job: QueuedJob) {
        self.send(JobMessage::Run(job));
    }

    /// Makes the thread free its engine, after the jobs that it has been given.
    pub fn release_memory(&self) {
        self.send(JobMessage::ReleaseMemory);
    }

    fn send(&self, message: JobMessage) {
        // Sending fails only if the thread has panicked, and a panic ends the program.
        let _ = self.0.send(message);
    }
}

/// Handles messages until the thread's handle is dropped.
fn serve(
    queue: &Receiver<JobMessage>,
    mut engine: EngineCache,
    disk: &mut Disk,
    events: &Sender<Event>,
) {
    loop {
        // A thread without an engine has nothing to release, and so never wakes by itself.
        let timeout = if engine.is_empty() { Duration::MAX } else { MAX_IDLE_TIME };
        match queue.recv_timeout(timeout) {
            Ok(JobMessage::Run(queued)) => run(queued, &mut engine, disk, events),
            Ok(JobMessage::ReleaseMemory) | Err(RecvTimeoutError::Timeout) => {
                engine.clear();
                allocator::return_freed_memory();
            }
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}

/// Runs one job and sends its outcome, unless the job was cancelled while it waited.
fn run(queued: QueuedJob, engine: &mut EngineCache, disk: &mut Disk, events: &Sender<Event>) {
    let QueuedJob { ticket, job, is_cancelled } = queued;
    let now = Instant::now();
    let mut monitor = ThreadMonitor { ticket, is_cancelled, events, start: now, last_report: now };
    if !monitor.is_cancelled() {
        let result = job.run(engine, disk, &mut monitor);
        monitor.send(Action::JobFinished(ticket, result.map(Box::new)));
    }
}

/// Connects a running job to the clock and to the event loop.
struct ThreadMonitor<'a> {
    ticket: Ticket,
    is_cancelled: Arc<AtomicBool>,
    events: &'a Sender<Event>,
    start: Instant,
    last_report: Instant,
}

impl ThreadMonitor<'_> {
    fn send(&self, action: Action) {
        // Nobody listens once the program is ending.
        let _ = self.events.send(Event::Action(action));
    }
}

impl JobMonitor for ThreadMonitor<'_> {
    fn is_cancelled(&self) -> bool {
        self.is_cancelled.load(Ordering::Relaxed)
    }

    fn report(&mut self, progress: Progress) {
        if self.last_report.elapsed() >= PROGRESS_INTERVAL {
            self.last_report = Instant::now();
            self.send(Action::JobProgressed(self.ticket, progress));
        }
    }

    fn elapsed(&self) -> Duration {
        self.start.elapsed()
    }
}

/// Only Linux gives each thread its own niceness. If it refuses, keys merely feel less smooth.
fn lower_priority() {
    #[cfg(target_os = "linux")]
    let _ = rustix::process::nice(10);
}
