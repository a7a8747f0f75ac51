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
pub use read::{Resumed, Summary, newest, resume, summaries};
pub use record::{Backing, Bookmark};
pub use write::Writer;

/// Tells apart the patterns of one sitting. Each has an autosave of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Slot(pub u64);

/// What there is to keep. A clone is cheap.
#[derive(Clone, Debug)]
pub struct Draft {
    pub slot: Slot,
    pub world: World,
    /// The world as last edited, and a number that no other such world of this sitting has.
    pub start: (World, u64),
    pub notes: Arc<Notes>,
    pub title: String,
    pub origin: Origin,
    pub format: Format,
    pub bookmark: Bookmark,
    pub backing: Backing,
    /// The name of the autosave that it was resumed from.
    pub continues: Option<String>,
}

impl Draft {
    pub fn is_unsaved(&self) -> bool {
        self.backing == Backing::None
    }
}

pub fn folder() -> Result<PathBuf> {
    let places = etcetera::choose_base_strategy().context("there is no home folder")?;
    Ok(places.state_dir().unwrap_or_else(|| places.data_dir()).join("lifelens"))
}
