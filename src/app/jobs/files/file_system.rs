//! What the jobs need of the disk.

use std::io::Read;
use std::path::Path;

use anyhow::Result;
use lifelens::{Format, Pattern};

use crate::files::autosave::{AutosaveSummary, ResumedAutosave};
use crate::files::rules::RuleFolders;
use crate::files::storage::OpenedPattern;

/// The files that jobs work on: the disk in the program, and a map in the tests.
pub trait FileSystem {
    /// Opens the file, library pattern or apgcode of this name.
    fn open(&self, name: &Path) -> Result<OpenedPattern>;

    /// The folders in which rule files are looked for.
    fn rule_folders(&self) -> &RuleFolders;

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

    /// The absolute paths of the files that were last opened or saved, the latest first.
    fn recent_files(&self) -> Vec<String>;
}
