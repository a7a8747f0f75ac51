//! Lists the files, the autosaves and the rule files that a prompt offers.

use std::iter;
use std::path::Path;

use super::file_system::FileSystem;
use super::rule::RuleContext;
use crate::files::autosave::AutosaveSummary;

/// The most recent files that are offered, so that they leave room for the folder's own.
const MAX_RECENT_FILES: usize = 5;

/// What a prompt wants listed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ListingSource {
    /// A folder, as the user typed it.
    Folder(String),
    /// All that can be opened before a folder is typed.
    FilesToOpen,
    Autosaves,
    RuleFiles(Box<RuleContext>),
}

/// One thing that a [`ListingSource`] holds. A folder's name or path ends with `/`.
#[derive(Debug)]
pub enum Listed {
    /// A name in the typed folder, or in the current folder if none is typed.
    Name(String),
    /// The path of a file that was opened or saved lately.
    Recent(String),
    /// The path of something in the open file's folder.
    BesideOpenFile(String),
    Autosave(AutosaveSummary),
    /// The name of a rule that has a file.
    RuleFile(String),
}

impl ListingSource {
    pub fn list(&self, open_file: Option<&Path>, files: &dyn FileSystem) -> Vec<Listed> {
        let names_in = |folder| files.names_in(folder).into_iter().map(Listed::Name);
        match self {
            Self::Folder(folder) => names_in(folder).collect(),
            Self::Autosaves => files.autosaves().into_iter().map(Listed::Autosave).collect(),
            Self::RuleFiles(context) => {
                let names = context.folders(files).names();
                names.into_iter().map(Listed::RuleFile).collect()
            }
            Self::FilesToOpen => {
                let recent = recent_files(open_file, files).into_iter().map(Listed::Recent);
                let beside =
                    open_file.and_then(|file| paths_beside(file, files)).unwrap_or_default();
                recent
                    .chain(beside.into_iter().map(Listed::BesideOpenFile))
                    .chain(names_in(""))
                    .collect()
            }
        }
    }
}

/// The recent files that still exist, without the one that is open.
fn recent_files(open_file: Option<&Path>, files: &dyn FileSystem) -> Vec<String> {
    let is_offered = |path: &String| {
        let path = Path::new(path);
        files.is_file(path) && !open_file.is_some_and(|open| files.is_same_file(open, path))
    };
    let offered = files.recent_files().into_iter().filter(is_offered).take(MAX_RECENT_FILES);
    offered.map(|path| path_as_listed(&path, open_file, files).unwrap_or(path)).collect()
}

/// The path under which the current folder or the open file's folder lists a file, if either does.
/// A recent file with that path is then shown only once.
fn path_as_listed(file: &str, open_file: Option<&Path>, files: &dyn FileSystem) -> Option<String> {
    let name = Path::new(file).file_name()?.to_str()?;
    let beside = open_file.and_then(folder_of).map(|folder| folder + name);
    let mut paths = iter::once(name.to_owned()).chain(beside);
    paths.find(|path| files.is_same_file(Path::new(path), Path::new(file)))
}

/// The paths of all that is in the folder of `file`. `None` if that is the current folder.
fn paths_beside(file: &Path, files: &dyn FileSystem) -> Option<Vec<String>> {
    if files.is_same_file(file, Path::new(file.file_name()?)) {
        return None;
    }
    let folder = folder_of(file)?;
    Some(files.names_in(&folder).into_iter().map(|name| format!("{folder}{name}")).collect())
}

/// The folder of `file` as a user would type it: with a closing slash, or empty for the current one.
pub(super) fn folder_of(file: &Path) -> Option<String> {
    file.parent()?.join("").to_str().map(str::to_owned)
}
