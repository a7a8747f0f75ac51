//! Limits the time that is spent on trying other steppers.
//!
//! Races may take a small share of the time worked so far. A trial may take a share of the time
//! that the whole job would take, which is called its allowance.

use super::tuning::*;
use crate::engine::meter::Seconds;

/// The time to convert a world of this many tiles from one stepper to another.
pub(super) fn conversion_time(tiles: u128) -> Seconds {
    CONVERSION_BASE_TIME + tiles as f64 * CONVERSION_TIME_PER_TILE
}

/// The share of its allowance that HashLife keeps if it is `slowdown` times slower than its rival.
pub(super) fn allowance_share(slowdown: f64) -> f64 {
    (LEARNING_SLOWDOWN / slowdown).clamp(MIN_ALLOWANCE_SHARE, 1.0)
}

/// What the active stepper still has to do, and what a trial would take from it.
#[derive(Clone, Copy)]
pub(super) struct JobEstimate {
    pub time_left: Seconds,
    pub contention: Contention,
}

/// How much a trial would compete with the active stepper for processors.
#[derive(Clone, Copy)]
pub(super) enum Contention {
    /// A processor is idle, or there are so many that one is not missed.
    Idle,
    /// There is one thread, and the active stepper could not use more.
    OneThread,
    /// The active stepper could use every thread that there is.
    Busy,
}

impl Contention {
    pub fn of(threads: usize, active_uses_threads: bool) -> Self {
        if threads >= PLENTY_OF_THREADS {
            Self::Idle
        } else if active_uses_threads {
            Self::Busy
        } else if threads == 1 {
            Self::OneThread
        } else {
            Self::Idle
        }
    }

    /// The share of the job's time that a trial may take.
    fn trial_share(self) -> f64 {
        match self {
            Self::Idle => TRIAL_SHARE_IDLE,
            Self::OneThread => TRIAL_SHARE_ONE_THREAD,
            Self::Busy => TRIAL_SHARE_BUSY,
        }
    }
}

/// The schedule of reviews, races and trials. Every moment in it is a value of `worked`.
#[derive(Default)]
pub(super) struct TrialBudget {
    /// The time spent on stepping this world so far.
    worked: Seconds,
    next_review: Seconds,
    /// The moment at which the races so far will have been paid for.
    races_paid_at: Seconds,
    /// The moment at which the latest trial started, or ended if it has.
    last_trial_at: Seconds,
    /// The time that the latest finished trial took.
    last_trial_length: Seconds,
}

impl TrialBudget {
    pub fn record_work(&mut self, time: Seconds) {
        self.worked += time;
    }

    pub fn is_review_due(&self) -> bool {
        self.worked > self.next_review
    }

    pub fn schedule_review(&mut self) {
        let interval = self.worked * REVIEW_INTERVAL_SHARE;
        self.next_review = self.worked + interval.clamp(MIN_REVIEW_INTERVAL, MAX_REVIEW_INTERVAL);
    }

    /// The number of tiles that a race has time to convert now.
    pub fn race_tile_limit(&self, job: JobEstimate) -> u128 {
        let earned = RACE_SHARE * (self.worked - self.races_paid_at);
        let time = earned.min(job.time_left * MAX_RACE_SHARE_OF_JOB);
        // This is the inverse of `conversion_time`. The cast turns a negative number into 0.
        ((time - CONVERSION_BASE_TIME) / CONVERSION_TIME_PER_TILE) as u128
    }

    /// Charges for a race. A race that took more than its share delays the next one, and so does a
    /// rival that was `slowdown` times slower, since it is unlikely to win soon.
    pub fn record_race(&mut self, cost: Seconds, slowdown: f64) {
        let penalty = if slowdown > 1.0 { slowdown.min(MAX_RACE_PENALTY) } else { 1.0 };
        self.races_paid_at = self.worked.max(self.races_paid_at + cost * penalty / RACE_SHARE);
    }

    /// Whether a trial on this many tiles is worth its conversion, and is not too soon.
    pub fn allows_trial(&self, job: JobEstimate, tiles: u128) -> bool {
        let conversion = conversion_time(tiles);
        let time = self.allowance(job).min(job.time_left);
        time >= MIN_TRIAL_CONVERSIONS * conversion
            && self.worked >= self.last_trial_at + self.pause_after_trial(job, conversion)
    }

    pub fn record_trial_start(&mut self) {
        self.last_trial_at = self.worked;
    }

    pub fn record_trial_end(&mut self, length: Seconds) {
        self.last_trial_at = self.worked;
        self.last_trial_length = length;
    }

    /// Whether a trial has used up its allowance, which is cut for a slow challenger. `slowdown` is
    /// the challenger's pace divided by the active stepper's, so it is above 1 if the challenger is
    /// slower.
    pub fn is_trial_over(&self, job: JobEstimate, elapsed: Seconds, slowdown: f64) -> bool {
        elapsed > self.allowance(job) * allowance_share(slowdown)
    }

    /// Whether a lagging challenger should start again from the present, where the world may have
    /// settled.
    pub fn is_trial_stale(&self, slowdown: f64) -> bool {
        let grace = if slowdown > CHAOS_SLOWDOWN { CHAOS_RESTART_GRACE } else { RESTART_GRACE };
        slowdown > 1.0 && self.worked > RESTART_GROWTH * self.last_trial_at + grace
    }

    /// The time that a trial may take.
    fn allowance(&self, job: JobEstimate) -> Seconds {
        job.contention.trial_share() * (job.time_left + self.worked)
    }

    /// The time that must pass between the latest trial and the next. The more of the allowance
    /// that trial took, the longer the pause.
    fn pause_after_trial(&self, job: JobEstimate, conversion: Seconds) -> Seconds {
        let length = self.last_trial_length;
        // The first trial need not wait.
        if length <= 0.0 {
            return 0.0;
        }
        let factor = TRIAL_PAUSE_FACTOR * length / self.allowance(job);
        let max_factor = MAX_TRIAL_PAUSE_RATIO / job.contention.trial_share();
        (length * factor.min(max_factor)).max(conversion / RACE_SHARE)
    }
}
