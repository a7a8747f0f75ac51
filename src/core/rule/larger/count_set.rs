//! The neighbour counts at which a cell is born, or those at which it survives.

use std::fmt;
use std::ops::RangeInclusive;

use itertools::Itertools;

/// A set of counts, as sorted runs that do not touch.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct CountSet(Vec<RangeInclusive<u32>>);

impl CountSet {
    pub fn runs(&self) -> &[RangeInclusive<u32>] {
        &self.0
    }

    pub fn contains(&self, count: u32) -> bool {
        let first_not_below = self.0.partition_point(|run| *run.end() < count);
        self.0.get(first_not_below).is_some_and(|run| run.contains(&count))
    }

    pub fn least(&self) -> Option<u32> {
        self.0.first().map(|run| *run.start())
    }

    pub fn greatest(&self) -> Option<u32> {
        self.0.last().map(|run| *run.end())
    }

    /// The counts up to `most` that are not in this set.
    pub(super) fn complement(&self, most: u32) -> Self {
        let starts = [0].into_iter().chain(self.0.iter().map(|run| run.end() + 1));
        let ends = self.0.iter().map(|run| *run.start()).chain([most + 1]);
        starts
            .zip(ends)
            .filter(|(start, end)| start < end)
            .map(|(start, end)| start..=end - 1)
            .collect()
    }

    /// The set that has `most − c` for each count `c` of this one.
    pub(super) fn reversed(&self, most: u32) -> Self {
        self.0.iter().map(|run| most - run.end()..=most - run.start()).collect()
    }
}

impl FromIterator<RangeInclusive<u32>> for CountSet {
    fn from_iter<I: IntoIterator<Item = RangeInclusive<u32>>>(runs: I) -> Self {
        let merged =
            runs.into_iter().sorted_by_key(|run| *run.start()).coalesce(|first, second| {
                if *second.start() <= first.end().saturating_add(1) {
                    Ok(*first.start()..=*first.end().max(second.end()))
                } else {
                    Err((first, second))
                }
            });
        Self(merged.collect())
    }
}

/// Prints the set as HROT notation does: `6-9,12`.
impl fmt::Display for CountSet {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let runs = self.0.iter().format_with(",", |run, write| match (run.start(), run.end()) {
            (first, last) if first == last => write(first),
            (first, last) => write(&format_args!("{first}-{last}")),
        });
        runs.fmt(f)
    }
}
