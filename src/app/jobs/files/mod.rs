//! The jobs that open, save and list files.

pub mod file_system;
pub mod listing;
pub mod preview;
pub mod rule;
pub mod save;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use itertools::Itertools;
use lifelens::internal::RuleSpec;

use crate::app::jobs::monitor::JobMonitor;
use crate::app::patterns::gallery::ListDirection;
use crate::files::autosave::{ResumedAutosave, replaced};
use crate::files::paths;
use crate::files::storage::{self, OpenedPattern, PatternOrigin};
use file_system::FileSystem;
use listing::{Listed, ListingSource};
use preview::{FilePreview, PreviewSource};
use rule::RuleQuery;
use save::{SaveConflict, SaveJob, SaveOutcome, Saved};

#[derive(Debug)]
pub enum FileJob {
    /// Opens a name. If the current folder has no such file, `other_folder` is tried too.
    Open {
        name: PathBuf,
        other_folder: Option<PathBuf>,
    },
    /// Opens the pattern after or before this file in its folder.
    OpenNeighbour(PathBuf, ListDirection),
    Resume(PathBuf),
    FindRule(RuleQuery),
    Save(Box<SaveJob>),
    List {
        source: ListingSource,
        open_file: Option<PathBuf>,
    },
    Preview(PreviewSource),
}

#[derive(Debug)]
pub enum FileOutcome {
    Opened(OpenedPattern),
    /// A neighbour was opened, after the files with these names had proved unreadable.
    OpenedNeighbour(OpenedPattern, Vec<String>),
    Resumed(Box<ResumedAutosave>),
    /// The copy of a replaced file was opened from this path.
    OpenedCopy(OpenedPattern, PathBuf),
    FoundRule(RuleSpec),
    Saved(Saved),
    /// Nothing was saved, because the user must be asked first.
    NotReplaced(SaveConflict),
    Listed(Vec<Listed>),
    Previewed(FilePreview),
}

impl FileJob {
    pub fn run(
        self,
        files: &mut dyn FileSystem,
        monitor: &mut dyn JobMonitor,
    ) -> Result<FileOutcome> {
        Ok(match self {
            Self::Open { name, other_folder } => {
                FileOutcome::Opened(open(&paths::expand_home(&name), other_folder, files)?)
            }
            Self::OpenNeighbour(file, direction) => {
                open_neighbour(&file, direction, files, monitor)?
            }
            Self::Resume(path) if replaced::is_copy(&path) => {
                FileOutcome::OpenedCopy(open_copy(&path, files)?, path)
            }
            Self::Resume(path) => FileOutcome::Resumed(Box::new(files.resume(&path)?)),
            Self::FindRule(query) => FileOutcome::FoundRule(query.find(files)?),
            Self::Save(job) => match job.run(files, monitor)? {
                SaveOutcome::Saved(saved) => FileOutcome::Saved(saved),
                SaveOutcome::NotReplaced(conflict) => FileOutcome::NotReplaced(conflict),
            },
            Self::List { source, open_file } => {
                FileOutcome::Listed(source.list(open_file.as_deref(), files))
            }
            Self::Preview(source) => FileOutcome::Previewed(source.read(files)),
        })
    }
}

fn open(
    name: &Path,
    other_folder: Option<PathBuf>,
    files: &dyn FileSystem,
) -> Result<OpenedPattern> {
    match other_folder.map(|folder| folder.join(name)) {
        Some(beside) if !files.is_file(name) && files.is_file(&beside) => files.open(&beside),
        _ => files.open(name),
    }
}

/// Opens the nearest readable pattern in the order of the folder's names, going round at its ends.
fn open_neighbour(
    file: &Path,
    direction: ListDirection,
    files: &dyn FileSystem,
    monitor: &dyn JobMonitor,
) -> Result<FileOutcome> {
    let folder = listing::folder_of(file).unwrap_or_default();
    let own_name = file.file_name().unwrap_or_default().to_string_lossy();
    let is_pattern = |name: &String| {
        let path = Path::new(name);
        let is_like_open_file = path.extension().is_some() && path.extension() == file.extension();
        (storage::has_pattern_extension(path) || is_like_open_file)
            && !name.starts_with('.')
            && files.is_file(&file.with_file_name(name))
    };
    let mut names =
        files.names_in(&folder).into_iter().filter(|name| *name != own_name).collect_vec();
    let earlier_count = names.partition_point(|name| **name < *own_name);
    names.rotate_left(earlier_count);
    if direction == ListDirection::Previous {
        names.reverse();
    }
    let mut skipped = Vec::new();
    for name in names.into_iter().take_while(|_| !monitor.is_cancelled()).filter(is_pattern) {
        match files.open(&file.with_file_name(&name)) {
            Ok(opened) => return Ok(FileOutcome::OpenedNeighbour(opened, skipped)),
            Err(_) => skipped.push(name),
        }
    }
    bail!("This file's folder has no other pattern")
}

/// Opens the copy of a replaced file under a new name, so that saving cannot overwrite the copy.
fn open_copy(path: &Path, files: &dyn FileSystem) -> Result<OpenedPattern> {
    let opened = files.open(path).context("This file is kept, but is no pattern")?;
    let stem = path.file_stem().unwrap_or_default().display();
    Ok(OpenedPattern { origin: PatternOrigin::Named(format!("{stem}-old")), ..opened })
}
