//! Finds the pattern in a text, among titles, comments and code fences, and tells its format.

mod fence;
mod looks;
mod sign;
mod stream;

use super::codec::Passage;
use super::{Format, text};
use sign::Sign;
pub use stream::take_pattern;

/// Where a text's pattern is.
#[derive(Clone, Copy)]
pub(super) struct Found<'a> {
    /// `None` for bare numbers: only reading them can tell their format.
    pub format: Option<Format>,
    pub passage: Passage<'a>,
}

/// The likeliest pattern in a text. With a `format`, there always is one.
pub(super) fn find(text: &str, format: Option<Format>) -> Option<Found<'_>> {
    let scanned = fence::sections(text).into_iter().filter_map(|section| {
        let (scanner, start) = scan(section.text)?;
        Some((!(scanner.is_sure() || section.is_fenced), scanner.sign?, section.text, start))
    });
    let found = scanned.min_by_key(|&(is_doubtful, ..)| is_doubtful);
    let whole = format
        .map(|_| Found { format, passage: Passage { preamble: "", body: text, stand_in: None } });
    found.map(|(_, sign, text, start)| delimit(text, start, sign, format)).or(whole)
}

/// Follows a text line by line, as far as is needed to know where its pattern starts.
#[derive(Clone, Copy, Default)]
struct Scanner {
    sign: Option<Sign>,
    /// Whether RLE's `!` or xdot's `=` has come.
    is_closed: bool,
}

impl Scanner {
    /// Takes a trimmed line, and says whether the pattern starts there.
    fn take(&mut self, line: &str) -> bool {
        // Whatever came before a header was a title, however much it looked like cells.
        let sign = match self.sign {
            None => Sign::of(line),
            Some(sign) if sign.is_header() => None,
            Some(_) => Sign::of_header(line),
        };
        self.sign = sign.or(self.sign);
        self.is_closed = self.sign.is_some_and(|sign| sign.is_closed_by(line));
        sign.is_some()
    }

    fn is_sure(&self) -> bool {
        self.is_closed || self.sign.is_some_and(Sign::is_header)
    }
}

/// What a text's lines show, and the line at which its pattern starts.
fn scan(text: &str) -> Option<(Scanner, &str)> {
    let (mut scanner, mut start) = (Scanner::default(), None);
    for line in text.lines() {
        if scanner.take(line.trim()) {
            start = Some(line);
        }
        if scanner.is_sure() {
            break;
        }
    }
    start.map(|start| (scanner, start)).or_else(|| {
        let (sign, start) =
            text.lines().find_map(|it| Some((Sign::as_last_resort(it.trim())?, it)))?;
        Some((Scanner { sign: Some(sign), ..scanner }, start))
    })
}

fn delimit<'a>(text: &'a str, start: &str, sign: Sign, given: Option<Format>) -> Found<'a> {
    let start =
        looks::rle_after_words(start).filter(|_| sign == Sign::Start(Format::Rle)).unwrap_or(start);
    let (preamble, rest) = text.split_at(text::offset(text, start));
    let (life, cells) = (|| sign::life_format(preamble, sign), without_closing_words(rest));
    let format = given.or_else(|| match sign {
        Sign::Start(Format::Cells) => life().or(Some(Format::Cells)),
        Sign::Header(format) | Sign::Start(format) => Some(format),
        Sign::Picture => life().or_else(|| Some(sign::picture_format(cells))),
        Sign::Numbers => life(),
    });
    // RLE's states may spell words, but never with these letters.
    let are_words = |text: &str| text.contains(|c| matches!(c, 'a' | 'c'..='n'));
    let body = match format {
        Some(Format::Rle) if !text::lines(&rest[cells.len()..]).all(are_words) => rest,
        Some(Format::Apgcode) => rest,
        _ => cells,
    };
    let first = format.and_then(|format| sign::first_hash_row(preamble, body, format));
    let (preamble, body) =
        text[..preamble.len() + body.len()].split_at(text::offset(text, first.unwrap_or(start)));
    Found { format, passage: Passage { preamble, body, stand_in: None } }
}

/// A format with no closing mark ends where sentences start.
fn without_closing_words(body: &str) -> &str {
    let first = text::lines(body).rev().take_while(|line| sign::is_prose(line)).last();
    first.map_or(body, |line| &body[..text::offset(body, line)])
}
