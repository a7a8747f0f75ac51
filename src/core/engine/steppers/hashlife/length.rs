//! How long HashLife's leaps may be: they double for as long as that pays.

use super::future::BASE_EXPONENT;
use crate::engine::stepper::Effort;

/// About half a second. Nothing of a leap shows until it lands, so a longer one needs a reason.
const NOTICEABLE: f64 = (1 << 28) as f64;

/// A leap that fills the memory more often than this is given up for a shorter one.
const PATIENCE: u32 = 4;

pub(super) struct Length {
    /// The exponent of the longest leap to try.
    longest: u8,
    /// On the leap under way, and on all of them.
    spent: f64,
    total: f64,
    /// The effort for a generation in the last leap.
    last_cost: f64,
    /// Whether something has held the leap under way back, and how many collections it has needed.
    is_hindered: bool,
    collections: u32,
}

impl Default for Length {
    fn default() -> Self {
        Self {
            longest: BASE_EXPONENT,
            spent: 0.0,
            total: 0.0,
            last_cost: 0.0,
            is_hindered: false,
            collections: 0,
        }
    }
}

impl Length {
    pub fn longest(&self) -> u8 {
        self.longest
    }

    pub fn limit(&mut self, exponent: u8) {
        (self.longest, self.is_hindered, self.collections) = (exponent, true, 0);
    }

    pub fn spend(&mut self, effort: Effort) {
        self.spent += effort as f64;
        self.total += effort as f64;
    }

    /// Says whether the leap has had too many.
    pub fn note_collection(&mut self) -> bool {
        (self.is_hindered, self.collections) = (true, self.collections + 1);
        self.collections > PATIENCE
    }

    pub fn land(&mut self, exponent: u8) {
        let cost = self.spent / 2_f64.powi(exponent.into());
        let is_brief = self.spent < NOTICEABLE.max(self.total / 6.0);
        if !self.is_hindered && (is_brief || cost < 0.9 * self.last_cost) {
            self.longest = self.longest.max(exponent + 1).min(u128::MAX.ilog2() as u8);
        }
        *self =
            Self { longest: self.longest, total: self.total, last_cost: cost, ..Self::default() };
    }
}
