//! Finds autosaves and opens them. A damaged autosave is reported, and is never changed or removed.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use anyhow::{Context, Result, anyhow, ensure};
use itertools::Itertools;
use lifelens::{Reading, World};

use super::record::{
    AutosaveRecord, AutosaveVersion, SavedState, SavedView, WorkKind, WorldCounts,
};
use super::tab_list::TabList;
use super::{replaced, slot};
use crate::files::known_file::KnownFile;
use crate::files::storage::{self, OpenedPattern, PatternOrigin};

/// An autosave that has been read back.
#[derive(Debug)]
pub struct ResumedAutosave {
    /// The pattern as it was last shown.
    pub opened: OpenedPattern,
    /// The world as last edited, if it has been run since.
    start: Option<World>,
    pub saved_view: SavedView,
    pub saved_state: SavedState,
    pub kind: WorkKind,
    pub known_file: Option<KnownFile>,
    pub version: AutosaveVersion,
    /// The error from a newer autosave, or from this one's start file, that could not be opened.
    pub damage: Option<anyhow::Error>,
}

impl ResumedAutosave {
    /// The pattern as it was last edited.
    pub fn opened_at_start(&self) -> OpenedPattern {
        let mut opened = self.opened.clone();
        if let Some(start) = &self.start {
            opened.reading.pattern.world = start.clone();
        }
        opened
    }
}

/// The tabs that one process had open, read back.
#[derive(Debug)]
pub struct ResumedTabs {
    pub first: ResumedAutosave,
    /// The tabs to the right of the first.
    pub others: Vec<ResumedAutosave>,
    /// The position of the tab that was shown, from 0.
    pub shown: usize,
    /// Why some tabs could not be brought back.
    pub losses: Vec<anyhow::Error>,
}

/// What the list of autosaves shows about one of them.
#[derive(Clone, Debug)]
pub struct AutosaveSummary {
    pub path: PathBuf,
    /// The time since the autosave was written.
    pub age: Duration,
    pub title: String,
    pub contents: KeptContents,
}

/// What an entry of the list of autosaves holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeptContents {
    /// An autosaved world. `unsaved` says whether it has edits that no file of the user's holds.
    World { generation: u128, live: u128, unsaved: bool },
    /// The bytes of a file that a save replaced.
    ReplacedFile,
}

/// Opens the tabs of the process that wrote the newest autosave. If that process had only one tab,
/// or none of its tabs can be opened, the result is the [`newest`] autosave alone.
pub fn newest_tabs(folder: &Path) -> Result<ResumedTabs> {
    let files = main_files(folder);
    let newest_name = files.first().map(|(path, _)| name_of(path)).unwrap_or_default();
    let (prefix, _) = slot::process_and_tab(&newest_name).unwrap_or_default();

    let mut tabs = Vec::new();
    let mut shown = 0;
    let mut losses = Vec::new();
    match TabList::read(folder, prefix) {
        None => {}
        Some(Err(error)) => losses.push(error.context("The list of tabs is damaged")),
        Some(Ok(list)) => {
            for (&tab, number) in list.open().iter().zip(1..) {
                let paths = files.iter().map(|(path, _)| path.as_path());
                let is_of_tab =
                    |path: &&Path| slot::process_and_tab(&name_of(path)) == Some((prefix, tab));
                match first_undamaged(paths.filter(is_of_tab), folder) {
                    Ok(resumed) => {
                        if tab == list.shown() {
                            shown = tabs.len();
                        }
                        tabs.push(resumed);
                    }
                    Err(error) => losses.push(error.context(format!("Tab {number} is lost"))),
                }
            }
        }
    }
    let first = if tabs.is_empty() { newest(folder)? } else { tabs.remove(0) };
    Ok(ResumedTabs { first, others: tabs, shown, losses })
}

/// Opens the newest autosave in `folder` that is not damaged.
pub fn newest(folder: &Path) -> Result<ResumedAutosave> {
    first_undamaged(main_files(folder).iter().map(|(path, _)| path.as_path()), folder)
}

fn first_undamaged<'a>(
    paths: impl Iterator<Item = &'a Path>,
    folder: &Path,
) -> Result<ResumedAutosave> {
    let mut first_error: Option<anyhow::Error> = None;
    for path in paths {
        match resume(path) {
            Ok(mut resumed) => {
                if let Some(error) = first_error {
                    resumed.damage = Some(error.context("This is an earlier autosave"));
                }
                return Ok(resumed);
            }
            Err(error) => first_error = first_error.or(Some(error)),
        }
    }
    Err(first_error
        .unwrap_or_else(|| anyhow!("there is no autosave to resume in {}", folder.display())))
}

