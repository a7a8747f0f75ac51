//! What goes into the reducer, and what comes out.

use std::path::PathBuf;
use std::time::Duration;

use lifelens::{EngineError, Format, Pattern, World};

use super::edit::{Edit, Edited};
use super::key::Key;
use super::view::Viewport;
use crate::storage::Opened;

#[derive(Debug)]
pub enum Action {
    Key(Key),
    Paste(String),
    Resize(Viewport),
    /// The time since the start. One comes before every batch of other actions.
    Tick(Duration),
    Done(Ticket, anyhow::Result<Box<Outcome>>),
}

#[derive(Debug)]
pub enum Effect {
    Start(Ticket, Box<Job>),
    Redraw,
    Suspend,
    Quit,
}

/// Names a job. The outcome of one that is no longer awaited is ignored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ticket(u64);

impl Ticket {
    pub fn next(self) -> Self {
        Self(self.0 + 1)
    }
}

#[derive(Debug)]
pub enum Job {
    /// Go forward by up to this many generations: as far as one slice of time allows.
    Advance(World, u128),
    Edit(World, Edit),
    Open(PathBuf),
    Save(Save),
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
    Opened(Opened),
    Saved(PathBuf, Format),
    /// Nothing was saved, because another file has this name.
    NameTaken(PathBuf),
}

#[derive(Debug)]
pub struct Advanced {
    pub world: World,
    pub wall_hit: Option<u128>,
    /// What keeps the world from going further.
    pub stopped_by: Option<EngineError>,
}
