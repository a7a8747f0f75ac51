//! Tests of reading and writing through the public functions, and the helpers that they share.

mod errors;
mod grids;
mod reading;
mod states;
mod writing;

use std::io::Write;

use super::*;

/// Reads a text that must be valid.
fn read_ok(text: &str) -> Reading {
    read(text.as_bytes(), None).unwrap_or_else(|error| panic!("{text:?}: {error}"))
}

fn write_to_string(pattern: &Pattern, format: Format) -> String {
    let mut bytes = Vec::new();
    format.write(pattern, &mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

/// Reads a text, and returns its cells as one line of `xdot`.
fn as_xdot(text: &str) -> String {
    write_to_string(&read_ok(text).pattern, Format::Xdot).replace('\n', "")
}

/// The error for a text that must be invalid, with its location shortened to `line:column`.
fn error_message(text: &str) -> String {
    let error = read(text.as_bytes(), None).map(|reading| reading.format).expect_err(text);
    let brief = |at: Location| {
        error.to_string().replace(&format!("{at}:"), &format!("{}:{}", at.line, at.column))
    };
    error.location().map_or(error.to_string(), brief)
}

/// Asserts that each text is refused with a message that starts as given.
fn assert_errors(cases: &[(&str, &str)]) {
    let failures = cases.iter().filter_map(|&(text, start)| {
        let is_read = read(text.as_bytes(), None).is_ok();
        let message = if is_read { "no error".into() } else { error_message(text) };
        (is_read || !message.starts_with(start)).then(|| format!("{text:?}: {message}"))
    });
    let failures = failures.collect::<Vec<_>>().join("\n");
    assert!(failures.is_empty(), "{failures}");
}

/// Compresses bytes with gzip.
fn compressed(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

/// A macrocell file that repeats one node. The last of `lines` is a node of `level`, and each level
/// up to `top` holds four copies of the level below.
fn tiled_macrocell(lines: &str, level: usize, top: usize) -> String {
    let mut text = format!("[M2]\n{lines}\n");
    // Nodes are numbered from 1, so the number of the latest is the number of lines.
    let base_node = lines.lines().count();
    for child_level in level..top {
        let child = base_node + (child_level - level);
        text += &format!("{} {child} {child} {child} {child}\n", child_level + 1);
    }
    text
}
