//! Finds the patterns of both libraries that match a typed query.

use std::iter;

use itertools::Itertools;
use lifelens::Rule;
use lifelens::internal::{AnyEntry, UserLibrary, normalise_name};
use lifelens::library::{self, LibraryEntry, PatternKind};

use super::fuzzy;

/// The patterns that match `query`, the best first. A built-in pattern comes before one of the
/// user's that matches equally well.
///
/// A query that names a group, such as `guns` or `period 3`, gives that group and no loose matches.
/// A pattern with exactly that name comes before the group.
pub fn matching(query: &str, library: &UserLibrary) -> Vec<AnyEntry> {
    let wanted = normalise_name(query);
    let entries = AnyEntry::all(library).collect_vec();
    let members = match PatternGroup::named(query) {
        Some(group) => entries.iter().positions(|entry| group.contains(entry)).collect(),
        None => Vec::new(),
    };
    let named = entries
        .iter()
        .enumerate()
        .flat_map(|(index, entry)| names(entry).into_iter().map(move |name| (name, index)));
    let found = if members.is_empty() {
        let life = Rule::default();
        let words = |&(_, index): &(&str, usize)| searchable_text(&entries[index], life);
        fuzzy::ranked(query, named, |(name, _)| name.to_string(), words)
    } else {
        named.filter(|(name, _)| normalise_name(name) == wanted).collect()
    };
    let indices = found.into_iter().map(|(_, index)| index).chain(members).unique();
    indices.map(|index| entries[index].clone()).collect()
}

/// The patterns that share a kind, a period or a rule.
enum PatternGroup {
    /// A kind, with its name in normalised form.
    Kind(PatternKind, String),
    Period(u32),
    Rule(Rule),
}

impl PatternGroup {
    fn named(query: &str) -> Option<Self> {
        let wanted = normalise_name(query);
        if let Some(period) = wanted.strip_prefix("period") {
            return period.parse().ok().map(Self::Period);
        }
        for kind in library::entries().iter().map(LibraryEntry::kind).dedup() {
            let name = normalise_name(&kind.to_string());
            if wanted.strip_suffix('s').unwrap_or(&wanted) == name {
                return Some(Self::Kind(kind, name));
            }
        }
        // A rule's name, such as `seeds`, is searched for as any other word is.
        let rule: Rule = query.trim().parse().ok()?;
        (normalise_name(&rule.to_string()) == wanted).then_some(Self::Rule(rule))
    }

    fn contains(&self, entry: &AnyEntry) -> bool {
        match (self, entry) {
            (Self::Kind(kind, _), _) if entry.kind() == Some(*kind) => true,
            // Indexing cannot tell a gun or an eater, so the user's are known only by their names.
            (Self::Kind(_, word), AnyEntry::User(_)) => {
                names(entry).into_iter().any(|name| normalise_name(name).contains(word))
            }
            (Self::Kind(..), AnyEntry::BuiltIn(_)) => false,
            (Self::Period(period), _) => entry.period() == Some(*period),
            (Self::Rule(rule), _) => entry.rule() == *rule,
        }
    }
}

/// An entry's name, followed by its other names.
fn names(entry: &AnyEntry) -> Vec<&str> {
    match entry {
        AnyEntry::BuiltIn(entry) => {
            iter::once(entry.name()).chain(entry.aliases().iter().copied()).collect()
        }
        AnyEntry::User(entry) => [entry.name(), entry.title()].into_iter().dedup().collect(),
    }
}

/// The words besides its names by which an entry can be found. The rule `life` is left out, because
/// every 2 or 3 in a query would match `B3/S23`.
fn searchable_text(entry: &AnyEntry, life: Rule) -> String {
    let rule = if entry.rule() == life { String::new() } else { entry.rule().to_string() };
    let finder = match entry {
        AnyEntry::BuiltIn(entry) => entry.finder(),
        AnyEntry::User(entry) => entry.author(),
    };
    let kind = entry.kind().zip(entry.behaviour());
    let kind = kind.map(|(kind, behaviour)| format!("{kind} {behaviour}")).unwrap_or_default();
    format!("{} {kind} {rule} {}", entry.title(), finder.unwrap_or_default())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    /// The names of the built-in patterns that match `query`.
    fn found(query: &str) -> Vec<String> {
        matching(query, &UserLibrary::default()).iter().map(|entry| entry.name().into()).collect()
    }

    /// The names of the built-in patterns that pass `test`, in the library's order.
    fn all_where(test: impl Fn(&LibraryEntry) -> bool) -> Vec<&'static str> {
        library::entries().iter().filter(|entry| test(entry)).map(LibraryEntry::name).collect()
    }

    #[test]
    fn an_empty_query_keeps_all_in_order() {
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
