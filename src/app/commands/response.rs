//! What a command's handler asks the reducer to do, besides the changes that it made itself.

use std::fmt::Display;

use lifelens::{Rect, Warning};

use super::request::Request;
use crate::app::action::Effect;
use crate::app::jobs::job::Job;
use crate::app::notice::{Notice, Tone};

/// A notice to show, and something to do next. Either may be absent.
#[derive(Default)]
#[must_use]
pub struct Response {
    pub notice: Option<Notice>,
    pub follow_up: Option<FollowUp>,
}

pub enum FollowUp {
    /// Starts a job that later commands wait for.
    StartJob(Job),
    Send(Effect),
    /// Runs this request next, before any that are waiting.
    RunNext(Request),
    /// Identifies the area (or the whole world), and then runs the request again.
    RetryOnceIdentified(Option<Rect>, Request),
    /// Drops the requests that are waiting.
    DropQueue,
}

impl Response {
    pub fn nothing() -> Self {
        Self::default()
    }

    pub fn notice(notice: impl Into<Option<Notice>>) -> Self {
        Self { notice: notice.into(), follow_up: None }
    }

    /// Says what the command did.
    pub fn info(text: impl Display) -> Self {
        Self::notice(Notice::new(Tone::Info, text))
    }

    /// Says why the command did nothing, or what the user should know. Waiting requests still run.
    pub fn warning(text: impl Display) -> Self {
        Self::notice(Notice::new(Tone::Warning, text))
    }

    /// Warns that this many live cells fell outside the grid, unless none did.
    pub fn for_dropped_cells(count: u128) -> Self {
        Warning::dropped(count).map_or_else(Self::nothing, Self::warning)
    }

    /// Says that the command failed. What was typed after it was meant for its success, so the
    /// waiting requests are dropped.
    pub fn failure(cause: impl Display) -> Self {
        Self::notice(Notice::new(Tone::Failure, cause)).then(FollowUp::DropQueue)
    }

    pub fn start(job: Job) -> Self {
        Self::nothing().then(FollowUp::StartJob(job))
    }

    pub fn send(effect: Effect) -> Self {
        Self::nothing().then(FollowUp::Send(effect))
    }

    pub fn then(self, follow_up: FollowUp) -> Self {
        Self { follow_up: Some(follow_up), ..self }
    }
}
