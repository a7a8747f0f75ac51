//! A progress bar on standard error, for work that turns out to be long.

use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::text::number;

/// How long work goes on before the bar appears.
const DELAY: Duration = Duration::from_secs(1);

/// The length of the bar in its own units. A count of generations may not fit in the bar's `u64`,
/// so the position is set as a fraction of this length.
const BAR_LENGTH: u64 = 1 << 20;

const TEMPLATE: &str = "{msg} {wide_bar} {percent:>3}% {elapsed:>3}";

/// Shows how many generations are done, once the work has taken longer than [`DELAY`].
pub struct ProgressReporter {
    /// When the work began, or when the bar was last hidden.
    start: Instant,
    /// The number of generations in the whole job.
    total: u128,
    /// The bar, while it is on the screen. Dropping the bar erases it.
    bar: Option<ProgressBar>,
}

impl ProgressReporter {
    /// Returns `None` if standard error is not a terminal, where nobody would see the bar.
    pub fn new(total: u128) -> Option<Self> {
        if !io::stderr().is_terminal() {
            return None;
        }
        Some(Self { start: Instant::now(), total, bar: None })
    }

    /// Shows that `done` generations are done, unless it is too early for a bar.
    pub fn show(&mut self, done: u128) {
        if self.start.elapsed() < DELAY {
            return;
        }
        let bar = self.bar.get_or_insert_with(|| new_bar(self.start.elapsed()));
        let count = if self.total < 10_u128.pow(13) { number::grouped } else { number::compact };
        bar.set_position((done as f64 / self.total as f64 * BAR_LENGTH as f64) as u64);
        bar.set_message(format!("{} of {} generations", count(done), count(self.total)));
    }

    /// Erases the bar so that something else can be printed. The bar returns after another
    /// [`DELAY`].
    pub fn hide(&mut self) {
        self.start = Instant::now();
        self.bar = None;
    }
}

/// Makes a bar whose clock starts at `elapsed`, and which erases itself when it is dropped.
fn new_bar(elapsed: Duration) -> ProgressBar {
    let style =
        ProgressStyle::with_template(TEMPLATE).unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(BAR_LENGTH)
        .with_style(style)
        .with_elapsed(elapsed)
        .with_finish(ProgressFinish::AndClear)
}
