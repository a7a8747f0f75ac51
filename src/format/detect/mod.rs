//! Finds the pattern in a text, among titles, comments and code fences, and tells its format.

mod fence;
mod sign;

use std::io::{self, BufRead};

use super::{Format, gzip, text};
use sign::Sign;

/// Where a text's pattern is.
#[derive(Clone, Copy)]
pub(super) struct Found<'a> {
    pub guess: Guess,
    /// Titles and `#` lines.
    pub preamble: &'a str,
    /// From the start of the first line of cells, or of a header.
    pub body: &'a str,
}

#[derive(Clone, Copy)]
pub(super) enum Guess {
    Format(Format),
    /// Only reading them can tell which format they are in.
    Numbers,
}

/// The likeliest pattern in a text. With a `format`, there always is one.
pub(super) fn find(text: &str, format: Option<Format>) -> Option<Found<'_>> {
    let scanned = fence::sections(text).into_iter().filter_map(|section| {
        let (scanner, start) = scan(section.text)?;
        Some((!(scanner.is_sure() || section.is_fenced), scanner.sign?, section.text, start))
    });
    let found = scanned.min_by_key(|&(is_doubtful, ..)| is_doubtful);
    let whole = format.map(|it| Found { guess: Guess::Format(it), preamble: "", body: text });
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
    let mut start = text::offset(text, start);
    let (preamble, body) = text.split_at(start);
    let life = || sign::life_format(preamble, sign);
    let guess = match (given, sign) {
        (Some(format), _) | (_, Sign::Header(format) | Sign::Start(format)) => {
            Guess::Format(format)
        }
        (_, Sign::Numbers) => life().map_or(Guess::Numbers, Guess::Format),
        (_, Sign::Picture) => Guess::Format(life().unwrap_or_else(|| sign::picture_format(body))),
    };
    if let Guess::Format(format @ (Format::Xdot | Format::Cells)) = guess {
        // Rows that start with `#` passed for comments.
        let is_row = |line: &&str| sign::is_hash_row(line.trim(), format, body);
        let first = preamble.lines().rev().take_while(is_row).last();
        start = first.map_or(start, |line| text::offset(text, line));
    }
    let (preamble, body) = text.split_at(start);
    let body = match guess {
        Guess::Format(Format::Rle | Format::Xdot | Format::Apgcode) => body,
        _ => without_closing_words(body),
    };
    Found { guess, preamble, body }
}

/// A format with no closing mark ends where sentences start.
fn without_closing_words(body: &str) -> &str {
    let first = text::lines(body).rev().take_while(|line| sign::is_prose(line)).last();
    first.map_or(body, |line| &body[..text::offset(body, line)])
}

/// Takes the bytes of one pattern from a stream that may stay open, such as a terminal.
///
/// It stops after the line with xdot's `=` or RLE's `!`, and otherwise at the end of the stream.
pub fn take_pattern(mut input: impl BufRead) -> io::Result<Vec<u8>> {
    let (mut bytes, mut scanner) = (Vec::new(), Scanner::default());
    while let length @ 1.. = input.read_until(b'\n', &mut bytes)? {
        let line = &bytes[bytes.len() - length..];
        if gzip::is_packed(&bytes) || line.contains(&0) {
            input.read_to_end(&mut bytes)?;
            break;
        }
        for line in text::decode(line).iter().flat_map(|line| text::lines(line)) {
            scanner.take(line);
        }
        if scanner.is_closed {
            break;
        }
    }
    Ok(bytes)
}
