//! The real file system, as the jobs see it.

use std::fs::{self, File};
use std::io::{Read, Write};
use std::path::Path;

use anyhow::{Context, Result};
use lifelens::internal::ReadOptions;
use lifelens::{Format, Pattern};

use crate::app::jobs::files::file_system::FileSystem;
use crate::files::autosave::{self, AutosaveSummary, ResumedAutosave, replaced};
use crate::files::paths;
use crate::files::remembered::RememberedPreferences;
use crate::files::rules::RuleFolders;
use crate::files::storage::{self, OpenedPattern};

#[derive(Clone)]
pub struct Disk {
    rule_folders: RuleFolders,
}

impl Disk {
    pub fn new(rule_folders: RuleFolders) -> Self {
        Self { rule_folders }
    }
}

impl FileSystem for Disk {
    fn open(&self, name: &Path) -> Result<OpenedPattern> {
        storage::open(name, ReadOptions::default(), &self.rule_folders)
    }

    fn rule_folders(&self) -> &RuleFolders {
        &self.rule_folders
    }

    fn resume(&self, path: &Path) -> Result<ResumedAutosave> {
        autosave::resume(path)
    }

    fn save(&mut self, path: &Path, pattern: &Pattern, format: Format) -> Result<()> {
        storage::save(path, pattern, format)
    }

    fn reader(&self, path: &Path) -> Result<Box<dyn Read + '_>> {
        Ok(Box::new(File::open(path)?))
    }

    fn write(&mut self, path: &Path, bytes: &[u8]) -> Result<()> {
        storage::write_atomically(path, |file| Ok(file.write_all(bytes)?))
            .with_context(|| format!("cannot write {}", path.display()))
    }

    fn keep_replaced(&mut self, path: &Path) -> Result<()> {
        replaced::keep(&autosave::folder()?, path)
    }

    fn is_file(&self, path: &Path) -> bool {
        path.is_file()
    }

    fn is_same_file(&self, first: &Path, second: &Path) -> bool {
        matches!((fs::canonicalize(first), fs::canonicalize(second)), (Ok(a), Ok(b)) if a == b)
    }

    fn names_in(&self, folder: &str) -> Vec<String> {
        paths::names_in(folder)
    }

    fn recent_files(&self) -> Vec<String> {
        let remembered = autosave::folder().map(|folder| RememberedPreferences::read(&folder));
        remembered.unwrap_or_default().recent_files
    }

    fn autosaves(&self) -> Vec<AutosaveSummary> {
        autosave::folder().map(|folder| autosave::summaries(&folder)).unwrap_or_default()
    }
}
