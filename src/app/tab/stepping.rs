//! Taking a tab's world forwards and backwards through its generations.
//!
//! A *run* is the series of generations that follows from the latest edit or load.

use lifelens::{EngineError, Fate, World};

use super::Tab;
use super::autosave::schedule::DELAY_AFTER_STEP;
use super::playback::Playback;
use super::speed::Speed;
use crate::app::jobs::advance::{AdvanceJob, Advanced};

/// The error for a generation that lies before the latest edit, where stepping cannot reach.
#[derive(Debug)]
pub struct BeforeStart {
    /// The generation of the latest edit.
    pub start: u128,
}

/// What the user should be told about an advance.
#[derive(Debug, Default)]
pub struct AdvanceNews {
    /// The generation that a wall changed, unless the user has been told already.
    pub wall_hit: Option<u128>,
    /// The limit that stopped the world, and the generation at which it did.
    pub stopped: Option<(EngineError, u128)>,
    /// The first generation in which nothing is known to live, if that has paused the run.
    pub died_by: Option<u128>,
}

impl Tab {
    pub fn playback(&self) -> &Playback {
        &self.playback
    }

    /// The generation that will be shown once all the steps that were asked for are made.
    pub fn destination(&self) -> u128 {
        self.latest_computed().generation().saturating_add(self.playback.remaining())
    }

    pub fn play(&mut self) {
        self.history.record_departure(self.viewpoint);
        self.playback.play();
    }

    /// Stops playing or seeking at the world that is shown.
    pub fn pause(&mut self) {
        self.playback.pause();
    }

    /// Stops playing, but lets a seek go on to its destination.
    pub fn stop_playing(&mut self) {
        if self.playback.is_playing() {
            self.playback.pause();
        }
    }

    pub fn set_speed(&mut self, speed: Speed) {
        self.playback.set_speed(speed, self.now);
    }

    /// Goes forward by `generations`, on top of any seek that is under way.
    pub fn step_forward(&mut self, generations: u128) {
        if !self.playback.is_seeking() {
            self.history.record_departure(self.viewpoint);
        }
        self.playback.seek(generations);
        self.widen_for_long_seek();
    }

    /// Goes to a generation of this run, starting from the nearest world that is at hand.
    pub fn go_to_generation(&mut self, generation: u128) -> Result<(), BeforeStart> {
        let start = self.history.start().generation();
        if generation < start {
            return Err(BeforeStart { start });
        }
        let shown = self.world().generation();
        let checkpoint = self.history.checkpoint_before(generation).clone();
        self.playback.pause();
        self.history.record_departure(self.viewpoint);
        if (checkpoint.generation()..=generation).contains(&shown) {
            self.playback.seek(generation - shown);
        } else if checkpoint.generation() == generation {
            let bytes = checkpoint.bytes();
            self.show_generation(checkpoint, bytes);
        } else {
            self.playback.seek_from_checkpoint(checkpoint, generation);
        }
        self.widen_for_long_seek();
        Ok(())
    }

    /// Goes back to the world as it was last edited or loaded.
    pub fn rewind(&mut self) {
        self.playback.pause();
        if self.history.has_stepped() {
            self.has_reported_wall = false;
            self.show_generation(self.history.start().clone(), 0);
        }
    }

    /// Gives up the advance in flight, because another job is about to work on the shown world.
    pub fn discard_advance(&mut self) {
        self.playback.discard_advance();
    }

    /// Lets the next wall that changes the pattern be reported, because the pattern is new.
    pub fn reset_wall_warning(&mut self) {
        self.has_reported_wall = false;
    }

    /// The advance that should start now, if any. The tab then waits for its outcome.
    pub fn next_advance(&mut self) -> Option<AdvanceJob> {
        let generations = self.playback.start_advance(self.now, self.period())?;
        let world = self.latest_computed().clone();
        Some(AdvanceJob { world, generations, memory: self.budget.for_engine() })
    }

    pub fn finish_advance(&mut self, advanced: Advanced) -> AdvanceNews {
        let Advanced { world, bytes, wall_hit, stopped_by } = advanced;
        let destination = self.destination();
        let reached = world.generation();
        let was_from_checkpoint = self.playback.is_seeking_from_checkpoint();
        let generations = reached - self.latest_computed().generation();
        self.playback.finish_advance(&world, generations, self.now);
        if self.playback.is_seeking_from_checkpoint() {
            self.history.add_checkpoint(world, bytes, destination);
        } else {
            self.show_generation(world, bytes);
        }

        let mut news = AdvanceNews::default();
        if wall_hit.is_some() && !was_from_checkpoint && !self.has_reported_wall {
            self.has_reported_wall = true;
            news.wall_hit = wall_hit;
        }
        match (stopped_by, self.budget.tightened()) {
            // The history gives way before a run stops for lack of memory.
            (Some(EngineError::Memory(_) | EngineError::Tiles(_)), Some(tight)) => {
                self.set_budget(tight);
            }
            (Some(limit), _) => {
                self.playback.pause();
                self.fits_on_arrival = false;
                news.stopped = Some((limit, reached));
            }
            (None, _) => {}
        }
        if self.fits_on_arrival && !self.playback.is_seeking() {
            self.fit();
        }
        // Under a B0 rule an empty world is still busy, because its background changes.
        if self.playback.is_playing() && self.world().live() == 0 && !self.world().rule().has_b0() {
            self.playback.pause();
            news.died_by = Some(self.generation_of_death().unwrap_or(reached));
        }
        news
    }

    /// The first empty generation of this run, if the identification has found it.
    fn generation_of_death(&self) -> Option<u128> {
        let description = self.identity(None).description()?;
        let Fate::Dies { since, .. } = description.identity.fate else { return None };
        description.first_generation.checked_add(since.into())
    }

    /// The world that the next advance starts from.
    fn latest_computed(&self) -> &World {
        self.playback.hidden_world().unwrap_or(self.world())
    }

    /// Shows another generation of this run. `bytes` is what keeping that world costs.
    fn show_generation(&mut self, world: World, bytes: usize) {
        let before = self.world().clone();
        self.history.show_generation(world, bytes, self.viewpoint);
        self.track_pattern(&before);
        self.schedule_autosave(DELAY_AFTER_STEP);
    }
}
