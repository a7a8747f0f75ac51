//! What goes into the reducer, and what comes out.

use std::time::Duration;

use crate::app::input::key::{Key, Mouse};
use crate::app::jobs::job::{Job, Outcome};
use crate::app::tab::view::viewport::Viewport;
use crate::files::autosave::Draft;

#[derive(Debug)]
pub enum Action {
    Key(Key),
    Paste(String),
    /// At this column and row of the viewport, or beyond it.
    Mouse(Mouse, (i64, i64)),
    /// The room for the world and the sidebar.
    Resize(Viewport),
    /// The time since the start. One comes before every batch of other actions.
    Tick(Duration),
    Done(Ticket, anyhow::Result<Box<Outcome>>),
    /// One comes for each [`Effect::Autosave`], in the same order.
    Autosaved(anyhow::Result<()>),
    /// The program is about to end, whatever the user wants.
    Ending,
}

#[derive(Debug)]
pub enum Effect {
    Start(Ticket, Job),
    Autosave(Box<Draft>),
    /// Put this on the system's clipboard.
    Copy(String),
    CaptureMouse(bool),
    Redraw,
    Suspend,
    Quit,
}

/// Names a job. The outcome of one that is no longer awaited is ignored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ticket(u64);

/// The effects of the action that is being handled.
#[derive(Default)]
pub struct Outbox {
    effects: Vec<Effect>,
    last_ticket: Ticket,
}

impl Outbox {
    pub fn send(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub fn start(&mut self, job: Job) -> Ticket {
        self.last_ticket.0 += 1;
        self.send(Effect::Start(self.last_ticket, job));
        self.last_ticket
    }

    pub fn take(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }
}
