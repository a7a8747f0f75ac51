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
    /// Whether the user has asked for this very step, which is then never adjusted.
    is_step_exact: bool,
}

/// One frame of a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Frame {
    pub generations: u128,
    pub duration: Duration,
}

impl Default for Speed {
    fn default() -> Self {
        Self { frame_rate: DEFAULT_FRAME_RATE, step: 1, is_step_exact: false }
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
        Self {
            frame_rate,
            step: (per_second / u128::from(frame_rate)).max(1),
            is_step_exact: false,
        }
    }

    pub fn with_exact_step(self, step: u128) -> Self {
        Self { step, is_step_exact: true, ..self }
    }

    fn with_step(self, step: u128) -> Self {
        Self { step, is_step_exact: false, ..self }
    }

    /// The next frame of a world that has this period, if that is known.
    ///
    /// A step that shares a factor with the period would skip the same phases every time, and a
    /// blinker would seem to stand still. The step therefore grows until it shares none, and the
    /// frame lasts longer to keep the speed.
    pub fn frame(self, period: Option<u128>) -> Frame {
        /// Up to this step, a world of unknown period is taken to hold blinkers. Beyond it nobody
        /// watches single objects, and a power of two suits HashLife best.
        const MAX_STEP_FOR_BLINKERS: u128 = 64;

        let period = match period {
            _ if self.is_step_exact => 1,
            Some(period) => period,
            None if self.step <= MAX_STEP_FOR_BLINKERS => 2,
            None => 1,
        };
        let is_coprime = |step: &u128| num_integer::gcd(*step, period) == 1;
        let generations = (self.step..=u128::MAX).find(is_coprime).unwrap_or(self.step);
        let duration = self.frame_time().mul_f64(generations as f64 / self.step as f64);
        Frame { generations, duration }
    }

    pub fn faster(self) -> Self {
        /// The longest step that going faster leads to. With a longer one, a run would reach the
        /// last generation after only a few frames.
        const MAX_DOUBLED_STEP: u128 = 1 << 120;

        match FRAME_RATES.into_iter().find(|&rate| rate > self.frame_rate) {
            Some(frame_rate) => Self { frame_rate, ..self },
            None if self.step > MAX_DOUBLED_STEP / 2 => self,
            None => self.with_step(self.step * 2),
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
