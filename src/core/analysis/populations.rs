//! The population of each generation, and the rhythm that it falls into.

use std::cmp::Reverse;

use itertools::Itertools;

#[derive(Clone, Debug, Default)]
pub(super) struct Populations {
    pub counts: Vec<u64>,
    /// How they go on, if that is known. The counts cover a period of it, or two if it grows.
    pub continuation: Option<Periodicity>,
}

/// From `since` on, each phase of the period gains the same every time, if it gains at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Periodicity {
    pub since: u32,
    pub period: u32,
}

impl Populations {
    pub fn after(&self, generations: u128) -> Option<u128> {
        let count = |at: u128| self.counts.get(usize::try_from(at).ok()?).copied().map(u128::from);
        count(generations).or_else(|| {
            let [since, period] =
                self.continuation.map(|it| [it.since, it.period].map(u128::from))?;
            let (periods, phase) = num_integer::div_rem(generations - since, period);
            let first = count(since + phase)?;
            let gain = count(since + phase + period).map_or(0, |next| next - first);
            first.checked_add(periods.checked_mul(gain)?)
        })
    }

    /// The rhythm in which the latest counts have repeated for longest, if one has come twice.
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

    /// The shortest rhythm of growth that has held for the last `generations`, and four periods.
    ///
    /// Phases may differ in their gain: the spaceships of a stream swell and shrink together.
    pub fn growth(&self, generations: usize) -> Option<Periodicity> {
        /// Most periods fail at once in a sample, even where the counts are flat for long.
        const SAMPLE_STRIDE: usize = 101;
        let counts = &self.counts;
        let holds = |period: usize, at: usize| {
            let [a, b, c] = [0, period, 2 * period].map(|later| counts[at + later]);
            a < b && a + c == 2 * b
        };
        let period = (1..=counts.len() / 4).find(|&period| {
            let first = counts.len().checked_sub(generations.max(4 * period) + 1);
            first.map(|first| first..counts.len() - 2 * period).is_some_and(|starts| {
                starts.clone().step_by(SAMPLE_STRIDE).chain(starts).all(|at| holds(period, at))
            })
        })?;
        let last_miss = (0..counts.len() - 2 * period).rfind(|&at| !holds(period, at));
        Some(Periodicity { since: last_miss.map_or(0, |at| at as u32 + 1), period: period as u32 })
    }

    /// The least and the most that a phase of this rhythm gains in so many generations.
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

/// For each place, how many items from there on are the same as those from the start: the
/// Z-algorithm, which takes linear time.
fn common_prefix_lengths<T: PartialEq>(items: &[T]) -> Vec<usize> {
    let mut lengths = vec![0; items.len()];
    let (mut start, mut end) = (0, 0);
    for at in 1..items.len() {
        let known = if at < end { lengths[at - start].min(end - at) } else { 0 };
        let more = items[at + known..].iter().zip(&items[known..]).take_while(|(a, b)| a == b);
        lengths[at] = known + more.count();
        if at + lengths[at] > end {
            (start, end) = (at, at + lengths[at]);
        }
    }
    lengths
}
