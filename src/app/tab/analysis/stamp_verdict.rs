//! What the world would become with the floating stamp.
//!
//! A verdict is stored with the situation that it is about, and is given out only in that same
//! situation. The answer for an earlier position of the stamp can therefore never be shown.

use lifelens::{Identity, Point, World};

use super::identification::IdentityStatus;
use crate::app::jobs::edit::StampPlacement;
use crate::app::jobs::stamp_trial::{StampTrial, StampTrialJob};
use crate::app::tab::Tab;
use crate::app::tab::document::Revision;
use crate::app::tools::StampVersion;
use crate::text::description::Description;

/// The latest trial that was asked for.
pub(in crate::app::tab) struct RequestedTrial {
    situation: Situation,
    /// The trial, or a sentence that says why there is none. `None` until the job has finished.
    result: Option<Result<StampTrial, String>>,
}

/// Everything that a trial's result depends on.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Situation {
    revision: Revision,
    generation: u128,
    cursor: Point,
    stamp: StampVersion,
}

impl RequestedTrial {
    pub fn identity_mut(&mut self) -> Option<&mut Identity> {
        Some(&mut self.result.as_mut()?.as_mut().ok()?.identity)
    }
}

impl Tab {
    /// The floating stamp, as Space would place it.
    pub fn stamp_placement(&self) -> Option<StampPlacement> {
        Some(StampPlacement {
            stamp: self.tools.stamp()?.clone(),
            cursor: self.cursor(),
            mode: self.tools.paste_mode(),
            symmetry: self.tools.symmetry(),
        })
    }

    /// What is known of the world with the stamp placed. `None` unless a stamp floats over a paused world.
    pub fn stamp_verdict(&self) -> Option<IdentityStatus<'_>> {
        let first_generation = self.situation()?.generation;
        Some(match self.current_trial().and_then(|trial| trial.result.as_ref()) {
            None => IdentityStatus::Pending,
            Some(Err(cause)) => IdentityStatus::Failed(cause),
            Some(Ok(StampTrial { identity, .. })) => {
                IdentityStatus::Known(Description { identity, first_generation })
            }
        })
    }

    /// The cells that the world would settle into with the stamp placed.
    pub fn ghost(&self) -> Option<&World> {
        self.current_trial()?.result.as_ref()?.as_ref().ok()?.ghost.as_ref()
    }

    /// The job that tries the stamp where it floats, unless that job has been asked for already.
    pub fn next_stamp_trial(&mut self) -> Option<StampTrialJob> {
        let situation = self.situation().filter(|_| self.current_trial().is_none())?;
        self.stamp_trial = Some(RequestedTrial { situation, result: None });
        Some(StampTrialJob {
            identify: self.identify_job(self.world().clone()),
            placement: self.stamp_placement()?,
            wants_ghost: self.tools.shows_ghost(),
        })
    }

    pub fn finish_stamp_trial(&mut self, result: Result<StampTrial, String>) {
        if let Some(trial) = &mut self.stamp_trial {
            trial.result = Some(result);
        }
    }

    /// Forgets the latest trial, because it is no longer wanted and its job is cancelled.
    pub fn abandon_stamp_trial(&mut self) {
        self.stamp_trial = None;
    }

    fn current_trial(&self) -> Option<&RequestedTrial> {
        self.stamp_trial.as_ref().filter(|trial| Some(trial.situation) == self.situation())
    }

    fn situation(&self) -> Option<Situation> {
        let stamp = self.tools.stamp_version().filter(|_| self.playback.is_paused())?;
        let generation = self.world().generation();
        Some(Situation {
            revision: self.history.revision(),
            generation,
            cursor: self.cursor(),
            stamp,
        })
    }
}
