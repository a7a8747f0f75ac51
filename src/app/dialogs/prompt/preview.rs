//! A short film of a library pattern, which goes round and round.

use std::iter;
use std::num::NonZero;
use std::time::Duration;

use lifelens::library::LibraryEntry;
use lifelens::{Algorithm, Engine, Rect, Settings, World};

const FRAME_TIME: Duration = Duration::from_millis(100);

/// A spaceship flies for whole periods, and at least this long.
const SHORTEST: usize = 16;
const LONGEST: usize = 360;

/// Of a pattern that never comes back so many generations are shown, in room for the first third.
const OPEN_ENDED: usize = 150;

pub struct Preview {
    pub entry: &'static LibraryEntry,
    /// What to keep in view.
    pub stage: Option<Rect>,
    /// When the next frame is.
    pub due: Duration,
    frames: Vec<World>,
    shown: usize,
}

impl Preview {
    pub fn new(entry: &'static LibraryEntry, now: Duration) -> Self {
        let behaviour = entry.behaviour();
        let (length, staged) = match behaviour.period().filter(|_| behaviour.repeats()) {
            Some(period) => (SHORTEST.next_multiple_of(period as usize).min(LONGEST), LONGEST),
            None => (OPEN_ENDED, OPEN_ENDED / 3),
        };
        let frames: Vec<_> = generations(&entry.pattern().world).take(length).collect();
        let stage = frames.iter().take(staged).filter_map(World::bounds).reduce(Rect::hull);
        Self { entry, stage, due: now + FRAME_TIME, frames, shown: 0 }
    }

    pub fn world(&self) -> &World {
        &self.frames[self.shown]
    }

    pub fn animate(&mut self, now: Duration) {
        if self.due <= now {
            (self.shown, self.due) = ((self.shown + 1) % self.frames.len(), now + FRAME_TIME);
        }
    }
}

fn generations(first: &World) -> impl Iterator<Item = World> {
    let mut settings = Settings::default();
    (settings.algorithm, settings.threads) = (Algorithm::Tiles, NonZero::<usize>::MIN);
    let mut engine = Engine::with_settings(first, settings);
    iter::successors(Some(first.clone()), move |_| engine.advance(1).ok().map(|()| engine.world()))
}
