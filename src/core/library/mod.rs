//! Over 300 well-known patterns, built in.
//!
//! ```
//! use lifelens::library;
//!
//! assert_eq!(library::find("LWSS").map(|pattern| pattern.world.live()), Some(9));
//! assert!(library::names().any(|name| name == "gosper-glider-gun"));
//! ```

pub(crate) mod any_entry;
mod behaviour;
mod entry;
mod kind;
mod pattern_file;
pub(crate) mod user;

use std::sync::LazyLock;

use itertools::Itertools;

use pattern_file::PatternFile;
#[doc(hidden)]
pub use {behaviour::Behaviour, entry::LibraryEntry, kind::PatternKind};

use crate::format::Pattern;
use crate::spelling::{self, normalise_name};

/// Every pattern with its facts, sorted by kind, then by period or lifespan, then by name.
#[doc(hidden)]
pub fn entries() -> &'static [LibraryEntry] {
    static ENTRIES: LazyLock<Vec<LibraryEntry>> = LazyLock::new(|| {
        let sort_key = |entry: &LibraryEntry| {
            let behaviour = entry.behaviour();
            (entry.kind(), behaviour.period().or(behaviour.lifespan()), entry.name())
        };
        PatternFile::all().filter_map(LibraryEntry::read).sorted_by_key(sort_key).collect()
    });
    &ENTRIES
}

/// The name of every pattern, in alphabetical order.
pub fn names() -> impl Iterator<Item = &'static str> {
    PatternFile::all().map(PatternFile::name).sorted()
}

/// The pattern with this name or alias. Case, spaces and hyphens do not matter.
pub fn find(name: &str) -> Option<Pattern> {
    let wanted = normalise_name(name);
    let is_wanted = |known| normalise_name(known) == wanted;
    // The aliases are tried last, because finding them means reading the notes of every file.
    let by_name = PatternFile::all().find(|file| is_wanted(file.name()));
    by_name.or_else(|| PatternFile::all().find(|file| file.aliases().any(is_wanted)))?.pattern()
}

/// Up to three names that someone who typed `name` may have meant, the nearest first.
#[doc(hidden)]
pub fn nearest(name: &str) -> Vec<&'static str> {
    spelling::suggestions(name, PatternFile::all().map(|file| (file.name(), file.names())))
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
