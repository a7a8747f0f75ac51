//! Everything that reads or writes the file system: patterns, rule files, the user's library, typed paths,
//! autosaves and remembered preferences.

pub mod autosave;
pub mod dropped;
pub mod fingerprint;
pub mod known_file;
pub mod library;
pub mod limited;
pub mod paths;
pub mod remembered;
pub mod rules;
pub mod storage;
mod streams;
