//! The user's own patterns, as an index in memory. The program fills it from files.

// These items are only for the program, which finds them in `lifelens::internal`.
#![allow(missing_docs)]

mod digest;
mod entry;

use std::sync::Arc;

use hashbrown::HashMap;
use itertools::Itertools;

pub use digest::CodeDigest;
pub use entry::{CellFacts, EntryLabels, UserEntry};

use crate::rule::Rule;
use crate::spelling::normalise_name;

/// The user's patterns, which can be listed or looked up by their cells. A clone is free.
#[derive(Clone, Debug, Default)]
pub struct UserLibrary(Arc<Tables>);

/// The entries that have each digest, in order of precedence. They can differ in their rule.
type EntriesByDigest = HashMap<CodeDigest, Vec<Arc<UserEntry>>>;

#[derive(Debug, Default)]
struct Tables {
    entries: Vec<Arc<UserEntry>>,
    by_apgcode: EntriesByDigest,
    by_shape: EntriesByDigest,
}

impl UserLibrary {
    /// Makes a library. Copies of one pattern under one name, such as `loafer.rle` and
    /// `loafer.cells`, count as one entry. Between equally good files, the earlier one wins.
    pub fn new(entries: impl IntoIterator<Item = Arc<UserEntry>>) -> Self {
        let ranked = entries.into_iter().sorted_by_key(|entry| entry.precedence()).collect_vec();
        let by_digest = |digest_of: fn(&CellFacts) -> Option<CodeDigest>| {
            let mut table = EntriesByDigest::new();
            for entry in &ranked {
                if let Some(digest) = digest_of(entry.cells()) {
                    table.entry(digest).or_default().push(entry.clone());
                }
            }
            table
        };
        let by_apgcode = by_digest(|cells| cells.apgcode);
        let by_shape = by_digest(|cells| cells.shape);
        let entries = ranked
            .into_iter()
            .unique_by(|entry| {
                let CellFacts { rule, live, apgcode, shape, .. } = *entry.cells();
                (normalise_name(entry.name()), rule, apgcode.ok_or((live, shape)))
            })
            .sorted_by_cached_key(|entry| normalise_name(entry.title()))
            .collect();
        Self(Arc::new(Tables { entries, by_apgcode, by_shape }))
    }

    /// This library with one more entry, which replaces any from the same file.
    #[must_use]
    pub fn with(&self, added: Arc<UserEntry>) -> Self {
        let others = self.entries().iter().filter(|entry| entry.path() != added.path());
        Self::new(others.chain([&added]).cloned())
    }

    /// Every entry, in the alphabetical order of the titles.
    pub fn entries(&self) -> &[Arc<UserEntry>] {
        &self.0.entries
    }

    pub fn is_empty(&self) -> bool {
        self.entries().is_empty()
    }

    /// Whether one library is a clone of the other.
    pub fn is_same_as(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }

    /// The entry for the object with this apgcode. As in the built-in library, an object of Life
    /// keeps its name under any rule in which it has the same apgcode.
    pub fn with_apgcode(&self, apgcode: &str, rule: Rule) -> Option<Arc<UserEntry>> {
        let candidates = self.0.by_apgcode.get(&CodeDigest::of(apgcode))?;
        first_under(rule, candidates).or_else(|| first_under(Rule::default(), candidates))
    }

    /// The entry whose file has cells of this shape.
    pub(crate) fn with_shape(&self, shape: CodeDigest, rule: Rule) -> Option<Arc<UserEntry>> {
        first_under(rule, self.0.by_shape.get(&shape)?)
    }
}

fn first_under(rule: Rule, candidates: &[Arc<UserEntry>]) -> Option<Arc<UserEntry>> {
    candidates.iter().find(|entry| entry.cells().rule == rule).cloned()
}
