//! Everything that reads or writes the file system: patterns, typed paths and autosaves.

pub mod autosave;
pub mod dropped;
pub mod fingerprint;
pub mod known_file;
pub mod paths;
pub mod storage;
mod streams;
