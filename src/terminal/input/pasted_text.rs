//! Tells the text of a pattern from the keys of a script.
//!
//! The pattern readers cannot decide this, because they are generous: `bo` is valid RLE, but as
//! keys it steps back and opens a file. The tests here look for what no script has reason to send.

use itertools::Itertools;
use lifelens::internal::is_apgcode;

/// Text this long may be the title or the sentences that come before a pattern.
const LONG_TEXT: usize = 64;

/// Whether `text` can only be a pattern.
pub fn is_pattern(text: &str) -> bool {
    let text = text.trim_start_matches('\u{feff}').trim();
    let lines = || text.split(['\r', '\n']).map(str::trim).filter(|line| !line.is_empty());
    starts_with_header(text)
        || is_apgcode(text)
        || lines().any(is_rle_header)
        || text.split_whitespace().any(is_rle_cells)
        || lines().tuple_windows().any(|(first, second)| is_row(first) && is_row(second))
}

/// Whether more text could well turn `text` into a pattern, so that waiting for it is worthwhile.
pub fn may_start_pattern(text: &str) -> bool {
    text.len() >= LONG_TEXT
        || ["#", "!", "x ", "x=", "[M"].iter().any(|start| text.starts_with(start))
        || (text.contains(['O', '*']) && is_row(text.trim()))
}

/// Whether `text` is a whole path, as a terminal types one when a file is dropped on it.
pub fn is_path(text: &str) -> bool {
    let path = text.trim_start_matches(['\'', '"']);
    let has_drive = matches!(path.as_bytes(), [b'A'..=b'Z', b':', b'\\', ..]);
    let is_absolute = has_drive || path.starts_with("file://") || path.starts_with('/');
    is_absolute && path.len() > 2 && !text.contains(char::is_control)
}

/// Whether the text opens with a tag or a comment, such as `[M2]`, `#N Glider` or `!Name: Glider`.
fn starts_with_header(text: &str) -> bool {
    match text.as_bytes() {
        [b'#' | b'!', b'A'..=b'Z' | b'a'..=b'z', _, ..] => true,
        [b'#' | b'!', ..] => text.contains(['\r', '\n']),
        bytes => bytes.starts_with(b"[M2]"),
    }
}

/// Whether the line is like `x = 3, y = 3`.
fn is_rle_header(line: &str) -> bool {
    let start: String = line.chars().filter(|c| !c.is_whitespace()).take(32).collect();
    let start = start.to_ascii_lowercase();
    start.starts_with("x=") && start.contains("y=")
}

/// Whether the word is like `bo$2bo$3o!`. No command has the key `$` or `!`.
fn is_rle_cells(word: &str) -> bool {
    let word = word.trim_matches(['`', '"', '\'']);
    let is_rle = |c| matches!(c, '0'..='9' | 'b' | 'o' | 'x' | 'y' | '.' | 'A'..='X' | '$' | '!');
    word.chars().all(is_rle) && word.contains(['o', 'O', 'A']) && word.contains(['$', '!'])
}

/// Whether the line is a row of a picture, of a matrix or of a list of coordinates.
fn is_row(line: &str) -> bool {
    let is_drawing = |c: char| !c.is_ascii() && !c.is_alphabetic();
    let is_mark = |c: char| ".*Oo#xX_|".contains(c) || is_drawing(c);
    let is_separator = |c: char| " \t,;".contains(c);
    if !line.chars().all(|c| is_mark(c) || is_separator(c) || c.is_ascii_digit() || c == '-') {
        return false;
    }
    let words = line.split(is_separator).filter(|word| !word.is_empty()).count();
    let is_binary = line.len() >= 3 && line.chars().all(|c| matches!(c, '0' | '1'));
    let marks = line.chars().filter(|&c| is_mark(c)).count();
    words >= 2 || is_binary || marks >= 2 || line.contains(['O', '*'])
}
