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
const TEMPLATE_WITHOUT_END: &str = "{msg}  {elapsed}";

/// Shows how much is done, once the work has taken longer than [`DELAY`].
pub struct ProgressReporter {
    /// When the work began, or when the bar was last hidden.
    start: Instant,
    /// The size of the whole job, if that is known.
    total: Option<u128>,
    /// The bar, while it is on the screen. Dropping the bar erases it.
    bar: Option<ProgressBar>,
}

impl ProgressReporter {
    /// Returns `None` if standard error is not a terminal, where nobody would see the bar.
    pub fn new(total: u128) -> Option<Self> {
        Some(Self { total: Some(total), ..Self::without_end()? })
    }

    /// Like [`new`](Self::new), for work of unknown length. Only the message and the time are shown.
    pub fn without_end() -> Option<Self> {
        io::stderr().is_terminal().then(|| Self { start: Instant::now(), total: None, bar: None })
    }

    /// Shows that `done` generations are done, unless it is too early for a bar.
    pub fn show(&mut self, done: u128) {
        let total = self.total.unwrap_or(done);
        let count = if total < 10_u128.pow(13) { number::grouped } else { number::compact };
        self.show_with(done, || format!("{} of {} generations", count(done), count(total)));
    }

    /// Like [`show`](Self::show), for work that is not counted in generations.
    pub fn show_with(&mut self, done: u128, message: impl FnOnce() -> String) {
        if self.start.elapsed() < DELAY {
            return;
        }
        let template = if self.total.is_some() { TEMPLATE } else { TEMPLATE_WITHOUT_END };
        let bar = self.bar.get_or_insert_with(|| new_bar(template, self.start.elapsed()));
        if let Some(total) = self.total {
            bar.set_position((done as f64 / total as f64 * BAR_LENGTH as f64) as u64);
        }
        bar.set_message(message());
    }

    /// Erases the bar so that something else can be printed. The bar returns after another
    /// [`DELAY`].
    pub fn hide(&mut self) {
        self.start = Instant::now();
        self.bar = None;
    }
}

/// Makes a bar whose clock starts at `elapsed`, and which erases itself when it is dropped.
fn new_bar(template: &str, elapsed: Duration) -> ProgressBar {
    let style =
        ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(BAR_LENGTH)
        .with_style(style)
        .with_elapsed(elapsed)
        .with_finish(ProgressFinish::AndClear)
}
