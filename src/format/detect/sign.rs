//! What a single line shows of a pattern's format.
//!
//! A line that shows nothing is skipped as a title. So a first row with a slip in it must still
//! count as cells: its reader then points at the slip, where skipping it would misread the file.

use crate::format::{Format, apgcode, classroom, macrocell, mcell, plaintext, rle, text};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Sign {
    /// A line that only this format has.
    Header(Format),
    /// A line that this format is likely to start with.
    Start(Format),
    /// A row of `cells`, `xdot` or Life 1.05.
    Picture,
    /// A line of `matrix`, `coords` or Life 1.06.
    Numbers,
}

impl Sign {
    pub fn of_header(line: &str) -> Option<Self> {
        let format = match line.as_bytes().first()? {
            b'[' => text::after(macrocell::TAG, line).map(|_| Format::Macrocell),
            b'#' => text::after(mcell::TAG, line).map(|_| Format::Mcell),
            _ => (rle::first_field(line)?.len() == line.len()).then_some(Format::Rle),
        };
        format.map(Self::Header)
    }

    pub fn of(line: &str) -> Option<Self> {
        const ENOUGH_TO_JUDGE: usize = 4096;
        let start = &line[..line.floor_char_boundary(ENOUGH_TO_JUDGE)];
        Self::of_header(line).or_else(|| match line.as_bytes().first()? {
            b'#' if is_last_xdot_row(line) => Some(Self::Picture),
            b'#' if is_spreadsheet_error(start) => Some(Self::Numbers),
            b'#' => life_tag(line).map(Self::Start),
            b'!' => Some(Self::Start(Format::Cells)),
            _ if plaintext::is_dblife_command(line) => Some(Self::Start(Format::Cells)),
            _ if apgcode::is_code(line) || line.strip_suffix('.').is_some_and(text::is_digits) => {
                None
            }
            _ if is_runs(start) || rle_after_words(start).is_some() => {
                Some(Self::Start(Format::Rle))
            }
            _ if is_picture(start) || has_labelled_row(start) || line == "=" => Some(Self::Picture),
            _ => classroom::starts_numbers(start).then_some(Self::Numbers),
        })
    }

    /// What a line is if no other shows anything. Above cells it would be a title or a comment.
    pub fn as_last_resort(line: &str) -> Option<Self> {
        if apgcode::is_code(line) {
            Some(Self::Start(Format::Apgcode))
        } else {
            (line.starts_with('#') && is_made_of(line, "#.xX \t")).then_some(Self::Picture)
        }
    }

    pub fn is_header(self) -> bool {
        matches!(self, Self::Header(_))
    }

    pub fn is_closed_by(self, line: &str) -> bool {
        match self {
            Self::Header(Format::Rle) | Self::Start(Format::Rle) => {
                line.contains('!') && !line.starts_with('#')
            }
            Self::Picture => line
                .split_once('=')
                .is_some_and(|(row, rest)| is_made_of(row, "#.xX \t") && !rest.starts_with('=')),
            _ => false,
        }
    }
}

fn is_made_of(line: &str, marks: &str) -> bool {
    line.bytes().all(|byte| marks.as_bytes().contains(&byte))
}

fn count(line: &str, test: impl Fn(char) -> bool) -> usize {
    line.chars().filter(|&c| !c.is_whitespace() && test(c)).count()
}

/// Whether it is a row of a matrix that starts with `#N/A` or the like.
fn is_spreadsheet_error(line: &str) -> bool {
    line.split_once([',', ';', '\t']).is_some_and(|(first, rest)| {
        first.len() > 3 && !first.contains(' ') && classroom::is_mostly_values(rest)
    })
}

fn is_last_xdot_row(line: &str) -> bool {
    line.strip_suffix('=').is_some_and(|rows| is_made_of(rows, "#.xX \t"))
}

/// Whether it is RLE without a header.
fn is_runs(line: &str) -> bool {
    let runs = line.split_inclusive('!').next().unwrap_or(line);
    let known = count(runs, |c| c.is_ascii_digit() || "boBOA.$!".contains(c));
    let strays = count(runs, |_| true) - known;
    let has = |marks: &[char]| runs.contains(marks);
    if runs.strip_prefix('B').is_some_and(|rest| is_made_of(rest, "bo!")) {
        // It is a word, such as "Bob".
        false
    } else if has(&['$']) {
        known > strays && has(&['b', 'o', 'B', 'O', 'A', '.']) || strays == 0
    } else if has(&['!']) {
        known > 4 * strays && has(&['o', 'O', 'A'])
    } else {
        // The first row goes on in the next line. With `.` and `O` alone it is dblife.
        let is_lettered = has(&['b']) || has(&['B']) && has(&['O']) || has(&['A']) && has(&['.']);
        let is_counted = has(&['o']) && runs.starts_with(|c: char| c.is_ascii_digit());
        known > 8 * strays && (is_lettered || is_counted && !has(&[' ', ',', ';', '\t']))
    }
}

