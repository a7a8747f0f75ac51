//! Which generations an image shows.

use lifelens::{Fate, Growth, Identity, Rect, Velocity, World};

/// By default, generations are left out to keep a loop or a story to about this many frames.
const LOOP_FRAMES: u128 = 1000;
const STORY_FRAMES: u128 = 300;

/// A story goes on this long after its end, and no less.
const EPILOGUE: u128 = 12;
const WITHOUT_AN_END: u128 = 240;

#[derive(Clone, Copy, Debug)]
pub struct Film {
    /// The steps to the first frame.
    pub first: u128,
    /// The generations from there to the end.
    pub length: u128,
    pub every: u128,
    pub subject: Subject,
}

/// In a loop, the first frame stands in for the last.
#[derive(Clone, Copy, Debug)]
pub enum Subject {
    /// All that lives, from beginning to end.
    Story,
    /// A loop of all that lives, which the camera keeps up with.
    Cycle(Velocity),
    /// A loop of these cells, which spaceships fly out of.
    Gun(Rect),
}

impl Film {
    pub fn still(steps: u128) -> Self {
        Self { first: steps, ..Self::story(0, None) }
    }

    pub fn story(length: u128, every: Option<u128>) -> Self {
        Self { first: 0, length, every: every.unwrap_or(1), subject: Subject::Story }
    }

    /// One period of what repeats; else the story of how it comes to its fate.
    pub fn of(world: &World, identity: &Identity, every: Option<u128>) -> Self {
        let film = |first: u32, length: u128, frames: u128, subject| {
            let every = every.unwrap_or(length.div_ceil(frames));
            Self { first: first.into(), length, every, subject }
        };
        match (&identity.fate, world.bounds()) {
            (Fate::Repeats { since: 0, cycle, .. }, _) => {
                film(0, cycle.velocity.period.into(), LOOP_FRAMES, Subject::Cycle(cycle.velocity))
            }
            (&Fate::Grows(Growth { period, source: Some(source), .. }), Some(bounds))
                if !source.is_moving() =>
            {
                // By then its streams have long filled the picture.
                let first = identity.looked / period * period;
                film(first, period.into(), LOOP_FRAMES, Subject::Gun(with_room_to_fire(bounds)))
            }
            (Fate::Grows(_) | Fate::Unknown, _) => {
                film(0, WITHOUT_AN_END, STORY_FRAMES, Subject::Story)
            }
            (fate, _) => {
                let length = u128::from(fate.since().unwrap_or(0)) + EPILOGUE;
                film(0, length, STORY_FRAMES, Subject::Story)
            }
        }
    }

    pub fn frames(&self) -> u128 {
        let has_last = matches!(self.subject, Subject::Story);
        self.length.div_ceil(self.every).saturating_add(has_last.into())
    }

    /// How long a frame is shown, in hundredths of a second. A story rests at its end.
    pub fn delay(&self, frame: u128) -> u16 {
        match self.subject {
            Subject::Story if frame + 1 == self.frames() => 100,
            _ => (200 / self.frames()).clamp(5, 20) as u16,
        }
    }

    pub fn velocity(&self) -> Velocity {
        match self.subject {
            Subject::Cycle(velocity) => velocity,
            _ => Velocity { period: 1, dx: 0, dy: 0 },
        }
    }
}

fn with_room_to_fire(gun: Rect) -> Rect {
    let room = (gun.width().max(gun.height()) / 4).max(8).cast_signed();
    gun.grown(room).unwrap_or(gun)
}
