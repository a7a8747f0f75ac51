//! An argument that names a file, where `-` stands for standard input or standard output.

use std::fs::File;
use std::io;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use lifelens::internal::decode_text;

use crate::files::limited;

/// The argument that stands for standard input or standard output.
pub const STANDARD_STREAM: &str = "-";

pub fn is_standard_stream(path: &Path) -> bool {
    path == Path::new(STANDARD_STREAM)
}

/// What to call an input in a message.
pub fn input_name(path: &Path) -> String {
    if is_standard_stream(path) { "standard input".into() } else { path.display().to_string() }
}

/// Reads the file or standard input, unless it is larger than the limit.
pub fn read_bytes(path: &Path, max_mebibytes: u64) -> Result<Vec<u8>> {
    let limit = max_mebibytes << 20;
    let too_large = || format!("it is larger than the limit of {max_mebibytes} MiB");
    let bytes = if is_standard_stream(path) {
        limited::read(io::stdin(), limit)?
    } else {
        let file = File::open(path)?;
        ensure!(file.metadata()?.len() <= limit, too_large());
        limited::read(file, limit)?
    };
    bytes.with_context(too_large)
}

/// Reads as [`read_bytes`] does, and decodes the text as that of a pattern would be.
pub fn read_text(path: &Path, max_mebibytes: u64) -> Result<String> {
    Ok(decode_text(&read_bytes(path, max_mebibytes)?)?.into_owned())
}
