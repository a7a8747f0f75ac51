//! The list of the tabs that a process has open, which lets `--resume` bring them all back.
//!
//! The list is a small JSON file beside the process's autosaves. A process that has only ever had
//! one tab writes none.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize};

use super::slot::TabId;
use crate::files::storage;

const EXTENSION: &str = "tabs";

/// The version of the list that this release writes, and the newest that it reads.
const VERSION: u32 = 1;

/// The most tabs that can be open at once.
pub const MAX_TABS: usize = 64;

/// Every later release must go on reading these keys.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TabList {
    version: u32,
    /// The tabs from left to right.
    open: Vec<TabId>,
    shown: TabId,
}

impl TabList {
    pub fn new(open: Vec<TabId>, shown: TabId) -> Self {
        Self { version: VERSION, open, shown }
    }

    pub(super) fn open(&self) -> &[TabId] {
        &self.open
    }

    pub(super) fn shown(&self) -> TabId {
        self.shown
    }

    /// Reads the list of the process whose files start with `prefix`. `None` if it wrote none.
    pub(super) fn read(folder: &Path, prefix: &str) -> Option<Result<Self>> {
        let path = path(folder, prefix);
        let read = || {
            let list: Self = serde_json::from_slice(&storage::read_limited(File::open(&path))?)?;
            ensure!(list.version <= VERSION, "a newer lifelens wrote it");
            ensure!(list.open.len() <= MAX_TABS, "it has over {MAX_TABS} tabs");
            Ok(list)
        };
        path.is_file().then(read)
    }

    pub(super) fn write(&self, folder: &Path, prefix: &str) -> Result<()> {
        let json = serde_json::to_string(self)?;
        storage::write_atomically(&path(folder, prefix), |file| Ok(writeln!(file, "{json}")?))
    }
}

/// Removes the lists whose prefix fails `is_needed`. A list that stays behind only costs disk space.
pub(super) fn remove_stale(folder: &Path, is_needed: impl Fn(&str) -> bool) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if let Some((prefix, EXTENSION)) = entry.file_name().to_string_lossy().split_once('.')
            && !is_needed(prefix)
        {
            let _ = fs::remove_file(entry.path());
        }
    }
}

fn path(folder: &Path, prefix: &str) -> PathBuf {
    folder.join(format!("{prefix}.{EXTENSION}"))
}
