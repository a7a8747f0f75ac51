//! Writes autosaves, and removes those that have grown old.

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
use crate::files::storage::{self, Origin};

/// So many are kept of those that are the only copy of some work, and as many of the others. Looking
/// at patterns, saving them and resuming thus never push out a drawing.
pub(super) const MAX_KEPT: usize = 10;

pub struct AutosaveWriter {
    folder: PathBuf,
    /// What the names of this sitting's files start with, and no others.
    process_prefix: String,
}

impl AutosaveWriter {
    pub fn new(folder: PathBuf) -> Self {
        let time = UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
        Self {
            folder,
            process_prefix: format!("{time}-{:08x}", RandomState::new().hash_one(()) as u32),
        }
    }

    pub fn write(&self, draft: &Draft) -> Result<()> {
        self.write_files(draft).with_context(|| format!("in {}", self.folder.display()))?;
        self.prune();
        Ok(())
    }

    fn write_files(&self, draft: &Draft) -> Result<()> {
        create_private_folder(&self.folder)?;
        let stem = format!("{}-{:03}.", self.process_prefix, draft.slot.0);
        let (start, revision) = &draft.start;
        let start_name = (start.generation() < draft.world.generation())
            .then(|| format!("{stem}start-{revision}.{}", extension(start)));
        if let Some(name) = start_name.as_ref().filter(|name| !self.folder.join(name).exists()) {
            self.write_file(name, start, draft, "")?;
        }
        let name = format!("{stem}{}", extension(&draft.world));
        self.write_file(&name, &draft.world, draft, &record(draft, start_name.clone()).line()?)?;
        self.remove(&stem, |other| other != name && Some(other) != start_name.as_deref());
        Ok(())
    }

    fn write_file(&self, name: &str, world: &World, draft: &Draft, last_line: &str) -> Result<()> {
        let pattern = Pattern::new(world.clone(), (*draft.notes).clone());
        let path = self.folder.join(name);
        storage::write_atomically(&path, |file| {
            storage::format_for(Some(&path), Format::Rle).write(&pattern, &mut *file)?;
            Ok(file.write_all(last_line.as_bytes())?)
        })
    }

    fn prune(&self) {
        let whole = |(path, _): (PathBuf, _)| {
            Some((read::name_of(&path), AutosaveRecord::read_from(&path).ok()?))
        };
        let all = read::main_files(&self.folder).into_iter().filter_map(whole).collect_vec();
        let is_continued =
            |name: &String| all.iter().any(|(_, it)| it.resumed_from.as_ref() == Some(name));
        let (only_copies, others): (Vec<_>, Vec<_>) = all
            .iter()
            .partition(|(name, it)| it.saved_state != SavedState::Saved && !is_continued(name));
        for (name, _) in only_copies.iter().skip(MAX_KEPT).chain(others.iter().skip(MAX_KEPT)) {
            self.remove(&format!("{name}."), |_| true);
        }
    }

    /// Removes files of one autosave, with any hidden ones that a crash left. A failure costs only
    /// room.
    fn remove(&self, stem: &str, is_stale: impl Fn(&str) -> bool) {
        for entry in fs::read_dir(&self.folder).into_iter().flatten().flatten() {
            let name = entry.file_name().to_string_lossy().into_owned();
            if name.trim_start_matches('.').starts_with(stem) && is_stale(&name) {
                let _ = fs::remove_file(entry.path());
            }
        }
    }
}

fn extension(world: &World) -> &'static str {
    if Format::best_for(world) == Format::Rle { "rle" } else { "mc" }
}

fn record(draft: &Draft, start_name: Option<String>) -> AutosaveRecord {
    let short = |text: &str| text.chars().take(100).collect();
    let (file, name) = match &draft.origin {
        Origin::File(file) => (path::absolute(file).ok(), None),
        Origin::Named(name) => (None, Some(short(name))),
        Origin::New | Origin::Stdin => (None, None),
    };
    AutosaveRecord {
        version: VERSION,
        title: short(&draft.title),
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

fn create_private_folder(folder: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}
