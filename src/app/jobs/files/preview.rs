//! Reads a file, an autosave, a rule or one of the user's patterns for the picture beside a list.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::Result;
use lifelens::internal::{AnyEntry, UserEntry};
use lifelens::{Pattern, library};

use super::file_system::FileSystem;
use super::rule::{self, RuleQuery};
use crate::app::patterns::animation::Animation;
use crate::files::autosave::replaced;
use crate::files::{self, limited, paths};

/// A longer file gets no preview, because reading it would hold up the file that is then opened.
const MAX_FILE_BYTES: u64 = 1 << 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PreviewSource {
    /// A file, or a name from the library.
    File(PathBuf),
    Autosave(PathBuf),
    UserPattern(Arc<UserEntry>),
    Rule(RuleQuery),
}

#[derive(Debug)]
pub enum FilePreview {
    /// The pattern. For an autosave, that is the world as it was last edited.
    Loaded(Box<Pattern>),
    /// The first generations of a small pattern from the user's library, or of a rule's sample.
    Animated(Animation),
    TooLong,
    Unreadable,
}

impl PreviewSource {
    pub fn read(&self, files: &dyn FileSystem) -> FilePreview {
        let opened = match self {
            Self::File(path) => {
                let preview = read_short_file(&paths::expand_home(path), files);
                return preview.unwrap_or(FilePreview::Unreadable);
            }
            Self::UserPattern(entry) => {
                return read_user_pattern(entry).unwrap_or(FilePreview::Unreadable);
            }
            Self::Rule(query) => {
                return match query.find(files).and_then(|spec| rule::animation(spec.rule)) {
                    Ok(animation) => animation.map_or(FilePreview::TooLong, FilePreview::Animated),
                    Err(_) => FilePreview::Unreadable,
                };
            }
            Self::Autosave(path) if replaced::is_copy(path) => files.open(path),
            Self::Autosave(path) => files.resume(path).map(|resumed| resumed.opened_at_start()),
        };
        opened.map_or(FilePreview::Unreadable, |opened| {
            FilePreview::Loaded(opened.reading.pattern.into())
        })
    }
}

fn read_user_pattern(entry: &Arc<UserEntry>) -> Result<FilePreview> {
    if entry.path().metadata()?.len() > MAX_FILE_BYTES {
        return Ok(FilePreview::TooLong);
    }
    let entry = AnyEntry::User(entry.clone());
    let pattern = files::library::open(&entry)?.reading.pattern;
    Ok(match Animation::of(&entry, &pattern.world) {
        Some(animation) => FilePreview::Animated(animation),
        None => FilePreview::Loaded(pattern.into()),
    })
}

fn read_short_file(path: &Path, files: &dyn FileSystem) -> Result<FilePreview> {
    // A pipe or a device is never opened, because reading it could wait for ever.
    if !files.is_file(path) {
        let pattern = library::find(&path.to_string_lossy());
        return Ok(
            pattern.map_or(FilePreview::Unreadable, |pattern| FilePreview::Loaded(pattern.into()))
        );
    }
    let Some(bytes) = limited::read(files.reader(path)?, MAX_FILE_BYTES)? else {
        return Ok(FilePreview::TooLong);
    };
    Ok(FilePreview::Loaded(files.rule_folders().beside(path).read(&bytes)?.pattern.into()))
}
