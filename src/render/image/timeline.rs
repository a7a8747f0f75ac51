//! Which generations an image shows.

use lifelens::{Fate, Growth, Identity, Rect, Velocity, World};

/// By default, generations are left out to keep a loop or a story to about this many frames.
const MAX_LOOP_FRAMES: u128 = 1000;
const MAX_PLAY_ONCE_FRAMES: u128 = 300;

/// A story goes on this long after its end, and no less.
const GENERATIONS_AFTER_SETTLING: u128 = 12;
const GENERATIONS_IF_UNSETTLED: u128 = 240;

#[derive(Clone, Copy, Debug)]
pub struct Timeline {
    /// The steps to the first frame.
    pub first: u128,
    /// The generations from there to the end.
    pub length: u128,
    pub every: u128,
    pub kind: AnimationKind,
}

/// In a loop, the first frame stands in for the last.
#[derive(Clone, Copy, Debug)]
pub enum AnimationKind {
    /// All that lives, from beginning to end.
    PlayOnce,
    /// A loop of all that lives, which the camera keeps up with.
    CycleLoop(Velocity),
    /// A loop of these cells, which spaceships fly out of.
    GunLoop(Rect),
}

impl Timeline {
    pub fn still(steps: u128) -> Self {
        Self { first: steps, ..Self::play_once(0, None) }
    }

    pub fn play_once(length: u128, every: Option<u128>) -> Self {
        Self { first: 0, length, every: every.unwrap_or(1), kind: AnimationKind::PlayOnce }
    }

    /// One period of what repeats; else the story of how it comes to its fate.
    pub fn of(world: &World, identity: &Identity, every: Option<u128>) -> Self {
        let timeline = |first: u32, length: u128, frames: u128, kind| {
            let every = every.unwrap_or(length.div_ceil(frames));
            Self { first: first.into(), length, every, kind }
        };
        match (&identity.fate, world.bounds()) {
            (Fate::Repeats { since: 0, cycle, .. }, _) => timeline(
                0,
                cycle.velocity.period.into(),
                MAX_LOOP_FRAMES,
                AnimationKind::CycleLoop(cycle.velocity),
            ),
            (&Fate::Grows(Growth { period, source: Some(source), .. }), Some(bounds))
                if !source.is_moving() =>
            {
                // By then its streams have long filled the picture.
                let first = identity.looked / period * period;
                timeline(
                    first,
                    period.into(),
                    MAX_LOOP_FRAMES,
                    AnimationKind::GunLoop(with_margin_for_streams(bounds)),
                )
            }
            (Fate::Grows(_) | Fate::Unknown, _) => {
                timeline(0, GENERATIONS_IF_UNSETTLED, MAX_PLAY_ONCE_FRAMES, AnimationKind::PlayOnce)
            }
            (fate, _) => {
                let length = u128::from(fate.since().unwrap_or(0)) + GENERATIONS_AFTER_SETTLING;
                timeline(0, length, MAX_PLAY_ONCE_FRAMES, AnimationKind::PlayOnce)
            }
        }
    }

    pub fn frame_count(&self) -> u128 {
        let has_last = matches!(self.kind, AnimationKind::PlayOnce);
        self.length.div_ceil(self.every).saturating_add(has_last.into())
    }

    /// How long a frame is shown, in hundredths of a second. A story rests at its end.
    pub fn delay(&self, frame: u128) -> u16 {
        match self.kind {
            AnimationKind::PlayOnce if frame + 1 == self.frame_count() => 100,
            _ => (200 / self.frame_count()).clamp(5, 20) as u16,
        }
    }

    pub fn velocity(&self) -> Velocity {
        match self.kind {
            AnimationKind::CycleLoop(velocity) => velocity,
            _ => Velocity { period: 1, dx: 0, dy: 0 },
        }
    }
}

fn with_margin_for_streams(gun: Rect) -> Rect {
    let room = (gun.width().max(gun.height()) / 4).max(8).cast_signed();
    gun.grown(room).unwrap_or(gun)
}
