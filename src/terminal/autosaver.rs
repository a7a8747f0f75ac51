//! The thread that writes autosaves in order, and the last autosave after a panic.

use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use anyhow::{Result, anyhow};

use super::event::Event;
use crate::app::Action;
use crate::files::autosave::{AutosaveWriter, Draft, TabList};

/// How long a panic waits for its autosave. If the writing thread itself panicked, none will come.
const PANIC_TIMEOUT: Duration = Duration::from_secs(20);

/// A handle to the autosave thread.
#[derive(Clone)]
pub struct Autosaver {
    queue: Sender<AutosaveMessage>,
    /// The draft to write after a panic, which may happen on any thread.
    panic_draft: Arc<Mutex<Option<Draft>>>,
}

/// What the autosave thread can be asked to write.
enum AutosaveMessage {
    /// A draft, with the channel that its result goes to.
    Draft(Box<Draft>, Sender<Event>),
    TabList(TabList),
}

impl Autosaver {
    /// Starts the thread. If there is no `writer`, every autosave fails with that error.
    pub fn new(writer: Result<AutosaveWriter>) -> Self {
        let (queue, messages) = mpsc::channel();
        thread::spawn(move || {
            for message in messages {
                let writer = writer.as_ref().map_err(|error| anyhow!("anywhere: {error}"));
                match message {
                    AutosaveMessage::Draft(draft, events) => {
                        let result = writer.and_then(|writer| writer.write(&draft));
                        let _ = events.send(Event::Action(Action::Autosaved(result)));
                    }
                    // The list holds no work, and the drafts report a folder that cannot be written.
                    AutosaveMessage::TabList(list) => {
                        let _ = writer.and_then(|writer| writer.write_tab_list(&list));
                    }
                }
            }
        });
        Self { queue, panic_draft: Arc::default() }
    }

    pub fn write(&self, draft: Draft, events: Sender<Event>) {
        let _ = self.queue.send(AutosaveMessage::Draft(Box::new(draft), events));
    }

    pub fn write_tab_list(&self, list: TabList) {
        let _ = self.queue.send(AutosaveMessage::TabList(list));
    }

    /// Sets the draft that [`write_after_panic`](Self::write_after_panic) would write.
    pub fn set_panic_draft(&self, draft: Option<Draft>) {
        *self.lock_panic_draft() = draft;
    }

    /// Writes the latest draft, and waits until that is done.
    pub fn write_after_panic(&self) {
        let draft = self.lock_panic_draft().take();
        if let Some(draft) = draft {
            let (sender, result) = mpsc::channel();
            self.write(draft, sender);
            let _ = result.recv_timeout(PANIC_TIMEOUT);
        }
    }

    fn lock_panic_draft(&self) -> MutexGuard<'_, Option<Draft>> {
        self.panic_draft.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
