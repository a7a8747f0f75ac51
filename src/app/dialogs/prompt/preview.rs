//! The looping animation of the library pattern or the rule that is selected.

use std::time::Duration;

use lifelens::internal::AnyEntry;
use lifelens::{Rect, World};

use crate::app::gallery::Animation;
use crate::app::jobs::rule::RuleQuery;

const FRAME_TIME: Duration = Duration::from_millis(100);

/// What a preview shows.
#[derive(Clone, PartialEq)]
pub(super) enum Subject {
    Pattern(AnyEntry),
    Rule(RuleQuery),
}

/// The subject's first generations, and the one of them that is shown.
pub struct Preview {
    subject: Subject,
    animation: Animation,
    shown: usize,
    next_frame: Duration,
}

impl Preview {
    pub(super) fn new(subject: Subject, animation: Animation, now: Duration) -> Self {
        Self { subject, animation, shown: 0, next_frame: now + FRAME_TIME }
    }

    pub(super) fn subject(&self) -> &Subject {
        &self.subject
    }

    pub fn world(&self) -> &World {
        &self.animation.frames[self.shown]
    }

    /// The area to keep in view.
    pub fn bounds(&self) -> Option<Rect> {
        self.animation.bounds
    }

    /// When the next frame should be shown.
    pub fn next_frame(&self) -> Duration {
        self.next_frame
    }

    pub(super) fn animate(&mut self, now: Duration) {
        if self.next_frame <= now {
            self.shown = (self.shown + 1) % self.animation.frames.len();
            self.next_frame = now + FRAME_TIME;
        }
    }
}
