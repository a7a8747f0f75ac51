//! The last line of an autosave, which holds as JSON what a pattern format has no place for.
//!
//! Other programs take the line for a comment. A file that was cut short has lost the line, so the
//! damage is detected.

use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use lifelens::World;
use serde::{Deserialize, Serialize};

use crate::files::known_file::KnownFile;

/// The text before the JSON.
const TAG: &str = "#C lifelens autosave ";
/// The version of the record that this release writes, and the newest that it reads.
pub(super) const VERSION: u32 = 1;

/// The JSON in an autosave's last line. Every later release must go on reading these keys.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct AutosaveRecord {
    pub version: u32,
    pub title: String,
    /// The file that the pattern came from or was saved to, if any.
    pub file: Option<String>,
    /// The library name or apgcode that the pattern was opened by, if it has no file.
    pub name: Option<String>,
    /// The name of the format that the user's own saves use.
    pub format: String,
    #[serde(rename = "backing")]
    pub saved_state: SavedState,
    /// The name of the autosave that this work was resumed from.
    #[serde(rename = "continues")]
    pub resumed_from: Option<String>,
    /// The counts of the world in the main file.
    pub counts: WorldCounts,
    /// The name and the counts of the start file, if the world has been run since it was last
    /// edited.
    pub start: Option<(String, WorldCounts)>,
    #[serde(rename = "bookmark")]
    pub saved_view: SavedView,

    // The first release did not write the keys below, so each has a default.
    #[serde(default)]
    pub kind: WorkKind,
    /// The revision of the world as last edited.
    pub revision: Option<u64>,
    /// The revision that the autosave `resumed_from` had when it was resumed.
    #[serde(rename = "continues_revision")]
    pub resumed_revision: Option<u64>,
    pub known_file: Option<KnownFile>,
    /// Whether the user's own saves hold the rule's file. The autosave holds any rule's file.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub has_inner_rule: bool,
}

/// What an autosave holds, in the order of how much its loss would matter.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum WorkKind {
    /// A world that nobody drew, such as a soup, a library pattern or an empty world.
    NotDrawn,
    /// A drawing as it was before an undo or an erasure that left most of it.
    EarlierVersion,
    /// A world that was edited by hand. Work of an unknown kind counts as this, to be safe.
    #[default]
    #[serde(other)]
    Drawing,
}

/// One autosave at one time. A running program goes on writing an autosave under the same name.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct AutosaveVersion {
    pub(super) name: String,
    pub(super) revision: Option<u64>,
}

/// How much of the work could be recovered without the autosave.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SavedState {
    /// The work has edits that are not saved.
    #[serde(rename = "none")]
    Unsaved,
    /// A file holds a later generation, but not the world as last edited.
    #[serde(rename = "run")]
    OnlyLaterGeneration,
    /// Nothing would be lost.
    #[serde(rename = "whole")]
    Saved,
}

/// The figures that a world must match when it is read back, as a check for damage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct WorldCounts {
    pub generation: u128,
    pub live: u128,
}

/// The cursor and the view, as the user left them. Each point is x, then y.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedView {
    pub cursor: (i64, i64),
    /// A cell in the middle of the view.
    pub centre: (i64, i64),
    /// How many times the standard size of a cell, one line of text, is halved.
    pub zoom: u32,
    /// The size of a cell as a percentage of what `zoom` gives, if that is not 100.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub magnification: Option<u32>,
}

impl WorldCounts {
    pub fn of(world: &World) -> Self {
        Self { generation: world.generation(), live: world.live() }
    }
}

impl AutosaveRecord {
    /// The autosave that this work was resumed from.
    pub fn resumed_version(&self) -> Option<AutosaveVersion> {
        Some(AutosaveVersion { name: self.resumed_from.clone()?, revision: self.resumed_revision })
    }

    /// The record as the last line of a file, with its line break.
    pub fn line(&self) -> Result<String> {
        Ok(format!("{TAG}{}\n", serde_json::to_string(self)?))
    }

    /// Splits the bytes of a main file into the pattern and the record.
    pub fn split(bytes: &[u8]) -> Result<(&[u8], Self)> {
        /// The version alone, which can be read even if a newer release has changed the other keys.
        #[derive(Deserialize)]
        struct Versioned {
            version: u32,
        }
        let start = bytes.trim_ascii_end().iter().rposition(|&byte| byte == b'\n');
        let (pattern, line) = bytes.split_at(start.map_or(0, |newline| newline + 1));
        let json = line.strip_prefix(TAG.as_bytes()).context("its last line is missing")?;
        let garbled = "its last line is garbled";
        let Versioned { version } = serde_json::from_slice(json).ok().context(garbled)?;
        ensure!(version <= VERSION, "a newer lifelens wrote it");
        Ok((pattern, serde_json::from_slice(json).ok().context(garbled)?))
    }

    /// Reads the record from the end of a main file, without reading the whole pattern.
    pub fn read_from(path: &Path) -> Result<Self> {
        const MAX_LINE_BYTES: u64 = 1 << 16;
        let mut file = File::open(path)?;
        let mut end = Vec::new();
        file.seek(SeekFrom::Start(file.metadata()?.len().saturating_sub(MAX_LINE_BYTES)))?;
        file.read_to_end(&mut end)?;
        Ok(Self::split(&end)?.1)
    }
}
