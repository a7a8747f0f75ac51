//! The library as it is browsed: its order, its sections, and how a pattern is best shown.

use std::sync::Arc;
use std::{iter, ptr};

use itertools::Itertools;
use lifelens::library::{self, LibraryEntry, PatternKind};
use lifelens::{Notes, Rect, Rule, World};

use super::generations;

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
    Kind(PatternKind),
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
    entries: Arc<[&'static LibraryEntry]>,
    index: usize,
}

/// The first generations of a library pattern.
pub struct Animation {
    pub frames: Vec<World>,
    /// The area to keep in view.
    pub bounds: Option<Rect>,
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
    pub fn all() -> Vec<Self> {
        let kinds = library::entries().iter().map(LibraryEntry::kind).dedup();
        iter::once(Self::All).chain(kinds.map(Self::Kind)).collect()
    }

    /// What the patterns of one kind have in common.
    pub fn explanation(self) -> Option<&'static str> {
        let Self::Kind(kind) = self else { return None };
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

    pub fn neighbour(self, direction: ListDirection) -> Self {
        let sections = Self::all();
        let index = sections.iter().position(|&section| section == self).unwrap_or(0);
        sections[direction.neighbour(index, sections.len())]
    }

    /// The section's patterns by kind and period. In the whole library, those `first` lead.
    /// Within one kind, the patterns that need another rule come last.
    pub fn entries(self, first: &[&str]) -> Vec<&'static LibraryEntry> {
        let entries = library::entries().iter();
        match self {
            Self::All => {
                let rank = |name| first.iter().position(|&leading| leading == name);
                entries.sorted_by_key(|entry| rank(entry.name()).unwrap_or(usize::MAX)).collect()
            }
            Self::Kind(kind) => {
                let has_other_rule =
                    |entry: &&LibraryEntry| entry.pattern().world.rule() != Rule::default();
                entries.filter(|entry| entry.kind() == kind).sorted_by_key(has_other_rule).collect()
            }
        }
    }
}

impl GalleryPlace {
    /// The place of `entry` among `entries`. If there is no other entry to go on to, the list is
    /// the whole gallery.
    pub fn new(entry: &'static LibraryEntry, mut entries: Vec<&'static LibraryEntry>) -> Self {
        if entries.len() < 2 {
            entries = Section::All.entries(HIGHLIGHTS);
        }
        let index = entries.iter().position(|&listed| ptr::eq(listed, entry)).unwrap_or(0);
        Self { entries: entries.into(), index }
    }

    /// The place of `entry` in the whole gallery.
    pub fn of(entry: &'static LibraryEntry) -> Self {
        Self::new(entry, Vec::new())
    }

    /// The first place of the whole gallery.
    pub fn first() -> Self {
        Self { entries: Section::All.entries(HIGHLIGHTS).into(), index: 0 }
    }

    pub fn entry(&self) -> &'static LibraryEntry {
        self.entries[self.index]
    }

    pub fn neighbour(&self, direction: ListDirection) -> Self {
        let index = direction.neighbour(self.index, self.entries.len());
        Self { entries: self.entries.clone(), index }
    }
}

impl Animation {
    pub fn of(entry: &LibraryEntry) -> Self {
        /// A periodic pattern is shown for whole periods, and for at least this many frames.
        const MIN_FRAMES: usize = 16;
        const MAX_FRAMES: usize = 360;
        /// The frames of a pattern that never repeats. The view fits the first third of them.
        const FRAMES_WITHOUT_PERIOD: usize = 150;

        let behaviour = entry.behaviour();
        let (length, frames_in_view) = match behaviour.period() {
            Some(period) if behaviour.repeats() => {
                (MIN_FRAMES.next_multiple_of(period as usize).min(MAX_FRAMES), MAX_FRAMES)
            }
            _ => (FRAMES_WITHOUT_PERIOD, FRAMES_WITHOUT_PERIOD / 3),
        };
        let frames = generations::from(&entry.pattern().world).take(length).collect_vec();
        let bounds =
            frames.iter().take(frames_in_view).filter_map(World::bounds).reduce(Rect::hull);
        Self { frames, bounds }
    }
}

/// The library pattern that has exactly these notes.
pub fn entry_with_notes(notes: &Notes) -> Option<&'static LibraryEntry> {
    // The titles are compared first, so that the cells of no other entry need to be parsed.
    let name = notes.name()?;
    library::entries().iter().find(|entry| entry.title() == name && entry.pattern().notes == *notes)
}
