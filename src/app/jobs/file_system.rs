//! What the jobs need of the disk.

use std::io::Read;
use std::path::Path;

use anyhow::Result;
use lifelens::internal::RuleSpec;
use lifelens::{Format, Pattern, Reading};

use crate::files::autosave::{AutosaveSummary, ResumedAutosave};
use crate::files::storage::OpenedPattern;

/// The files that jobs work on: the disk in the program, and a map in the tests.
pub trait FileSystem {
    /// Opens the file, library pattern or apgcode of this name.
    fn open(&self, name: &Path) -> Result<OpenedPattern>;

    /// Reads a pattern whose rule may be in a rule file. `folder` is where the pattern lies.
    fn read(&self, bytes: &[u8], folder: Option<&Path>) -> Result<Reading>;

    /// Parses a rule, or finds its file. `folder` is searched before the usual ones.
    fn find_rule(&self, text: &str, folder: Option<&Path>) -> Result<RuleSpec>;

    /// The names of the rule files that [`find_rule`](Self::find_rule) can find.
    fn rule_files(&self, folder: Option<&Path>) -> Vec<String>;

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
