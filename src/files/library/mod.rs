//! The user's own library: folders of pattern files, and the index that is made from them.
//!
//! [`folders`] finds the files. [`index`] turns each one into a [`record`], or takes that record
//! from the [`cache`] if the file has not changed. [`labels`] picks the title out of a file's notes.

mod cache;
mod folders;
mod index;
mod labels;
mod reading;
mod record;
mod saving;

#[cfg(test)]
mod tests;

pub use folders::LibraryFolders;
pub use index::{LibraryIndex, index};
pub use reading::open;
pub use saving::save;
