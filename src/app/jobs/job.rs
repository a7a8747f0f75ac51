//! Work that leaves the reducer, and what comes back.

use std::path::PathBuf;

use anyhow::anyhow;
use lifelens::{Engine, EngineError, Format, Identity, Limits, Pattern, World};

use crate::app::dialogs::prompt::choice::{Choice, Source};
use crate::app::jobs::edit::{Edit, Edited};
use crate::app::jobs::replay::{Recall, Recalled};
use crate::files::autosave::ResumedAutosave;
use crate::files::storage::OpenedPattern;
use crate::text::message;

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
        identity.map_err(|error| anyhow!(message::identification_failed(error)))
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
    OpenedPattern(OpenedPattern),
    ResumedAutosave(ResumedAutosave),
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
