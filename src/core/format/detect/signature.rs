//! The lines that only one format has: headers, tags and closing marks.

use crate::format::codecs::rle;
use crate::format::{Format, line_kind, text};

/// The characters in a row of `xdot`.
pub(super) const XDOT_MARKS: &str = "#.xX \t";

/// Whether every character of the line is one of the ASCII characters in `marks`.
pub(super) fn is_made_of(line: &str, marks: &str) -> bool {
    line.bytes().all(|byte| marks.as_bytes().contains(&byte))
}

/// The format whose header a trimmed line is.
pub(super) fn header(line: &str) -> Option<Format> {
    Format::ALL.iter().copied().find(|format| (format.codec().is_header)(line))
}

/// The format that a `#Life 1.05` or `#Life 1.06` line names.
pub(super) fn life_tag(line: &str) -> Option<Format> {
    match text::strip_prefix_ignore_case(line, "#Life")?.trim_start().get(..4)? {
        "1.05" => Some(Format::Life105),
        "1.06" => Some(Format::Life106),
        _ => None,
    }
}

/// Whether a line is `#P`, `#R` or `#Life`, which only Life 1.05 and 1.06 put above bare cells.
pub(super) fn is_life_directive(line: &str) -> bool {
    let mut values =
        ["#P", "#R", "#Life"].iter().filter_map(|tag| text::strip_prefix_ignore_case(line, tag));
    values.any(|value| value.is_empty() || value.starts_with(' '))
}

/// The RLE in a trimmed line. Words may come before it, as in `Try this: bo$2bo$3o!`.
pub(super) fn rle_in(line: &str) -> Option<&str> {
    if line.starts_with(['#', '!']) {
        return None;
    }
    let runs = line.split('!').next().unwrap_or(line);
    if line_kind::is_text(runs) {
        let is_rows = |word: &&str| {
            word.contains('$') && word.contains('o') && is_made_of(word, "0123456789bo$!")
        };
        let start = rle::first_field(line).or_else(|| line.split_whitespace().find(is_rows))?;
        return Some(&line[text::offset(line, start)..]);
    }
    let has_row_end = runs.contains('$') && runs.contains(['b', 'o', 'B', 'O', 'A']);
    let is_whole_row = line.contains('!') && is_rle_row(runs);
    (has_row_end || is_whole_row).then_some(line)
}

/// Whether a line could be a row of RLE, or a part of one.
pub(super) fn is_rle_row(line: &str) -> bool {
    let spellings = [("0123456789bo ", "bo"), ("0123456789BO ", "BO"), ("0123456789.A ", "A")];
    spellings
        .iter()
        .any(|(marks, letters)| is_made_of(line, marks) && line.contains(|c| letters.contains(c)))
}

/// The text after RLE's closing `!`, if there is one. A `!` in a comment does not count.
pub(super) fn after_rle(body: &str) -> Option<&str> {
    let mut rest = body;
    loop {
        let mark = memchr::memchr(b'!', rest.as_bytes())?;
        let (before, after) = (&rest[..mark], &rest[mark + 1..]);
        let line_start = before.rsplit('\n').next().unwrap_or(before);
        if !line_start.trim_start().starts_with('#') {
            return Some(after);
        }
        rest = after.split_once('\n')?.1;
    }
}

/// Whether a trimmed line has xdot's closing `=`. Answers for `lifelens prompt` may follow it.
pub(super) fn closes_xdot(line: &str) -> bool {
    line.split_once('=').is_some_and(|(row, rest)| {
        is_made_of(row, XDOT_MARKS)
            && !rest.contains(|c: char| c.is_ascii_digit() || "=#.xX".contains(c))
            && !line_kind::is_text(rest)
    })
}

/// Whether the first `=` of a text closes an `xdot` world, rather than being one of a grid's cells.
pub(super) fn is_closed_xdot(text: &str) -> bool {
    let mut lines = text::lines(text).skip_while(|line| !line.contains('='));
    let has_row_ends = text.split('=').next().is_some_and(|rows| rows.contains('#'));
    lines.next().is_some_and(closes_xdot)
        && (has_row_ends
            || lines.all(|line| !line.contains(['=', 'x', 'X']) || line_kind::is_text(line)))
}

/// Whether a body is `xdot` that lacks its closing `=`.
///
/// Neither `#` nor `x` alone is enough, because people also use each for a live cell. Nor are both,
/// if the `#` draws a frame, or if they are the two symbols of a grid.
pub(super) fn is_unclosed_xdot(body: &str) -> bool {
    let is_framed = text::lines(body).all(|line| line.starts_with('#') && line.ends_with('#'))
        && text::lines(body).nth(2).is_some();
    let has_row_ends = text::lines(body).rev().skip(1).all(|line| line.ends_with('#'));
    text::lines(body).all(|line| is_made_of(line, XDOT_MARKS))
        && (has_row_ends || body.contains('.'))
        && body.contains('#')
        && body.contains(['x', 'X'])
        && !is_framed
}
