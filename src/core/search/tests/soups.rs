//! The soup search, against the full identification and against itself.

use std::collections::BTreeMap;
use std::num::NonZero;
use std::sync::atomic::{AtomicU32, Ordering};

use super::*;
use crate::analysis::{Limits, identify_while};
use crate::search::soup::{SoupOutcome, SoupRunner};
use crate::testing::simd_levels;

type Counts = BTreeMap<String, u64>;

fn kind(rule: &str, symmetry: &str) -> SoupKind {
    SoupKind::new(rule.parse().unwrap(), symmetry.parse().unwrap()).unwrap()
}

fn fast_counts(runner: &mut SoupRunner, seed: &str) -> Option<Counts> {
    let SoupOutcome::Settled(groups) = runner.run(seed, &|| true)? else { return None };
    let mut counts = Counts::new();
    for object in groups.iter().flat_map(|objects| objects.iter()) {
        *counts.entry(object.apgcode.clone()).or_default() += object.count;
    }
    Some(counts)
}

fn identified_counts(kind: SoupKind, seed: &str) -> Option<Counts> {
    let fate = identify_while(&kind.soup(seed), Limits::default(), |_| true).unwrap().fate;
    if matches!(fate, crate::Fate::Dies { .. }) {
        return Some(Counts::new());
    }
    let species = fate.census()?.species.iter();
    species.map(|species| Some((species.cycle.apgcode.clone()?, species.count() as u64))).collect()
}

/// Compares the two censuses of each soup that both settle, and returns how many of those there were.
fn compare_with_identify(kind: SoupKind, soups: usize) -> usize {
    let mut runners =
        Vec::from_iter(simd_levels().into_iter().map(|level| SoupRunner::new(kind, level)));
    let mut compared = 0;
    for number in 0..soups {
        let seed = format!("k_test{number}");
        let runner = number % runners.len();
        if let Some(fast) = fast_counts(&mut runners[runner], &seed)
            && let Some(identified) = identified_counts(kind, &seed)
        {
            assert_eq!(fast, identified, "{} {seed}", kind.rule());
            compared += 1;
        }
    }
    compared
}

const OTHER_RULES: [&str; 5] = ["B36/S23", "B3/S2-i34q", "B3678/S34678", "B2/S34H", "B01245/S0125"];

#[test]
fn the_fast_census_is_that_of_identify_at_every_simd_level() {
    assert_eq!(compare_with_identify(kind("Life", "C1"), 24), 24);
    assert_eq!(compare_with_identify(kind("Life", "D8_4"), 8), 8);
    for rule in OTHER_RULES {
        assert!(compare_with_identify(kind(rule, "C1"), 8) >= 6, "{rule}");
    }
}

#[test]
#[ignore = "takes a few minutes in a release build"]
fn the_fast_census_is_that_of_identify_on_thirty_thousand_soups() {
    for (rule, soups) in OTHER_RULES.map(|rule| (rule, 2000)).into_iter().chain([("Life", 20_000)])
    {
        let compared = compare_with_identify(kind(rule, "C1"), soups);
        println!("{rule}: {compared} of {soups} compared");
        assert!(compared > soups * 9 / 10);
    }
}

#[test]
fn each_soup_has_its_symmetry() {
    for symmetry in Symmetry::ALL {
        let Ok(kind) = SoupKind::new(Rule::default(), symmetry) else { continue };
        let soup = kind.soup("k_test");
        assert!(soup.live() > 100);
        assert_eq!(symmetry.about(Point::default()).with_images(&soup), soup);
    }
}

fn search(kind: SoupKind, prefix: &str, first: u64, count: u64, threads: usize) -> SoupCensus {
    let empty = SoupCensus::starting_at(kind, SoupSeed { prefix: prefix.into(), number: first });
    let mut search = SoupSearch::new(empty, NonZero::new(threads).unwrap());
    // Now and then a step is cancelled in the middle of a soup.
    let polls = AtomicU32::new(0);
    for limit in 1.. {
        let left = count - search.census().soups();
        if left == 0 {
            break;
        }
        polls.store(0, Ordering::Relaxed);
        search.step(left, &|| threads == 1 || polls.fetch_add(1, Ordering::Relaxed) < 100 * limit);
    }
    search.census().clone()
}

#[test]
fn threads_cancelling_and_merging_change_no_census() {
    let life = kind("Life", "C1");
    let whole = search(life, "k_a", 5, 60, 1);
    assert_eq!(whole.species()[0].name.as_deref(), Some("block"));
    assert_eq!(search(life, "k_a", 5, 60, 3), whole);
    assert_eq!(search(life, "k_a", 30, 35, 1).merged(search(life, "k_a", 5, 25, 2)), Ok(whole));
}

#[test]
fn searches_of_the_same_soup_or_of_another_kind_are_not_merged() {
    let empty = |kind, prefix: &str, number, count| {
        let run = SoupRun { first: SoupSeed { prefix: prefix.into(), number }, count };
        SoupCensus::new(kind, vec![run], Vec::new(), Vec::new())
    };
    let life = kind("Life", "C1");
    let shared = |prefix, first, count| match empty(life, "k_a", 105, 20)
        .merged(empty(life, prefix, first, count))
    {
        Err(MergeError::Overlap(seed)) => Some(seed.to_string()),
        _ => None,
    };
    assert_eq!(shared("k_a", 0, 105), None);
    assert_eq!(shared("k_a", 0, 106).as_deref(), Some("k_a105"));
    assert_eq!(shared("k_a", 124, 9).as_deref(), Some("k_a124"));
    assert_eq!(shared("k_b", 105, 20), None);
    assert_eq!(shared("k_a1", 0, 10), None);
    assert_eq!(shared("k_a1", 0, 11).as_deref(), Some("k_a110"));
    let other = empty(kind("Life", "C2_1"), "k_b", 0, 1);
    assert!(matches!(empty(life, "k_a", 0, 1).merged(other), Err(MergeError::OtherKind(..))));
}

#[test]
fn a_rule_that_explodes_is_recognised_after_a_dozen_soups() {
    let census = search(kind("Seeds", "C1"), "k_a", 0, 12, 1);
    assert!(census.explodes() && census.species().is_empty());
}
