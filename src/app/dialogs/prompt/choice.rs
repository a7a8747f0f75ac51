//! The choices that a prompt lists for the text that has been typed so far.

use std::path;

use lifelens::library;

use crate::app::commands::command::Command;
use crate::app::commands::questions::ChoiceSource;
use crate::app::jobs::file::{Listing, ListingSource};
use crate::files::autosave::AutosaveSummary;
use crate::text::fuzzy;

/// The patterns that head the library until something is typed, for a newcomer to meet first.
const CLASSIC_PATTERNS: [&str; 7] = [
    "glider",
    "blinker",
    "pulsar",
    "lightweight-spaceship",
    "gosper-glider-gun",
    "r-pentomino",
    "acorn",
];

/// One row of a prompt's list.
#[derive(Clone, Debug)]
pub enum Choice {
    Command(&'static Command),
    Pattern(&'static library::LibraryEntry),
    /// A name that completes the typed path. A folder's name ends with `/`.
    Name(String),
    Autosave(AutosaveSummary),
}

impl Choice {
    /// The text that the user types to find this choice.
    pub fn text(&self) -> String {
        match self {
            Self::Command(command) => command.name.into(),
            Self::Pattern(entry) => entry.name().into(),
            Self::Name(name) => name.clone(),
            Self::Autosave(summary) => summary.title.clone(),
        }
    }

    pub(super) fn all_in(listing: Listing) -> Vec<Self> {
        match listing {
            Listing::Names(names) => names.into_iter().map(Self::Name).collect(),
            Listing::Autosaves(summaries) => summaries.into_iter().map(Self::Autosave).collect(),
        }
    }
}

/// Whether the source's choices only help to type a path. Otherwise the answer is one of them.
pub(super) fn completes_paths(source: ChoiceSource) -> bool {
    matches!(source, ChoiceSource::Files | ChoiceSource::FilesAndPatterns)
}

/// What must be read from the disk before the choices for `text` are known.
pub(super) fn listing_needed(source: ChoiceSource, text: &str) -> Option<ListingSource> {
    match source {
        ChoiceSource::Files | ChoiceSource::FilesAndPatterns => {
            let (folder, _) = split_path(text);
            Some(ListingSource::Folder(folder.into()))
        }
        ChoiceSource::Autosaves => Some(ListingSource::Autosaves),
        ChoiceSource::None | ChoiceSource::Patterns => None,
    }
}

/// The choices that match `text`. `listed` is what the disk gave for [`listing_needed`].
pub(super) fn matching(source: ChoiceSource, text: &str, listed: &[Choice]) -> Vec<Choice> {
    match source {
        ChoiceSource::None => Vec::new(),
        ChoiceSource::Patterns => patterns(text).into_iter().map(Choice::Pattern).collect(),
        ChoiceSource::Autosaves => {
            fuzzy::ranked(text, listed.to_vec(), Choice::text, |_| String::new())
        }
        ChoiceSource::Files => file_completions(text, listed),
        ChoiceSource::FilesAndPatterns => {
            // The library's many names would get in the way of completing a file's name, so they
            // are offered only when no file matches.
            let files = file_completions(text, listed);
            let (folder, prefix) = split_path(text);
            if files.is_empty() && folder.is_empty() && !prefix.is_empty() {
                names_starting_with(prefix, library::names().map(str::to_owned))
            } else {
                files
            }
        }
    }
}

/// Splits a typed path into its folder, with the closing slash, and the start of a name.
pub(super) fn split_path(text: &str) -> (&str, &str) {
    text.split_at(text.rfind(path::is_separator).map_or(0, |slash| slash + 1))
}

/// The longest text that all the choices start with. `None` if there are no choices.
pub(super) fn common_prefix(choices: &[Choice]) -> Option<String> {
    choices.iter().map(Choice::text).reduce(|common, text| {
        common.chars().zip(text.chars()).take_while(|(a, b)| a == b).map(|(c, _)| c).collect()
    })
}

fn file_completions(text: &str, listed: &[Choice]) -> Vec<Choice> {
    let (_, prefix) = split_path(text);
    let home = (text == "~").then(|| "~/".to_owned());
    names_starting_with(prefix, listed.iter().map(Choice::text).chain(home))
}

/// As in a shell, hidden files are left out until their dot is typed.
fn names_starting_with(prefix: &str, names: impl Iterator<Item = String>) -> Vec<Choice> {
    let is_hidden = |name: &str| name.starts_with('.') && prefix.is_empty();
    names.filter(|name| name.starts_with(prefix) && !is_hidden(name)).map(Choice::Name).collect()
}

fn patterns(typed: &str) -> Vec<&'static library::LibraryEntry> {
    let mut found = fuzzy::patterns(typed);
    if typed.is_empty() {
        let rank = |name| CLASSIC_PATTERNS.iter().position(|&classic| classic == name);
        found.sort_by_key(|entry| rank(entry.name()).unwrap_or(usize::MAX));
    }
    found
}
