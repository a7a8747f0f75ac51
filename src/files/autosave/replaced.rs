//! Copies of the files that saves have replaced.
//!
//! A copy has the bytes and the name of its file, in a folder of its own among the autosaves. The
//! folder is named after the bytes, so that saving the same thing again and again makes one copy.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::io::{self, Seek};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Context, Result, ensure};
use lifelens::internal::MAX_BYTES;

use super::create_private_folder;
use super::retention::{Allowance, Group};
use crate::files::fingerprint::Fingerprint;
use crate::files::storage;

/// The start of the name of each copy's folder.
const FOLDER_PREFIX: &str = "replaced-";

/// Copies the file at `original` into the autosave `folder`. Then removes the oldest copies.
pub fn keep(folder: &Path, original: &Path) -> Result<()> {
    let mut source = File::open(original)?;
    ensure!(source.metadata()?.len() <= MAX_BYTES, "it is larger than 1 GiB");
    let own_folder = folder.join(format!("{FOLDER_PREFIX}{}", Fingerprint::read(&source)?));
    source.rewind()?;
    let copy = own_folder.join(original.file_name().context("it has no name")?);
    let mut write = || {
        create_private_folder(&own_folder)?;
        storage::write_atomically(&copy, |file| Ok(io::copy(&mut source, file).map(drop)?))
    };
    write().with_context(|| format!("cannot write in {}", folder.display()))?;
    remove_oldest(folder);
    Ok(())
}

/// Whether `path`, which comes from the list of autosaves, is the copy of a replaced file.
pub fn is_copy(path: &Path) -> bool {
    path.parent().is_some_and(is_folder_of_copy)
}

/// Each copy in the autosave `folder` and the time when it was made, the newest first.
pub(super) fn copies(folder: &Path) -> Vec<(PathBuf, SystemTime)> {
    let entries = |folder: PathBuf| fs::read_dir(folder).into_iter().flatten().flatten();
    let mut copies: Vec<_> = entries(folder.into())
        .map(|entry| entry.path())
        .filter(|path| is_folder_of_copy(path))
        .flat_map(entries)
        .filter_map(|entry| Some((entry.path(), entry.metadata().ok()?.modified().ok()?)))
        .collect();
    copies.sort_by_key(|&(_, written)| Reverse(written));
    copies
}

fn is_folder_of_copy(folder: &Path) -> bool {
    folder.file_name().is_some_and(|name| name.to_string_lossy().starts_with(FOLDER_PREFIX))
}

/// Errors are ignored, because a leftover file only costs disk space.
fn remove_oldest(folder: &Path) {
    let mut allowance = Allowance::default();
    for (path, _) in copies(folder) {
        let bytes = fs::metadata(&path).map_or(0, |metadata| metadata.len());
        if !allowance.admit(Group::ReplacedFiles, bytes) {
            let _ = fs::remove_file(&path);
            // The folder stays if it holds the same bytes under another name.
            let _ = fs::remove_dir(path.with_file_name(""));
        }
    }
}
