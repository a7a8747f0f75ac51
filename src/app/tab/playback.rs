//! Decides when the world steps, and by how much.

use std::time::Duration;

use lifelens::World;

use crate::app::action::Ticket;
use crate::app::tab::speed::{Meter, Speed};

#[derive(Default)]
pub struct Player {
    pub motion: Motion,
    pub speed: Speed,
    /// Generations asked for that have not arrived.
    pub owed: u128,
    /// How far a replay has got. The world that is shown stays until it arrives.
    pub replay: Option<World>,
    /// The one advance that the worker has.
    pub in_flight: Option<Ticket>,
    meter: Meter,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Motion {
    #[default]
    Paused,
    /// Going a fixed distance, as fast as possible.
    Seeking { distance: u128 },
    /// Going on at the chosen speed; the next frame is `due`.
    Running { due: Duration },
}

impl Player {
    pub fn is_running(&self) -> bool {
        matches!(self.motion, Motion::Running { .. })
    }

    pub fn is_seeking(&self) -> bool {
        matches!(self.motion, Motion::Seeking { .. })
    }

    pub fn is_moving(&self) -> bool {
        self.motion != Motion::Paused
    }

    /// The distance of a seek that is worth showing. For a single step or a short replay it would
    /// only flicker.
    pub fn long_seek(&self) -> Option<u128> {
        match self.motion {
            _ if self.replay.is_some() && !self.meter.has_begun() => None,
            Motion::Seeking { distance } if self.replay.is_some() => Some(distance),
            Motion::Seeking { distance: distance @ 2.. } => Some(distance),
            _ => None,
        }
    }

    pub fn play(&mut self) {
        self.motion = Motion::Running { due: Duration::ZERO };
    }

    /// Stops at the world that is shown.
    pub fn pause(&mut self) {
        *self = Self { speed: self.speed, ..Self::default() };
    }

    /// Gives up the advance in flight, because the world that it started from was changed.
    pub fn restart(&mut self) {
        (self.owed, self.in_flight) = (0, None);
    }

    /// Adds to the distance to go. A run ends first.
    pub fn seek(&mut self, generations: u128) {
        let before = match self.motion {
            Motion::Seeking { distance } => distance,
            _ => {
                self.pause();
                0
            }
        };
        self.owed = self.owed.saturating_add(generations);
        if self.owed > 0 {
            self.motion = Motion::Seeking { distance: before.saturating_add(generations) };
        }
    }

    /// Goes to a generation from an earlier world than that, unseen.
    pub fn replay_to(&mut self, generation: u128, from: World) {
        self.seek(generation - from.generation());
        self.replay = Some(from);
    }

    pub fn set_speed(&mut self, speed: Speed, now: Duration) {
        self.speed = speed;
        if let Motion::Running { due } = &mut self.motion {
            *due = (now + speed.frame()).min(*due);
            (self.owed, self.meter) = (0, Meter::default());
        }
    }

    /// When the next frame should start, if time alone holds it back.
    pub fn due(&self) -> Option<Duration> {
        match self.motion {
            Motion::Running { due } if self.in_flight.is_none() && self.owed == 0 => Some(due),
            _ => None,
        }
    }

    /// The generations to ask the worker for now.
    pub fn request(&mut self, now: Duration) -> Option<u128> {
        if let Some(due) = self.due().filter(|&due| due <= now) {
            // Keep the beat, but never hurry to make up for frames that were missed.
            let frame = self.speed.frame();
            self.motion =
                Motion::Running { due: if now < due + frame { due } else { now } + frame };
            self.owed = self.speed.step;
        }
        (self.in_flight.is_none() && self.owed > 0).then_some(self.owed)
    }

    pub fn receive(&mut self, generations: u128, now: Duration) {
        self.in_flight = None;
        self.owed = self.owed.saturating_sub(generations);
        self.meter.record(now, generations);
        if self.is_seeking() && self.owed == 0 {
            self.pause();
        }
    }

    /// The generations per second achieved, if the engine rather than the chosen speed limits them.
    pub fn flat_out(&self) -> Option<u128> {
        let falls_short = |&achieved: &u128| achieved < self.speed.per_second() / 5 * 4;
        self.meter.per_second.filter(|achieved| self.is_seeking() || falls_short(achieved))
    }
}
