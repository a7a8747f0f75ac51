//! The jobs that open, save and list files.

use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use lifelens::{Format, Pattern, World};

use super::monitor::JobMonitor;
use super::save::{SaveConflict, SaveJob, Saved};
use crate::files::autosave::{AutosaveSummary, ResumedAutosave, replaced};
use crate::files::paths;
use crate::files::storage::{OpenedPattern, PatternOrigin};

/// The files that jobs work on: the disk in the program, and a map in the tests.
pub trait FileSystem {
    /// Opens the file, library pattern or apgcode of this name.
    fn open(&self, name: &Path) -> Result<OpenedPattern>;

    /// Opens an autosave.
    fn resume(&self, path: &Path) -> Result<ResumedAutosave>;

    fn save(&mut self, path: &Path, pattern: &Pattern, format: Format) -> Result<()>;

    fn reader(&self, path: &Path) -> Result<Box<dyn Read + '_>>;

    fn write(&mut self, path: &Path, bytes: &[u8]) -> Result<()>;

    /// Copies the file at `path` to the autosaves, before a save replaces it.
    fn keep_replaced(&mut self, path: &Path) -> Result<()>;

    fn is_file(&self, path: &Path) -> bool;

    /// Whether two paths lead to one existing file.
    fn is_same_file(&self, first: &Path, second: &Path) -> bool;

    /// The sorted names in a folder, with a `/` after each folder's name.
    fn names_in(&self, folder: &str) -> Vec<String>;

    /// The autosaves, the newest first.
    fn autosaves(&self) -> Vec<AutosaveSummary>;
}

#[derive(Debug)]
pub enum FileJob {
    Open(PathBuf),
    Resume(PathBuf),
    Save(Box<SaveJob>),
    List(ListingSource),
    /// Reads the world of an entry in the list of autosaves.
    Preview(PathBuf),
}

/// What a prompt wants listed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ListingSource {
    /// A folder, as the user typed it.
    Folder(String),
    Autosaves,
}

/// The contents of a [`ListingSource`].
#[derive(Debug)]
pub enum Listing {
    Names(Vec<String>),
    Autosaves(Vec<AutosaveSummary>),
}

#[derive(Debug)]
pub enum FileOutcome {
    Opened(OpenedPattern),
    Resumed(Box<ResumedAutosave>),
    /// The copy of a replaced file was opened from this path.
    OpenedCopy(OpenedPattern, PathBuf),
    Saved(Saved),
    /// Nothing was saved, because the user must be asked first.
    NotReplaced(SaveConflict),
    Listed(Listing),
    /// The world as last edited. `None` if it cannot be opened.
    Previewed(Option<World>),
}

impl FileJob {
    pub fn run(
        self,
        files: &mut dyn FileSystem,
        monitor: &mut dyn JobMonitor,
    ) -> Result<FileOutcome> {
        Ok(match self {
            Self::Open(name) => FileOutcome::Opened(files.open(&paths::expand_home(&name))?),
            Self::Resume(path) if replaced::is_copy(&path) => {
                FileOutcome::OpenedCopy(open_copy(&path, files)?, path)
            }
            Self::Resume(path) => FileOutcome::Resumed(Box::new(files.resume(&path)?)),
            Self::Save(job) => job.run(files, monitor)?,
            Self::List(ListingSource::Folder(folder)) => {
                FileOutcome::Listed(Listing::Names(files.names_in(&folder)))
            }
            Self::List(ListingSource::Autosaves) => {
                FileOutcome::Listed(Listing::Autosaves(files.autosaves()))
            }
            Self::Preview(path) => {
                let opened = if replaced::is_copy(&path) {
                    files.open(&path)
                } else {
                    files.resume(&path).map(|resumed| resumed.opened_at_start())
                };
                FileOutcome::Previewed(opened.ok().map(|opened| opened.reading.pattern.world))
            }
        })
    }
}

/// Opens the copy of a replaced file under a new name, so that saving cannot overwrite the copy.
fn open_copy(path: &Path, files: &dyn FileSystem) -> Result<OpenedPattern> {
    let opened = files.open(path).context("This file is kept, but is no pattern")?;
    let stem = path.file_stem().unwrap_or_default().display();
    Ok(OpenedPattern { origin: PatternOrigin::Named(format!("{stem}-old")), ..opened })
}
