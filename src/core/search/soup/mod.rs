//! Runs Catagolue's random soups, and counts the objects that they leave.
//!
//! A *soup* is a random square of 16×16 cells, perhaps with mirror images, and its *ash* is what it
//! settles into. [`kind`] makes the soups, a [`runner`] takes one to its ash on an [`arena`], and
//! [`census`] adds the results up.

mod arena;
mod ash;
mod census;
mod kind;
mod object_cache;
mod runner;
mod tile_set;

use std::num::NonZero;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::{iter, thread};

use fearless_simd::Level;

pub use census::{MergeError, SoupCensus, SoupRun, SoupSpecies};
pub use kind::{SoupKind, SoupSeed};
#[cfg(test)]
pub(super) use runner::SoupOutcome;
pub(super) use runner::SoupRunner;

/// The work that each thread does in one step, in visits to a tile. It takes about 50 ms.
const VISITS_PER_STEP: u64 = 1_500_000;

/// A search of consecutive soups. Its census always covers an unbroken run of them, and depends on
/// neither the threads nor the steps.
pub struct SoupSearch {
    census: SoupCensus,
    /// A runner for each thread.
    runners: Vec<SoupRunner>,
}

impl SoupSearch {
    /// Prepares to search the soups that follow the last one of `census`.
    pub fn new(census: SoupCensus, threads: NonZero<usize>) -> Self {
        let runners = iter::repeat_with(|| SoupRunner::new(census.kind(), Level::new()));
        Self { runners: runners.take(threads.get()).collect(), census }
    }

    pub fn census(&self) -> &SoupCensus {
        &self.census
    }

    /// Searches at most `max_soups` more soups, for about 50 ms. If `should_continue` returns false,
    /// the step ends within a few milliseconds.
    pub fn step(&mut self, max_soups: u64, should_continue: &(dyn Fn() -> bool + Sync)) {
        let Some(run) = self.census.runs().last() else { return };
        let (prefix, first) =
            (run.first.prefix.clone(), run.first.number.saturating_add(run.count));
        let max_soups = max_soups.min(u64::MAX - first);
        let max_visits = VISITS_PER_STEP * self.runners.len() as u64;
        let (taken, visits) = (AtomicU64::new(0), AtomicU64::new(0));
        let work = |runner: &mut SoupRunner| {
            let mut outcomes = Vec::new();
            while visits.load(Relaxed) < max_visits && should_continue() {
                let index = taken.fetch_add(1, Relaxed);
                if index >= max_soups {
                    break;
                }
                let seed = SoupSeed { prefix: prefix.clone(), number: first + index };
                let outcome = runner.run(&seed.to_string(), should_continue);
                visits.fetch_add(runner.take_work(), Relaxed);
                outcomes.extend(outcome.map(|outcome| (seed, outcome)));
            }
            outcomes
        };
        let Some((own, others)) = self.runners.split_first_mut() else { return };
        let mut outcomes = thread::scope(|scope| {
            // A thread that the system refuses to start costs only speed.
            let spawn = |runner| thread::Builder::new().spawn_scoped(scope, || work(runner)).ok();
            let helpers = Vec::from_iter(others.iter_mut().filter_map(spawn));
            let mut outcomes = work(own);
            for helper in helpers {
                outcomes
                    .extend(helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
            }
            outcomes
        });
        outcomes.sort_by_key(|(seed, _)| seed.number);
        // A cancelled soup leaves a gap, and the soups after it are searched again.
        for (index, (seed, outcome)) in (0..).zip(outcomes) {
            if seed.number == first + index {
                self.census.record(seed, &outcome);
            }
        }
    }
}
