//! Writes autosaves, and removes the oldest.

use std::fs::{self, DirBuilder};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::path::{self, Path, PathBuf};
use std::time::UNIX_EPOCH;

use anyhow::{Context, Result};
use itertools::Itertools;
use lifelens::{Format, Pattern, World};

use super::record::{AutosaveRecord, SavedState, VERSION, WorldCounts};
use super::{Draft, read};
use crate::files::storage::{self, PatternOrigin};

/// How many autosaves are kept in each of two groups: those that are the only copy of some work,
/// and all the others. Viewing, saving and resuming patterns therefore never evict a drawing.
pub const MAX_KEPT: usize = 10;

/// Writes the autosaves of one process.
pub struct AutosaveWriter {
    folder: PathBuf,
    /// The start of the name of every file that this writer makes. No other writer has this prefix.
    process_prefix: String,
}

impl AutosaveWriter {
    /// Makes a writer for `folder`, which is created at the first write.
    pub fn new(folder: PathBuf) -> Self {
        let time = UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
        Self {
            folder,
            process_prefix: format!("{time}-{:08x}", RandomState::new().hash_one(()) as u32),
        }
    }

    /// Writes `draft` over the earlier autosave in its slot, then removes the oldest autosaves.
    pub fn write(&self, draft: &Draft) -> Result<()> {
        self.write_files(draft).with_context(|| format!("in {}", self.folder.display()))?;
        self.prune();
        Ok(())
    }

    /// Writes the start file if one is needed, then the main file, and removes the slot's other
    /// files.
    fn write_files(&self, draft: &Draft) -> Result<()> {
        create_private_folder(&self.folder)?;
        let stem = format!("{}-{:03}.", self.process_prefix, draft.slot.0);
        let (start, revision) = &draft.start;
        let start_name = if start.generation() < draft.world.generation() {
            Some(format!("{stem}start-{revision}.{}", extension(start)))
        } else {
            None
        };
        // The name holds the revision, so a start file that exists is already up to date.
        if let Some(name) = &start_name
            && !self.folder.join(name).exists()
        {
            self.write_file(name, start, draft, "")?;
        }
        let name = format!("{stem}{}", extension(&draft.world));
        self.write_file(&name, &draft.world, draft, &record(draft, start_name.clone()).line()?)?;
        self.remove(&stem, |other| other != name && Some(other) != start_name.as_deref());
        Ok(())
    }

    /// Writes `world` with the draft's notes, followed by `last_line`.
    fn write_file(&self, name: &str, world: &World, draft: &Draft, last_line: &str) -> Result<()> {
        let pattern = Pattern::new(world.clone(), (*draft.notes).clone());
        let path = self.folder.join(name);
        storage::write_atomically(&path, |file| {
            storage::format_for(Some(&path), Format::Rle).write(&pattern, &mut *file)?;
            Ok(file.write_all(last_line.as_bytes())?)
        })
    }

    /// Removes all but the newest [`MAX_KEPT`] autosaves of each group. An autosave whose record
    /// cannot be read is left alone.
    fn prune(&self) {
        let with_record = |(path, _): (PathBuf, _)| {
            Some((read::name_of(&path), AutosaveRecord::read_from(&path).ok()?))
        };
        let all = read::main_files(&self.folder).into_iter().filter_map(with_record).collect_vec();
        let was_resumed = |name: &String| {
            all.iter().any(|(_, record)| record.resumed_from.as_ref() == Some(name))
        };
        let (only_copies, others): (Vec<_>, Vec<_>) = all.iter().partition(|(name, record)| {
            record.saved_state != SavedState::Saved && !was_resumed(name)
        });
        for (name, _) in only_copies.iter().skip(MAX_KEPT).chain(others.iter().skip(MAX_KEPT)) {
            self.remove(&format!("{name}."), |_| true);
        }
    }

    /// Removes the files that start with `stem` and pass `is_stale`, including hidden temporary
    /// files that a crash left. Errors are ignored, because a leftover file only costs disk space.
    fn remove(&self, stem: &str, is_stale: impl Fn(&str) -> bool) {
        for entry in fs::read_dir(&self.folder).into_iter().flatten().flatten() {
            let name = entry.file_name().to_string_lossy().into_owned();
            if name.trim_start_matches('.').starts_with(stem) && is_stale(&name) {
                let _ = fs::remove_file(entry.path());
            }
        }
    }
}

/// The file extension of the format that stores `world` best.
fn extension(world: &World) -> &'static str {
    if Format::best_for(world) == Format::Rle { "rle" } else { "mc" }
}

/// The record for `draft`, whose start file is called `start_name`.
fn record(draft: &Draft, start_name: Option<String>) -> AutosaveRecord {
    // The record must stay short enough to be read from the end of the file.
    let truncated = |text: &str| text.chars().take(100).collect();
    let (file, name) = match &draft.origin {
        PatternOrigin::File(file) => (path::absolute(file).ok(), None),
        PatternOrigin::Named(name) => (None, Some(truncated(name))),
        PatternOrigin::New | PatternOrigin::Stdin => (None, None),
    };
    AutosaveRecord {
        version: VERSION,
        title: truncated(&draft.title),
        file: file.and_then(|file| file.into_os_string().into_string().ok()),
        name,
        format: draft.format.to_string(),
        saved_state: draft.saved_state,
        resumed_from: draft.resumed_from.clone(),
        counts: WorldCounts::of(&draft.world),
        start: start_name.map(|name| (name, WorldCounts::of(&draft.start.0))),
        saved_view: draft.saved_view,
    }
}

/// Creates `folder` and its parents. On Unix, only the user can open them.
fn create_private_folder(folder: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}
