//! Finds the pattern in a text, among titles, comments and code fences, and tells its format.

mod fence;
mod heuristics;
mod hint;
pub(super) mod rule_in_comments;
mod stream;

use super::codec::PatternText;
use super::{Format, text};
use hint::FormatHint;
pub use stream::take_pattern;

/// Where a text's pattern is.
#[derive(Clone, Copy)]
pub(super) struct DetectedPattern<'a> {
    /// `None` for bare numbers: only reading them can tell their format.
    pub format: Option<Format>,
    pub source: PatternText<'a>,
}

/// The likeliest pattern in a text. With a `format`, there always is one.
pub(super) fn find(text: &str, format: Option<Format>) -> Option<DetectedPattern<'_>> {
    let scanned = fence::sections(text).into_iter().filter_map(|section| {
        let (scanner, start) = scan(section.text)?;
        Some((!(scanner.is_certain() || section.is_fenced), scanner.hint?, section.text, start))
    });
    let found = scanned.min_by_key(|&(is_doubtful, ..)| is_doubtful);
    let whole = format.map(|_| DetectedPattern {
        format,
        source: PatternText { preamble: "", body: text, fallback_rule: None },
    });
    found.map(|(_, hint, text, start)| delimit(text, start, hint, format)).or(whole)
}

/// Follows a text line by line, as far as is needed to know where its pattern starts.
#[derive(Clone, Copy, Default)]
struct LineScanner {
    hint: Option<FormatHint>,
    /// Whether RLE's `!` or xdot's `=` has come.
    is_closed: bool,
}

impl LineScanner {
    /// Takes a trimmed line, and says whether the pattern starts there.
    fn scan_line(&mut self, line: &str) -> bool {
        // Whatever came before a header was a title, however much it looked like cells.
        let hint = match self.hint {
            None => FormatHint::from_line(line),
            Some(hint) if hint.is_header() => None,
            Some(_) => FormatHint::from_header(line),
        };
        self.hint = hint.or(self.hint);
        self.is_closed = self.hint.is_some_and(|hint| hint.is_closed_by(line));
        hint.is_some()
    }

    fn is_certain(&self) -> bool {
        self.is_closed || self.hint.is_some_and(FormatHint::is_header)
    }
}

/// What a text's lines show, and the line at which its pattern starts.
fn scan(text: &str) -> Option<(LineScanner, &str)> {
    let (mut scanner, mut start) = (LineScanner::default(), None);
    for line in text.lines() {
        if scanner.scan_line(line.trim()) {
            start = Some(line);
        }
        if scanner.is_certain() {
            break;
        }
    }
    start.map(|start| (scanner, start)).or_else(|| {
        let (hint, start) =
            text.lines().find_map(|it| Some((FormatHint::fallback(it.trim())?, it)))?;
        Some((LineScanner { hint: Some(hint), ..scanner }, start))
    })
}

fn delimit<'a>(
    text: &'a str,
    start: &str,
    hint: FormatHint,
    forced_format: Option<Format>,
) -> DetectedPattern<'a> {
    let start = heuristics::rle_after_words(start)
        .filter(|_| hint == FormatHint::Start(Format::Rle))
        .unwrap_or(start);
    let (preamble, rest) = text.split_at(text::offset(text, start));
    let (life, cells) = (|| hint::life_format(preamble, hint), without_trailing_prose(rest));
    let format = forced_format.or_else(|| match hint {
        FormatHint::Start(Format::Cells) => life().or(Some(Format::Cells)),
        FormatHint::Header(format) | FormatHint::Start(format) => Some(format),
        FormatHint::Picture => life().or_else(|| Some(hint::picture_format(cells))),
        FormatHint::Numbers => life(),
    });
    // RLE's states may spell words, but never with these letters.
    let are_words = |text: &str| text.contains(|c| matches!(c, 'a' | 'c'..='n'));
    let body = match format {
        Some(Format::Rle) if !text::lines(&rest[cells.len()..]).all(are_words) => rest,
        Some(Format::Apgcode) => rest,
        _ => cells,
    };
    let first = format.and_then(|format| hint::first_hash_row(preamble, body, format));
    let (preamble, body) =
        text[..preamble.len() + body.len()].split_at(text::offset(text, first.unwrap_or(start)));
    DetectedPattern { format, source: PatternText { preamble, body, fallback_rule: None } }
}

/// A format with no closing mark ends where sentences start.
fn without_trailing_prose(body: &str) -> &str {
    let first = text::lines(body).rev().take_while(|line| hint::is_prose(line)).last();
    first.map_or(body, |line| &body[..text::offset(body, line)])
}
