//! What a prompt offers for the text typed so far.

use itertools::Itertools;
use lifelens::library;

use crate::app::commands::command::Command;
use crate::files::autosave::AutosaveSummary;
use crate::text::fuzzy;

#[derive(Clone, Debug)]
pub enum Choice {
    Command(&'static Command),
    Pattern(&'static library::LibraryEntry),
    /// A name in the folder that was typed. That of a folder ends with `/`.
    Name(String),
    Autosave(AutosaveSummary),
}

/// A list that only the disk can give.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    /// As it was typed.
    Folder(String),
    Autosaves,
}

/// Where a question's choices come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Menu {
    None,
    Files,
    FilesAndPatterns,
    Patterns,
    Autosaves,
}

impl Menu {
    /// Whether the choices only help to type, and the text is the answer.
    pub fn completes(self) -> bool {
        matches!(self, Self::Files | Self::FilesAndPatterns)
    }

    pub fn source(self, text: &str) -> Option<Source> {
        match self {
            Self::Files | Self::FilesAndPatterns => Some(Source::Folder(split(text).0.into())),
            Self::Autosaves => Some(Source::Autosaves),
            Self::None | Self::Patterns => None,
        }
    }

    /// `listed` is what its source gave.
    pub fn choices(self, text: &str, listed: &[Choice]) -> Vec<Choice> {
        match self {
            Self::None => Vec::new(),
            Self::Patterns => patterns(text).into_iter().map(Choice::Pattern).collect(),
            Self::Autosaves => {
                fuzzy::ranked(text, listed.to_vec(), Choice::text, |_| String::new())
            }
            Self::Files | Self::FilesAndPatterns => self.completions(text, listed),
        }
    }

    fn completions(self, text: &str, listed: &[Choice]) -> Vec<Choice> {
        let (folder, begun) = split(text);
        let is_hidden = |name: &str| name.starts_with('.') && begun.is_empty();
        let matching = |names: &mut dyn Iterator<Item = String>| {
            let names = names.filter(|name| name.starts_with(begun) && !is_hidden(name));
            names.map(Choice::Name).collect_vec()
        };
        let home = (text == "~").then(|| "~/".to_owned());
        let files = matching(&mut listed.iter().map(Choice::text).chain(home));
        // The library's many names would get in the way of completing a file's.
        let is_bare = self == Self::FilesAndPatterns && folder.is_empty() && !begun.is_empty();
        if files.is_empty() && is_bare {
            matching(&mut library::names().map(str::to_owned))
        } else {
            files
        }
    }
}

impl Choice {
    /// What is typed to find it.
    pub fn text(&self) -> String {
        match self {
            Self::Command(command) => command.name.into(),
            Self::Pattern(entry) => entry.name().into(),
            Self::Name(name) => name.clone(),
            Self::Autosave(summary) => summary.title.clone(),
        }
    }
}

/// Until something is typed, the list starts with those that a newcomer should meet first.
fn patterns(typed: &str) -> Vec<&'static library::LibraryEntry> {
    const CLASSICS: [&str; 7] = [
        "glider",
        "blinker",
        "pulsar",
        "lightweight-spaceship",
        "gosper-glider-gun",
        "r-pentomino",
        "acorn",
    ];
    let mut found = fuzzy::patterns(typed);
    if typed.is_empty() {
        let rank = |name| CLASSICS.iter().position(|&classic| classic == name);
        found.sort_by_key(|entry| rank(entry.name()).unwrap_or(usize::MAX));
    }
    found
}

/// A path's folder with its closing slash, and the name that is begun after it.
pub fn split(path: &str) -> (&str, &str) {
    path.split_at(path.rfind(std::path::is_separator).map_or(0, |slash| slash + 1))
}

/// What the texts of all choices start with.
pub fn common_start(choices: &[Choice]) -> Option<String> {
    choices.iter().map(Choice::text).reduce(|common, text| {
        common.chars().zip(text.chars()).take_while(|(a, b)| a == b).map(|(c, _)| c).collect()
    })
}
