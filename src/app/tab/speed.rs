//! How fast a run is meant to go, and how fast it does.

use std::time::Duration;

/// The frames per second that `+` and `-` go through.
const RATES: [u32; 7] = [1, 2, 5, 10, 20, 30, TOP_RATE];
const TOP_RATE: u32 = 60;
const USUAL_RATE: u32 = 10;

/// The frame rate rises first; past its top the step doubles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Speed {
    /// Frames a second, from 1 to the top.
    rate: u32,
    /// Generations a frame.
    pub step: u128,
}

impl Default for Speed {
    fn default() -> Self {
        Self { rate: USUAL_RATE, step: 1 }
    }
}

impl Speed {
    /// This many generations a second: exactly, if a smooth frame rate divides it.
    pub fn of(per_second: u128) -> Self {
        let exact = |rate: &u32| per_second.is_multiple_of((*rate).into());
        let rate = match u32::try_from(per_second) {
            Ok(rate @ 1..=TOP_RATE) => rate,
            _ => (USUAL_RATE..=TOP_RATE).rfind(exact).unwrap_or(TOP_RATE),
        };
        Self { rate, step: (per_second / u128::from(rate)).max(1) }
    }

    pub fn with_step(self, step: u128) -> Self {
        Self { step, ..self }
    }

    pub fn faster(self) -> Self {
        match RATES.into_iter().find(|&rate| rate > self.rate) {
            Some(rate) => Self { rate, ..self },
            None => self.with_step(self.step.checked_mul(2).unwrap_or(self.step)),
        }
    }

    pub fn slower(self) -> Self {
        match RATES.into_iter().rfind(|&rate| rate < self.rate) {
            Some(rate) if self.rate < TOP_RATE || self.step == 1 => Self { rate, ..self },
            _ => self.with_step((self.step / 2).max(1)),
        }
    }

    pub fn frame(self) -> Duration {
        Duration::from_secs(1) / self.rate
    }

    pub fn per_second(self) -> u128 {
        self.step.saturating_mul(self.rate.into())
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
