//! Opening and saving.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use lifelens::Pattern;

use crate::app::commands::command::{Question, with};
use crate::app::commands::queue::TaskKind;
use crate::app::dialogs::prompt::choice::Menu;
use crate::app::jobs::job::{Errand, Job, Save};
use crate::app::state::App;
use crate::files::storage;
use crate::text::number;

fn open(app: &mut App, name: PathBuf) {
    app.start_task(TaskKind::Opening, Job::Disk(Errand::Open(name)));
}

pub fn resume(app: &mut App, path: PathBuf) {
    app.start_task(TaskKind::Opening, Job::Disk(Errand::Resume(path)));
}

fn save(app: &mut App, path: PathBuf) {
    write(app, path, app.document.file().map(Path::to_owned));
}

/// Saves over another file, having asked.
pub fn replace(app: &mut App, path: PathBuf) {
    write(app, path.clone(), Some(path));
}

fn write(app: &mut App, path: PathBuf, replaceable: Option<PathBuf>) {
    let document = &app.document;
    let save = Save {
        pattern: Pattern::new(app.world().clone(), (*document.notes).clone()),
        format: storage::format_for(Some(&path), document.format),
        replaceable,
        path,
    };
    app.start_task(TaskKind::Saving, Job::Disk(Errand::Save(save.into())));
}

pub const OPEN: Question = Question {
    usage: "FILE",
    menu: Menu::FilesAndPatterns,
    explain: |_| "A file, or a name from the library such as acorn".into(),
    parse: |text| with(file_name(text)?.into(), open),
    ..Question::PLAIN
};

pub const SAVE: Question = Question {
    usage: "FILE",
    menu: Menu::Files,
    explain: what_is_saved,
    suggest: |app| app.document.suggested_path().display().to_string(),
    parse: |text| with(file_name(text)?.into(), save),
};

pub const RESUME: Question = Question {
    menu: Menu::Autosaves,
    explain: |_| "The newest is first; * marks work that no file has".into(),
    parse: |_| bail!("there is no such autosave"),
    ..Question::PLAIN
};

fn what_is_saved(app: &App) -> String {
    let generation = app.world().generation();
    let saves = format!("This saves generation {}", number::grouped(generation));
    let in_file = app.document.file().and(app.document.saved).map(|(_, generation)| generation);
    match in_file.filter(|&it| it != generation).map(number::grouped) {
        _ if app.is_busy() => "This saves the world once the work under way is done".into(),
        _ if app.history.has_run() => {
            format!("{saves}. For the start, Esc and {} first", app.key("start"))
        }
        Some(other) => format!("{saves}; the file has {other}. Another name keeps both"),
        None => "A file name; .rle opens in Golly too".into(),
    }
}

fn file_name(text: &str) -> Result<&str> {
    ensure!(!text.is_empty(), "type a name first");
    Ok(text)
}
