//! Every kind of job, and the one function that runs them.

use anyhow::Result;
use lifelens::Identity;
use lifelens::internal::Anatomy;

use super::advance::{AdvanceJob, Advanced};
use super::anatomy::AnatomyJob;
use super::edit::{EditJob, Edited};
use super::engine_cache::EngineCache;
use super::export::ExportJob;
use super::files::file_system::FileSystem;
use super::files::save::SaveFormat;
use super::files::{FileJob, FileOutcome};
use super::forum_post::ForumPostJob;
use super::identify::IdentifyJob;
use super::library::{IndexJob, LibraryJob, LibraryOutcome};
use super::monitor::JobMonitor;
use super::replay::{ReplayJob, Replayed};
use super::search::constraints::{ConstraintJob, ConstraintOutcome};
use super::search::placements::{FoundPlacement, PlacementJob};
use super::search::soups::SoupJob;
use super::stamp_trial::{StampTrial, StampTrialJob};
use crate::files::library::LibraryIndex;

/// A piece of work, with everything that it needs from the reducer.
#[derive(Debug)]
pub enum Job {
    Advance(AdvanceJob),
    Edit(Box<EditJob>),
    Export(ExportJob),
    ForumPost(ForumPostJob),
    Identify(IdentifyJob),
    Anatomy(Box<AnatomyJob>),
    Replay(ReplayJob),
    StampTrial(Box<StampTrialJob>),
    File(FileJob),
    Index(IndexJob),
    Library(LibraryJob),
    Constraints(Box<ConstraintJob>),
    Soups(SoupJob),
    Placements(Box<PlacementJob>),
}

/// What a job that succeeded gives back.
#[derive(Debug)]
pub enum Outcome {
    Advanced(Advanced),
    Edited(Edited),
    /// The text for the clipboard, or `None` if it would be too long.
    Exported(Option<String>),
    /// The post for the clipboard, or `None` if it would be too long.
    PostWritten(Option<String>),
    Identified(Identity),
    Measured(Anatomy),
    Replayed(Replayed),
    StampTried(StampTrial),
    File(FileOutcome),
    Indexed(LibraryIndex),
    Library(LibraryOutcome),
    Constraints(ConstraintOutcome),
    /// The job that goes on with the search.
    Soups(SoupJob),
    /// The job that goes on with the search, and what it has just found.
    Placements(Box<PlacementJob>, Option<Box<FoundPlacement>>),
}

/// What a job is for. At most one job of each purpose is pending at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Advance,
    Edit,
    Export,
    Identify,
    Anatomy,
    Replay,
    StampTrial,
    Open,
    Save,
    /// Reading what a prompt shows: its list, and then the preview of the selected file.
    List,
    /// Indexing the user's library.
    Index,
    /// Looking for a parent or for a periodic pattern.
    Search,
    /// Filling the list of a search, of soups or of placements.
    SearchList,
}

impl Job {
    pub fn purpose(&self) -> Purpose {
        match self {
            Self::Advance(_) => Purpose::Advance,
            Self::Edit(_) => Purpose::Edit,
            Self::Export(_) | Self::ForumPost(_) => Purpose::Export,
            Self::Identify(_) => Purpose::Identify,
            Self::Anatomy(_) => Purpose::Anatomy,
            Self::Replay(_) => Purpose::Replay,
            Self::StampTrial(_) => Purpose::StampTrial,
            Self::File(FileJob::Open { .. } | FileJob::OpenNeighbour(..) | FileJob::Resume(_)) => {
                Purpose::Open
            }
            Self::File(FileJob::FindRule(_)) => Purpose::Open,
            Self::File(FileJob::Save(job)) => match job.format {
                SaveFormat::Pattern(_) => Purpose::Save,
                // An animation can take minutes, and keeps no work, so Esc may cancel it.
                SaveFormat::Image { .. } => Purpose::Export,
            },
            Self::File(FileJob::List { .. } | FileJob::Preview(_)) => Purpose::List,
            Self::Index(_) => Purpose::Index,
            Self::Library(LibraryJob::MakeStamp(_) | LibraryJob::Open(..)) => Purpose::Open,
            Self::Library(LibraryJob::Save { .. }) => Purpose::Save,
            Self::Constraints(_) => Purpose::Search,
            Self::Soups(_) | Self::Placements(_) => Purpose::SearchList,
        }
    }

    /// Does the work. The program calls this on a worker thread, and the tests call it directly.
    pub fn run(
        self,
        engine: &mut EngineCache,
        files: &mut dyn FileSystem,
        monitor: &mut dyn JobMonitor,
    ) -> Result<Outcome> {
        Ok(match self {
            Self::Advance(job) => Outcome::Advanced(job.run(engine, monitor)),
            Self::Edit(job) => Outcome::Edited(job.run(engine, files, monitor)?),
            Self::Export(job) => Outcome::Exported(job.run()),
            Self::ForumPost(job) => Outcome::PostWritten(job.run()),
            Self::Identify(job) => Outcome::Identified(job.run(monitor)?),
            Self::Anatomy(job) => Outcome::Measured(job.run(monitor)),
            Self::Replay(job) => Outcome::Replayed(job.run(monitor)?),
            Self::StampTrial(job) => Outcome::StampTried(job.run(engine, monitor)?),
            Self::File(job) => Outcome::File(job.run(files, monitor)?),
            Self::Index(job) => Outcome::Indexed(job.run(monitor)?),
            Self::Library(job) => Outcome::Library(job.run(monitor)?),
            Self::Constraints(job) => Outcome::Constraints(job.run(monitor)?),
            Self::Soups(job) => Outcome::Soups(job.run(engine.threads(), monitor)),
            Self::Placements(mut job) => {
                let found = job.run(engine, monitor)?;
                Outcome::Placements(job, found.map(Box::new))
            }
        })
    }
}

impl Purpose {
    /// Whether later commands wait for every job of this purpose. A command starts such a job, and
    /// is not complete until the job is.
    pub fn blocks_commands(self) -> bool {
        matches!(self, Self::Edit | Self::Export | Self::Open | Self::Save | Self::Search)
    }

    /// Whether the world must not step while a job of this purpose is pending, because the job
    /// will replace the world or needs the engine's thread.
    pub fn locks_world(self) -> bool {
        matches!(self, Self::Edit | Self::Export | Self::Open | Self::Search)
    }
}
