//! Work that is kept without being asked for, as pattern files in the platform's state folder.
//!
//! An autosave is a file of the world as shown, whose last line is a [`Record`]. After a run the
//! record names a second file, of the world as last edited. That one is written first and under a
//! new name, so a crash at any moment leaves a pair that belongs together.

mod read;
mod record;
mod write;

#[cfg(test)]
mod tests;

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Result};
use etcetera::BaseStrategy;
use lifelens::{Format, Notes, World};

use crate::files::storage::Origin;
pub use read::{AutosaveSummary, ResumedAutosave, newest, resume, summaries};
pub use record::{SavedState, SavedView};
pub use write::AutosaveWriter;

/// Tells apart the patterns of one sitting. Each has an autosave of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct AutosaveSlot(pub u64);

/// What there is to keep. A clone is cheap.
#[derive(Clone, Debug)]
pub struct Draft {
    pub slot: AutosaveSlot,
    pub world: World,
    /// The world as last edited, and a number that no other such world of this sitting has.
    pub start: (World, u64),
    pub notes: Arc<Notes>,
    pub title: String,
    pub origin: Origin,
    pub format: Format,
    pub saved_view: SavedView,
    pub saved_state: SavedState,
    /// The name of the autosave that it was resumed from.
    pub resumed_from: Option<String>,
}

impl Draft {
    pub fn is_unsaved(&self) -> bool {
        self.saved_state == SavedState::Unsaved
    }
}

pub fn folder() -> Result<PathBuf> {
    let places = etcetera::choose_base_strategy().context("there is no home folder")?;
    Ok(places.state_dir().unwrap_or_else(|| places.data_dir()).join("lifelens"))
}
