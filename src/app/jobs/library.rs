//! The jobs that index the user's library, read a pattern from it, and add one to it.

use std::sync::Arc;

use anyhow::{Context, Result};
use lifelens::internal::{AnyEntry, UserEntry};
use lifelens::{Pattern, Rect, Warning};

use super::monitor::JobMonitor;
use crate::app::patterns::animation::Animation;
use crate::app::patterns::gallery::{GalleryPlace, ListDirection};
use crate::app::tools::stamp::Stamp;
use crate::files::library::{self, LibraryFolders, LibraryIndex};
use crate::files::storage::OpenedPattern;

/// Indexes the user's folders in the background.
#[derive(Debug)]
pub struct IndexJob(pub LibraryFolders);

/// Work on one pattern, which later commands wait for.
#[derive(Debug)]
pub enum LibraryJob {
    MakeStamp(AnyEntry),
    /// Opens the pattern at this place. With a direction, a file that can no longer be read is
    /// passed over, so that it cannot block the way through the list.
    Open(GalleryPlace, Option<ListDirection>),
    Save {
        folders: LibraryFolders,
        name: String,
        pattern: Box<Pattern>,
    },
}

#[derive(Debug)]
pub enum LibraryOutcome {
    NewStamp(Box<Stamp>, Vec<Warning>),
    Opened(Box<GalleryPattern>),
    Saved(Arc<UserEntry>),
}

/// A pattern that has been opened from the gallery.
#[derive(Debug)]
pub struct GalleryPattern {
    pub opened: OpenedPattern,
    pub place: GalleryPlace,
    /// The area that the pattern's first generations take, if they have been computed.
    pub area: Option<Rect>,
}

impl IndexJob {
    pub fn run(self, monitor: &dyn JobMonitor) -> Result<LibraryIndex> {
        library::index(&self.0, |_| !monitor.is_cancelled()).context("the indexing was cancelled")
    }
}

impl LibraryJob {
    pub fn run(self, monitor: &dyn JobMonitor) -> Result<LibraryOutcome> {
        Ok(match self {
            Self::MakeStamp(entry) => {
                let reading = library::open(&entry)?.reading;
                let stamp = Stamp::from_pattern(reading.pattern)?;
                LibraryOutcome::NewStamp(Box::new(stamp), reading.warnings)
            }
            Self::Open(place, direction) => {
                LibraryOutcome::Opened(Box::new(open_nearest(place, direction, monitor)?))
            }
            Self::Save { folders, name, pattern } => {
                LibraryOutcome::Saved(Arc::new(library::save(&folders, &name, &pattern)?))
            }
        })
    }
}

impl GalleryPattern {
    pub fn new(opened: OpenedPattern, place: GalleryPlace) -> Self {
        let animation = Animation::of(place.entry(), &opened.reading.pattern.world);
        Self { opened, place, area: animation.and_then(|animation| animation.bounds) }
    }
}

/// Opens the first readable pattern from `start` on. Without a direction, only `start` is tried.
fn open_nearest(
    start: GalleryPlace,
    direction: Option<ListDirection>,
    monitor: &dyn JobMonitor,
) -> Result<GalleryPattern> {
    let mut place = start.clone();
    loop {
        let error = match library::open(place.entry()) {
            Ok(opened) => return Ok(GalleryPattern::new(opened, place)),
            Err(error) => error,
        };
        match direction.map(|direction| place.neighbour(direction)) {
            Some(next) if next.entry() != start.entry() && !monitor.is_cancelled() => place = next,
            _ => return Err(error),
        }
    }
}
