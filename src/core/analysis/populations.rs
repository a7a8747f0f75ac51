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
        let count_at = |generation: u128| {
            self.counts.get(usize::try_from(generation).ok()?).copied().map(u128::from)
        };
        count_at(generations).or_else(|| {
            let continuation = self.continuation?;
            let since = u128::from(continuation.since);
            let period = u128::from(continuation.period);
            let (whole_periods, phase) = num_integer::div_rem(generations - since, period);
            let first_count = count_at(since + phase)?;
            // A population that does not grow may have only one period stored.
            let gain = count_at(since + phase + period).map_or(0, |next| next - first_count);
            first_count.checked_add(whole_periods.checked_mul(gain)?)
        })
    }

    /// The period with which the latest counts have repeated for longest, if any period has been
    /// seen twice in full.
    pub fn repetition(&self) -> Option<Periodicity> {
        let backwards = self.counts.iter().rev().collect_vec();
        // For each period, how many of the latest counts equal the count one period before them.
        let repeats = common_prefix_lengths(&backwards).into_iter().enumerate().skip(1);
        let (period, repeated) = repeats
            .filter(|(period, repeated)| repeated >= period)
            // Unlike `max_by_key`, this gives a tie to the first period, which is the shortest.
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
        const MIN_PERIODS: usize = 4;
        let counts = &self.counts;
        // Whether the two periods from `generation` on gain the same, positive amount.
        let grows_steadily = |period: usize, generation: usize| {
            let [first, second, third] =
                [0, period, 2 * period].map(|offset| counts[generation + offset]);
            first < second && first + third == 2 * second
        };
        let period = (1..=counts.len() / MIN_PERIODS).find(|&period| {
            let needed = generations.max(MIN_PERIODS * period);
            let Some(earliest) = counts.len().checked_sub(needed + 1) else { return false };
            let starts = earliest..counts.len() - 2 * period;
            let sample = starts.clone().step_by(SAMPLE_STRIDE);
            sample.chain(starts).all(|generation| grows_steadily(period, generation))
        })?;
        let last_miss =
            (0..counts.len() - 2 * period).rfind(|&generation| !grows_steadily(period, generation));
        let since = last_miss.map_or(0, |generation| generation as u32 + 1);
        Some(Periodicity { since, period: period as u32 })
    }

    /// The least and the most that any phase gains in `generations`, which is a multiple of the
    /// period.
    pub fn gains(
        &self,
        Periodicity { since, period }: Periodicity,
        generations: u32,
    ) -> (u64, u64) {
        let counts = &self.counts[since as usize..];
        let gains =
            counts.iter().zip(&counts[period as usize..]).map(|(earlier, later)| later - earlier);
        let gains = gains.map(|gain| gain * u64::from(generations / period));
        gains.minmax().into_option().unwrap_or_default()
    }

    /// Whether the mean of the last quarter of the counts is within 5% of that of the quarter before.
    pub fn is_level(&self) -> bool {
        let quarter = (self.counts.len() / 4).max(1);
        let mut sums = self.counts.rchunks_exact(quarter).map(|chunk| chunk.iter().sum::<u64>());
        sums.next_tuple().is_some_and(|(last, before)| last.abs_diff(before) <= before / 20)
    }

    /// The first generation from which every count is the `expected` one.
    pub fn matching_since(&self, expected: impl Fn(usize) -> u64) -> u32 {
        let last_miss = (0..self.counts.len())
            .rfind(|&generation| self.counts[generation] != expected(generation));
        last_miss.map_or(0, |generation| generation as u32 + 1)
    }
}

/// For each index, the length of the common prefix of `items` and `items[index..]`. This is the
/// Z-algorithm, which takes linear time.
fn common_prefix_lengths<T: PartialEq>(items: &[T]) -> Vec<usize> {
    let mut lengths = vec![0; items.len()];
    // `items[start..end]` is the match that reaches furthest so far.
    let mut start = 0;
    let mut end = 0;
    for index in 1..items.len() {
        // Inside that match, the items repeat the prefix, whose lengths are already known.
        let known = if index < end { lengths[index - start].min(end - index) } else { 0 };
        let further_matches =
            items[index + known..].iter().zip(&items[known..]).take_while(|(a, b)| a == b);
        lengths[index] = known + further_matches.count();
        if index + lengths[index] > end {
            start = index;
            end = index + lengths[index];
        }
    }
    lengths
}
