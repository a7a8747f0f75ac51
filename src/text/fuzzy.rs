//! Finds commands, patterns and other named things from a few typed letters.

use std::cmp::Reverse;
use std::iter;

use anyhow::{Result, bail};
use itertools::Itertools;
use lifelens::Rule;
use lifelens::internal::{nearest, normalise_name};
use lifelens::library::{self, LibraryEntry};
use nucleo_matcher::pattern::{AtomKind, CaseMatching, Normalization, Pattern};
use nucleo_matcher::{Matcher, Utf32Str};

use crate::text::width;

/// The items that match `query`, the best first. Items that match equally well keep their order.
///
/// The query is matched loosely against an item's `name`, and failing that, word by word against
/// its other `words`.
pub fn ranked<T>(
    query: &str,
    items: impl IntoIterator<Item = T>,
    name: impl Fn(&T) -> String,
    words: impl Fn(&T) -> String,
) -> Vec<T> {
    let mut query = FuzzyQuery::new(query);
    items
        .into_iter()
        .filter_map(|item| Some((query.rank(&name(&item), || words(&item))?, item)))
        .sorted_by_key(|&(rank, _)| rank)
        .map(|(_, item)| item)
        .collect()
}

/// Finds the thing called `name`, ignoring case, spaces and hyphens.
///
/// `what` says in the error what kind of thing was wanted. The error also gives the nearest name,
/// and lists all the names if there are few.
pub fn find_named<T>(
    what: &str,
    name: &str,
    things: impl IntoIterator<Item = (impl AsRef<str>, T)>,
) -> Result<T> {
    const MAX_LISTED: usize = 8;
    let name = width::shortened(name, 40);
    let mut names = Vec::new();
    for (known, thing) in things {
        if normalise_name(known.as_ref()) == normalise_name(&name) {
            return Ok(thing);
        }
        names.push(known.as_ref().to_owned());
    }
    let nearest = nearest(&name, names.iter().map(String::as_str)).unwrap_or_default();
    let all = if names.len() <= MAX_LISTED {
        format!(" (of {})", names.join(", "))
    } else {
        String::new()
    };
    bail!("there is no {what} {name:?}; the nearest is {nearest}{all}")
}

/// The library's patterns that match `query`, the best first.
///
/// A query that names a group, such as `guns` or `period 3`, gives that group and no loose matches.
/// A pattern with exactly that name comes before the group.
pub fn patterns(query: &str) -> Vec<&'static LibraryEntry> {
    let wanted = normalise_name(query);
    let entries = library::entries().iter();
    let group = entries.clone().filter(|entry| is_in_group(entry, &wanted)).collect_vec();
    let named = entries.flat_map(|entry| names(entry).map(move |name| (name, entry)));
    let found = if group.is_empty() {
        ranked(query, named, |(name, _)| name.to_string(), |(_, entry)| searchable_text(entry))
    } else {
        named.filter(|(name, _)| normalise_name(name) == wanted).collect()
    };
    found.into_iter().map(|(_, entry)| entry).chain(group).unique_by(|entry| entry.name()).collect()
}

/// An entry's name, followed by its aliases.
fn names(entry: &LibraryEntry) -> impl Iterator<Item = &'static str> {
    iter::once(entry.name()).chain(entry.aliases().iter().copied())
}

/// Whether `group`, a normalised name, is the entry's kind, rule or period.
fn is_in_group(entry: &LibraryEntry, group: &str) -> bool {
    let kind = entry.kind();
    let rule = entry.pattern().world.rule();
    let period = entry.behaviour().period().map(|period| format!("period {period}"));
    let mut groups =
        [kind.to_string(), format!("{kind}s"), rule.to_string()].into_iter().chain(period);
    groups.any(|name| normalise_name(&name) == group)
}

/// The words besides its names by which an entry can be found. Life's own rule is left out, because
/// every 2 or 3 in a query would match `B3/S23`.
fn searchable_text(entry: &LibraryEntry) -> String {
    let rule = entry.pattern().world.rule();
    let rule = if rule == Rule::default() { String::new() } else { rule.to_string() };
    let finder = entry.finder().unwrap_or_default();
    format!("{} {} {} {rule} {finder}", entry.title(), entry.kind(), entry.behaviour())
}

/// How an item matches a query, from the best match to the worst.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum MatchRank {
    /// The name equals the query, or the query is empty.
    Exact,
    /// The name starts with the query, and has `length` more bytes.
    Prefix { length: usize },
    /// The name has the query's letters in order. A shorter name wins a tie.
    Fuzzy { score: Reverse<u32>, length: usize },
    /// Each word of the query occurs in the item's other words.
    Words,
}

/// A query, prepared in the form that each kind of match needs.
struct FuzzyQuery {
    lower_case: String,
    normalised: String,
    pattern: Pattern,
    matcher: Matcher,
}

