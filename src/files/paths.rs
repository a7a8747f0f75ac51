//! Expands and completes the paths that are typed in the simulator, where no shell does so.

use std::path::{Path, PathBuf};
use std::{env, fs};

use itertools::Itertools;

/// Returns `path` with a leading `~` replaced by the home folder.
pub fn expand_home(path: &Path) -> PathBuf {
    match (path.strip_prefix("~"), env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => path.to_owned(),
    }
}

/// The sorted names in `folder`, with a `/` after the name of each sub-folder. The list is empty if
/// the folder cannot be read.
pub fn names_in(folder: &str) -> Vec<String> {
    /// The most names that are listed. A longer list would slow every key press in the dialog.
    const MAX_NAMES: usize = 20_000;
    let name = |entry: fs::DirEntry| {
        let name = entry.file_name().into_string().ok()?;
        Some(if entry.path().is_dir() { name + "/" } else { name })
    };
    // The added `.` makes an empty name mean the current folder.
    let entries = fs::read_dir(expand_home(Path::new(folder)).join(".")).into_iter().flatten();
    entries.flatten().take(MAX_NAMES).filter_map(name).sorted().collect()
}
