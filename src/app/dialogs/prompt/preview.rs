//! The looping animation of the pattern that is selected in the library.

use std::iter;
use std::num::NonZero;
use std::time::Duration;

use lifelens::library::LibraryEntry;
use lifelens::{Algorithm, Engine, Rect, Settings, World};

const FRAME_TIME: Duration = Duration::from_millis(100);

/// A periodic pattern is shown for whole periods, and for at least this many frames.
const MIN_FRAMES: usize = 16;
const MAX_FRAMES: usize = 360;

/// The number of frames for a pattern that never repeats. The view fits the first third of them.
const FRAMES_WITHOUT_PERIOD: usize = 150;

/// A library pattern's first generations, and the one of them that is shown.
pub struct Preview {
    entry: &'static LibraryEntry,
    frames: Vec<World>,
    shown: usize,
    /// The area to keep in view.
    bounds: Option<Rect>,
    next_frame: Duration,
}

impl Preview {
    pub(super) fn new(entry: &'static LibraryEntry, now: Duration) -> Self {
        let behaviour = entry.behaviour();
        let (length, frames_in_view) = match behaviour.period() {
            Some(period) if behaviour.repeats() => {
                (MIN_FRAMES.next_multiple_of(period as usize).min(MAX_FRAMES), MAX_FRAMES)
            }
            _ => (FRAMES_WITHOUT_PERIOD, FRAMES_WITHOUT_PERIOD / 3),
        };
        let frames: Vec<_> = generations(&entry.pattern().world).take(length).collect();
        let bounds =
            frames.iter().take(frames_in_view).filter_map(World::bounds).reduce(Rect::hull);
        Self { entry, frames, shown: 0, bounds, next_frame: now + FRAME_TIME }
    }

    pub fn entry(&self) -> &'static LibraryEntry {
        self.entry
    }

    pub fn world(&self) -> &World {
        &self.frames[self.shown]
    }

    pub fn bounds(&self) -> Option<Rect> {
        self.bounds
    }

    /// When the next frame should be shown.
    pub fn next_frame(&self) -> Duration {
        self.next_frame
    }

    pub(super) fn animate(&mut self, now: Duration) {
        if self.next_frame <= now {
            self.shown = (self.shown + 1) % self.frames.len();
            self.next_frame = now + FRAME_TIME;
        }
    }
}

/// `first` and the generations after it. The patterns are small, so one thread steps them at once.
fn generations(first: &World) -> impl Iterator<Item = World> {
    let mut settings = Settings::default();
    settings.algorithm = Algorithm::Tiles;
    settings.threads = NonZero::<usize>::MIN;
    let mut engine = Engine::with_settings(first, settings);
    iter::successors(Some(first.clone()), move |_| {
        engine.advance(1).ok()?;
        Some(engine.world())
    })
}
