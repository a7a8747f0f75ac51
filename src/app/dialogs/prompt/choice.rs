//! The choices that a prompt lists for the text that has been typed so far.

use std::path;

use itertools::Itertools;
use lifelens::internal::{AnyEntry, UserLibrary};
use lifelens::library;

use crate::app::commands::command::Command;
use crate::app::commands::questions::ChoiceSource;
use crate::app::jobs::files::listing::{Listed, ListingSource};
use crate::app::patterns::gallery::{self, Section};
use crate::files::autosave::AutosaveSummary;
use crate::text::known_rules::KnownRule;
use crate::text::{fuzzy, pattern_search};

/// One row of a prompt's list.
#[derive(Clone, Debug)]
pub enum Choice {
    Command(&'static Command),
    Pattern(AnyEntry),
    /// A name that completes the typed path. A folder's name ends with `/`.
    Name(String),
    /// The path of a file that was opened or saved lately.
    Recent(String),
    /// The path of a file or a folder that lies beside the open file.
    BesideOpenFile(String),
    Autosave(AutosaveSummary),
    Rule(&'static KnownRule),
    /// The name of a rule that has a file.
    RuleFile(String),
    /// A state of the world's rule.
    State(u8),
}

impl Choice {
    pub(super) fn pattern(&self) -> Option<&AnyEntry> {
        if let Self::Pattern(entry) = self { Some(entry) } else { None }
    }

    /// The text that the user types to find this choice.
    pub fn text(&self) -> String {
        match self {
            Self::Command(command) => command.name.into(),
            Self::Pattern(entry) => entry.name().into(),
            Self::Name(name) | Self::RuleFile(name) => name.clone(),
            Self::Rule(known) => known.name.into(),
            Self::State(state) => state.to_string(),
            Self::Recent(path) | Self::BesideOpenFile(path) => last_name(path).into(),
            Self::Autosave(summary) => summary.title.clone(),
        }
    }
}

impl From<Listed> for Choice {
    fn from(listed: Listed) -> Self {
        match listed {
            Listed::Name(name) => Self::Name(name),
            Listed::Recent(path) => Self::Recent(path),
            Listed::BesideOpenFile(path) => Self::BesideOpenFile(path),
            Listed::Autosave(summary) => Self::Autosave(summary),
            Listed::RuleFile(name) => Self::RuleFile(name),
        }
    }
}

/// The whole path that a choice stands for once `typed` is in the field, if it is a path.
pub(super) fn path_of(choice: &Choice, typed: &str) -> Option<String> {
    match choice {
        Choice::Name(name) => Some(format!("{}{name}", split_path(typed).0)),
        Choice::Recent(path) | Choice::BesideOpenFile(path) => Some(path.clone()),
        _ => None,
    }
}

/// The last name of a path. A folder's name keeps its slash.
fn last_name(path: &str) -> &str {
    let (folder, _) = split_path(path.trim_end_matches(path::is_separator));
    &path[folder.len()..]
}

/// Whether the source's choices only help to type a path. Otherwise the answer is one of them.
pub(super) fn completes_paths(source: ChoiceSource) -> bool {
    matches!(source, ChoiceSource::Files | ChoiceSource::FilesAndPatterns)
}

/// What must be read from the disk before the choices for `text` are known.
pub(super) fn listing_needed(source: ChoiceSource, text: &str) -> Option<ListingSource> {
    let (folder, _) = split_path(text);
    match source {
        ChoiceSource::FilesAndPatterns if folder.is_empty() => Some(ListingSource::FilesToOpen),
        ChoiceSource::Files | ChoiceSource::FilesAndPatterns => {
            Some(ListingSource::Folder(folder.into()))
        }
        ChoiceSource::Autosaves => Some(ListingSource::Autosaves),
        // The rule files depend on the world, and the prompt asks for them itself.
        ChoiceSource::Rules => None,
        ChoiceSource::None
        | ChoiceSource::Patterns
        | ChoiceSource::Gallery
        | ChoiceSource::States => None,
    }
}

/// The choices that match `text`. `listed` is what the disk gave for [`listing_needed`].
pub(super) fn matching(
    source: ChoiceSource,
    text: &str,
    section: Section,
    user_library: &UserLibrary,
    listed: &[Choice],
) -> Vec<Choice> {
    match source {
        // The rules and the states depend on the world, and the prompt lists them itself.
        ChoiceSource::None | ChoiceSource::Rules | ChoiceSource::States => Vec::new(),
        ChoiceSource::Patterns => patterns(text, section, gallery::CLASSICS, user_library),
        ChoiceSource::Gallery => patterns(text, section, gallery::HIGHLIGHTS, user_library),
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
                names_starting_with(prefix, library::names().map(|name| Choice::Name(name.into())))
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

/// The longest text that all the choices start with. `None` if there are none, or if one is a recent
/// file that its name alone would not open.
pub(super) fn common_prefix(choices: &[Choice]) -> Option<String> {
    if choices
        .iter()
        .any(|choice| matches!(choice, Choice::Recent(path) if last_name(path) != path))
    {
        return None;
    }
    choices.iter().map(Choice::text).reduce(|common, text| {
        common.chars().zip(text.chars()).take_while(|(a, b)| a == b).map(|(c, _)| c).collect()
    })
}

fn file_completions(text: &str, listed: &[Choice]) -> Vec<Choice> {
    let (_, prefix) = split_path(text);
    let home = (text == "~").then(|| Choice::Name("~/".into()));
    // A recent file's name alone would not open it, so it completes nothing that is typed.
    let offered =
        listed.iter().filter(|choice| text.is_empty() || !matches!(choice, Choice::Recent(_)));
    names_starting_with(
        prefix,
        offered.unique_by(|choice| path_of(choice, text)).cloned().chain(home),
    )
}

/// As in a shell, hidden files are left out until their dot is typed.
fn names_starting_with(prefix: &str, choices: impl Iterator<Item = Choice>) -> Vec<Choice> {
    let is_offered = |name: &str| {
        if prefix.is_empty() { !name.starts_with('.') } else { name.starts_with(prefix) }
    };
    choices.filter(|choice| is_offered(&choice.text())).collect()
}

/// The patterns that match what is typed. Until something is, those of `section`, led by `first`.
fn patterns(
    typed: &str,
    section: Section,
    first: &[&str],
    user_library: &UserLibrary,
) -> Vec<Choice> {
    let found = if typed.is_empty() {
        section.entries(first, user_library)
    } else {
        pattern_search::matching(typed, user_library)
    };
    found.into_iter().map(Choice::Pattern).collect()
}
