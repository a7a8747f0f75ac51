//! Finds the pattern in a text, among titles, comments and code fences, and recognises its format.
//!
//! [`fence`] splits the text into sections. Each line of a section then gives a [`FormatHint`] or
//! is skipped as a title. The first section that is fenced or certainly a pattern wins, or failing
//! that, the first with any hint.

mod fence;
mod heuristics;
mod hint;
pub(super) mod rule_in_comments;
mod stream;

use super::codec::PatternText;
use super::{Format, text};
use hint::FormatHint;
pub use stream::read_pattern_bytes;

/// The text of a pattern, and the format that the text seems to be in.
#[derive(Clone, Copy)]
pub(super) struct DetectedPattern<'a> {
    /// The format, or `None` for bare numbers, whose format shows only when they are read.
    pub format: Option<Format>,
    pub source: PatternText<'a>,
}

/// A section that seems to hold a pattern.
struct CandidateSection<'a> {
    text: &'a str,
    /// The line at which the pattern starts.
    first_line: &'a str,
    /// The hint that the first line gave.
    hint: FormatHint,
    /// Whether the section is fenced or is certainly a pattern.
    is_convincing: bool,
}

/// Finds the likeliest pattern in a text. If a `format` is given, this never returns `None`.
pub(super) fn find(text: &str, format: Option<Format>) -> Option<DetectedPattern<'_>> {
    let candidates = fence::sections(text).into_iter().filter_map(|section| {
        let (scanner, first_line) = scan(section.text)?;
        let is_convincing = scanner.is_certain() || section.is_fenced;
        Some(CandidateSection {
            text: section.text,
            first_line,
            hint: scanner.hint?,
            is_convincing,
        })
    });
    // `false` sorts first, so this is the first convincing candidate, or else the first of all.
    match candidates.min_by_key(|candidate| !candidate.is_convincing) {
        Some(best) => Some(delimit(best.text, best.first_line, best.hint, format)),
        None if format.is_some() => {
            let source = PatternText { preamble: "", body: text, fallback_rule: None };
            Some(DetectedPattern { format, source })
        }
        None => None,
    }
}

/// Follows a text line by line, to find where a pattern starts and whether the pattern has ended.
#[derive(Clone, Copy, Default)]
struct LineScanner {
    /// The hint from the line at which the pattern is thought to start.
    hint: Option<FormatHint>,
    /// Whether the latest line held RLE's closing `!` or xdot's closing `=`.
    is_closed: bool,
}

impl LineScanner {
    /// Examines the next trimmed line, and returns whether the pattern starts on that line.
    fn scan_line(&mut self, line: &str) -> bool {
        // A header overrides an earlier hint: the lines above a header are titles, however much
        // they look like cells.
        let hint = match self.hint {
            None => FormatHint::from_line(line),
            Some(hint) if hint.is_header() => None,
            Some(_) => FormatHint::from_header(line),
        };
        self.hint = hint.or(self.hint);
        self.is_closed = self.hint.is_some_and(|hint| hint.is_closed_by(line));
        hint.is_some()
    }

    /// Whether later lines can no longer change where the pattern starts.
    fn is_certain(&self) -> bool {
        self.is_closed || self.hint.is_some_and(FormatHint::is_header)
    }
}

/// Scans a section. Returns the scanner's final state and the line at which the pattern starts.
fn scan(text: &str) -> Option<(LineScanner, &str)> {
    let mut scanner = LineScanner::default();
    let mut start = None;
    for line in text.lines() {
        if scanner.scan_line(line.trim()) {
            start = Some(line);
        }
        if scanner.is_certain() {
            break;
        }
    }
    if let Some(start) = start {
        return Some((scanner, start));
    }
    text.lines().find_map(|line| {
        let hint = FormatHint::fallback(line.trim())?;
        Some((LineScanner { hint: Some(hint), ..scanner }, line))
    })
}

/// Decides the format of the pattern that starts on the line `start`, and splits `text` into the
/// preamble and the body.
fn delimit<'a>(
    text: &'a str,
    start: &str,
    hint: FormatHint,
    forced_format: Option<Format>,
) -> DetectedPattern<'a> {
    let start = match hint {
        FormatHint::Start(Format::Rle) => heuristics::rle_after_words(start).unwrap_or(start),
        _ => start,
    };
    let (preamble, rest) = text.split_at(text::offset(text, start));
    let cells = without_trailing_prose(rest);
    let life_format = || hint::life_format(preamble, hint);
    let format = forced_format.or_else(|| match hint {
        FormatHint::Start(Format::Cells) => life_format().or(Some(Format::Cells)),
        FormatHint::Header(format) | FormatHint::Start(format) => Some(format),
        FormatHint::Picture => life_format().or_else(|| Some(hint::picture_format(cells))),
        FormatHint::Numbers => life_format(),
    });
    // RLE's states may look like words, but never contain these letters.
    let are_words = |text: &str| text.contains(|c| matches!(c, 'a' | 'c'..='n'));
    let trailing_lines = &rest[cells.len()..];
    let body = match format {
        Some(Format::Rle) if !text::lines(trailing_lines).all(are_words) => rest,
        // An apgcode looks like prose itself.
        Some(Format::Apgcode) => rest,
        _ => cells,
    };
    let hash_row = format.and_then(|format| hint::first_hash_row(preamble, body, format));
    let (preamble, body) =
        text[..preamble.len() + body.len()].split_at(text::offset(text, hash_row.unwrap_or(start)));
    DetectedPattern { format, source: PatternText { preamble, body, fallback_rule: None } }
}

/// Removes the sentences after a pattern, which is how a format with no closing mark ends.
fn without_trailing_prose(body: &str) -> &str {
    let first_prose_line = text::lines(body).rev().take_while(|line| hint::is_prose(line)).last();
    first_prose_line.map_or(body, |line| &body[..text::offset(body, line)])
}
