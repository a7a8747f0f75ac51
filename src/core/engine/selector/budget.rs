//! What trials of other engines may cost.
//!
//! Races take a small share of the time spent, and an audition a share of the time that the whole
//! job would take: one that is too long for the others goes to HashLife at once.

use crate::engine::meter::Seconds;

/// What it takes to move a world from one engine to another, and for each of its tiles.
const MOVE: Seconds = 50e-6;
const MOVE_A_TILE: Seconds = 0.6e-6;

/// The share of the time spent that races may take.
const RACES: f64 = 0.04;

/// The share of a job, and the most time, for which the lead all but waits for an audition.
const SOLO: (f64, Seconds) = (0.02, 0.5);

/// How many times slower than the lead HashLife is while it learns a machine. In chaos it is
/// slower still, and its audition is shortened.
const LEARNING: f64 = 2.0;

pub(super) fn time_to_move(tiles: u128) -> Seconds {
    MOVE + tiles as f64 * MOVE_A_TILE
}

/// What the current engine still has to do.
#[derive(Clone, Copy)]
pub(in crate::engine) struct Outlook {
    pub time_left: Seconds,
    pub load: Load,
}

/// What an audition would take from the current engine.
#[derive(Clone, Copy)]
pub(in crate::engine) enum Load {
    /// Next to nothing: a processor is idle.
    Light,
    /// Time on its one thread. Most worlds this small are machines, which HashLife learns.
    OneThread,
    /// Threads that it needs. Most worlds this busy are chaos, or else HashLife wins early.
    Heavy,
}

impl Load {
    /// The share of the job's time that an audition may take.
    fn share(self) -> f64 {
        match self {
            Self::Light => 1.0,
            Self::OneThread => 0.25,
            Self::Heavy => 0.04,
        }
    }
}

#[derive(Default)]
pub(in crate::engine) struct TrialBudget {
    /// The time spent on this world.
    pub busy: Seconds,
    next_review: Seconds,
    /// When the races so far are paid for.
    last_race: Seconds,
    /// When the latest audition started, or ended if it has.
    last_trial: Seconds,
    /// How long the latest finished audition took.
    trial_length: Seconds,
}

impl TrialBudget {
    pub fn is_review_due(&self) -> bool {
        self.busy > self.next_review
    }

    pub fn schedule_review(&mut self) {
        self.next_review = self.busy + (self.busy / 8.0).clamp(100e-6, 0.25);
    }

    /// The most tiles that a race may move now.
    pub fn tiles_for_a_race(&self, outlook: Outlook) -> u128 {
        let time = (RACES * (self.busy - self.last_race)).min(outlook.time_left / 2.0);
        ((time - MOVE) / MOVE_A_TILE) as u128
    }

    /// A race that took more than its share puts the next one off.
    pub fn note_race(&mut self, cost: Seconds) {
        self.last_race = self.busy.max(self.last_race + cost / RACES);
    }

    /// The time that an audition may take.
    fn allowance(&self, outlook: Outlook) -> Seconds {
        outlook.load.share() * (outlook.time_left + self.busy)
    }

    pub fn allows_trial(&self, outlook: Outlook, tiles: u128) -> bool {
        let (allowance, last) = (self.allowance(outlook), self.trial_length);
        // The more of the allowance the last one took, the longer the rest.
        let rest = last * (8.0 * last / allowance).min(0.5 / outlook.load.share());
        let moving = time_to_move(tiles);
        let rest = if last > 0.0 { rest.max(moving / RACES) } else { 0.0 };
        allowance.min(outlook.time_left) >= 16.0 * moving && self.busy >= self.last_trial + rest
    }

    pub fn start_trial(&mut self) {
        self.last_trial = self.busy;
    }

    /// Whether an audition of this length is so small a part of the job that the lead may wait.
    pub fn allows_solo(length: Seconds, outlook: Outlook) -> bool {
        length < (SOLO.0 * outlook.time_left).min(SOLO.1)
    }

    pub fn is_trial_over(&self, length: Seconds, slowness: f64, outlook: Outlook) -> bool {
        length > self.allowance(outlook) * (LEARNING / slowness).clamp(0.25, 1.0)
    }

    /// Whether one that lags should start again from the present, where things may have settled.
    pub fn is_trial_stale(&self, slowness: f64) -> bool {
        let grace = if slowness > 2.0 * LEARNING { 0.01 } else { 0.1 };
        slowness > 1.0 && self.busy > 3.0 * self.last_trial + grace
    }

    pub fn end_trial(&mut self, length: Seconds) {
        (self.last_trial, self.trial_length) = (self.busy, length);
    }
}
