//! Decides which autosaves are removed to keep the folder within its size.
//!
//! Every autosave belongs to a [`Group`], and only newer members of the same group can push it out.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::record::{AutosaveRecord, AutosaveVersion, SavedState, WorkKind};
use super::slot::{self, TabId};
use super::tab_list::{self, TabList};
use super::{lock, read};

const MIB: u64 = 1 << 20;

/// The size up to which a drawing counts as small. What is larger is mostly a soup or a file that
/// someone has edited, and a few of those must not use up the room of hundreds of drawings.
const MAX_SMALL_BYTES: u64 = MIB / 4;

/// The things that compete for the same room. The groups take at most 1 GiB together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Group {
    Drawings,
    /// Every correction by undo adds an earlier version, so these are kept apart from the drawings.
    EarlierVersions,
    LargeDrawings,
    ReplacedFiles,
    /// Worlds that nobody drew, or that a file or a later autosave also holds.
    Others,
}

impl Group {
    pub fn max_count(self) -> usize {
        match self {
            Self::Drawings => 500,
            Self::EarlierVersions | Self::ReplacedFiles => 200,
            Self::LargeDrawings => 100,
            Self::Others => 10,
        }
    }

    fn max_bytes(self) -> u64 {
        match self {
            Self::Drawings | Self::EarlierVersions => 128 * MIB,
            Self::LargeDrawings | Self::ReplacedFiles | Self::Others => 256 * MIB,
        }
    }
}

/// How many members and bytes each group has admitted.
#[derive(Default)]
pub(super) struct Allowance(HashMap<Group, (usize, u64)>);

impl Allowance {
    /// Takes room for the next member of `group`, going from the newest to the oldest. Returns
    /// whether there was room. The newest member is admitted whatever its size.
    pub fn admit(&mut self, group: Group, bytes: u64) -> bool {
        let (count, total) = self.0.entry(group).or_default();
        let has_room = *count < group.max_count() && *total + bytes <= group.max_bytes();
        if !has_room && *count > 0 {
            return false;
        }
        *count += 1;
        *total += bytes;
        true
    }
}

/// The names of the autosaves that should be removed.
///
/// An autosave whose record cannot be read is left alone. So are the drawings of every running
/// writer, and the latest autosave of each tab that it has open.
pub(super) fn surplus(folder: &Path) -> Vec<String> {
    let with_record =
        |(path, _): (PathBuf, _)| Some((AutosaveRecord::read_from(&path).ok()?, path));
    let all = read::main_files(folder).into_iter().filter_map(with_record).collect_vec();
    let resumed: HashSet<_> =
        all.iter().filter_map(|(record, _)| record.resumed_version()).collect();
    let running = lock::running_writers(folder);
    let mut tabs_not_seen = open_tabs(folder, &running);

    let mut allowance = Allowance::default();
    let mut surplus = Vec::new();
    for (record, path) in &all {
        let version = AutosaveVersion { name: read::name_of(path), revision: record.revision };
        let is_only_copy = record.saved_state != SavedState::Saved && !resumed.contains(&version);
        let bytes = bytes_on_disk(path, record);
        let group = match record.kind {
            _ if !is_only_copy => Group::Others,
            WorkKind::NotDrawn => Group::Others,
            _ if bytes > MAX_SMALL_BYTES => Group::LargeDrawings,
            WorkKind::EarlierVersion => Group::EarlierVersions,
            WorkKind::Drawing => Group::Drawings,
        };
        let is_in_use = slot::process_and_tab(&version.name).is_some_and(|(prefix, tab)| {
            let is_latest = tabs_not_seen.remove(&(prefix.to_owned(), tab));
            is_latest || (running.contains(prefix) && group != Group::Others)
        });
        if !allowance.admit(group, bytes) && !is_in_use {
            surplus.push(version.name);
        }
    }
    surplus
}

/// The tabs that the `running` writers have open, each with its writer's prefix.
fn open_tabs(folder: &Path, running: &HashSet<String>) -> HashSet<(String, TabId)> {
    let mut tabs = HashSet::new();
    for prefix in running {
        let list = TabList::read(folder, prefix).and_then(Result::ok);
        let open = list.as_ref().map_or(&[TabId(0)][..], TabList::open);
        tabs.extend(open.iter().map(|&tab| (prefix.clone(), tab)));
    }
    tabs
}

/// Removes the list of tabs of each process that has ended, and has no autosave left.
pub(super) fn remove_stale_tab_lists(folder: &Path) {
    let mut prefixes = lock::running_writers(folder);
    for (path, _) in read::main_files(folder) {
        if let Some((prefix, _)) = slot::process_and_tab(&read::name_of(&path)) {
            prefixes.insert(prefix.to_owned());
        }
    }
    tab_list::remove_stale(folder, |prefix| prefixes.contains(prefix));
}

/// The size of the main file at `path`, and of its start file.
fn bytes_on_disk(path: &Path, record: &AutosaveRecord) -> u64 {
    let length = |path: &Path| fs::metadata(path).map_or(0, |metadata| metadata.len());
    length(path) + record.start.as_ref().map_or(0, |(name, _)| length(&path.with_file_name(name)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_group_keeps_to_its_size_and_takes_no_room_from_another() {
        let mut allowance = Allowance::default();
        let admitted =
            [200, 100, 56, 1].map(|mib| allowance.admit(Group::LargeDrawings, mib * MIB));
        assert_eq!(admitted, [true, false, true, false]);
        assert!(allowance.admit(Group::Others, 999 * MIB), "the newest always stays");
        assert!(!allowance.admit(Group::Others, 1));
        let drawings = (0..999).filter(|_| allowance.admit(Group::Drawings, MAX_SMALL_BYTES));
        assert_eq!(drawings.count(), 500);
    }
}
