//! Finds autosaves and opens them. A damaged one is reported, and never touched.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use anyhow::{Context, Result, anyhow, ensure};
use itertools::Itertools;
use lifelens::{Reading, World};

use super::record::{Backing, Bookmark, Counts, Record};
use crate::files::storage::{self, Opened, Origin};

#[derive(Debug)]
pub struct Resumed {
    pub opened: Opened,
    /// The world as last edited, if it has been run since.
    start: Option<World>,
    pub bookmark: Bookmark,
    pub backing: Backing,
    /// What the autosave is called.
    pub name: String,
    /// What could not be opened on the way to it.
    pub damage: Option<anyhow::Error>,
}

impl Resumed {
    /// The pattern as it was last edited.
    pub fn opened_at_start(&self) -> Opened {
        let mut opened = self.opened.clone();
        if let Some(start) = &self.start {
            opened.reading.pattern.world = start.clone();
        }
        opened
    }
}

/// A line in the list of autosaves.
#[derive(Clone, Debug)]
pub struct Summary {
    pub path: PathBuf,
    pub age: Duration,
    pub title: String,
    pub generation: u128,
    pub live: u128,
    pub unsaved: bool,
}

/// The newest autosave that can be opened.
pub fn newest(folder: &Path) -> Result<Resumed> {
    let mut damage = None;
    for (path, _) in files(folder) {
        match resume(&path) {
            Ok(resumed) if damage.is_none() => return Ok(resumed),
            Ok(resumed) => {
                let damage =
                    damage.map(|it: anyhow::Error| it.context("This is an earlier autosave"));
                return Ok(Resumed { damage, ..resumed });
            }
            Err(error) => damage = damage.or(Some(error)),
        }
    }
    Err(damage.unwrap_or_else(|| anyhow!("there is no autosave to resume in {}", folder.display())))
}

pub fn resume(path: &Path) -> Result<Resumed> {
    let read = || -> Result<_> {
        let bytes = storage::contents(File::open(path))?;
        let (pattern, record) = Record::split(&bytes)?;
        Ok((checked(pattern, record.counts)?, record))
    };
    let (mut reading, record) = read().with_context(|| damaged(path))?;
    reading.format = record.format.parse().unwrap_or_default();
    let file = record.file.map(|file| Origin::File(file.into()));
    let origin = file.or(record.name.map(Origin::Named)).unwrap_or(Origin::New);
    let start = record.start.map(|(name, counts)| {
        let path = path.with_file_name(name);
        start(&path, counts, &reading.pattern.world).with_context(|| damaged(&path))
    });
    let (start, damage) = match start.transpose() {
        Ok(start) => (start, None),
        Err(error) => (None, Some(error.context("The start of this run is lost"))),
    };
    let (bookmark, backing, name) = (record.bookmark, record.backing, name_of(path));
    Ok(Resumed { opened: Opened { reading, origin }, start, bookmark, backing, name, damage })
}

fn start(path: &Path, counts: Counts, later: &World) -> Result<World> {
    let world = checked(&storage::contents(File::open(path))?, counts)?.pattern.world;
    let fits = world.rule_spec() == later.rule_spec() && world.generation() < later.generation();
    ensure!(fits, "it belongs to another world");
    Ok(world)
}

fn checked(bytes: &[u8], counts: Counts) -> Result<Reading> {
    let reading = lifelens::read(bytes, None)?;
    ensure!(
        Counts::of(&reading.pattern.world) == counts,
        "its cells are not those that were saved"
    );
    Ok(reading)
}

/// What the names of all its files start with, before a dot.
pub(super) fn name_of(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

fn damaged(path: &Path) -> String {
    format!("the autosave {} is damaged, and was left in place", path.display())
}

/// The autosaves that look whole, the newest first.
pub fn summaries(folder: &Path) -> Vec<Summary> {
    let summary = |(path, written): (PathBuf, SystemTime)| {
        let Record { title, backing, counts: Counts { generation, live }, .. } =
            Record::of_file(&path).ok()?;
        let age = written.elapsed().unwrap_or_default();
        Some(Summary { path, age, title, generation, live, unsaved: backing == Backing::None })
    };
    files(folder).into_iter().filter_map(summary).collect()
}

/// The main file of each autosave and when it was written, the newest first.
pub(super) fn files(folder: &Path) -> Vec<(PathBuf, SystemTime)> {
    let main_file = |entry: fs::DirEntry| {
        let name = entry.file_name();
        let (_, extension) = name.to_str()?.split_once('.')?;
        let metadata = entry.metadata().ok().filter(fs::Metadata::is_file)?;
        matches!(extension, "rle" | "mc").then_some((entry.path(), metadata.modified().ok()?))
    };
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter_map(main_file).sorted_by_key(|(path, at)| Reverse((*at, path.clone()))).collect()
}