/// The RLE that follows some words on their line, as in `Try this: bo$2bo$3o!`.
pub(super) fn rle_after_words(line: &str) -> Option<&str> {
    let is_rows = |word: &&str| {
        word.contains('$') && word.contains('o') && is_made_of(word, "0123456789bo$!")
    };
    let start = rle::first_field(line).or_else(|| line.split_whitespace().find(is_rows))?;
    let (words, rle) = line.split_at(text::offset(line, start));
    (count(words, |c| c.is_alphabetic() && !"boBOA".contains(c)) >= 2).then_some(rle)
}

/// Whether one of its words is a row of a picture.
fn has_labelled_row(line: &str) -> bool {
    line.split_whitespace().any(|word| {
        let is_mixed = word.contains('.') && word.contains(['O', 'o', '*']);
        word.len() >= 3 && is_made_of(word, ".Oo*") && (is_mixed || is_made_of(word, "O"))
    })
}

/// Whether it is a row of marks.
fn is_picture(line: &str) -> bool {
    let row = line.split('=').next().unwrap_or(line);
    let is_mark = |c: char| ".*OoXx#".contains(c);
    let (marks, all) = (count(row, is_mark), count(row, |_| true));
    let letters = count(row, |c| c.is_alphabetic() && !is_mark(c));
    let starts_with_word = matches!(row.as_bytes(), [first, b'a'..=b'z', ..]
        if first.is_ascii_alphabetic() && !is_mark(char::from(*first)));
    match (letters, row.contains(|c: char| c.is_ascii_digit())) {
        (0, false) => marks > 0,
        (0, true) => 2 * marks > all || is_made_of(row, "0123456789.O") && row.ends_with('O'),
        (1 | 2, _) => 2 * marks > all && !starts_with_word,
        _ => false,
    }
}

/// Whether it starts with a word, and cannot be cells.
pub(super) fn is_prose(line: &str) -> bool {
    line.chars().take_while(|c| c.is_alphabetic()).count() >= 2
        && count(line, char::is_alphabetic) >= 4
        && Sign::of(line).is_none()
}

fn life_tag(line: &str) -> Option<Format> {
    match text::after("#Life", line)?.trim_start().get(..4)? {
        "1.05" => Some(Format::Life105),
        "1.06" => Some(Format::Life106),
        _ => None,
    }
}

/// Life 1.05 or 1.06, if a pattern lacks their tag but has one of their other lines above it.
pub(super) fn life_format(preamble: &str, sign: Sign) -> Option<Format> {
    let is_directive = |line| {
        let value = |tag| text::after(tag, line).filter(|it| it.is_empty() || it.starts_with(' '));
        value("#P").or(value("#R")).or(value("#Life")).is_some()
    };
    let untagged = if sign == Sign::Numbers { Format::Life106 } else { Format::Life105 };
    text::lines(preamble).any(is_directive).then_some(untagged)
}

/// Pictures are also drawn with `#` for a live cell, or with `x` and nothing to end the rows.
pub(super) fn picture_format(body: &str) -> Format {
    let rows = || text::lines(body).filter(|line| !line.starts_with('!'));
    let any = |mark| rows().any(|row| row.contains(mark));
    if rows().any(|row| row.starts_with("#P ")) {
        Format::Life105
    } else if rows().any(|row| Sign::Picture.is_closed_by(row))
        || any('#') && (any('x') || any('X'))
    {
        Format::Xdot
    } else {
        Format::Cells
    }
}

/// The first of the lines above a picture that passed for comments, but are rows that start with `#`.
pub(super) fn first_hash_row<'a>(preamble: &'a str, body: &str, format: Format) -> Option<&'a str> {
    let marks = match format {
        Format::Xdot => "#.xX \t",
        Format::Cells if is_made_of(body, "#. \t\n") => "#. \t",
        _ => return None,
    };
    let rows = preamble.lines().rev().take_while(|line| is_made_of(line, marks));
    rows.filter(|row| !row.trim().is_empty()).last()
}
