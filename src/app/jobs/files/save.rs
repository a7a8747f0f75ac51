//! The job that saves. It asks before it loses anything, and keeps a copy of what it replaces.

use std::cell::RefCell;
use std::path::{Path, PathBuf};

use anyhow::{Error, Result};
use lifelens::{Format, Pattern, Settings, Warning};

use super::file_system::FileSystem;
use crate::app::jobs::monitor::{JobMonitor, Progress};
use crate::files::known_file::{self, KnownFile, ReplaceRisk};
use crate::files::paths;
use crate::render::image::{self, ImageFormat, ImageStyle};

#[derive(Debug)]
pub struct SaveJob {
    pub pattern: Pattern,
    pub path: PathBuf,
    pub format: SaveFormat,
    pub overwrite: Overwrite,
    /// The document's own file, and what is known of its contents.
    pub own_file: Option<(PathBuf, KnownFile)>,
}

/// What a save writes.
#[derive(Clone, Debug)]
pub enum SaveFormat {
    Pattern(Format),
    /// An image, whose generations may take `memory` bytes to compute.
    Image {
        format: ImageFormat,
        style: ImageStyle,
        memory: u64,
    },
}

/// Which existing file a save may replace.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overwrite {
    /// Only the document's own file, and only if that loses nothing. Otherwise the user is asked.
    OwnFileOnly,
    /// The file that is named, because the user has agreed to that.
    Confirmed,
}

/// How a save ended, unless it failed.
pub(super) enum SaveOutcome {
    Saved(Saved),
    NotReplaced(SaveConflict),
}

/// A file that has been written.
#[derive(Debug)]
pub struct Saved {
    pub path: PathBuf,
    /// `None` for an image, which cannot be opened again and so does not count as saving the world.
    pub pattern: Option<SavedPattern>,
    /// What the format could not hold.
    pub losses: Vec<Warning>,
    /// Why no copy of the replaced file could be kept.
    pub copy_failure: Option<Error>,
}

#[derive(Debug)]
pub struct SavedPattern {
    pub format: Format,
    pub generation: u128,
    /// `None` if the file cannot be read back.
    pub known_file: Option<KnownFile>,
}

/// A file that a save has left alone until the user agrees to replace it.
#[derive(Clone, Debug)]
pub struct SaveConflict {
    pub path: PathBuf,
    pub risk: ReplaceRisk,
    /// A free name to save under instead. It is offered only in place of the document's own file.
    pub alternative: Option<PathBuf>,
}

impl SaveJob {
    pub(super) fn run(
        mut self,
        files: &mut dyn FileSystem,
        monitor: &mut dyn JobMonitor,
    ) -> Result<SaveOutcome> {
        self.path = paths::expand_home(&self.path);
        let mut copy_failure = None;
        if files.is_file(&self.path) {
            if self.overwrite == Overwrite::OwnFileOnly
                && let Some(conflict) = self.conflict(files)
            {
                return Ok(SaveOutcome::NotReplaced(conflict));
            }
            // The save goes on without a copy, because a broken autosave folder makes saving urgent.
            copy_failure = files.keep_replaced(&self.path).err();
        }
        Ok(SaveOutcome::Saved(Saved { copy_failure, ..self.write(files, monitor)? }))
    }

    /// The reason to ask before replacing the file at the job's path, if there is one.
    fn conflict(&self, files: &dyn FileSystem) -> Option<SaveConflict> {
        let path = self.path.clone();
        if let SaveFormat::Pattern(format) = self.format
            && let Some((own_path, known)) = &self.own_file
            && files.is_same_file(own_path, &path)
            && let Ok(reader) = files.reader(&path)
            && let Ok(risk) = known.risk_of_saving(reader, &self.pattern, format)
        {
            let risk = risk?;
            let alternative = free_name(&path, format, files);
            return Some(SaveConflict { path, risk, alternative });
        }
        Some(SaveConflict { path, risk: ReplaceRisk::OtherFile, alternative: None })
    }

    fn write(self, files: &mut dyn FileSystem, monitor: &mut dyn JobMonitor) -> Result<Saved> {
        let Self { path, pattern, .. } = self;
        match self.format {
            SaveFormat::Pattern(format) => {
                files.save(&path, &pattern, format)?;
                // A pipe or a device must not be read back, since reading it may never end.
                let reader = if files.is_file(&path) { files.reader(&path).ok() } else { None };
                let known_file = reader.and_then(|reader| KnownFile::saved(reader).ok());
                let generation = pattern.world.generation();
                let losses = format.write_warnings(&pattern.world);
                let pattern = Some(SavedPattern { format, generation, known_file });
                Ok(Saved { path, pattern, losses, copy_failure: None })
            }
            SaveFormat::Image { format, style, memory } => {
                let mut settings = Settings::default();
                settings.memory = memory;
                let monitor = RefCell::new(monitor);
                let keep_going = |done, total| {
                    let mut monitor = monitor.borrow_mut();
                    monitor.report(Progress { done, total: Some(total) });
                    !monitor.is_cancelled()
                };
                let bytes =
                    image::default_image(&pattern.world, format, style, settings, &keep_going)?;
                files.write(&path, &bytes)?;
                Ok(Saved { path, pattern: None, losses: Vec::new(), copy_failure: None })
            }
        }
    }
}

fn free_name(taken: &Path, format: Format, files: &dyn FileSystem) -> Option<PathBuf> {
    let names = known_file::alternative_names(taken, format);
    names.map(|name| taken.with_file_name(name)).find(|path| !files.is_file(path))
}
