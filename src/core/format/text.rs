//! Turns the bytes of a file into the clean text that every reader starts from.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::error::ReadErrorKind;
pub(super) use crate::ascii::{is_digits, strip_prefix_ignore_case};

/// Decodes and cleans a file. In the result, lines end with `\n`, and other Unicode white space has
/// become plain spaces. Tabs are kept.
pub(super) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ReadErrorKind> {
    let text = encoding_of(bytes).decode(bytes).0;
    let is_clean = text.is_ascii() && !['\r', '>', '\x1a'].iter().any(|&c| text.contains(c));
    let text = if is_clean { text } else { cleaned(&text).into() };
    if bytes.starts_with(b"PK\x03\x04") {
        Err(ReadErrorKind::Zip)
    } else if text.contains('\0') {
        Err(ReadErrorKind::Binary)
    } else if text.trim().is_empty() {
        Err(ReadErrorKind::Empty)
    } else {
        Ok(text)
    }
}

/// Guesses the encoding, which a byte order mark overrides. UTF-16 is recognised by the zero byte
/// in each ASCII character.
fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    match bytes {
        [1..=255, 0, 1..=255, 0, ..] => UTF_16LE,
        [0, 1..=255, 0, 1..=255, ..] => UTF_16BE,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        _ => WINDOWS_1252,
    }
}

/// Normalises the line ends, and cleans each line.
fn cleaned(text: &str) -> String {
    // DOS marks the end of a file with Ctrl-Z.
    let text = text.trim_end().trim_end_matches('\x1a');
    // Unicode's own line separators count only in a text with no other line ends. Otherwise one
    // inside a comment would end that comment.
    let ends: &[char] =
        if text.contains(['\n', '\r']) { &['\r'] } else { &['\u{85}', '\u{2028}', '\u{2029}'] };
    let mut clean = String::with_capacity(text.len() + 1);
    for line in text.split('\n').flat_map(|line| trim_returns(line).split(ends)) {
        push_line(line, &mut clean);
        clean.push('\n');
    }
    clean
}

/// Removes the carriage returns that belong to the line feeds on either side of a line.
fn trim_returns(line: &str) -> &str {
    line.strip_prefix('\r').unwrap_or(line).trim_end_matches('\r')
}

/// Appends a line to `clean`, undoing what mail, web pages and word processors do: quoting with
/// `>`, invisible characters, and typographic dots and dashes.
fn push_line(line: &str, clean: &mut String) {
    let unquoted = line.trim_start_matches(['>', ' ']);
    clean.extend(line[..line.len() - unquoted.len()].chars().map(|_| ' '));
    if unquoted.is_ascii() {
        return clean.push_str(unquoted);
    }
    let is_comment = unquoted.trim_start().starts_with(['#', '!']);
    for c in unquoted.chars() {
        match c {
            '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}' => {}
            '…' if !is_comment => clean.push_str("..."),
            '–' if !is_comment => clean.push('-'),
            '−' => clean.push('-'),
            _ if c.is_whitespace() && c != '\t' => clean.push(' '),
            _ => clean.push(c),
        }
    }
}

/// The lines that are not blank, trimmed.
pub(super) fn lines(text: &str) -> impl DoubleEndedIterator<Item = &str> + Clone {
    text.lines().map(str::trim).filter(|line| !line.is_empty())
}

/// The byte offset of `part` in `text`. `part` must be a slice of `text`.
pub(super) fn offset(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}
