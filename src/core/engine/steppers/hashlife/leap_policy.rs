//! How long HashLife's leaps may be: they double for as long as that pays.

use super::evaluator::BASE_EXPONENT;
use crate::engine::stepper::Effort;

/// About half a second. Nothing of a leap shows until it lands, so a longer one needs a reason.
const NOTICEABLE_EFFORT: f64 = (1 << 28) as f64;

/// A leap that fills the memory more often than this is given up for a shorter one.
const MAX_COLLECTIONS: u32 = 4;

pub(super) struct LeapPolicy {
    /// The exponent of the longest leap to try.
    max_exponent: u8,
    /// On the leap under way, and on all of them.
    spent: f64,
    total: f64,
    /// The effort for a generation in the last leap.
    last_cost: f64,
    /// Whether something has held the leap under way back, and how many collections it has needed.
    was_constrained: bool,
    collections: u32,
}

impl Default for LeapPolicy {
    fn default() -> Self {
        Self {
            max_exponent: BASE_EXPONENT,
            spent: 0.0,
            total: 0.0,
            last_cost: 0.0,
            was_constrained: false,
            collections: 0,
        }
    }
}

impl LeapPolicy {
    pub fn max_exponent(&self) -> u8 {
        self.max_exponent
    }

    pub fn limit(&mut self, exponent: u8) {
        (self.max_exponent, self.was_constrained, self.collections) = (exponent, true, 0);
    }

    pub fn record_effort(&mut self, effort: Effort) {
        self.spent += effort as f64;
        self.total += effort as f64;
    }

    /// Says whether the leap has had too many.
    pub fn record_collection(&mut self) -> bool {
        (self.was_constrained, self.collections) = (true, self.collections + 1);
        self.collections > MAX_COLLECTIONS
    }

    pub fn finish_leap(&mut self, exponent: u8) {
        let cost = self.spent / 2_f64.powi(exponent.into());
        let is_brief = self.spent < NOTICEABLE_EFFORT.max(self.total / 6.0);
        if !self.was_constrained && (is_brief || cost < 0.9 * self.last_cost) {
            self.max_exponent = self.max_exponent.max(exponent + 1).min(u128::MAX.ilog2() as u8);
        }
        *self = Self {
            max_exponent: self.max_exponent,
            total: self.total,
            last_cost: cost,
            ..Self::default()
        };
    }
}
