//! What jobs run against in tests: files in memory, and a clock that stands still.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use lifelens::{Format, Pattern, library};

use crate::app::jobs::file::FileSystem;
use crate::app::jobs::monitor::{JobMonitor, Progress};
use crate::files::autosave::{self, AutosaveSummary, ResumedAutosave};
use crate::files::storage::{OpenedPattern, PatternOrigin};

/// Opens a library name, or the text of a pattern.
pub fn opened(source: &str) -> Result<OpenedPattern> {
    Ok(match library::find(source) {
        Some(pattern) => OpenedPattern::without_file(pattern, PatternOrigin::Named(source.into())),
        None => OpenedPattern {
            reading: lifelens::read(source.as_bytes(), None)?,
            origin: PatternOrigin::Stdin,
        },
    })
}

/// A file system in which every folder exists, except one called `missing`.
#[derive(Default)]
pub struct MemoryFiles {
    pub patterns: HashMap<PathBuf, Pattern>,
}

impl FileSystem for MemoryFiles {
    fn open(&self, name: &Path) -> Result<OpenedPattern> {
        match self.patterns.get(name) {
            Some(pattern) => {
                Ok(OpenedPattern::without_file(pattern.clone(), PatternOrigin::File(name.into())))
            }
            None => opened(&name.to_string_lossy()).context("no such file"),
        }
    }

    fn resume(&self, path: &Path) -> Result<ResumedAutosave> {
        autosave::resume(path)
    }

    fn save(&mut self, path: &Path, pattern: &Pattern, _: Format) -> Result<()> {
        ensure!(!path.starts_with("missing"), "no such folder");
        self.patterns.insert(path.into(), pattern.clone());
        Ok(())
    }

    fn is_file(&self, path: &Path) -> bool {
        self.patterns.contains_key(path)
    }

    fn is_same_file(&self, first: &Path, second: &Path) -> bool {
        first == second
    }

    fn names_in(&self, folder: &str) -> Vec<String> {
        let name_in_folder = |path: &PathBuf| {
            let rest = path.to_str()?.strip_prefix(folder)?;
            Some(rest.split_inclusive('/').next()?.to_owned())
        };
        self.patterns.keys().filter_map(name_in_folder).sorted().collect()
    }

    fn autosaves(&self) -> Vec<AutosaveSummary> {
        Vec::new()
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
