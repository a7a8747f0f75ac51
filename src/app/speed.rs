//! How fast a run is meant to go, and how fast it does.

use std::time::Duration;

/// The frames per second on offer.
const RATES: [u32; 7] = [1, 2, 5, 10, 20, 30, 60];
const TOP_RATE: usize = RATES.len() - 1;

/// The frame rate rises first; past its top the step doubles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Speed {
    /// An index into `RATES`.
    rate: usize,
    /// Generations a frame.
    pub step: u128,
}

impl Default for Speed {
    fn default() -> Self {
        Self { rate: 3, step: 1 }
    }
}

impl Speed {
    pub fn with_step(self, step: u128) -> Self {
        Self { step, ..self }
    }

    pub fn faster(self) -> Self {
        match self.rate {
            TOP_RATE => Self { step: self.step.checked_mul(2).unwrap_or(self.step), ..self },
            rate => Self { rate: rate + 1, ..self },
        }
    }

    pub fn slower(self) -> Self {
        match self.rate {
            0 | TOP_RATE if self.step > 1 => Self { step: self.step / 2, ..self },
            rate => Self { rate: rate.saturating_sub(1), ..self },
        }
    }

    pub fn frame(self) -> Duration {
        Duration::from_secs(1) / RATES[self.rate]
    }

    pub fn per_second(self) -> u128 {
        self.step.saturating_mul(RATES[self.rate].into())
    }
}

/// Measures generations per second over stretches long enough to read.
#[derive(Clone, Copy, Debug, Default)]
pub struct Meter {
    since: Option<Duration>,
    generations: u128,
    pub per_second: Option<u128>,
}

impl Meter {
    const STRETCH: Duration = Duration::from_millis(500);

    pub fn has_begun(&self) -> bool {
        self.since.is_some()
    }

    pub fn record(&mut self, now: Duration, generations: u128) {
        let Some(since) = self.since else { return self.since = Some(now) };
        self.generations = self.generations.saturating_add(generations);
        let elapsed = now.saturating_sub(since);
        // HashLife can take a long time over one leap.
        if elapsed >= Self::STRETCH && generations > 0 {
            let per_second = (self.generations as f64 / elapsed.as_secs_f64()).round() as u128;
            *self = Self { since: Some(now), generations: 0, per_second: Some(per_second) };
        }
    }
}
