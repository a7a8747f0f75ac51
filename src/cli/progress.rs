//! A progress bar on standard error, for work that turns out to be long.

use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::text::number;

/// Shorter work shows nothing.
const DELAY: Duration = Duration::from_secs(1);

/// Generations can pass what the bar counts to, so it gets a fraction of this.
const BAR_LENGTH: u64 = 1 << 20;

const TEMPLATE: &str = "{msg} {wide_bar} {percent:>3}% {elapsed:>3}";

pub struct ProgressReporter {
    start: Instant,
    /// The steps of the whole job.
    total: u128,
    bar: Option<ProgressBar>,
}

impl ProgressReporter {
    /// `None` if nobody could see it.
    pub fn new(total: u128) -> Option<Self> {
        io::stderr().is_terminal().then(|| Self { start: Instant::now(), total, bar: None })
    }

    pub fn show(&mut self, done: u128) {
        if self.start.elapsed() < DELAY {
            return;
        }
        let bar = self.bar.get_or_insert_with(|| self::bar(self.start.elapsed()));
        let count = if self.total < 10_u128.pow(13) { number::grouped } else { number::compact };
        bar.set_position((done as f64 / self.total as f64 * BAR_LENGTH as f64) as u64);
        bar.set_message(format!("{} of {} generations", count(done), count(self.total)));
    }

    /// Wipes the bar so that something else can be printed, and waits again before showing it.
    pub fn hide(&mut self) {
        (self.start, self.bar) = (Instant::now(), None);
    }
}

fn bar(elapsed: Duration) -> ProgressBar {
    let style =
        ProgressStyle::with_template(TEMPLATE).unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(BAR_LENGTH)
        .with_style(style)
        .with_elapsed(elapsed)
        .with_finish(ProgressFinish::AndClear)
}
