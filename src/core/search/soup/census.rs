//! The objects that some soups have left, and the merging of such counts.

use std::cmp::Reverse;
use std::ops::Range;

use hashbrown::HashMap;
use itertools::{Itertools, iproduct};

use super::kind::{SoupKind, SoupSeed};
use super::runner::SoupOutcome;

/// The fewest soups that can show that a rule explodes.
const MIN_SOUPS_TO_JUDGE: u64 = 12;

/// Consecutive soups with one prefix.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SoupRun {
    pub first: SoupSeed,
    pub count: u64,
}

/// All the objects of one kind that some soups have left.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SoupSpecies {
    pub apgcode: String,
    /// The object's name in the library.
    pub name: Option<String>,
    pub count: u64,
    /// The lowest-numbered soup that left one.
    pub soup: SoupSeed,
}

/// The result of searching some soups.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SoupCensus {
    kind: SoupKind,
    runs: Vec<SoupRun>,
    species: HashMap<String, SoupSpecies>,
    unsettled: Vec<SoupSeed>,
}

/// Why two censuses cannot be added up.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MergeError {
    #[error("it is a search of {} {}, and the earlier ones are of {} {}", .0.rule(), .0.symmetry_name(), .1.rule(), .1.symmetry_name())]
    OtherKind(Box<SoupKind>, Box<SoupKind>),
    #[error("it overlaps an earlier search: both have the soup {0}")]
    Overlap(SoupSeed),
    #[error("the counts are too large to add up")]
    Overflow,
}

impl SoupRun {
    fn numbers(&self) -> Range<u128> {
        let first = u128::from(self.first.number);
        first..first + u128::from(self.count)
    }

    /// The soup of this run that has this name, if there is one.
    pub fn seed_named(&self, name: &str) -> Option<SoupSeed> {
        let number: u64 = name.strip_prefix(&*self.first.prefix)?.parse().ok()?;
        let seed = SoupSeed { number, ..self.first.clone() };
        (self.numbers().contains(&number.into()) && seed.to_string() == name).then_some(seed)
    }

    /// A soup that `other` has too, if the prefix of `other` is this one or continues it with digits.
    /// Soup 12 of `k_a`, for example, is soup 2 of `k_a1`.
    fn shared_soup(&self, other: &Self) -> Option<SoupSeed> {
        other.first.prefix.strip_prefix(&*self.first.prefix)?;
        // Among the numbers with the same count of digits, the order is the same in both runs.
        let lengths = (0..20).map(|digits| if digits == 0 { 0 } else { 10_u128.pow(digits) });
        let other_starts = lengths.chain([other.numbers().start]);
        let own_start = other.seed_named(&self.first.to_string());
        let candidates = other_starts.filter(|number| other.numbers().contains(number));
        let mut names = candidates.map(|number| format!("{}{number}", other.first.prefix));
        let shared = own_start.filter(|_| self.count > 0);
        shared.or_else(|| names.find_map(|name| self.seed_named(&name)))
    }
}

impl SoupCensus {
    pub fn new(
        kind: SoupKind,
        runs: Vec<SoupRun>,
        species: Vec<SoupSpecies>,
        unsettled: Vec<SoupSeed>,
    ) -> Self {
        let species = species.into_iter().map(|species| (species.apgcode.clone(), species));
        Self { kind, runs, species: species.collect(), unsettled }
    }

    /// A census of no soups yet, which a search continues with the soup `first`.
    pub fn starting_at(kind: SoupKind, first: SoupSeed) -> Self {
        Self::new(kind, vec![SoupRun { first, count: 0 }], Vec::new(), Vec::new())
    }

    pub fn kind(&self) -> SoupKind {
        self.kind
    }

    pub fn runs(&self) -> &[SoupRun] {
        &self.runs
    }

    /// The number of soups that have been searched.
    pub fn soups(&self) -> u64 {
        self.runs.iter().fold(0, |sum, run| sum.saturating_add(run.count))
    }

    /// The number of objects of all species.
    pub fn objects(&self) -> u128 {
        self.species.values().map(|species| u128::from(species.count)).sum()
    }

    /// The species, with the most frequent first, and then by apgcode.
    pub fn species(&self) -> Vec<&SoupSpecies> {
        let all = self.species.values();
        all.sorted_by_key(|&species| (Reverse(species.count), &species.apgcode)).collect()
    }

    /// The soups that grow or that took too much work, in order.
    pub fn unsettled(&self) -> &[SoupSeed] {
        &self.unsettled
    }

    /// Whether so few soups settle that searching this rule is of little use.
    pub fn explodes(&self) -> bool {
        let soups = self.soups();
        soups >= MIN_SOUPS_TO_JUDGE && self.unsettled.len() as u64 > soups / 4 * 3
    }

    /// Adds the soup that follows the last run.
    pub(super) fn record(&mut self, seed: SoupSeed, outcome: &SoupOutcome) {
        if let Some(run) = self.runs.last_mut() {
            run.count += 1;
        }
        let SoupOutcome::Settled(groups) = outcome else { return self.unsettled.push(seed) };
        for object in groups.iter().flat_map(|objects| objects.iter()) {
            let species = self.species.entry_ref(&object.apgcode).or_insert_with(|| SoupSpecies {
                apgcode: object.apgcode.clone(),
                name: object.name.map(String::from),
                count: 0,
                soup: seed.clone(),
            });
            species.count += object.count;
        }
    }

    /// The sum of two censuses, which is what one search of all their soups would give.
    pub fn merged(mut self, other: Self) -> Result<Self, MergeError> {
        if other.kind != self.kind {
            return Err(MergeError::OtherKind(other.kind.into(), self.kind.into()));
        }
        let mut pairs = iproduct!(&self.runs, &other.runs);
        if let Some(seed) = pairs.find_map(|(a, b)| a.shared_soup(b).or_else(|| b.shared_soup(a))) {
            return Err(MergeError::Overlap(seed));
        }
        self.soups().checked_add(other.soups()).ok_or(MergeError::Overflow)?;
        for (apgcode, added) in other.species {
            let sum =
                self.species.entry(apgcode).or_insert(SoupSpecies { count: 0, ..added.clone() });
            sum.count = sum.count.checked_add(added.count).ok_or(MergeError::Overflow)?;
            sum.soup = added.soup.min(sum.soup.clone());
        }
        self.unsettled.extend(other.unsettled);
        self.unsettled.sort();
        let runs = self.runs.into_iter().chain(other.runs).filter(|run| run.count > 0);
        let runs = runs.sorted_by_key(|run| (run.first.prefix.clone(), run.first.number));
        let join = |early: SoupRun, late: SoupRun| {
            if early.first.prefix == late.first.prefix
                && early.numbers().end == late.numbers().start
            {
                Ok(SoupRun { count: early.count + late.count, ..early })
            } else {
                Err((early, late))
            }
        };
        self.runs = runs.coalesce(join).collect();
        Ok(self)
    }
}
