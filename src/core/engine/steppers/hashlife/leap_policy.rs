//! Decides how long HashLife's leaps may be. The length doubles for as long as doubling pays.

use crate::engine::stepper::Effort;

/// The exponent of the first leap. A shorter leap costs nearly as much.
pub(super) const FIRST_EXPONENT: u8 = 4;

/// The effort of about half a second. A leap shows no progress until it is finished, so a leap that
/// takes longer than this must be justified by its speed.
const NOTICEABLE_EFFORT: f64 = (1 << 28) as f64;

/// A leap also counts as brief if all the leaps together have taken this many times its effort.
const BRIEF_LEAP_RATIO: f64 = 6.0;

/// A leap is clearly cheaper if its effort per generation is below this share of the last leap's.
const CLEARLY_CHEAPER: f64 = 0.9;

/// The exponent of the longest leap that fits in a generation count.
const HIGHEST_EXPONENT: u8 = u128::MAX.ilog2() as u8;

/// A leap that needs more garbage collections than this is given up for a shorter one.
const MAX_COLLECTIONS: u32 = 4;

/// The current limit on the length of a leap, and the costs that it is based on.
pub(super) struct LeapPolicy {
    /// The exponent of the longest leap to try.
    max_exponent: u8,
    /// The effort spent on the leap under way.
    leap_effort: f64,
    /// The effort spent on all leaps.
    total_effort: f64,
    /// The effort per generation of the last finished leap.
    last_effort_per_generation: f64,
    /// Whether an edge or a lack of memory has held back the leap under way.
    was_constrained: bool,
    /// The number of garbage collections that the leap under way has needed.
    collections: u32,
}

impl Default for LeapPolicy {
    fn default() -> Self {
        Self {
            max_exponent: FIRST_EXPONENT,
            leap_effort: 0.0,
            total_effort: 0.0,
            last_effort_per_generation: 0.0,
            was_constrained: false,
            collections: 0,
        }
    }
}

impl LeapPolicy {
    pub fn max_exponent(&self) -> u8 {
        self.max_exponent
    }

    /// Allows no leap longer than 2^`exponent` generations, until the limit grows again.
    pub fn limit(&mut self, exponent: u8) {
        self.max_exponent = exponent;
        self.was_constrained = true;
        self.collections = 0;
    }

    pub fn record_effort(&mut self, effort: Effort) {
        self.leap_effort += effort as f64;
        self.total_effort += effort as f64;
    }

    /// Counts a garbage collection, and returns whether the leap under way has needed too many.
    pub fn record_collection(&mut self) -> bool {
        self.was_constrained = true;
        self.collections += 1;
        self.collections > MAX_COLLECTIONS
    }

    /// Records a finished leap. The next may be twice as long if nothing held this one back, and it
    /// was either brief or clearly cheaper per generation than the one before.
    pub fn finish_leap(&mut self, exponent: u8) {
        let effort_per_generation = self.leap_effort / 2_f64.powi(exponent.into());
        let is_brief =
            self.leap_effort < NOTICEABLE_EFFORT.max(self.total_effort / BRIEF_LEAP_RATIO);
        let is_cheaper = effort_per_generation < CLEARLY_CHEAPER * self.last_effort_per_generation;
        if !self.was_constrained && (is_brief || is_cheaper) {
            self.max_exponent = self.max_exponent.max(exponent + 1).min(HIGHEST_EXPONENT);
        }
        *self = Self {
            max_exponent: self.max_exponent,
            total_effort: self.total_effort,
            last_effort_per_generation: effort_per_generation,
            ..Self::default()
        };
    }
}
