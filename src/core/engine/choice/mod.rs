//! The choice of engine: a guess at the start, and then races and auditions.
//!
//! The tile and flat engines reach their speed at once, so a short race measures them. HashLife
//! starts slowly and may then leap ahead, so it gets a long audition.

mod audition;
mod duet;
mod referee;

use super::meter::{Pace, Time};
use super::runner::Runner;
use super::stepper::Stop;
use super::steppers::{Kind, area_in_tiles};
use super::{Algorithm, Engine, FIRST_SLICE};
pub(super) use duet::Duet;
pub(super) use referee::Referee;
use referee::{Load, Outlook, time_to_move};

/// A change must promise to finish in this share of the time, so that noise does not cause one.
const CLEARLY_SOONER: f64 = 0.85;

/// Nobody waits this long for a job, so only a short cut can finish it.
const HOPELESS: Time = 3600.0;

impl Engine {
    /// The engines that the settings allow, and that this world has not proved too much for.
    pub(super) fn candidates(&self) -> Vec<Kind> {
        let is_allowed =
            |kind: Kind| [Algorithm::Auto, kind.algorithm()].contains(&self.settings.algorithm);
        let has_failed = |kind: Kind| self.failed.iter().any(|&(failed, _)| failed == kind);
        let is_open =
            |&kind: &Kind| is_allowed(kind) && kind.suits(self.world.grid) && !has_failed(kind);
        Kind::ALL.into_iter().filter(is_open).collect()
    }

    /// The engine to start with, before anything is measured.
    pub(super) fn favourite(&self) -> Option<Kind> {
        let guess = Kind::likeliest(&self.world);
        self.candidates().into_iter().min_by_key(|&kind| kind != guess)
    }

    /// Looks for a faster engine, as far as there is time to.
    pub(super) fn review(&mut self, target: u128) {
        // The cells may have left the edge since.
        self.failed.retain(|&(_, stop)| stop != Stop::Edge);
        for rival in self.candidates() {
            let Some(lead) = self.lead.as_ref().filter(|lead| lead.kind != rival) else { continue };
            let outlook = self.outlook(lead, target);
            if rival == Kind::HashLife {
                self.consider_audition(outlook);
            } else if self.wins_race(rival, outlook, target) == Some(true) {
                self.change_to(rival);
                break;
            }
        }
        self.referee.adjourn();
    }

    /// The generations that are likely still to come.
    fn distance(&self, target: u128) -> f64 {
        (target - self.generation()).max(self.habit) as f64
    }

    fn outlook(&self, lead: &Runner, target: u128) -> Outlook {
        let load = match (self.settings.threads.get(), lead.stepper.uses_threads()) {
            // Of four threads or more, the lead hardly misses one.
            (4.., _) | (2.., false) => Load::Light,
            (_, false) => Load::OneThread,
            (_, true) => Load::Heavy,
        };
        Outlook { time_left: lead.pace(target) * self.distance(target), load }
    }

    /// `None` if there is no time or no room for the race.
    fn wins_race(&mut self, kind: Kind, outlook: Outlook, target: u128) -> Option<bool> {
        let (most, lead) = (self.referee.tiles_for_a_race(outlook), self.lead.as_ref()?);
        let tiles = match kind {
            Kind::Flat => Some(area_in_tiles(self.world.grid)).filter(|&tiles| tiles < most)?,
            _ => lead.stepper.tile_count(most)?,
        };
        let (start, to_beat) = ((self.clock)(), with_luck(lead.kind, outlook.time_left));
        let pace = self.measure(kind);
        self.referee.note_race((self.clock)() - start);
        let time_left = with_luck(kind, pace? * self.distance(target));
        Some(time_to_move(tiles) + time_left <= CLEARLY_SOONER * to_beat)
    }

    /// The pace of an engine, once its first visits have found out what is asleep.
    fn measure(&mut self, kind: Kind) -> Option<Pace> {
        let mut rival = self.start(kind, self.memory().saturating_sub(self.bytes())).ok()?;
        for effort in [1, 1, 1, FIRST_SLICE / 4, FIRST_SLICE / 4] {
            rival.advance(u128::MAX, effort, &*self.clock).ok()?;
        }
        Some(rival.pace(u128::MAX))
    }
}

/// The flat engine skips cycles, which is the best chance that a hopeless job has.
fn with_luck(kind: Kind, time: Time) -> Time {
    if kind == Kind::Flat && time > HOPELESS { (time / 100.0).max(HOPELESS) } else { time }
}
