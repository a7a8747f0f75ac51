//! The preferences that are remembered between runs, in a small file in the state folder.
//!
//! No work is lost with this file, so a failure to read or write it is passed over in silence.

use std::fs::{self, File};
use std::io::{Read, Write};
use std::path::{self, Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;
use std::{iter, thread};

use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize};

use super::{autosave, storage};

const FILE_NAME: &str = "preferences.json";

const MAX_FILE_BYTES: u64 = 1 << 16;
const MAX_RECENT_FILES: usize = 10;

/// How long the end of the program waits for the file, so that a dead disk cannot hang it.
const TIME_TO_FINISH: Duration = Duration::from_secs(5);

/// What the user last chose in the simulator. Each field is `None` until the user changes it.
#[derive(Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RememberedPreferences {
    pub theme: Option<String>,
    pub colours: Option<String>,
    pub sidebar: Option<bool>,
    /// The absolute paths of the files that were last opened or saved, the latest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub recent_files: Vec<String>,
}

/// A choice to remember. Themes and colourings go by their names.
#[derive(Clone, Debug)]
pub enum PreferenceChange {
    Theme(&'static str),
    Colouring(&'static str),
    Sidebar(bool),
    /// This file has been opened or saved.
    RecentFile(PathBuf),
}

impl RememberedPreferences {
    /// Reads the file in `folder`. A file that is missing or damaged remembers nothing.
    pub fn read(folder: &Path) -> Self {
        let path = folder.join(FILE_NAME);
        let read = || -> Result<Self> {
            ensure_ordinary(&path)?;
            let mut bytes = Vec::new();
            File::open(&path)?.take(MAX_FILE_BYTES).read_to_end(&mut bytes)?;
            Ok(serde_json::from_slice(&bytes)?)
        };
        read().unwrap_or_default()
    }

    fn apply(&mut self, change: PreferenceChange) {
        match change {
            PreferenceChange::Theme(name) => self.theme = Some(name.into()),
            PreferenceChange::Colouring(name) => self.colours = Some(name.into()),
            PreferenceChange::Sidebar(is_wanted) => self.sidebar = Some(is_wanted),
            PreferenceChange::RecentFile(path) => self.add_recent_file(&path),
        }
    }

    fn add_recent_file(&mut self, path: &Path) {
        let Ok(absolute) = path::absolute(path) else { return };
        let Some(absolute) = absolute.to_str() else { return };
        self.recent_files.retain(|recent| recent != absolute);
        self.recent_files.insert(0, absolute.to_owned());
        self.recent_files.truncate(MAX_RECENT_FILES);
    }

    fn write(&self, folder: &Path) -> Result<()> {
        let path = folder.join(FILE_NAME);
        let text = serde_json::to_string(self)? + "\n";
        autosave::create_private_folder(folder)?;
        ensure_ordinary(&path)?;
        storage::write_atomically(&path, |file| Ok(file.write_all(text.as_bytes())?))
    }
}

/// Refuses a pipe or a device, because opening one could wait for ever.
fn ensure_ordinary(path: &Path) -> Result<()> {
    ensure!(fs::metadata(path).ok().is_none_or(|found| found.is_file()), "not an ordinary file");
    Ok(())
}

/// The handle of the thread that writes the file, so that no key waits for the disk.
pub struct PreferenceWriter {
    changes: Sender<PreferenceChange>,
    /// Nothing is sent on this channel. It closes when the thread ends.
    thread_end: Receiver<()>,
}

impl PreferenceWriter {
    /// Starts the thread. Without a `folder`, nothing is remembered.
    pub fn start(folder: Option<PathBuf>) -> Self {
        let (changes, queue) = mpsc::channel();
        let (running, thread_end) = mpsc::channel();
        thread::spawn(move || {
            if let Some(folder) = folder {
                write_changes(&queue, &folder);
            }
            drop(running);
        });
        Self { changes, thread_end }
    }

    pub fn remember(&self, change: PreferenceChange) {
        let _ = self.changes.send(change);
    }

    /// Waits until every change has been written.
    pub fn finish(self) {
        drop(self.changes);
        let _ = self.thread_end.recv_timeout(TIME_TO_FINISH);
    }
}

fn write_changes(queue: &Receiver<PreferenceChange>, folder: &Path) {
    for first in queue {
        // The file is read each time, because another simulator may have changed it.
        let mut remembered = RememberedPreferences::read(folder);
        for change in iter::once(first).chain(queue.try_iter()) {
            remembered.apply(change);
        }
        let _ = remembered.write(folder);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn remember(folder: &Path, change: PreferenceChange) {
        let writer = PreferenceWriter::start(Some(folder.into()));
        writer.remember(change);
        writer.finish();
    }

    #[test]
    fn the_file_of_the_first_release_still_opens() {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/preferences-1");
        let RememberedPreferences { theme, colours, sidebar, .. } =
            RememberedPreferences::read(&folder);
        assert_eq!(theme.as_deref(), Some("night"));
        assert_eq!((colours.as_deref(), sidebar), (Some("age"), Some(false)));
    }

    #[test]
    fn a_change_keeps_the_other_choices_and_is_no_autosave() {
        let home = tempfile::tempdir().unwrap();
        let folder = home.path().join("state/lifelens");
        remember(&folder, PreferenceChange::Theme("paper"));
        remember(&folder, PreferenceChange::Sidebar(false));
        let expected = RememberedPreferences {
            theme: Some("paper".into()),
            colours: None,
            sidebar: Some(false),
            recent_files: Vec::new(),
        };
        assert_eq!(RememberedPreferences::read(&folder), expected);
        assert!(autosave::summaries(&folder).is_empty());
        assert!(autosave::newest(&folder).unwrap_err().to_string().contains("no autosave"));
    }

    #[test]
    fn recent_files_are_absolute_and_listed_once() {
        let folder = tempfile::tempdir().unwrap();
        for name in ["a.rle", "b.rle", "a.rle"] {
            remember(folder.path(), PreferenceChange::RecentFile(name.into()));
        }
        let expected =
            ["a.rle", "b.rle"].map(|name| path::absolute(name).unwrap().display().to_string());
        assert_eq!(RememberedPreferences::read(folder.path()).recent_files, expected);
    }

    #[test]
    fn a_damaged_file_is_ignored_and_then_replaced() {
        let folder = tempfile::tempdir().unwrap();
        for damaged in [&b""[..], b"{\"theme\":\"ni", b"{\"sidebar\":7}", b"\xff\xfe"] {
            fs::write(folder.path().join(FILE_NAME), damaged).unwrap();
            assert_eq!(RememberedPreferences::read(folder.path()), Default::default());
            remember(folder.path(), PreferenceChange::Colouring("age"));
            assert_eq!(RememberedPreferences::read(folder.path()).colours.unwrap(), "age");
        }
    }
}
