//! How fast the world is meant to play, and how fast it really does.

use std::time::Duration;

/// The frame rates that `+` and `-` go through, in frames a second.
const FRAME_RATES: [u32; 7] = [1, 2, 5, 10, 20, 30, MAX_FRAME_RATE];
const MAX_FRAME_RATE: u32 = 60;
const DEFAULT_FRAME_RATE: u32 = 10;

/// The speed of playing. Going faster raises the frame rate first, and then doubles the step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Speed {
    /// Frames a second, from 1 to [`MAX_FRAME_RATE`].
    frame_rate: u32,
    /// Generations a frame.
    step: u128,
}

impl Default for Speed {
    fn default() -> Self {
        Self { frame_rate: DEFAULT_FRAME_RATE, step: 1 }
    }
}

impl Speed {
    /// The speed of this many generations a second. It is exact if a smooth frame rate divides it.
    pub fn from_per_second(per_second: u128) -> Self {
        let divides = |rate: &u32| per_second.is_multiple_of((*rate).into());
        let frame_rate = match u32::try_from(per_second) {
            Ok(rate @ 1..=MAX_FRAME_RATE) => rate,
            _ => (DEFAULT_FRAME_RATE..=MAX_FRAME_RATE).rfind(divides).unwrap_or(MAX_FRAME_RATE),
        };
        Self { frame_rate, step: (per_second / u128::from(frame_rate)).max(1) }
    }

    /// The generations in each frame.
    pub fn step(self) -> u128 {
        self.step
    }

    pub fn with_step(self, step: u128) -> Self {
        Self { step, ..self }
    }

    pub fn faster(self) -> Self {
        match FRAME_RATES.into_iter().find(|&rate| rate > self.frame_rate) {
            Some(frame_rate) => Self { frame_rate, ..self },
            None => self.with_step(self.step.checked_mul(2).unwrap_or(self.step)),
        }
    }

    pub fn slower(self) -> Self {
        match FRAME_RATES.into_iter().rfind(|&rate| rate < self.frame_rate) {
            Some(frame_rate) if self.frame_rate < MAX_FRAME_RATE || self.step == 1 => {
                Self { frame_rate, ..self }
            }
            _ => self.with_step((self.step / 2).max(1)),
        }
    }

    pub fn frame_time(self) -> Duration {
        Duration::from_secs(1) / self.frame_rate
    }

    pub fn per_second(self) -> u128 {
        self.step.saturating_mul(self.frame_rate.into())
    }
}

/// Measures the generations a second that playing or seeking achieves.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct RateMeter {
    interval_start: Option<Duration>,
    /// The generations since `interval_start`.
    generations: u128,
    /// The result of the last complete interval.
    per_second: Option<u128>,
}

impl RateMeter {
    /// The figure changes no more often than this, so that it can be read.
    const MIN_INTERVAL: Duration = Duration::from_millis(500);

    /// Whether any advance has been recorded.
    pub fn has_begun(&self) -> bool {
        self.interval_start.is_some()
    }

    pub fn per_second(&self) -> Option<u128> {
        self.per_second
    }

    pub fn record(&mut self, now: Duration, generations: u128) {
        let Some(start) = self.interval_start else {
            self.interval_start = Some(now);
            return;
        };
        self.generations = self.generations.saturating_add(generations);
        let elapsed = now.saturating_sub(start);
        // HashLife can work on one leap for a long time, so an interval ends only on progress.
        if elapsed >= Self::MIN_INTERVAL && generations > 0 {
            let per_second = (self.generations as f64 / elapsed.as_secs_f64()).round() as u128;
            *self =
                Self { interval_start: Some(now), generations: 0, per_second: Some(per_second) };
        }
    }
}
