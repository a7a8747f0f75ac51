//! Reads a text that is no pattern, from a file or from standard input.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Result, ensure};
use lifelens::internal::decode_text;

/// What to call the input in a message.
pub fn name(path: &Path) -> String {
    if path == Path::new("-") { "standard input".into() } else { path.display().to_string() }
}

/// Reads the file, or standard input for `-`. Reading stops just past the limit.
pub fn read_text(path: &Path, max_mebibytes: u64) -> Result<String> {
    let limit = max_mebibytes << 20;
    let input: Box<dyn Read> =
        if path == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    input.take(limit + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= limit, "it is larger than the limit of {max_mebibytes} MiB");
    Ok(decode_text(&bytes)?.into_owned())
}
