//! Finds commands, patterns and other named things from a few typed letters.

use std::cmp::Reverse;

use anyhow::{Result, bail};
use itertools::Itertools;
use lifelens::internal::{nearest, normalise_name};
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
    }
}
