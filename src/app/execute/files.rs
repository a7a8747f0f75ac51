//! Opening and saving.

use std::path::{Path, PathBuf};

use lifelens::Pattern;

use crate::app::action::{Errand, Job, Save};
use crate::app::state::{App, TaskKind};
use crate::storage;

pub(super) fn open(app: &mut App, name: PathBuf) {
    app.start_task(TaskKind::Opening, Job::Disk(Errand::Open(name)));
}

pub(super) fn resume(app: &mut App, path: PathBuf) {
    app.start_task(TaskKind::Opening, Job::Disk(Errand::Resume(path)));
}

pub(super) fn save(app: &mut App, path: PathBuf, confirmed: Option<PathBuf>) {
    let document = &app.document;
    let save = Save {
        pattern: Pattern { world: app.world().clone(), notes: (*document.notes).clone() },
        format: storage::format_for(Some(&path), document.format),
        replaceable: confirmed.or(document.file().map(Path::to_owned)),
        path,
    };
    app.start_task(TaskKind::Saving, Job::Disk(Errand::Save(save.into())));
}
