//! The frames that show a pattern in motion beside a list.

use itertools::Itertools;
use lifelens::internal::AnyEntry;
use lifelens::{Rect, World};

use crate::app::generations;

/// The longest reach of a rule that is quick enough for an animation.
pub const MAX_REACH: u32 = 10;

/// A periodic pattern is shown for whole periods, and for at least this many frames.
const MIN_FRAMES: usize = 16;
const MAX_FRAMES: usize = 360;

/// The first generations of a pattern.
#[derive(Clone, Debug)]
pub struct Animation {
    pub frames: Vec<World>,
    /// The area to keep in view.
    pub bounds: Option<Rect>,
}

impl Animation {
    /// Animates whole periods of `world`. A world with many cells is shown standing still.
    pub fn looping(world: &World, period: u32) -> Self {
        const MAX_CELLS: u128 = 500;
        let length = MIN_FRAMES.next_multiple_of(period.max(1) as usize).min(MAX_FRAMES);
        let length = if world.live() > MAX_CELLS { 1 } else { length };
        let frames = generations::from(world).take(length).collect_vec();
        let bounds = frames.iter().filter_map(World::occupied_bounds).reduce(Rect::hull);
        Self { frames, bounds }
    }

    /// Animates `world`, which has the cells of `entry`. A large pattern of the user's would take
    /// too long, and gets no animation.
    pub fn of(entry: &AnyEntry, world: &World) -> Option<Self> {
        const MAX_USER_CELLS: u128 = 2000;
        /// The frames of a pattern that never repeats. The view fits the first third of them.
        const FRAMES_WITHOUT_PERIOD: usize = 150;

        let is_slow = world.occupied_at_most() > MAX_USER_CELLS || world.rule().reach() > MAX_REACH;
        if matches!(entry, AnyEntry::User(_)) && is_slow {
            return None;
        }
        let (length, frames_in_view) = match entry.behaviour().zip(entry.period()) {
            Some((behaviour, period)) if behaviour.repeats() => {
                (MIN_FRAMES.next_multiple_of(period as usize).min(MAX_FRAMES), MAX_FRAMES)
            }
            _ => (FRAMES_WITHOUT_PERIOD, FRAMES_WITHOUT_PERIOD / 3),
        };
        let frames = generations::from(world).take(length).collect_vec();
        let bounds = frames
            .iter()
            .take(frames_in_view)
            .filter_map(World::occupied_bounds)
            .reduce(Rect::hull);
        Some(Self { frames, bounds })
    }
}
