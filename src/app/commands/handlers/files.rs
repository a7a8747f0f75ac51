//! The commands that open and save files.

use std::path::{Path, PathBuf};

use crate::app::commands::invocation::Overwrite;
use crate::app::commands::response::Response;
use crate::app::jobs::file::FileJob;
use crate::app::jobs::job::Job;
use crate::app::tab::Tab;

pub fn open(name: PathBuf) -> Response {
    Response::start(Job::File(FileJob::Open(name)))
}

pub fn resume(autosave: PathBuf) -> Response {
    Response::start(Job::File(FileJob::Resume(autosave)))
}

pub fn save(tab: &Tab, path: PathBuf, overwrite: Overwrite) -> Response {
    let replaceable = match overwrite {
        Overwrite::OwnFileOnly => tab.document().file().map(Path::to_owned),
        Overwrite::Confirmed => Some(path.clone()),
    };
    Response::start(tab.save_job(path, replaceable))
}

/// The response when a save has left another file of the same name alone.
pub fn not_replaced(path: &Path) -> Response {
    Response::failure(format!("Not saved: {} exists", path.display()))
}
