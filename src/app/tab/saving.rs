//! Saving a tab's world under a name that the user chose.

use std::path::{Path, PathBuf};

use lifelens::Pattern;

use super::Tab;
use super::autosave::schedule::DELAY_AFTER_EDIT;
use super::document::SavePoint;
use crate::app::jobs::files::FileJob;
use crate::app::jobs::files::save::{Overwrite, SaveFormat, SaveJob, SavedPattern};
use crate::app::jobs::job::Job;
use crate::app::preferences::Preferences;
use crate::files::storage;
use crate::render::image::{ImageFormat, ImageStyle};

impl Tab {
    /// The job that saves the world that is shown, as a pattern or as an image. An image looks as
    /// the screen does with these `preferences`.
    pub fn save_job(&self, path: PathBuf, overwrite: Overwrite, preferences: &Preferences) -> Job {
        let document = &self.document;
        let format = match ImageFormat::of(&path) {
            Ok(format) => {
                let style = ImageStyle {
                    palette: preferences.palette(self.world().rule()),
                    colouring: preferences.colouring,
                    earlier: self.recent.worlds().clone(),
                    fate: None,
                };
                SaveFormat::Image { format, style, memory: self.budget.for_analysis() }
            }
            Err(_) => SaveFormat::Pattern(storage::format_for(Some(&path), document.format())),
        };
        Job::File(FileJob::Save(Box::new(SaveJob {
            pattern: Pattern::new(self.world().clone(), document.notes().as_ref().clone()),
            path,
            format,
            overwrite,
            own_file: document.file().map(Path::to_owned).zip(document.known_file().cloned()),
        })))
    }

    /// Records that the world has been saved as a pattern at `path`.
    pub fn mark_saved(&mut self, path: PathBuf, saved: SavedPattern) {
        let point = SavePoint { revision: self.history.revision(), generation: saved.generation };
        self.document.mark_saved(path, saved.format, point);
        self.document.set_known_file(saved.known_file);
        self.schedule_autosave(DELAY_AFTER_EDIT);
    }

    /// Makes `path` the name that saving suggests, until the next save.
    pub fn suggest_path(&mut self, path: PathBuf) {
        self.document.suggest_path(path);
    }
}