impl FuzzyQuery {
    fn new(text: &str) -> Self {
        let words = text.replace(['-', '_'], " ").replace('\'', "");
        Self {
            lower_case: text.to_lowercase(),
            normalised: normalise_name(text),
            pattern: Pattern::new(
                &words,
                CaseMatching::Ignore,
                Normalization::Smart,
                AtomKind::Fuzzy,
            ),
            matcher: Matcher::default(),
        }
    }

    /// How well an item matches, if at all. `words` is called only if the name does not match.
    fn rank(&mut self, name: &str, words: impl FnOnce() -> String) -> Option<MatchRank> {
        match normalise_name(name).strip_prefix(&self.normalised) {
            Some("") => Some(MatchRank::Exact),
            Some(_) if self.normalised.is_empty() => Some(MatchRank::Exact),
            Some(rest) => Some(MatchRank::Prefix { length: rest.len() }),
            None => match self.fuzzy(name) {
                None if self.all_words_occur_in(&words()) => Some(MatchRank::Words),
                rank => rank,
            },
        }
    }

    fn fuzzy(&mut self, name: &str) -> Option<MatchRank> {
        let score = self.pattern.score(Utf32Str::new(name, &mut Vec::new()), &mut self.matcher)?;
        Some(MatchRank::Fuzzy { score: Reverse(score), length: name.len() })
    }

    fn all_words_occur_in(&self, words: &str) -> bool {
        let words = words.to_lowercase();
        self.lower_case.split_whitespace().all(|word| words.contains(word))
    }
}

#[cfg(test)]
mod tests {
    use lifelens::library::PatternKind;
    use proptest::prelude::*;

    use super::*;

    const COMMANDS: [(&str, &str); 6] = [
        ("write", "Save as a file"),
        ("step-and-view", ""),
        ("auto-save", ""),
        ("save-as", ""),
        ("save-all", ""),
        ("save", ""),
    ];

    /// The names of the sample commands that match `query`.
    fn commands(query: &str) -> Vec<&'static str> {
        let found = ranked(query, COMMANDS, |item| item.0.into(), |item| item.1.into());
        found.into_iter().map(|(name, _)| name).collect()
    }

    /// The names of the library patterns that match `query`.
    fn found(query: &str) -> Vec<&'static str> {
        patterns(query).into_iter().map(LibraryEntry::name).collect()
    }

    /// The names of the library patterns that pass `test`, in the library's order.
    fn all_where(test: impl Fn(&LibraryEntry) -> bool) -> Vec<&'static str> {
        library::entries().iter().filter(|entry| test(entry)).map(LibraryEntry::name).collect()
    }

    #[test]
    fn exact_names_lead_then_prefixes_then_fuzzy_names_then_words() {
        assert_eq!(
            commands("SAVE"),
            ["save", "save-as", "save-all", "auto-save", "step-and-view", "write"]
        );
        assert_eq!(commands("Save As")[0], "save-as");
        assert_eq!(commands("file SAVE"), ["write"]);
        assert!(commands("file open").is_empty());
    }

    #[test]
    fn an_empty_query_keeps_all_in_order() {
        assert_eq!(commands(""), COMMANDS.map(|(name, _)| name));
        assert_eq!(found(" "), all_where(|_| true));
    }

    #[test]
    fn every_name_alias_and_title_finds_its_pattern_first() {
        for entry in library::entries() {
            for name in entry.aliases().iter().chain(&[entry.name(), entry.title()]) {
                assert_eq!(found(name)[0], entry.name(), "{name}");
            }
        }
    }

    #[test]
    fn a_kind_a_period_or_a_rule_gives_its_group() {
        assert_eq!(found("gun"), all_where(|entry| entry.kind() == PatternKind::Gun));
        assert_eq!(found("Still lifes"), all_where(|entry| entry.kind() == PatternKind::StillLife));
        assert_eq!(found("period 3"), all_where(|entry| entry.behaviour().period() == Some(3)));
        assert_eq!(found("b36/s23"), ["highlife-bomber", "highlife-replicator"]);
    }

    #[test]
    fn a_few_letters_or_other_facts_find_patterns() {
        assert_eq!(found("glidr")[0], "glider");
        assert_eq!(found("gspr")[0], "gosper-glider-gun");
        assert_eq!(found("josh ball"), ["37p4h1v0", "loafer"]);
        assert_eq!(found("c/7 diagonal"), ["lobster", "move-glider"]);
    }

    proptest! {
        #[test]
        fn any_query_gives_each_pattern_at_most_once(query in "[a-eA-E \\\\'İßé-]{0,5}|.{0,9}") {
            prop_assert!(found(&query).iter().all_unique());
        }
    }
}
