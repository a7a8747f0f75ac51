//! Autosaves: work that is kept automatically, as pattern files in the platform's state folder.
//!
//! An autosave's main file holds the world as shown, and its last line is a
//! [`record::AutosaveRecord`]. If the world has been run since it was last edited, the record names
//! a start file, which holds the world as last edited. The start file is written first and under a
//! new name, so a crash at any moment leaves a pair of files that belong together.
//!
//! The same folder holds each process's [`tab_list`], and a copy of each file that a save has
//! [`replaced`]. [`retention`] decides when an autosave or a copy is removed.

mod lock;
mod read;
mod record;
pub mod replaced;
mod retention;
mod slot;
mod tab_list;
mod write;

#[cfg(test)]
mod tests;

use std::fs::DirBuilder;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result};
use etcetera::BaseStrategy;
use lifelens::{Format, Notes, World};

use crate::files::known_file::KnownFile;
use crate::files::storage::PatternOrigin;
pub use read::{
    AutosaveSummary, KeptContents, ResumedAutosave, ResumedTabs, newest_tabs, resume, summaries,
};
pub use record::{AutosaveVersion, SavedState, SavedView, WorkKind};
pub use slot::{AutosaveSlot, TabId};
pub use tab_list::{MAX_TABS, TabList};
pub use write::AutosaveWriter;
#[cfg(test)]
pub use {read::newest, retention::Group};

/// Everything that goes into one autosave. Cloning a draft is cheap.
#[derive(Clone, Debug)]
pub struct Draft {
    pub slot: AutosaveSlot,
    /// The world as shown.
    pub world: World,
    /// The world as last edited, and a revision number that is unique to that world in this
    /// process.
    pub start: (World, u64),
    pub notes: Arc<Notes>,
    pub title: String,
    pub origin: PatternOrigin,
    /// The format that the user's own saves use. The autosave chooses its own.
    pub format: Format,
    pub saved_view: SavedView,
    pub saved_state: SavedState,
    pub kind: WorkKind,
    /// The user's file as it was last opened or saved.
    pub known_file: Option<KnownFile>,
    /// The autosave that this work was resumed from.
    pub resumed_from: Option<AutosaveVersion>,
}

impl Draft {
    /// Whether the draft has edits that no file of the user's holds.
    pub fn is_unsaved(&self) -> bool {
        self.saved_state == SavedState::Unsaved
    }
}

/// The state folder, which holds the autosaves. The folder may not exist yet.
pub fn folder() -> Result<PathBuf> {
    let folders = etcetera::choose_base_strategy().context("there is no home folder")?;
    Ok(folders.state_dir().unwrap_or_else(|| folders.data_dir()).join("lifelens"))
}

/// Creates `folder` and its parents. On Unix, only the user can open them.
pub(super) fn create_private_folder(folder: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}
