//! The commands that open and save files.

use std::path::PathBuf;

use crate::app::commands::response::Response;
use crate::app::jobs::file::FileJob;
use crate::app::jobs::job::Job;
use crate::app::jobs::save::{Overwrite, SaveConflict};
use crate::app::preferences::Preferences;
use crate::app::tab::Tab;
use crate::files::known_file::ReplaceRisk;

pub fn open(name: PathBuf) -> Response {
    Response::start(Job::File(FileJob::Open(name)))
}

pub fn resume(autosave: PathBuf) -> Response {
    Response::start(Job::File(FileJob::Resume(autosave)))
}

pub fn save(tab: &Tab, preferences: &Preferences, path: PathBuf, overwrite: Overwrite) -> Response {
    Response::start(tab.save_job(path, overwrite, preferences))
}

/// The response when a save has left an existing file alone.
pub fn not_replaced(conflict: &SaveConflict) -> Response {
    let reason = match conflict.risk {
        ReplaceRisk::OtherFile => "exists",
        ReplaceRisk::Changed => "has changed on the disk",
        ReplaceRisk::Losses(_) => "would lose something",
    };
    Response::failure(format!("Not saved: {} {reason}", conflict.path.display()))
}
