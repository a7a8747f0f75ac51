//! The commands that open and save files, and change their notes.

use std::path::{Path, PathBuf};

use lifelens::Notes;

use crate::app::commands::response::Response;
use crate::app::jobs::files::FileJob;
use crate::app::jobs::files::save::{Overwrite, SaveConflict};
use crate::app::jobs::job::Job;
use crate::app::preferences::Preferences;
use crate::app::tab::Tab;
use crate::app::tab::document::Revision;
use crate::files::known_file::ReplaceRisk;

pub fn open(tab: &Tab, name: PathBuf) -> Response {
    let other_folder = tab.document().folder().map(Path::to_owned);
    Response::start(Job::File(FileJob::Open { name, other_folder }))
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

/// Changes the notes of `document`, unless another document has been opened since they were shown.
pub fn set_notes(tab: &mut Tab, document: Revision, notes: Notes) -> Response {
    if tab.document().id() != document {
        return Response::failure("The notes are unchanged, because another pattern is open now");
    }
    tab.edit_notes(notes);
    Response::nothing()
}
