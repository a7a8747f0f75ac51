//! The last line of an autosave: what a pattern format has no place for.
//!
//! Other programs take it for a comment. A file that was cut short has lost it, which shows.

use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use lifelens::World;
use serde::{Deserialize, Serialize};

const TAG: &str = "#C lifelens autosave ";
pub(super) const VERSION: u32 = 1;

/// Every later release must go on reading this.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct AutosaveRecord {
    pub version: u32,
    pub title: String,
    /// Where the pattern came from or was saved, if that was a file.
    pub file: Option<String>,
    /// Else the library name or apgcode that it was opened by.
    pub name: Option<String>,
    pub format: String,
    #[serde(rename = "backing")]
    pub saved_state: SavedState,
    /// The name of the autosave that this work was resumed from.
    #[serde(rename = "continues")]
    pub resumed_from: Option<String>,
    pub counts: WorldCounts,
    /// The name of the file beside this one that has the world as last edited, if that differs.
    pub start: Option<(String, WorldCounts)>,
    #[serde(rename = "bookmark")]
    pub saved_view: SavedView,
}

/// How much of the work could be had again without the autosave.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SavedState {
    #[serde(rename = "none")]
    Unsaved,
    /// A file has a later generation, but not the start.
    #[serde(rename = "run")]
    OnlyLaterGeneration,
    #[serde(rename = "whole")]
    Saved,
}

/// What a world must have when it is read back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct WorldCounts {
    pub generation: u128,
    pub live: u128,
}

/// Where the user was looking. Points are x and y.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedView {
    pub cursor: (i64, i64),
    /// A cell in the middle of the view.
    pub centre: (i64, i64),
    /// Steps out from the closest.
    pub zoom: u32,
}

impl WorldCounts {
    pub fn of(world: &World) -> Self {
        Self { generation: world.generation(), live: world.live() }
    }
}

impl AutosaveRecord {
    pub fn line(&self) -> Result<String> {
        Ok(format!("{TAG}{}\n", serde_json::to_string(self)?))
    }

    /// Parts a file's bytes into the pattern and the record.
    pub fn split(bytes: &[u8]) -> Result<(&[u8], Self)> {
        #[derive(Deserialize)]
        struct Versioned {
            version: u32,
        }
        let start = bytes.trim_ascii_end().iter().rposition(|&byte| byte == b'\n');
        let (pattern, line) = bytes.split_at(start.map_or(0, |at| at + 1));
        let json = line.strip_prefix(TAG.as_bytes()).context("its last line is missing")?;
        let garbled = "its last line is garbled";
        let Versioned { version } = serde_json::from_slice(json).ok().context(garbled)?;
        ensure!(version <= VERSION, "a newer lifelens wrote it");
        Ok((pattern, serde_json::from_slice(json).ok().context(garbled)?))
    }

    /// Reads only the end of the file.
    pub fn read_from(path: &Path) -> Result<Self> {
        const MAX_LINE_BYTES: u64 = 1 << 16;
        let (mut file, mut end) = (File::open(path)?, Vec::new());
        file.seek(SeekFrom::Start(file.metadata()?.len().saturating_sub(MAX_LINE_BYTES)))?;
        file.read_to_end(&mut end)?;
        Ok(Self::split(&end)?.1)
    }
}
