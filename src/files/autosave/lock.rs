//! The lock files by which running copies of the program keep each other from removing autosaves.
//!
//! The system releases a lock when its process ends in any way, so a crash leaves no lock behind.

use std::collections::HashSet;
use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

/// The lock on the autosaves whose names start with one writer's prefix.
pub(super) struct WriterLock {
    path: PathBuf,
    file: Option<File>,
}

impl WriterLock {
    /// A lock that is not held yet.
    pub fn new(folder: &Path, prefix: &str) -> Self {
        Self { path: folder.join(format!(".{prefix}.lock")), file: None }
    }

    /// Takes the lock, unless it is held and its file is still there. A failure is ignored, because
    /// autosaving must also work on a file system without locks.
    pub fn hold(&mut self) {
        if self.file.is_none() || !self.path.exists() {
            self.file = File::create(&self.path).ok().filter(|file| file.try_lock().is_ok());
        }
    }
}

impl Drop for WriterLock {
    fn drop(&mut self) {
        if self.file.take().is_some() {
            let _ = fs::remove_file(&self.path);
        }
    }
}

/// The prefixes of the writers that are running. Removes the lock files of those that have ended.
pub(super) fn running_writers(folder: &Path) -> HashSet<String> {
    let mut running = HashSet::new();
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        let Some(prefix) = name.strip_prefix('.').and_then(|rest| rest.strip_suffix(".lock"))
        else {
            continue;
        };
        match File::open(entry.path()).map(|file| file.try_lock_shared()) {
            Ok(Err(TryLockError::WouldBlock)) => {
                running.insert(prefix.to_owned());
            }
            _ => {
                let _ = fs::remove_file(entry.path());
            }
        }
    }
    running
}
