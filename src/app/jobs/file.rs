//! The jobs that open, save and list files.

use std::path::{Path, PathBuf};

use anyhow::Result;
use lifelens::{Format, Pattern};

use crate::files::autosave::{AutosaveSummary, ResumedAutosave};
use crate::files::paths;
use crate::files::storage::OpenedPattern;

/// The files that jobs work on: the disk in the program, and a map in the tests.
pub trait FileSystem {
    /// Opens the file, library pattern or apgcode of this name.
    fn open(&self, name: &Path) -> Result<OpenedPattern>;

    /// Opens an autosave.
    fn resume(&self, path: &Path) -> Result<ResumedAutosave>;

    fn save(&mut self, path: &Path, pattern: &Pattern, format: Format) -> Result<()>;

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
}

#[derive(Debug)]
pub struct SaveJob {
    pub pattern: Pattern,
    pub path: PathBuf,
    pub format: Format,
    /// The one existing file that may be replaced without asking.
    pub replaceable: Option<PathBuf>,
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
    Saved(SaveJob),
    /// Nothing was saved, because another file has this name.
    NameTaken(PathBuf),
    Listed(Listing),
}

impl FileJob {
    pub fn run(self, files: &mut dyn FileSystem) -> Result<FileOutcome> {
        Ok(match self {
            Self::Open(name) => FileOutcome::Opened(files.open(&paths::expand_home(&name))?),
            Self::Resume(path) => FileOutcome::Resumed(Box::new(files.resume(&path)?)),
            Self::Save(job) => job.run(files)?,
            Self::List(ListingSource::Folder(folder)) => {
                FileOutcome::Listed(Listing::Names(files.names_in(&folder)))
            }
            Self::List(ListingSource::Autosaves) => {
                FileOutcome::Listed(Listing::Autosaves(files.autosaves()))
            }
        })
    }
}

impl SaveJob {
    fn run(mut self, files: &mut dyn FileSystem) -> Result<FileOutcome> {
        self.path = paths::expand_home(&self.path);
        let may_replace =
            self.replaceable.as_ref().is_some_and(|file| files.is_same_file(file, &self.path));
        if files.is_file(&self.path) && !may_replace {
            return Ok(FileOutcome::NameTaken(self.path));
        }
        files.save(&self.path, &self.pattern, self.format)?;
        Ok(FileOutcome::Saved(self))
    }
}
