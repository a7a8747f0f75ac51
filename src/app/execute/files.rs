//! Opening and saving.

use std::path::{Path, PathBuf};

use lifelens::Pattern;

use crate::app::job::{Errand, Job, Save};
use crate::app::queue::TaskKind;
use crate::app::state::App;
use crate::storage;

pub fn open(app: &mut App, name: PathBuf) {
    app.start_task(TaskKind::Opening, Job::Disk(Errand::Open(name)));
}

pub fn resume(app: &mut App, path: PathBuf) {
    app.start_task(TaskKind::Opening, Job::Disk(Errand::Resume(path)));
}

pub fn save(app: &mut App, path: PathBuf) {
    write(app, path, app.document.file().map(Path::to_owned));
}

/// Saves over another file, having asked.
pub fn replace(app: &mut App, path: PathBuf) {
    write(app, path.clone(), Some(path));
}

fn write(app: &mut App, path: PathBuf, replaceable: Option<PathBuf>) {
    let document = &app.document;
    let save = Save {
        pattern: Pattern { world: app.world().clone(), notes: (*document.notes).clone() },
        format: storage::format_for(Some(&path), document.format),
        replaceable,
        path,
    };
    app.start_task(TaskKind::Saving, Job::Disk(Errand::Save(save.into())));
}
