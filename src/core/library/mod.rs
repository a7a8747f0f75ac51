//! Over 150 well-known patterns, built in.
//!
//! ```
//! use lifelens::library;
//!
//! assert_eq!(library::find("LWSS").map(|pattern| pattern.world.live()), Some(9));
//! assert!(library::names().any(|name| name == "gosper-glider-gun"));
//! ```

mod behaviour;
mod entry;
mod kind;
mod pattern_file;

use std::sync::LazyLock;

use itertools::Itertools;

use pattern_file::PatternFile;
#[doc(hidden)]
pub use {behaviour::Behaviour, entry::Entry, kind::Kind};

use crate::format::Pattern;

/// Every pattern with its facts, by kind, then by period or lifespan, then by name.
#[doc(hidden)]
pub fn entries() -> &'static [Entry] {
    static ENTRIES: LazyLock<Vec<Entry>> = LazyLock::new(|| {
        let sort_key = |entry: &Entry| {
            let behaviour = entry.behaviour();
            (entry.kind(), behaviour.period().or(behaviour.lifespan()), entry.name())
        };
        PatternFile::all().filter_map(Entry::read).sorted_by_key(sort_key).collect()
    });
    &ENTRIES
}

/// The name of every pattern, in alphabetical order.
pub fn names() -> impl Iterator<Item = &'static str> {
    PatternFile::all().map(PatternFile::name).sorted()
}

/// The pattern of this name or alias. Case, spaces and hyphens do not matter.
pub fn find(name: &str) -> Option<Pattern> {
    let wanted = letters(name);
    PatternFile::all().find(|file| file.names().any(|name| letters(name) == wanted))?.pattern()
}

/// Up to three names that someone who typed `name` may have meant, the nearest first.
#[doc(hidden)]
pub fn nearest(name: &str) -> Vec<&'static str> {
    const NEAR_ENOUGH: f64 = 0.6;
    /// Beside a near miss, a name that is this much less alike is only noise.
    const MARGIN: f64 = 0.2;
    let typed = letters(name);
    let likeness = |name: &str| {
        let name = letters(name);
        let is_part =
            typed.len() >= 3 && name.contains(&typed) || name.len() >= 4 && typed.contains(&name);
        let bonus = if is_part { NEAR_ENOUGH } else { 0.0 };
        strsim::normalized_damerau_levenshtein(&typed, &name) + bonus
    };
    let scored = PatternFile::all()
        .map(|file| (file.names().map(likeness).fold(0.0, f64::max), file.name()))
        .sorted_by(|a, b| b.0.total_cmp(&a.0))
        .take(3)
        .collect_vec();
    let least = scored.first().map_or(0.0, |(best, _)| best - MARGIN).max(NEAR_ENOUGH);
    scored.into_iter().filter(|&(likeness, _)| likeness >= least).map(|(_, name)| name).collect()
}

/// What matters in a name: two that differ only in case, spaces or hyphens give the same.
#[doc(hidden)]
pub fn letters(name: &str) -> String {
    name.replace([' ', '-', '_', '\''], "").to_lowercase()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_forgive_case_spaces_and_hyphens() {
        assert_eq!(find("Gosper Glider_gun"), find("gosper-glider-gun"));
        assert!(find("RPentomino").is_some() && find("Kok's galaxy").is_some());
        assert_eq!(find("glider.rle"), None);
    }

    #[test]
    fn an_alias_finds_its_pattern() {
        assert_eq!(find("Fish hook").unwrap().notes.name(), Some("Eater 1"));
        assert_eq!(find("gosper-gun").unwrap().notes.name(), Some("Gosper glider gun"));
    }

    #[test]
    fn a_typo_suggests_the_nearest_names() {
        assert_eq!(nearest("glidr"), ["glider"]);
        assert_eq!(nearest("plusar"), ["pulsar"]);
        assert_eq!(nearest("fishook"), ["eater-1"]);
        assert_eq!(nearest("gosper"), ["gosper-glider-gun"]);
        assert_eq!(nearest("acorn.rle"), ["acorn"]);
        assert!(nearest("homework.txt").is_empty() && nearest("what.rle").is_empty());
    }

    #[test]
    fn entries_are_sorted_by_kind_then_period_then_name() {
        let at = |name| entries().iter().position(|entry| entry.name() == name).unwrap();
        let names = ["beehive", "block", "toad", "pulsar", "glider", "diehard", "acorn"];
        assert!(names.map(at).is_sorted());
    }
}
