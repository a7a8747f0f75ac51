//! The population of each generation, and the search for a period in those numbers.

use std::cmp::Reverse;

use itertools::Itertools;

/// The populations that a search has seen, and how they continue.
#[derive(Clone, Debug, Default)]
pub(super) struct Populations {
    /// The population of each generation, from generation 0.
    pub counts: Vec<u64>,
    /// How the counts continue, if that is known. `counts` then covers one period, or two if the
    /// population grows.
    pub continuation: Option<Periodicity>,
}

/// A regularity in the population: from `since` on, each phase gains the same amount, possibly
/// zero, in every period.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Periodicity {
    pub since: u32,
    pub period: u32,
}

impl Populations {
    /// The population after this many generations, if that was seen or can be extrapolated.
    pub fn after(&self, generations: u128) -> Option<u128> {
        let count = |at: u128| self.counts.get(usize::try_from(at).ok()?).copied().map(u128::from);
        count(generations).or_else(|| {
            let continuation = self.continuation?;
            let since = u128::from(continuation.since);
            let period = u128::from(continuation.period);
            let (periods, phase) = num_integer::div_rem(generations - since, period);
            let first = count(since + phase)?;
            let gain = count(since + phase + period).map_or(0, |next| next - first);
            first.checked_add(periods.checked_mul(gain)?)
        })
    }

    /// The period with which the latest counts have repeated for longest, if any period has been
    /// seen twice in full.
    pub fn repetition(&self) -> Option<Periodicity> {
        let backwards = self.counts.iter().rev().collect_vec();
        let repeats = common_prefix_lengths(&backwards).into_iter().enumerate().skip(1);
        let (period, repeated) = repeats
            .filter(|(period, repeated)| repeated >= period)
            .min_by_key(|&(_, repeated)| Reverse(repeated))?;
        Some(Periodicity {
            since: (backwards.len() - repeated - period) as u32,
            period: period as u32,
        })
    }

    /// The shortest period of steady growth that has held for the last `generations`, and for at
    /// least four periods.
    ///
    /// Phases may differ in their gain, because the spaceships of a stream swell and shrink
    /// together.
    pub fn growth(&self, generations: usize) -> Option<Periodicity> {
        /// A sample is tested first, which rejects most periods quickly even where the counts are
        /// flat for long.
        const SAMPLE_STRIDE: usize = 101;
        let counts = &self.counts;
        let holds = |period: usize, at: usize| {
            let [a, b, c] = [0, period, 2 * period].map(|later| counts[at + later]);
            a < b && a + c == 2 * b
        };
        let period = (1..=counts.len() / 4).find(|&period| {
            let Some(first) = counts.len().checked_sub(generations.max(4 * period) + 1) else {
                return false;
            };
            let starts = first..counts.len() - 2 * period;
            let sample = starts.clone().step_by(SAMPLE_STRIDE);
            sample.chain(starts).all(|at| holds(period, at))
        })?;
        let last_miss = (0..counts.len() - 2 * period).rfind(|&at| !holds(period, at));
        Some(Periodicity { since: last_miss.map_or(0, |at| at as u32 + 1), period: period as u32 })
    }

    /// The least and the most that any phase gains in `generations`, which is a multiple of the
    /// period.
    pub fn gains(
        &self,
        Periodicity { since, period }: Periodicity,
        generations: u32,
    ) -> (u64, u64) {
        let counts = &self.counts[since as usize..];
        let gains = counts.iter().zip(&counts[period as usize..]).map(|(a, b)| b - a);
        let gains = gains.map(|gain| gain * u64::from(generations / period));
        gains.minmax().into_option().unwrap_or_default()
    }

    /// The first generation from which every count is the `expected` one.
    pub fn matching_since(&self, expected: impl Fn(usize) -> u64) -> u32 {
        let last_miss = (0..self.counts.len()).rfind(|&at| self.counts[at] != expected(at));
        last_miss.map_or(0, |at| at as u32 + 1)
    }
}

/// For each index, the length of the common prefix of `items` and `items[index..]`. This is the
/// Z-algorithm, which takes linear time.
fn common_prefix_lengths<T: PartialEq>(items: &[T]) -> Vec<usize> {
    let mut lengths = vec![0; items.len()];
    // `items[start..end]` is the match that reaches furthest so far.
    let mut start = 0;
    let mut end = 0;
    for at in 1..items.len() {
        let known = if at < end { lengths[at - start].min(end - at) } else { 0 };
        let more = items[at + known..].iter().zip(&items[known..]).take_while(|(a, b)| a == b);
        lengths[at] = known + more.count();
        if at + lengths[at] > end {
            start = at;
            end = at + lengths[at];
        }
    }
    lengths
}
