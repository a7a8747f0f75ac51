//! Keeps the index's records between runs.
//!
//! The records can always be made again, so a failure to read or write them is passed over in
//! silence. They are stored as JSON in gzip, whose checksum reveals any damage.

use std::collections::HashMap;
use std::fs::File;
use std::io::{Read, Write};
use std::path::Path;

use anyhow::{Result, ensure};
use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;

use super::record::FileRecord;
use crate::files::{autosave, storage};

pub(super) const FILE_NAME: &str = "library-index.json.gz";

/// Records with another stamp are ignored, because another release may read or measure a file
/// differently. The number after the slash rises when that happens between releases.
const STAMP: &str = concat!(env!("CARGO_PKG_VERSION"), "/3");

/// The most JSON that is read. The records of the largest library that is allowed take less.
const MAX_BYTES: u64 = 256 << 20;

/// The record of each file, under the file's path.
pub(super) type Records = HashMap<String, FileRecord>;

/// The records that are kept in `folder`, or none if they cannot be used.
pub(super) fn read(folder: &Path) -> Records {
    try_read(&folder.join(FILE_NAME)).unwrap_or_default()
}

/// Replaces the records that are kept in `folder`.
pub(super) fn write(folder: &Path, records: HashMap<&String, &FileRecord>) {
    let _ = try_write(folder, &records);
}

fn try_read(path: &Path) -> Result<Records> {
    // Opening a pipe could wait for ever.
    ensure!(path.is_file(), "not an ordinary file");
    let mut json = Vec::new();
    GzDecoder::new(File::open(path)?).take(MAX_BYTES).read_to_end(&mut json)?;
    let (stamp, records): (String, Records) = serde_json::from_slice(&json)?;
    ensure!(stamp == STAMP, "written by another release");
    Ok(records)
}

fn try_write(folder: &Path, records: &HashMap<&String, &FileRecord>) -> Result<()> {
    let path = folder.join(FILE_NAME);
    ensure!(path.is_file() || !path.exists(), "not an ordinary file");
    autosave::create_private_folder(folder)?;
    let json = serde_json::to_vec(&(STAMP, records))?;
    storage::write_atomically(&path, |file| {
        let mut encoder = GzEncoder::new(file, Compression::fast());
        encoder.write_all(&json)?;
        Ok(encoder.try_finish()?)
    })
}
