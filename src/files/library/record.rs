//! What the index keeps about one file, in the form that the cache stores.

use std::collections::HashMap;
use std::fs;
use std::num::NonZero;
use std::path::Path;
use std::time::SystemTime;

use anyhow::Result;
use lifelens::internal::{CellFacts, EntryLabels, UserEntry};
use lifelens::{Family, ReadError, Rule, Velocity};
use serde::{Deserialize, Serialize};

use super::{folders, labels, reading};
use crate::files::rules::RuleFolders;
use crate::text::message;

#[derive(Serialize, Deserialize)]
pub(super) struct FileRecord {
    /// The version of the file that was read. `None` if the system would not tell.
    pub version: Option<FileVersion>,
    /// The pattern, or why the file gives none.
    pub contents: Result<PatternRecord, String>,
    /// Whether the file could not be read because of its rule, which a rule file may yet supply.
    pub lacks_rule: bool,
}

/// What changes when a file does.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct FileVersion {
    length: u64,
    /// The time of the last write, in nanoseconds since 1970.
    modified: Option<u128>,
    /// On Unix, the time of the last change of any kind. It also tells of new permissions, and of
    /// a copy that has kept the time of its original.
    changed: Option<(i64, i64)>,
}

/// The [`EntryLabels`] and the [`CellFacts`] of a pattern.
#[derive(Serialize, Deserialize)]
pub(super) struct PatternRecord {
    title: Option<String>,
    author: Option<String>,
    summary: Option<String>,
    is_illustration: bool,
    rule: RuleRecord,
    live: u128,
    width: u64,
    height: u64,
    /// The period, dx and dy.
    velocity: Option<(NonZero<u32>, i32, i32)>,
    apgcode: Option<u64>,
    shape: Option<u64>,
}

/// How to get a pattern's rule again.
#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) enum RuleRecord {
    /// The rule's notation.
    Notation(String),
    /// The name of a rule file, and the folder of the pattern, which is looked in first.
    File(String, String),
    /// An empty pattern that holds the rule.
    Inner(String),
}

/// The rules that have been parsed so far. Thousands of records share a few rules.
pub(super) type ParsedRules = HashMap<RuleRecord, Option<Rule>>;

impl RuleRecord {
    fn of(rule: Rule, pattern: &Path) -> Self {
        match rule.inner_text() {
            Some(text) => Self::Inner(format!("x = 0, y = 0, rule = {rule}\n!\n{text}")),
            None if rule.family() == Family::File => {
                let folder = pattern.parent().unwrap_or(pattern);
                Self::File(rule.to_string(), folder.to_string_lossy().into())
            }
            None => Self::Notation(rule.to_string()),
        }
    }

    fn to_rule(&self, pattern: &Path, folders: &RuleFolders) -> Option<Rule> {
        match self {
            Self::Notation(notation) => notation.parse().ok(),
            Self::File(name, _) => Some(folders.beside(pattern).parse(name).ok()?.rule),
            Self::Inner(text) => Some(folders.read(text.as_bytes()).ok()?.pattern.world.rule()),
        }
    }
}

impl FileRecord {
    /// Reads and measures a file. `version` must be taken first, so that a write during the
    /// reading is noticed next time.
    pub fn read(path: &Path, version: Option<FileVersion>, rules: &RuleFolders) -> Self {
        let contents = PatternRecord::read(path, rules);
        let read_error = contents.as_ref().err().and_then(|error| error.downcast_ref());
        let lacks_rule = read_error.is_some_and(ReadError::is_about_rule_file);
        Self {
            version,
            contents: contents.map_err(|error| message::error_line(&error)),
            lacks_rule,
        }
    }
}

impl FileVersion {
    pub fn of(path: &Path) -> Option<Self> {
        let metadata = fs::metadata(path).ok()?;
        let since_1970 = |time: SystemTime| time.duration_since(SystemTime::UNIX_EPOCH).ok();
        let modified = metadata.modified().ok().and_then(since_1970).map(|time| time.as_nanos());
        #[cfg(unix)]
        let changed = {
            use std::os::unix::fs::MetadataExt;
            Some((metadata.ctime(), metadata.ctime_nsec()))
        };
        #[cfg(not(unix))]
        let changed = None;
        Some(Self { length: metadata.len(), modified, changed })
    }
}

impl PatternRecord {
    pub fn read(path: &Path, rules: &RuleFolders) -> Result<Self> {
        let pattern = reading::read(path, rules)?.pattern;
        let EntryLabels { title, author, summary, is_illustration } =
            labels::from_notes(&folders::pattern_name(path), &pattern.notes).cleaned();
        let CellFacts { rule, live, width, height, velocity, apgcode, shape } =
            CellFacts::measure(&pattern.world);
        Ok(Self {
            title,
            author,
            summary,
            is_illustration,
            rule: RuleRecord::of(rule, path),
            live,
            width,
            height,
            velocity: velocity
                .and_then(|Velocity { period, dx, dy }| Some((NonZero::new(period)?, dx, dy))),
            apgcode: apgcode.map(u64::from),
            shape: shape.map(u64::from),
        })
    }

    /// The library's entry for the file at `path`. `None` if the record's rule is no rule.
    pub fn to_entry(
        &self,
        path: &Path,
        folders: &RuleFolders,
        rules: &mut ParsedRules,
    ) -> Option<UserEntry> {
        let labels = EntryLabels {
            title: self.title.clone(),
            author: self.author.clone(),
            summary: self.summary.clone(),
            is_illustration: self.is_illustration,
        };
        let cells = CellFacts {
            rule: (*rules
                .entry(self.rule.clone())
                .or_insert_with_key(|rule| rule.to_rule(path, folders)))?,
            live: self.live,
            width: self.width,
            height: self.height,
            velocity: self.velocity.map(|(period, dx, dy)| Velocity {
                period: period.get(),
                dx,
                dy,
            }),
            apgcode: self.apgcode.map(Into::into),
            shape: self.shape.map(Into::into),
        };
        Some(UserEntry::new(path.to_owned(), &folders::pattern_name(path), &labels, cells))
    }
}
