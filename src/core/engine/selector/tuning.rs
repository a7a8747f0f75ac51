//! Every threshold of the selector. The values affect only speed, never a result.

use crate::engine::meter::Seconds;

// The first guess.

/// A grid is crowded, and starts with the flat stepper, if at least about one tile in this many is
/// occupied.
pub const CROWDED_RATIO: u128 = 4;

/// A world is repetitive, and starts with HashLife, if its stored tiles appear more than this many
/// times each on average.
pub const REPETITIVE_RATIO: u128 = 2;

/// A job of this many generations starts with HashLife, unless the world looks like a soup.
pub const LONG_JOB: u128 = 1 << 13;

/// A job of this many generations starts with HashLife even on a soup, which by then has long settled.
pub const LONG_SOUP_JOB: u128 = 1 << 16;

/// A world looks like a soup only if it has this many occupied tiles. A smaller soup soon settles.
pub const MIN_SOUP_TILES: u128 = 64;

/// A world looks like a soup only if its occupied tiles have this many cells on average.
pub const MIN_SOUP_CELLS_PER_TILE: u128 = 96;

// Reviews.

/// The wait for the next review, as a share of the time worked so far.
pub const REVIEW_INTERVAL_SHARE: f64 = 1.0 / 8.0;

/// The shortest wait between reviews.
pub const MIN_REVIEW_INTERVAL: Seconds = 100e-6;

/// The longest wait between reviews.
pub const MAX_REVIEW_INTERVAL: Seconds = 0.25;

// Converting a world from one stepper to another.

/// The time that a conversion takes however small the world is.
pub const CONVERSION_BASE_TIME: Seconds = 50e-6;

/// The time that a conversion takes for each tile.
pub const CONVERSION_TIME_PER_TILE: Seconds = 0.6e-6;

// Races.

/// The share of the time worked that races may take. The conversions for repeated trials are held
/// to the same share.
pub const RACE_SHARE: f64 = 0.04;

/// A race that the rival lost clearly is charged at up to this many times its cost.
pub const MAX_RACE_PENALTY: f64 = 8.0;

/// The share of the job's remaining time that one race may take.
pub const MAX_RACE_SHARE_OF_JOB: f64 = 0.5;

/// A rival must promise to finish in this share of the active stepper's time, so that noise in the
/// measurements does not cause a switch.
pub const SWITCH_THRESHOLD: f64 = 0.85;

/// An active HashLife cannot lose a race until it has worked for this share of the time that the
/// rival would need. Like a trial's allowance, the share is cut if HashLife is very slow.
pub const LEARNING_SHARE: f64 = 0.3;

/// Nobody waits this long for a job, so only a shortcut can finish a longer one.
pub const HOPELESS_TIME: Seconds = 3600.0;

/// The flat stepper's time for a hopeless job is divided by this number, to allow for the chance of
/// finding a cycle.
pub const CYCLE_DISCOUNT: f64 = 100.0;

// Starting a trial.

/// A trial starts only if the memory could hold the active stepper this many times.
pub const TRIAL_MEMORY_FACTOR: usize = 2;

/// A trial starts only if both its allowance and the rest of the job are at least this many times
/// as long as converting the world.
pub const MIN_TRIAL_CONVERSIONS: f64 = 16.0;

/// The pause after a trial is the trial's length, times the share of the allowance that the trial
/// used, times this factor.
pub const TRIAL_PAUSE_FACTOR: f64 = 48.0;

/// The pause after a trial is at most this multiple of the job time that earns a trial of that length.
pub const MAX_TRIAL_PAUSE_RATIO: f64 = 2.0;

// A trial's allowance, as a share of the time that the whole job would take.

/// The allowance if a processor is idle, so that the trial costs little.
pub const TRIAL_SHARE_IDLE: f64 = 0.5;

/// The allowance if the trial shares the only thread with a small world. Many worlds this small are
/// machines, which HashLife learns.
pub const TRIAL_SHARE_ONE_THREAD: f64 = 0.15;

/// The allowance if the active stepper needs every thread. Most worlds this busy are chaos, or else
/// HashLife wins early.
pub const TRIAL_SHARE_BUSY: f64 = 0.04;

/// The number of threads from which the active stepper hardly misses the one that a trial takes.
pub const PLENTY_OF_THREADS: usize = 4;

// Running and ending a trial.

/// The challenger runs almost alone until it has worked for this share of the job's remaining time.
/// A job that is too long for the other steppers thus goes to HashLife at once.
pub const HEAD_START_SHARE: f64 = 0.002;

/// The longest that the challenger runs almost alone.
pub const MAX_HEAD_START: Seconds = 0.5;

/// How many times slower than the active stepper HashLife is while it learns a machine. In chaos
/// HashLife is slower still, and its allowance shrinks in proportion.
pub const LEARNING_SLOWDOWN: f64 = 2.0;

/// The share of its allowance that even the slowest challenger keeps.
pub const MIN_ALLOWANCE_SHARE: f64 = 0.25;

/// A lagging challenger restarts once the time worked has grown by this factor since it started,
/// and a grace period has passed as well.
pub const RESTART_GROWTH: f64 = 3.0;

/// The grace period for a challenger that seems to be learning a machine.
pub const RESTART_GRACE: Seconds = 0.1;

/// A challenger that is more than this many times slower seems to be stuck in chaos.
pub const CHAOS_SLOWDOWN: f64 = 2.0 * LEARNING_SLOWDOWN;

/// The grace period for a challenger that seems to be stuck in chaos.
pub const CHAOS_RESTART_GRACE: Seconds = 0.01;
