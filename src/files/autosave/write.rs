//! Writes autosaves, and removes the oldest.

use std::fs;
use std::hash::{BuildHasher, RandomState};
use std::io::Write;
use std::path::{self, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::time::UNIX_EPOCH;

use anyhow::{Context, Result};
use lifelens::{Format, Pattern, World};

use super::lock::WriterLock;
use super::record::{AutosaveRecord, VERSION, WorldCounts};
use super::{Draft, TabList, create_private_folder, retention};
use crate::files::storage::{self, PatternOrigin};

/// Writes the autosaves of one process.
pub struct AutosaveWriter {
    folder: PathBuf,
    /// The start of the name of every file that this writer makes. No other writer has this prefix.
    process_prefix: String,
    lock: Mutex<WriterLock>,
}

impl AutosaveWriter {
    /// Makes a writer for `folder`, which is created at the first write.
    pub fn new(folder: PathBuf) -> Self {
        let time = UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
        let process_prefix = format!("{time}-{:08x}", RandomState::new().hash_one(()) as u32);
        let lock = Mutex::new(WriterLock::new(&folder, &process_prefix));
        Self { folder, process_prefix, lock }
    }

    /// Writes `draft` over the earlier autosave in its slot. A slot's first autosave may push out
    /// the oldest ones; later writes skip that search, since it reads every autosave's record.
    pub fn write(&self, draft: &Draft) -> Result<()> {
        let stem = format!("{}.", draft.slot.name(&self.process_prefix));
        let name = format!("{stem}{}", extension(&draft.world));
        let is_new = !self.folder.join(&name).exists();
        self.write_files(draft, &stem, &name)
            .with_context(|| format!("in {}", self.folder.display()))?;
        if is_new {
            for surplus in retention::surplus(&self.folder) {
                self.remove(&format!("{surplus}."), |_| true);
            }
            retention::remove_stale_tab_lists(&self.folder);
        }
        Ok(())
    }

    pub fn write_tab_list(&self, list: &TabList) -> Result<()> {
        self.claim_folder()?;
        list.write(&self.folder, &self.process_prefix)
    }

    /// Creates the folder, and tells other processes that this one's files are in use.
    fn claim_folder(&self) -> Result<()> {
        create_private_folder(&self.folder)?;
        self.lock.lock().unwrap_or_else(PoisonError::into_inner).hold();
        Ok(())
    }

    /// Writes the start file if one is needed, then the main file, and removes the slot's other
    /// files.
    fn write_files(&self, draft: &Draft, stem: &str, name: &str) -> Result<()> {
        self.claim_folder()?;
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
        self.write_file(name, &draft.world, draft, &record(draft, start_name.clone()).line()?)?;
        self.remove(stem, |other| other != name && Some(other) != start_name.as_deref());
        Ok(())
    }

    /// Writes `world` with the draft's notes and any rule file, followed by `last_line`.
    fn write_file(&self, name: &str, world: &World, draft: &Draft, last_line: &str) -> Result<()> {
        let pattern = Pattern::new(world.clone(), (*draft.notes).clone());
        let path = self.folder.join(name);
        storage::write_atomically(&path, |file| {
            storage::format_for(Some(&path), Format::Rle).write_with_rule(&pattern, &mut *file)?;
            Ok(file.write_all(last_line.as_bytes())?)
        })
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
        resumed_from: draft.resumed_from.as_ref().map(|version| version.name.clone()),
        counts: WorldCounts::of(&draft.world),
        start: start_name.map(|name| (name, WorldCounts::of(&draft.start.0))),
        saved_view: draft.saved_view,
        kind: draft.kind,
        revision: Some(draft.start.1),
        resumed_revision: draft.resumed_from.as_ref().and_then(|version| version.revision),
        known_file: draft.known_file.clone(),
        has_inner_rule: draft.world.rule().inner_text().is_some(),
    }
}
