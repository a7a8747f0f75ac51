//! Decides when the world steps, and by how much.
//!
//! *Playing* goes on at the chosen speed until it is paused. A *seek* goes a fixed number of
//! generations as fast as it can. Either is carried out by advance jobs, one at a time.

use std::time::Duration;

use lifelens::World;

use super::speed::{RateMeter, Speed};
use crate::app::jobs::monitor::Progress;

/// Whether the world is paused, playing or seeking, and how far it has still to go.
#[derive(Default)]
pub struct Playback {
    state: PlaybackState,
    speed: Speed,
    /// The generations that have been asked for and have not arrived.
    remaining: u128,
    /// How far a seek from a checkpoint has got. The worlds on its way are not shown, since they
    /// would make a step back look like a jump further back.
    hidden_world: Option<World>,
    /// Whether an advance job is in flight whose outcome is still wanted.
    awaits_advance: bool,
    meter: RateMeter,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum PlaybackState {
    #[default]
    Paused,
    Seeking {
        /// The whole length of the seek, in generations.
        distance: u128,
    },
    Playing {
        next_frame: Duration,
    },
}

impl Playback {
    pub fn is_paused(&self) -> bool {
        self.state == PlaybackState::Paused
    }

    pub fn is_playing(&self) -> bool {
        matches!(self.state, PlaybackState::Playing { .. })
    }

    pub fn is_seeking(&self) -> bool {
        matches!(self.state, PlaybackState::Seeking { .. })
    }

    /// Whether the seek under way started from a checkpoint, as a step back does.
    pub fn is_seeking_from_checkpoint(&self) -> bool {
        self.hidden_world.is_some()
    }

    pub fn awaits_advance(&self) -> bool {
        self.awaits_advance
    }

    pub fn speed(&self) -> Speed {
        self.speed
    }

    /// The progress of a seek that is long enough to show. For a single step, or a step back that
    /// takes one job, the progress would only flicker.
    pub fn long_seek(&self) -> Option<Progress> {
        let PlaybackState::Seeking { distance } = self.state else { return None };
        let needs_second_job = self.meter.has_begun();
        let is_long =
            if self.is_seeking_from_checkpoint() { needs_second_job } else { distance > 1 };
        is_long.then(|| Progress { done: distance - self.remaining, total: Some(distance) })
    }

    /// The generations a second that are achieved, if the engine limits them and the speed does not.
    pub fn engine_limited_rate(&self) -> Option<u128> {
        let achieved = self.meter.per_second()?;
        // Jitter can cost a few frames, so only a rate below 80% of the speed counts.
        let falls_short = achieved < self.speed.per_second() / 5 * 4;
        (self.is_seeking() || falls_short).then_some(achieved)
    }

    /// When the next frame should start, if the world is playing and only time holds it back.
    pub fn next_frame(&self) -> Option<Duration> {
        match self.state {
            PlaybackState::Playing { next_frame }
                if !self.awaits_advance && self.remaining == 0 =>
            {
                Some(next_frame)
            }
            _ => None,
        }
    }

    pub(super) fn remaining(&self) -> u128 {
        self.remaining
    }

    pub(super) fn hidden_world(&self) -> Option<&World> {
        self.hidden_world.as_ref()
    }

    pub(super) fn play(&mut self) {
        self.state = PlaybackState::Playing { next_frame: Duration::ZERO };
    }

    /// Stops at the world that is shown.
    pub(super) fn pause(&mut self) {
        *self = Self { speed: self.speed, ..Self::default() };
    }

    /// Gives up the work under way, because the tab is hidden. Playing goes on once it is shown again.
    pub(super) fn interrupt(&mut self) {
        let was_playing = self.is_playing();
        self.pause();
        if was_playing {
            self.play();
        }
    }

    /// Gives up the advance in flight, because the world that it started from is out of date.
    ///
    /// A seek would never end after this. None can be under way, because edits wait for seeks.
    pub(super) fn discard_advance(&mut self) {
        debug_assert!(!self.is_seeking());
        self.remaining = 0;
        self.awaits_advance = false;
    }

    /// Starts a seek, or makes the one under way longer. Playing stops first.
    pub(super) fn seek(&mut self, generations: u128) {
        let mut distance = generations;
        match self.state {
            PlaybackState::Seeking { distance: earlier } => {
                distance = distance.saturating_add(earlier);
            }
            _ => self.pause(),
        }
        self.remaining = self.remaining.saturating_add(generations);
        if self.remaining > 0 {
            self.state = PlaybackState::Seeking { distance };
        }
    }

    /// Seeks to `generation` from an earlier world. The world that is shown stays until then.
    pub(super) fn seek_from_checkpoint(&mut self, checkpoint: World, generation: u128) {
        self.seek(generation - checkpoint.generation());
        self.hidden_world = Some(checkpoint);
    }

    pub(super) fn set_speed(&mut self, speed: Speed, now: Duration) {
        self.speed = speed;
        if let PlaybackState::Playing { next_frame } = &mut self.state {
            *next_frame = (now + speed.frame_time()).min(*next_frame);
            self.remaining = 0;
            self.meter = RateMeter::default();
        }
    }

    /// The generations that an advance job should be asked for now, if one should start. `period`
    /// is that of the world, if it is known.
    pub(super) fn start_advance(&mut self, now: Duration, period: Option<u128>) -> Option<u128> {
        if let Some(due) = self.next_frame()
            && due <= now
        {
            // Frames keep an even pace, but never hurry to make up for those that were missed.
            let frame = self.speed.frame(period);
            let frame_start = if now < due + frame.duration { due } else { now };
            self.state = PlaybackState::Playing { next_frame: frame_start + frame.duration };
            self.remaining = frame.generations;
        }
        if self.awaits_advance || self.remaining == 0 {
            return None;
        }
        self.awaits_advance = true;
        Some(self.remaining)
    }

    /// Records that an advance job went `generations` further and reached `world`.
    pub(super) fn finish_advance(&mut self, world: &World, generations: u128, now: Duration) {
        self.awaits_advance = false;
        self.remaining = self.remaining.saturating_sub(generations);
        self.meter.record(now, generations);
        if self.is_seeking() && self.remaining == 0 {
            self.pause();
        } else if let Some(hidden) = &mut self.hidden_world {
            *hidden = world.clone();
        }
    }
}
