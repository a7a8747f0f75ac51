//! Chooses which generations an image shows, and how long each frame lasts.

use lifelens::{Fate, Growth, Identity, Rect, Velocity, World};

/// Without `--every`, a loop skips generations to stay within this many frames.
const MAX_LOOP_FRAMES: u128 = 1000;
/// Without `--every`, any other animation skips generations to stay near this many frames.
const MAX_PLAY_ONCE_FRAMES: u128 = 300;

/// How many generations an animation goes on after the pattern settles or dies.
const GENERATIONS_AFTER_SETTLING: u128 = 12;
/// How many generations are shown of a pattern that is not known to settle.
const GENERATIONS_IF_UNSETTLED: u128 = 240;

/// The generations that become the frames of an image.
#[derive(Clone, Copy, Debug)]
pub struct Timeline {
    /// The number of generations before the first frame.
    pub start_offset: u128,
    /// The number of generations from the first frame to the end.
    pub length: u128,
    /// The number of generations between frames.
    pub every: u128,
    pub kind: AnimationKind,
}

/// What an animation shows. A loop leaves out its last generation, which would repeat the first.
#[derive(Clone, Copy, Debug)]
pub enum AnimationKind {
    /// All the live cells, from the first generation to the last. The GIF pauses before it
    /// restarts.
    PlayOnce,
    /// One period of all the live cells. The view follows them at this velocity.
    CycleLoop(Velocity),
    /// One period of this area around a gun, whose spaceships fly out of the picture.
    GunLoop(Rect),
}

impl Timeline {
    /// A single frame, `steps` generations from the start.
    pub fn still(steps: u128) -> Self {
        Self { start_offset: steps, ..Self::play_once(0, None) }
    }

    /// An animation of the first `length` generations.
    pub fn play_once(length: u128, every: Option<u128>) -> Self {
        Self { start_offset: 0, length, every: every.unwrap_or(1), kind: AnimationKind::PlayOnce }
    }

    /// The default animation for `world`: one period if it repeats or is a gun, and otherwise the
    /// generations that lead to its fate.
    pub fn of(world: &World, identity: &Identity, every: Option<u128>) -> Self {
        let timeline = |start_offset: u32, length: u128, frames: u128, kind| {
            let every = every.unwrap_or(length.div_ceil(frames));
            Self { start_offset: start_offset.into(), length, every, kind }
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
                // By the end of the search, the gun's streams have long filled the picture.
                let generations_searched = identity.looked;
                let start_offset = generations_searched - generations_searched % period;
                timeline(
                    start_offset,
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

    /// The whole periods that a loop must start later by, so that its first frame has `depth`
    /// generations behind it and is coloured like the frames that follow.
    pub fn lead_in(&self, depth: usize) -> u128 {
        match self.kind {
            AnimationKind::CycleLoop(_) => (depth as u128).next_multiple_of(self.length.max(1)),
            AnimationKind::PlayOnce | AnimationKind::GunLoop(_) => 0,
        }
    }

    /// The number of frames in the image.
    pub fn frame_count(&self) -> u128 {
        let has_last = matches!(self.kind, AnimationKind::PlayOnce);
        self.length.div_ceil(self.every).saturating_add(has_last.into())
    }

    /// How long a frame is shown, in hundredths of a second. An animation that is not a loop pauses
    /// on its last frame.
    pub fn delay(&self, frame: u128) -> u16 {
        const FINAL_PAUSE: u16 = 100;
        /// The whole animation aims to last this long, as far as the limits on each frame allow.
        const TOTAL: u128 = 200;
        const SHORTEST: u128 = 5;
        const LONGEST: u128 = 20;
        match self.kind {
            AnimationKind::PlayOnce if frame + 1 == self.frame_count() => FINAL_PAUSE,
            _ => (TOTAL / self.frame_count()).clamp(SHORTEST, LONGEST) as u16,
        }
    }

    /// The velocity at which the view moves.
    pub fn velocity(&self) -> Velocity {
        match self.kind {
            AnimationKind::CycleLoop(velocity) => velocity,
            _ => Velocity { period: 1, dx: 0, dy: 0 },
        }
    }
}

/// Grows a gun's bounding box so that the spaceships can be seen leaving it.
fn with_margin_for_streams(gun: Rect) -> Rect {
    let margin = (gun.width().max(gun.height()) / 4).max(8).cast_signed();
    gun.grown(margin).unwrap_or(gun)
}
