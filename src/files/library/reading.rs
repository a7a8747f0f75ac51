//! Reads a file of the user's library, within the library's limit on size.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use flate2::read::MultiGzDecoder;
use lifelens::internal::{AnyEntry, UserEntry};
use lifelens::{Notes, Reading};

use crate::files::rules::RuleFolders;
use crate::files::storage::{OpenedPattern, PatternOrigin};

/// The largest file that the library takes, both as it is stored and once it is decompressed.
const MAX_FILE_BYTES: u64 = 16 << 20;

/// Opens a pattern of either library. Its origin is its name and not its file, so that saving an
/// experiment does not suggest replacing the library's copy.
pub fn open(entry: &AnyEntry) -> Result<OpenedPattern> {
    let origin = PatternOrigin::Named(entry.name().into());
    Ok(match entry {
        AnyEntry::BuiltIn(entry) => OpenedPattern::without_file(entry.pattern().clone(), origin),
        AnyEntry::User(entry) => {
            OpenedPattern { reading: read_entry(entry)?, origin, fingerprint: None }
        }
    })
}

/// Reads an entry's file, and gives the pattern the title under which it was listed.
fn read_entry(entry: &UserEntry) -> Result<Reading> {
    let path = entry.path();
    // The index has found the rule, which may be in a folder that only the index was given.
    let rules = RuleFolders::default().with_rule(entry.cells().rule);
    let mut reading =
        read(path, &rules).with_context(|| format!("cannot read {}", path.display()))?;
    let notes = &mut reading.pattern.notes;
    *notes = Notes::new(entry.title(), notes.author().unwrap_or_default(), notes.comments());
    Ok(reading)
}

pub(super) fn read(path: &Path, rules: &RuleFolders) -> Result<Reading> {
    const TOO_LARGE: &str = "it is larger than the library's limit of 16 MiB";
    let metadata = fs::metadata(path)?;
    // A folder comes here only if it could not be searched, and opening it gives the reason.
    ensure!(metadata.is_file() || metadata.is_dir(), "it is not an ordinary file");
    ensure!(metadata.len() <= MAX_FILE_BYTES, TOO_LARGE);
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_FILE_BYTES).read_to_end(&mut bytes)?;
    // Only the length matters here. The reader words what is wrong with a damaged archive.
    let mut unpacked = MultiGzDecoder::new(&bytes[..]).take(MAX_FILE_BYTES + 1);
    let unpacked_length = io::copy(&mut unpacked, &mut io::sink()).unwrap_or(0);
    ensure!(unpacked_length <= MAX_FILE_BYTES, TOO_LARGE);
    let reading = rules.beside(path).read(&bytes)?;
    ensure!(reading.pattern.world.live() > 0, "it has no live cells");
    Ok(reading)
}