/// Opens the autosave whose main file is `path`. A damaged start file is reported in
/// [`ResumedAutosave::damage`], and does not keep the world from opening.
pub fn resume(path: &Path) -> Result<ResumedAutosave> {
    let read = || -> Result<_> {
        let bytes = storage::read_limited(File::open(path))?;
        let (pattern, record) = AutosaveRecord::split(&bytes)?;
        Ok((parse_and_verify(pattern, record.counts, record.has_inner_rule)?, record))
    };
    let (mut reading, record) = read().with_context(|| damage_message(path))?;
    reading.format = record.format.parse().unwrap_or_default();
    let file = record.file.map(|file| PatternOrigin::File(file.into()));
    let origin = file.or(record.name.map(PatternOrigin::Named)).unwrap_or(PatternOrigin::New);
    let start = record.start.map(|(name, counts)| {
        let path = path.with_file_name(name);
        read_start(&path, counts, &reading.pattern.world).with_context(|| damage_message(&path))
    });
    let (start, damage) = match start.transpose() {
        Ok(start) => (start, None),
        Err(error) => (None, Some(error.context("The start of this run is lost"))),
    };

    Ok(ResumedAutosave {
        opened: OpenedPattern { reading, origin, fingerprint: None },
        start,
        saved_view: record.saved_view,
        saved_state: record.saved_state,
        kind: record.kind,
        known_file: record.known_file,
        version: AutosaveVersion { name: name_of(path), revision: record.revision },
        damage,
    })
}

/// Reads a start file, and checks that its world can be an earlier generation of `later`.
fn read_start(path: &Path, counts: WorldCounts, later: &World) -> Result<World> {
    let bytes = storage::read_limited(File::open(path))?;
    let world =
        parse_and_verify(&bytes, counts, later.rule().inner_text().is_some())?.pattern.world;
    let fits = world.rule_spec() == later.rule_spec() && world.generation() < later.generation();
    ensure!(fits, "it belongs to another world");
    Ok(world)
}

/// Parses a pattern, and checks it against the counts that were recorded for it. A rule file
/// in the autosave stays inside the pattern only if the work had an inner rule.
fn parse_and_verify(bytes: &[u8], counts: WorldCounts, has_inner_rule: bool) -> Result<Reading> {
    let mut reading = lifelens::read(bytes, None)?;
    if !has_inner_rule {
        let world = &mut reading.pattern.world;
        world.set_rule(world.rule().to_outer());
    }
    ensure!(
        WorldCounts::of(&reading.pattern.world) == counts,
        "its cells are not those that were saved"
    );
    Ok(reading)
}

/// The name of the autosave whose main file is `path`. The name of each of its files is this name,
/// a dot and a suffix.
pub(super) fn name_of(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

fn damage_message(path: &Path) -> String {
    format!("the autosave {} is damaged, and was left in place", path.display())
}

/// Summarises each autosave whose record can be read, and each replaced file, the newest first. The
/// cells are not checked.
pub fn summaries(folder: &Path) -> Vec<AutosaveSummary> {
    let now = SystemTime::now();
    let age = |written| now.duration_since(written).unwrap_or_default();
    let autosaves = main_files(folder).into_iter().filter_map(|(path, written)| {
        let AutosaveRecord { title, saved_state, counts: WorldCounts { generation, live }, .. } =
            AutosaveRecord::read_from(&path).ok()?;
        let unsaved = saved_state == SavedState::Unsaved;
        let contents = KeptContents::World { generation, live, unsaved };
        Some(AutosaveSummary { path, age: age(written), title, contents })
    });
    let copies = replaced::copies(folder).into_iter().map(|(path, written)| {
        let title = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        AutosaveSummary { path, age: age(written), title, contents: KeptContents::ReplacedFile }
    });
    autosaves.chain(copies).sorted_by_key(|summary| summary.age).collect()
}

/// The main file of each autosave and the time when it was written, the newest first.
pub(super) fn main_files(folder: &Path) -> Vec<(PathBuf, SystemTime)> {
    let main_file = |entry: fs::DirEntry| {
        let name = entry.file_name();
        // Splitting at the first dot leaves out start files and hidden temporary files.
        let (_, extension) = name.to_str()?.split_once('.')?;
        let metadata = entry.metadata().ok().filter(fs::Metadata::is_file)?;
        matches!(extension, "rle" | "mc").then_some((entry.path(), metadata.modified().ok()?))
    };
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries
        .filter_map(main_file)
        .sorted_by_key(|(path, written)| Reverse((*written, path.clone())))
        .collect()
}
