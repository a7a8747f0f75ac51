//! Turns the bytes of a file into the clean text that every reader starts from.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::error::ReadErrorKind;
pub(super) use crate::ascii::{after, is_digits};

/// The text, with `\n` ending its lines and the plain space as its only blank beside the tab.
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

/// A byte order mark overrides this. Without one, UTF-16 shows in the zero half of each character.
fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    match bytes {
        [1..=255, 0, 1..=255, 0, ..] => UTF_16LE,
        [0, 1..=255, 0, 1..=255, ..] => UTF_16BE,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        _ => WINDOWS_1252,
    }
}

fn cleaned(text: &str) -> String {
    // DOS marks the end of a file with Ctrl-Z.
    let text = text.trim_end().trim_end_matches('\x1a');
    // Unicode's own line ends count only where there are no others: in a comment they end nothing.
    let ends: &[char] =
        if text.contains(['\n', '\r']) { &['\r'] } else { &['\u{85}', '\u{2028}', '\u{2029}'] };
    let mut clean = String::with_capacity(text.len() + 1);
    for line in text.split('\n').flat_map(|line| trim_returns(line).split(ends)) {
        push_line(line, &mut clean);
        clean.push('\n');
    }
    clean
}

/// Takes off the returns that belong to the line feeds on either side.
fn trim_returns(line: &str) -> &str {
    line.strip_prefix('\r').unwrap_or(line).trim_end_matches('\r')
}

/// Undoes what mail, web pages and word processors do to a line.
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

/// Each line that is not blank, trimmed.
pub(super) fn lines(text: &str) -> impl DoubleEndedIterator<Item = &str> + Clone {
    text.lines().map(str::trim).filter(|line| !line.is_empty())
}

/// Where `part`, a slice of `text`, starts in it.
pub(super) fn offset(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}
