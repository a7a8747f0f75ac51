//! What jobs run against in tests: files in memory, and a clock that stands still.

use std::collections::HashMap;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use lifelens::{Format, Pattern, library};

use crate::app::jobs::files::file_system::FileSystem;
use crate::app::jobs::monitor::{JobMonitor, Progress};
use crate::files::autosave::{self, AutosaveSummary, ResumedAutosave};
use crate::files::fingerprint::Fingerprint;
use crate::files::rules::RuleFolders;
use crate::files::storage::{OpenedPattern, PatternOrigin};

/// Opens a library name, or the text of a pattern.
pub fn opened(source: &str) -> Result<OpenedPattern> {
    Ok(match library::find(source) {
        Some(pattern) => OpenedPattern::without_file(pattern, PatternOrigin::Named(source.into())),
        None => OpenedPattern {
            reading: lifelens::read(source.as_bytes(), None)?,
            origin: PatternOrigin::Stdin,
            fingerprint: Some(Fingerprint::of(source.as_bytes())),
        },
    })
}

/// A file system in which every folder exists, except one called `missing`.
#[derive(Default)]
pub struct MemoryFiles {
    /// The patterns that have been saved.
    pub patterns: HashMap<PathBuf, Pattern>,
    /// The bytes of every file.
    pub contents: HashMap<PathBuf, Vec<u8>>,
    /// The bytes of the files that saves have replaced, in order.
    pub replaced: Vec<Vec<u8>>,
    /// The files that were opened or saved, the latest first.
    pub recent: Vec<String>,
    /// The real folder whose autosaves are listed.
    pub autosave_folder: Option<PathBuf>,
    /// The real folders in which rule files are looked for.
    pub rule_folders: RuleFolders,
}

impl FileSystem for MemoryFiles {
    fn open(&self, name: &Path) -> Result<OpenedPattern> {
        let origin = PatternOrigin::File(name.into());
        if let Some(bytes) = self.contents.get(name) {
            let reading = lifelens::read(bytes, None)?;
            return Ok(OpenedPattern {
                reading,
                origin,
                fingerprint: Some(Fingerprint::of(bytes)),
            });
        }
        match self.patterns.get(name) {
            Some(pattern) => Ok(OpenedPattern::without_file(pattern.clone(), origin)),
            None => opened(&name.to_string_lossy()).context("no such file"),
        }
    }

    fn rule_folders(&self) -> &RuleFolders {
        &self.rule_folders
    }

    fn resume(&self, path: &Path) -> Result<ResumedAutosave> {
        autosave::resume(path)
    }

    fn save(&mut self, path: &Path, pattern: &Pattern, format: Format) -> Result<()> {
        let mut bytes = Vec::new();
        format.write(pattern, &mut bytes)?;
        self.write(path, &bytes)?;
        self.patterns.insert(path.into(), pattern.clone());
        Ok(())
    }

    fn reader(&self, path: &Path) -> Result<Box<dyn Read + '_>> {
        Ok(Box::new(self.contents.get(path).context("no such file")?.as_slice()))
    }

    fn write(&mut self, path: &Path, bytes: &[u8]) -> Result<()> {
        ensure!(!path.starts_with("missing"), "no such folder");
        self.contents.insert(path.into(), bytes.into());
        Ok(())
    }

    fn keep_replaced(&mut self, path: &Path) -> Result<()> {
        self.replaced.push(self.contents.get(path).context("no such file")?.clone());
        Ok(())
    }

    fn is_file(&self, path: &Path) -> bool {
        self.patterns.contains_key(path) || self.contents.contains_key(path)
    }

    fn is_same_file(&self, first: &Path, second: &Path) -> bool {
        first == second
    }

    fn names_in(&self, folder: &str) -> Vec<String> {
        let name_in_folder = |path: &PathBuf| {
            let rest = path.to_str()?.strip_prefix(folder)?;
            Some(rest.split_inclusive('/').next()?.to_owned())
        };
        let paths = self.patterns.keys().chain(self.contents.keys());
        paths.filter_map(name_in_folder).sorted().dedup().collect()
    }

    fn recent_files(&self) -> Vec<String> {
        self.recent.iter().unique().cloned().collect()
    }

    fn autosaves(&self) -> Vec<AutosaveSummary> {
        self.autosave_folder.as_deref().map(autosave::summaries).unwrap_or_default()
    }
}

/// A monitor that keeps every report of progress, and for which no time passes.
#[derive(Default)]
pub struct RecordingMonitor {
    pub reports: Vec<Progress>,
    /// The job is cancelled once it has made this many reports.
    pub cancel_after: Option<usize>,
}

impl JobMonitor for RecordingMonitor {
    fn is_cancelled(&self) -> bool {
        self.cancel_after.is_some_and(|limit| self.reports.len() >= limit)
    }

    fn report(&mut self, progress: Progress) {
        self.reports.push(progress);
    }

    fn elapsed(&self) -> Duration {
        Duration::ZERO
    }
}
