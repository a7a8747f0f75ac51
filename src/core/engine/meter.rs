//! Measures how fast a stepper runs.

/// A length of time.
pub(super) type Seconds = f64;

/// Seconds per generation. A lower pace is faster.
pub(super) type Pace = f64;

/// A function that returns the time since some fixed start. Tests put a fake clock in its place.
pub(super) type Clock = dyn Fn() -> Seconds + Send + Sync;

/// The time that a stepper has taken, and its recent pace.
#[derive(Clone, Copy, Default)]
pub(super) struct SpeedMeter {
    /// The time of all the work so far.
    pub total: Seconds,
    /// The time of the latest piece of work.
    pub latest: Seconds,
    /// The time since the generation last changed.
    pending: Seconds,
    /// The paces of the latest two advances. Two are kept because another process may have slowed
    /// one of them down.
    paces: [Option<Pace>; 2],
}

impl SpeedMeter {
    /// Records a piece of work that took `time` and completed this many generations.
    pub fn record(&mut self, time: Seconds, generations: u128) {
        self.total += time;
        self.latest = time;
        self.pending += time;
        if generations > 0 {
            self.paces = [Some(self.pending / generations as f64), self.paces[0]];
            self.pending = 0.0;
        }
    }

    /// The better of the recent paces, unless the unfinished work has already proved slower.
    /// `leap_length` is the number of generations that the unfinished work will cover.
    pub fn pace(&self, leap_length: u128) -> Pace {
        let best = self.paces.into_iter().flatten().reduce(f64::min);
        best.unwrap_or(0.0).max(self.pending / leap_length as f64)
    }
}
