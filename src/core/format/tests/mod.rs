//! Reading and writing, through the functions that a caller uses.

mod errors;
mod reading;
mod writing;

use std::io::Write;

use super::*;

fn read_ok(text: &str) -> Reading {
    read(text.as_bytes(), None).unwrap_or_else(|error| panic!("{text:?}: {error}"))
}

fn write_to_string(pattern: &Pattern, format: Format) -> String {
    let mut bytes = Vec::new();
    format.write(pattern, &mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

fn as_xdot(text: &str) -> String {
    write_to_string(&read_ok(text).pattern, Format::Xdot).replace('\n', "")
}

fn error_message(text: &str) -> String {
    let error = read(text.as_bytes(), None).map(|it| it.format).expect_err(text);
    let brief = |at: Location| {
        error.to_string().replace(&format!("{at}:"), &format!("{}:{}", at.line, at.column))
    };
    error.location().map_or(error.to_string(), brief)
}

fn compressed(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

/// Macrocell: the node that is last in `lines`, of `level`, four times over at each level above.
fn tiled_macrocell(lines: &str, level: usize, top: usize) -> String {
    let above = (level + 1..=top).zip(lines.lines().count()..);
    let above = above.map(|(level, n)| format!("{level} {n} {n} {n} {n}\n"));
    format!("[M2]\n{lines}\n{}", above.collect::<String>())
}
