//! One of the user's pattern files: what is known of it without reading it again.

use std::path::{Path, PathBuf};

use super::CodeDigest;
use crate::grid::Velocity;
use crate::library::{Behaviour, PatternKind};
use crate::rule::Rule;
use crate::unprintable::is_unprintable;

/// The most characters that are kept of a name, a title or an author.
const MAX_NAME_LENGTH: usize = 100;
const MAX_SUMMARY_LENGTH: usize = 200;

/// A pattern file of the user's. Its cells stay on the disk, and all its text is printable.
#[derive(Debug, PartialEq, Eq)]
pub struct UserEntry {
    path: PathBuf,
    name: String,
    labels: EntryLabels,
    cells: CellFacts,
}

/// What a file's notes say about its pattern.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct EntryLabels {
    pub title: Option<String>,
    pub author: Option<String>,
    pub summary: Option<String>,
    /// Whether the file illustrates an article about something else.
    pub is_illustration: bool,
}

/// What a pattern's cells are, and the codes by which they can be recognised.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellFacts {
    pub rule: Rule,
    pub live: u128,
    pub width: u64,
    pub height: u64,
    /// The period and displacement, if the pattern was seen to repeat.
    pub velocity: Option<Velocity>,
    /// The digest of the apgcode, which all phases of a repeating pattern share.
    pub apgcode: Option<CodeDigest>,
    /// The digest of the cells as the file has them, in any position and orientation.
    pub shape: Option<CodeDigest>,
}

impl EntryLabels {
    /// The labels, made printable and cut to a length that a list can keep for every file.
    #[must_use]
    pub fn cleaned(&self) -> Self {
        let cleaned = |text: &Option<String>, max_length| {
            text.as_deref().map(|text| printable(text, max_length))
        };
        Self {
            title: cleaned(&self.title, MAX_NAME_LENGTH),
            author: cleaned(&self.author, MAX_NAME_LENGTH),
            summary: cleaned(&self.summary, MAX_SUMMARY_LENGTH),
            is_illustration: self.is_illustration,
        }
    }
}

impl UserEntry {
    pub fn new(path: PathBuf, name: &str, labels: &EntryLabels, cells: CellFacts) -> Self {
        Self { path, name: printable(name, MAX_NAME_LENGTH), labels: labels.cleaned(), cells }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The name that users type, which is the file's name without its extension.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The name for a sentence or a heading.
    pub fn title(&self) -> &str {
        self.labels.title.as_deref().unwrap_or(&self.name)
    }

    pub fn author(&self) -> Option<&str> {
        self.labels.author.as_deref()
    }

    /// The first comment that says something, or else nothing.
    pub fn summary(&self) -> &str {
        self.labels.summary.as_deref().unwrap_or_default()
    }

    pub fn cells(&self) -> &CellFacts {
        &self.cells
    }

    /// What the pattern does, if it was seen to repeat.
    pub fn behaviour(&self) -> Option<Behaviour> {
        Some(match self.cells.velocity? {
            velocity if velocity.is_moving() => Behaviour::Moves(velocity),
            Velocity { period: ..=1, .. } => Behaviour::Still,
            Velocity { period, .. } => Behaviour::Oscillates(period),
        })
    }

    /// The pattern's category, if it was seen to repeat.
    pub fn kind(&self) -> Option<PatternKind> {
        Some(match self.behaviour()? {
            Behaviour::Still => PatternKind::StillLife,
            Behaviour::Moves(_) => PatternKind::Spaceship,
            _ => PatternKind::Oscillator,
        })
    }

    /// Orders the files that hold the same cells, so that the one about the pattern itself comes
    /// first. A variant's name usually extends the pattern's own, so the shorter name wins a tie.
    pub(super) fn precedence(&self) -> impl Ord + use<> {
        let is_untitled = self.labels.title.is_none();
        (self.labels.is_illustration, is_untitled, self.name.len(), self.labels.author.is_none())
    }
}

/// The start of `text`, without any character that a terminal would obey.
fn printable(text: &str, max_length: usize) -> String {
    text.chars().take(max_length).map(|c| if is_unprintable(c) { '\u{fffd}' } else { c }).collect()
}
