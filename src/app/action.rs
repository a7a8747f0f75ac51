//! What goes into the reducer, and what comes out.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::anyhow;
use lifelens::{Engine, EngineError, Format, Identity, Limits, Pattern, World};

use super::choice::{Choice, Source};
use super::edit::{Edit, Edited};
use super::key::{Key, Mouse};
use super::recall::{Recall, Recalled};
use super::view::Viewport;
use crate::autosave::{Draft, Resumed};
use crate::message;
use crate::storage::Opened;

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

#[derive(Debug)]
pub enum Job {
    Compute(Box<Computation>),
    Identify(Box<Study>),
    Recall(Box<Recall>),
    Disk(Errand),
}

/// A world to identify, with this many bytes. Only the latest is awaited.
#[derive(Debug)]
pub struct Study {
    pub world: World,
    pub memory: u64,
}

impl Study {
    pub fn perform(self, is_wanted: impl Fn() -> bool) -> anyhow::Result<Identity> {
        let mut limits = Limits::default();
        limits.memory = self.memory;
        let identity = lifelens::identify_while(&self.world, limits, |_| is_wanted());
        identity.map_err(|error| anyhow!(message::of_search(error)))
    }
}

/// Work for the processor, with this many bytes for the engine. Only the latest is awaited.
#[derive(Debug)]
pub struct Computation {
    pub world: World,
    pub work: Work,
    pub memory: u64,
}

#[derive(Debug)]
pub enum Work {
    /// Go forward by up to this many generations: as far as one slice of time allows.
    Advance(u128),
    Edit(Box<Edit>),
    /// Write the world as text for the clipboard.
    Export,
}

#[derive(Debug)]
pub enum Errand {
    Open(PathBuf),
    Resume(PathBuf),
    Save(Box<Save>),
    List(Source),
}

#[derive(Debug)]
pub struct Save {
    pub pattern: Pattern,
    pub path: PathBuf,
    pub format: Format,
    /// A file that may be replaced without asking.
    pub replaceable: Option<PathBuf>,
}

#[derive(Debug)]
pub enum Outcome {
    Advanced(Advanced),
    Edited(Edited),
    Identified(Identity),
    Recalled(Recalled),
    /// Nothing if the text would be too long.
    Exported(Option<String>),
    Opened(Opened),
    Resumed(Resumed),
    Saved(Save),
    /// Nothing was saved, because another file has this name.
    NameTaken(PathBuf),
    Listed(Vec<Choice>),
}

#[derive(Debug)]
pub struct Advanced {
    pub world: World,
    /// What keeping it would cost.
    pub bytes: usize,
    pub wall_hit: Option<u128>,
    /// What keeps the world from going further.
    pub stopped_by: Option<EngineError>,
}

impl Advanced {
    /// Where an engine has got to.
    pub fn of(engine: &mut Engine, stopped_by: Option<EngineError>) -> Self {
        let world = engine.world();
        let bytes = world.bytes();
        Self { world, bytes, wall_hit: engine.wall_hit(), stopped_by }
    }
}
