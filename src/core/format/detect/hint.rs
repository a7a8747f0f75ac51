//! What a single line reveals about a pattern's format.
//!
//! A line that gives no hint is skipped as a title. A first row with a typo must therefore still
//! count as cells: the reader then reports the typo, whereas skipping the row would silently
//! misread the file.

use super::heuristics::{
    XDOT_MARKS, count_chars, has_labelled_row, is_headerless_rle, is_last_xdot_row, is_made_of,
    is_picture, is_spreadsheet_error, rle_after_words,
};
use crate::format::codecs::{apgcode, classroom, plaintext};
use crate::format::{Format, text};

/// The evidence of a format that one line gives.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum FormatHint {
    /// A line that only this format has.
    Header(Format),
    /// A line that this format is likely to start with.
    Start(Format),
    /// A row of `cells`, `xdot` or Life 1.05.
    Picture,
    /// A line of `matrix`, `coords` or Life 1.06.
    Numbers,
}

impl FormatHint {
    /// The hint of a line that is some format's header.
    pub fn from_header(line: &str) -> Option<Self> {
        Format::ALL
            .iter()
            .copied()
            .find(|format| (format.codec().is_header)(line))
            .map(Self::Header)
    }

    /// The hint that a trimmed line gives, or `None` for a title or a comment.
    pub fn from_line(line: &str) -> Option<Self> {
        const MAX_EXAMINED_BYTES: usize = 4096;
        let start = &line[..line.floor_char_boundary(MAX_EXAMINED_BYTES)];
        Self::from_header(line).or_else(|| match line.as_bytes().first()? {
            b'#' if is_last_xdot_row(line) => Some(Self::Picture),
            b'#' if is_spreadsheet_error(start) => Some(Self::Numbers),
            b'#' => life_tag(line).map(Self::Start),
            b'!' => Some(Self::Start(Format::Cells)),
            _ if plaintext::is_dblife_command(line) => Some(Self::Start(Format::Cells)),
            // An apgcode is only a fallback, and a number such as `1.` is the label of a list item.
            _ if apgcode::is_apgcode(line)
                || line.strip_suffix('.').is_some_and(text::is_digits) =>
            {
                None
            }
            _ if is_headerless_rle(start) || rle_after_words(start).is_some() => {
                Some(Self::Start(Format::Rle))
            }
            _ if is_picture(start) || has_labelled_row(start) || line == "=" => Some(Self::Picture),
            _ => classroom::is_numeric_line(start).then_some(Self::Numbers),
        })
    }

    /// The hint that a line gives if no line in its section gives any other. Above cells, such a
    /// line would be a title or a comment.
    pub fn fallback(line: &str) -> Option<Self> {
        if apgcode::is_apgcode(line) {
            Some(Self::Start(Format::Apgcode))
        } else {
            (line.starts_with('#') && is_made_of(line, XDOT_MARKS)).then_some(Self::Picture)
        }
    }

    pub fn is_header(self) -> bool {
        matches!(self, Self::Header(_))
    }

    /// Whether `line` holds the closing mark of the hinted format: RLE's `!` or xdot's `=`.
    pub fn is_closed_by(self, line: &str) -> bool {
        match self {
            Self::Header(Format::Rle) | Self::Start(Format::Rle) => {
                line.contains('!') && !line.starts_with('#')
            }
            Self::Picture => line
                .split_once('=')
                .is_some_and(|(row, rest)| is_made_of(row, XDOT_MARKS) && !rest.starts_with('=')),
            // The other formats have no closing mark, and `xdot` is always hinted as a picture.
            Self::Header(_) | Self::Start(_) | Self::Numbers => false,
        }
    }
}

/// Whether a line starts with a word, has at least four letters and cannot be cells.
pub(super) fn is_prose(line: &str) -> bool {
    line.chars().take_while(|c| c.is_alphabetic()).count() >= 2
        && count_chars(line, char::is_alphabetic) >= 4
        && FormatHint::from_line(line).is_none()
}

/// The format that a `#Life 1.05` or `#Life 1.06` line names.
fn life_tag(line: &str) -> Option<Format> {
    match text::strip_prefix_ignore_case(line, "#Life")?.trim_start().get(..4)? {
        "1.05" => Some(Format::Life105),
        "1.06" => Some(Format::Life106),
        _ => None,
    }
}

/// Recognises Life 1.05 or 1.06 that has no valid tag, by another directive in the preamble.
pub(super) fn life_format(preamble: &str, hint: FormatHint) -> Option<Format> {
    let is_directive = |line| {
        let value = |tag| {
            text::strip_prefix_ignore_case(line, tag)
                .filter(|rest| rest.is_empty() || rest.starts_with(' '))
        };
        value("#P").or(value("#R")).or(value("#Life")).is_some()
    };
    let untagged = if hint == FormatHint::Numbers { Format::Life106 } else { Format::Life105 };
    text::lines(preamble).any(is_directive).then_some(untagged)
}

/// Decides between the formats that draw a picture.
///
/// Neither `#` nor `x` alone means `xdot`, because people also use each for a live cell in
/// plaintext.
pub(super) fn picture_format(body: &str) -> Format {
    let rows = || text::lines(body).filter(|line| !line.starts_with('!'));
    let has = |mark| rows().any(|row| row.contains(mark));
    if rows().any(|row| row.starts_with("#P ")) {
        Format::Life105
    } else if rows().any(|row| FormatHint::Picture.is_closed_by(row))
        || (has('#') && (has('x') || has('X')))
    {
        Format::Xdot
    } else {
        Format::Cells
    }
}

/// The true first row of a picture whose top rows start with `#`, and so were taken for comments.
pub(super) fn first_hash_row<'a>(preamble: &'a str, body: &str, format: Format) -> Option<&'a str> {
    let marks = match format {
        Format::Xdot => XDOT_MARKS,
        Format::Cells if is_made_of(body, "#. \t\n") => "#. \t",
        _ => return None,
    };
    let rows = preamble.lines().rev().take_while(|line| is_made_of(line, marks));
    rows.filter(|row| !row.trim().is_empty()).last()
}
