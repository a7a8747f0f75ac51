//! The user's own library, as the simulator holds it.

use std::sync::Arc;

use lifelens::Pattern;
use lifelens::internal::{UserEntry, UserLibrary};

use super::jobs::library::{IndexJob, LibraryJob};
use crate::files::library::LibraryFolders;

/// The user's patterns, and how far their indexing has got. The default has no folders.
#[derive(Default)]
pub struct LibraryState {
    folders: LibraryFolders,
    patterns: UserLibrary,
    indexing: IndexingStage,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum IndexingStage {
    Due,
    UnderWay,
    #[default]
    Done,
}

impl LibraryState {
    /// A library that is empty until these folders have been indexed.
    pub fn new(folders: LibraryFolders) -> Self {
        Self { folders, patterns: UserLibrary::default(), indexing: IndexingStage::Due }
    }

    pub fn patterns(&self) -> &UserLibrary {
        &self.patterns
    }

    /// Whether more patterns may be on their way.
    pub fn is_indexing(&self) -> bool {
        self.indexing != IndexingStage::Done
    }

    /// The job that indexes the folders, if that is due.
    pub fn next_indexing(&mut self) -> Option<IndexJob> {
        if self.indexing != IndexingStage::Due {
            return None;
        }
        self.indexing = IndexingStage::UnderWay;
        Some(IndexJob(self.folders.clone()))
    }

    pub fn finish_indexing(&mut self, patterns: UserLibrary) {
        self.patterns = patterns;
        self.indexing = IndexingStage::Done;
    }

    /// The job that saves `pattern` in the library under this name.
    pub fn save_job(&self, name: String, pattern: Pattern) -> LibraryJob {
        LibraryJob::Save { folders: self.folders.clone(), name, pattern: Box::new(pattern) }
    }

    /// Adds a pattern that has just been saved.
    pub fn add(&mut self, entry: Arc<UserEntry>) {
        self.patterns = self.patterns.with(entry);
        // An indexing that is under way has listed its files already, and would drop this one.
        if self.is_indexing() {
            self.indexing = IndexingStage::Due;
        }
    }
}
