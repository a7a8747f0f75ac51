//! The library as it is browsed: its order and its sections.

use std::iter;
use std::sync::Arc;

use itertools::Itertools;
use lifelens::internal::{AnyEntry, UserLibrary};
use lifelens::library::{self, LibraryEntry, PatternKind};
use lifelens::{Family, Notes, Rule};

/// The patterns that head the gallery, because they are the most striking to watch.
pub const HIGHLIGHTS: &[&str] = &[
    "gosper-glider-gun",
    "pulsar",
    "glider",
    "r-pentomino",
    "koks-galaxy",
    "pentadecathlon",
    "lightweight-spaceship",
    "copperhead",
    "quasar",
    "acorn",
    "space-rake",
    "achims-p16",
    "queen-bee-shuttle",
    "max",
    "snark-loop",
    "gabriels-p138",
    "simkin-glider-gun",
    "weekender",
    "puffer-2",
    "diehard",
    "achims-p144",
    "sir-robin",
    "breeder-1",
    "highlife-replicator",
];

/// The patterns that head the list of stamps, because they are the most used.
pub const CLASSICS: &[&str] = &[
    "glider",
    "blinker",
    "pulsar",
    "lightweight-spaceship",
    "gosper-glider-gun",
    "r-pentomino",
    "acorn",
];

/// A part of the library that is listed on its own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Section {
    #[default]
    All,
    /// The user's own patterns.
    Yours,
    Kind(PatternKind),
    /// The patterns that need a rule other than Life.
    OtherRules,
}

/// Which way to go through a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ListDirection {
    Next,
    Previous,
}

/// A pattern, and the list that it was chosen from.
#[derive(Clone, Debug)]
pub struct GalleryPlace {
    entries: Arc<[AnyEntry]>,
    index: usize,
}

impl ListDirection {
    /// The index after or before `index`, going round at the ends of a list of this length.
    pub fn neighbour(self, index: usize, length: usize) -> usize {
        match self {
            Self::Next => (index + 1) % length,
            Self::Previous => (index + length - 1) % length,
        }
    }
}

impl Section {
    pub fn all(user_library: &UserLibrary) -> Vec<Self> {
        let yours = (!user_library.is_empty()).then_some(Self::Yours);
        let kinds = library::entries().iter().map(LibraryEntry::kind).dedup();
        iter::once(Self::All)
            .chain(yours)
            .chain(kinds.map(Self::Kind))
            .chain([Self::OtherRules])
            .collect()
    }

    /// What the section's patterns have in common.
    pub fn explanation(self) -> Option<&'static str> {
        let kind = match self {
            Self::All => return None,
            Self::Yours => return Some("These are the files in your library's folders"),
            Self::OtherRules => return Some("These open with a rule other than Conway's"),
            Self::Kind(kind) => kind,
        };
        Some(match kind {
            PatternKind::StillLife => "A still life never changes",
            PatternKind::Oscillator => "An oscillator comes back after its period of generations",
            PatternKind::Spaceship => "A spaceship travels. At c/4, it takes 4 generations a cell",
            PatternKind::Gun => "A gun stays in place and fires spaceships",
            PatternKind::Puffer => "A puffer travels and leaves a trail",
            PatternKind::Methuselah => "A methuselah starts small, and takes long to settle",
            PatternKind::Eater => "An eater destroys a glider, and repairs itself",
            PatternKind::Reflector => "A reflector sends a glider in a new direction",
            PatternKind::Conduit => "A conduit passes a signal on, and repairs itself",
            PatternKind::Replicator => "A replicator makes copies of itself",
            PatternKind::InfiniteGrowth => "These patterns grow for ever",
            _ => return None,
        })
    }

    pub fn neighbour(self, direction: ListDirection, user_library: &UserLibrary) -> Self {
        let sections = Self::all(user_library);
        let index = sections.iter().position(|&section| section == self).unwrap_or(0);
        sections[direction.neighbour(index, sections.len())]
    }

    /// The section's built-in patterns by kind and period, and then the user's by title. In the
    /// whole library, those `first` lead. Within one kind, the patterns that need another rule come
    /// after the rest.
    pub fn entries(self, first: &[&str], user_library: &UserLibrary) -> Vec<AnyEntry> {
        let entries = AnyEntry::all(user_library);
        let is_users = |entry: &AnyEntry| matches!(entry, AnyEntry::User(_));
        match self {
            Self::All => {
                let rank = |entry: &AnyEntry| {
                    let place = first.iter().position(|&leading| leading == entry.name());
                    (is_users(entry), place.unwrap_or(usize::MAX))
                };
                entries.sorted_by_cached_key(rank).collect()
            }
            Self::Yours => entries.filter(is_users).collect(),
            Self::OtherRules => {
                let life = Rule::default();
                // The rules that are least like Life come first, and each rule's patterns together.
                let rank = |entry: &AnyEntry| {
                    let rule = entry.rule();
                    (is_users(entry), rule.family() == Family::TwoState, rule.to_string())
                };
                entries.filter(|entry| entry.rule() != life).sorted_by_cached_key(rank).collect()
            }
            Self::Kind(kind) => {
                let life = Rule::default();
                let rank = |entry: &AnyEntry| (is_users(entry), entry.rule() != life);
                entries.filter(|entry| entry.kind() == Some(kind)).sorted_by_key(rank).collect()
            }
        }
    }
}

impl GalleryPlace {
    /// The place of `entry` among `entries`. If there is no other entry to go on to, the list is
    /// the whole gallery.
    pub fn new(entry: &AnyEntry, mut entries: Vec<AnyEntry>, user_library: &UserLibrary) -> Self {
        if entries.len() < 2 {
            entries = Section::All.entries(HIGHLIGHTS, user_library);
        }
        let index = entries.iter().position(|listed| listed == entry).unwrap_or(0);
        Self { entries: entries.into(), index }
    }

    /// The place of `entry` among the built-in patterns.
    pub fn of(entry: &'static LibraryEntry) -> Self {
        Self::new(&AnyEntry::BuiltIn(entry), Vec::new(), &UserLibrary::default())
    }

    /// The first place among the built-in patterns.
    pub fn first() -> Self {
        Self { entries: Section::All.entries(HIGHLIGHTS, &UserLibrary::default()).into(), index: 0 }
    }

    pub fn entry(&self) -> &AnyEntry {
        &self.entries[self.index]
    }

    /// Whether these are the notes that the pattern at this place opens with.
    pub fn has_notes(&self, notes: &Notes) -> bool {
        match self.entry() {
            AnyEntry::BuiltIn(entry) => entry.pattern().notes == *notes,
            AnyEntry::User(entry) => notes.name() == Some(entry.title().trim()),
        }
    }

    pub fn neighbour(&self, direction: ListDirection) -> Self {
        let index = direction.neighbour(self.index, self.entries.len());
        Self { entries: self.entries.clone(), index }
    }
}

/// The library pattern that has exactly these notes.
pub fn entry_with_notes(notes: &Notes) -> Option<&'static LibraryEntry> {
    // The titles are compared first, so that the cells of no other entry need to be parsed.
    let name = notes.name()?;
    library::entries().iter().find(|entry| entry.title() == name && entry.pattern().notes == *notes)
}
