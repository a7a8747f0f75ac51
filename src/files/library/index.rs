//! Makes the user's library from the files in its folders.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use lifelens::internal::UserLibrary;

use super::cache::{self, Records};
use super::folders::{FoundFiles, LibraryFolders};
use super::record::{FileRecord, FileVersion, ParsedRules};
use crate::files::storage;
use crate::text::message;

/// The cache is written each time that this many files have been read, so that a short visit to
/// the simulator does not lose its share of a long indexing.
const FILES_PER_CHECKPOINT: usize = 500;

/// The user's library, and what was left out of it.
#[derive(Debug, Default)]
pub struct LibraryIndex {
    library: UserLibrary,
    folder_refusals: Vec<String>,
    skipped: Vec<SkippedFile>,
}

/// A file that is named as a pattern is, but cannot be read as one.
#[derive(Debug)]
struct SkippedFile {
    /// The file's path and its fault.
    description: String,
    /// Whether no earlier indexing has met this version of the file.
    is_new: bool,
}

impl LibraryIndex {
    pub fn library(&self) -> &UserLibrary {
        &self.library
    }

    /// A sentence for each folder that was left out as a whole.
    pub fn folder_refusals(&self) -> &[String] {
        &self.folder_refusals
    }

    /// The path and the fault of every file that was skipped.
    pub fn skipped(&self) -> impl Iterator<Item = &str> {
        self.skipped.iter().map(|file| file.description.as_str())
    }

    /// What the user should be told: the refused folders, and the bad files that are new.
    pub fn warnings(&self) -> Vec<String> {
        let mut new = self.skipped.iter().filter(|file| file.is_new);
        let about_files = new.next().map(|SkippedFile { description, .. }| match new.count() {
            0 => format!("the library skips {description}"),
            others => format!(
                "the library skips {} files that it cannot read; `lifelens patterns --skipped` \
                 lists them",
                others + 1
            ),
        });
        self.folder_refusals.iter().cloned().chain(about_files).collect()
    }
}

/// Indexes the folders, and reads only the files that the cache does not know.
///
/// `go_on` is called before each such file, with the number that are still to be read. If it
/// returns false, the indexing stops and gives `None`.
pub fn index(folders: &LibraryFolders, go_on: impl FnMut(usize) -> bool) -> Option<LibraryIndex> {
    let FoundFiles { paths, refusals } = folders.files();
    let mut index = LibraryIndex { folder_refusals: refusals, ..LibraryIndex::default() };
    if paths.is_empty() {
        return Some(index);
    }
    let UpdatedRecords { records, new_failures } = update_records(&paths, folders, go_on)?;
    let mut rules = ParsedRules::new();
    let mut entries = Vec::new();
    for path in &paths {
        let key = key_of(path);
        match records.get(&key).map(|record| &record.contents) {
            Some(Ok(pattern)) => {
                entries.extend(pattern.to_entry(path, folders.rules(), &mut rules).map(Arc::new))
            }
            // Any other file may well be a README, which is no mistake.
            Some(Err(fault)) if storage::has_pattern_extension(path) || path.is_dir() => {
                let description = message::printable(format_args!("{key}: {fault}"));
                index
                    .skipped
                    .push(SkippedFile { description, is_new: new_failures.contains(&key) });
            }
            _ => {}
        }
    }
    index.library = UserLibrary::new(entries);
    Some(index)
}

/// A record for every file.
struct UpdatedRecords {
    records: Records,
    /// The keys of the files that have just failed to be read.
    new_failures: HashSet<String>,
}

/// Brings the cached records up to date with the files at `paths`.
fn update_records(
    paths: &[PathBuf],
    folders: &LibraryFolders,
    mut go_on: impl FnMut(usize) -> bool,
) -> Option<UpdatedRecords> {
    let cache_folder = folders.cache();
    let mut cached = cache_folder.map(cache::read).unwrap_or_default();
    let mut records = Records::new();
    let mut unread = Vec::new();
    // The files that are read again only in case their rule file has come or been mended.
    let mut retried = HashSet::new();
    for path in paths {
        let version = FileVersion::of(path);
        match cached.remove_entry(&key_of(path)) {
            Some((key, record)) if record.version == version && record.lacks_rule => {
                retried.insert(key);
                unread.push((path, version));
            }
            Some((key, record)) if record.version == version => _ = records.insert(key, record),
            _ => unread.push((path, version)),
        }
    }
    let has_deleted_files = !cached.is_empty();

    let store = |records: &Records, left_out: &HashSet<String>| {
        if let Some(folder) = cache_folder {
            cache::write(
                folder,
                records.iter().filter(|(key, _)| !left_out.contains(*key)).collect(),
            );
        }
    };
    let mut new_failures = HashSet::new();
    for (done, &(path, version)) in unread.iter().enumerate() {
        let is_cancelled = !go_on(unread.len() - done);
        if done > 0 && (is_cancelled || done % FILES_PER_CHECKPOINT == 0) {
            // A failure in the cache counts as reported, and these have not been reported yet.
            store(&records, &new_failures);
        }
        if is_cancelled {
            return None;
        }
        let record = FileRecord::read(path, version, folders.rules());
        if record.contents.is_err() && !retried.contains(&key_of(path)) {
            new_failures.insert(key_of(path));
        }
        records.insert(key_of(path), record);
    }
    if has_deleted_files || !unread.is_empty() {
        store(&records, &HashSet::new());
    }
    Some(UpdatedRecords { records, new_failures })
}

fn key_of(path: &Path) -> String {
    path.to_string_lossy().into_owned()
}
