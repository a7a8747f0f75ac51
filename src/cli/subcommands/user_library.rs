//! The user's own library, as the subcommands use it.

use std::io::{self, IsTerminal};

use crate::files::library::{self, LibraryFolders, LibraryIndex};
use crate::text::{message, number};

/// Fewer files than this are read too quickly for the wait to need explaining.
const MIN_FILES_TO_ANNOUNCE: usize = 500;

/// Indexes the folders, and tells someone at a terminal if that will take a while.
pub fn index(folders: &LibraryFolders) -> LibraryIndex {
    let mut may_announce = io::stderr().is_terminal();
    let index = library::index(folders, |unread| {
        if may_announce && unread >= MIN_FILES_TO_ANNOUNCE {
            let files = number::counted(unread as u128, "file");
            message::print_stderr(format_args!("reading {files} of your library, only this once"));
        }
        may_announce = false;
        true
    });
    index.unwrap_or_default()
}

/// Indexes the folders, and prints the warnings to standard error.
pub fn index_and_warn(folders: &LibraryFolders) -> LibraryIndex {
    let index = index(folders);
    index.warnings().into_iter().for_each(message::warn);
    index
}
