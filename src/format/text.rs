//! Turns the bytes of a file into the clean text that every reader starts from.

use std::borrow::Cow;

use super::error::Cause;

/// UTF-8, else Latin-1, with no byte order mark and with `\n` ending its lines.
pub(super) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Cause> {
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    if bytes.trim_ascii().is_empty() {
        return Err(Cause::Empty);
    }
    if bytes.contains(&0) {
        return Err(Cause::Binary);
    }
    let text = str::from_utf8(bytes)
        .map_or_else(|_| bytes.iter().copied().map(char::from).collect(), Cow::Borrowed);
    Ok(if text.contains('\r') {
        text.replace("\r\n", "\n").replace('\r', "\n").into()
    } else {
        text
    })
}

/// Each line that is not blank, trimmed.
pub(super) fn lines(text: &str) -> impl DoubleEndedIterator<Item = &str> + Clone {
    text.lines().map(str::trim).filter(|line| !line.is_empty())
}

pub(super) fn is_digits(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

/// Where `part`, a slice of `text`, starts in it.
pub(super) fn offset(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}
