//! The looping animation of whatever is selected in a list.

use std::time::Duration;

use lifelens::{Rect, World};

use crate::app::patterns::animation::Animation;

const FRAME_TIME: Duration = Duration::from_millis(100);

/// The subject's first generations, and the one of them that is shown.
pub struct Preview<Subject> {
    subject: Subject,
    animation: Animation,
    shown: usize,
    next_frame: Duration,
}

impl<Subject> Preview<Subject> {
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
