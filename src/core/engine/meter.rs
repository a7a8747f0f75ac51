//! How fast an engine goes.

/// Seconds.
pub(super) type Seconds = f64;

/// Seconds per generation.
pub(super) type Pace = f64;

/// Gives the time since some start.
pub(super) type Clock = dyn Fn() -> Seconds + Send + Sync;

#[derive(Clone, Copy, Default)]
pub(super) struct SpeedMeter {
    pub total: Seconds,
    /// The length of the latest piece of work.
    pub latest: Seconds,
    /// The time since the generation last changed.
    pending: Seconds,
    /// Of the latest two stretches, since one may have been disturbed.
    paces: [Option<Pace>; 2],
}

impl SpeedMeter {
    pub fn record(&mut self, time: Seconds, generations: u128) {
        self.total += time;
        self.latest = time;
        self.pending += time;
        if generations > 0 {
            self.paces = [Some(self.pending / generations as f64), self.paces[0]];
            self.pending = 0.0;
        }
    }

    /// The pace of an engine whose next result will cover `leap` generations.
    pub fn pace(&self, leap: u128) -> Pace {
        let best = self.paces.into_iter().flatten().reduce(f64::min);
        best.unwrap_or(0.0).max(self.pending / leap as f64)
    }
}
