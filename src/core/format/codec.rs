//! All that the rest of lifelens needs to know of one format.

use std::io::{BufWriter, Write};

use super::error::{ParseError, ReadErrorKind, WriteError};
use super::pattern::{Pattern, Reading};
use super::text;
use crate::rule::Rule;

pub(super) struct Codec {
    pub name: &'static str,
    /// Those that its files have, beside its name.
    pub extensions: &'static [&'static str],
    /// Whether a trimmed line is one that only this format starts with. A format without such a
    /// line is told by its cells, in `detect/sign.rs`, or else by `--from`.
    pub is_header: fn(&str) -> bool,
    pub read: fn(PatternText) -> Result<Reading, ParseError>,
    pub write: Option<WriteFn>,
    pub preserves: Preserves,
}

pub(super) type BufferedOutput<'a> = BufWriter<&'a mut dyn Write>;
type WriteFn = fn(&Pattern, &mut BufferedOutput) -> Result<(), WriteError>;

/// What a format holds of a world besides its cells.
#[derive(Clone, Copy)]
pub(super) enum Preserves {
    Everything,
    RuleAndGrid,
    Walls,
    Nothing,
}

/// The part of a text that is one pattern.
#[derive(Clone, Copy)]
pub(super) struct PatternText<'a> {
    /// Titles and `#` lines.
    pub preamble: &'a str,
    /// From the start of the first line of cells, or of a header.
    pub body: &'a str,
    /// What replaces a rule that is not understood.
    pub fallback_rule: Option<Rule>,
}

impl<'a> PatternText<'a> {
    pub fn comments(self) -> impl Iterator<Item = &'a str> + Clone {
        text::lines(self.preamble).filter(|line| line.starts_with('#'))
    }

    /// The body of a format whose first line is a tag. On that line, all else would be ignored.
    pub fn multiline_body(self) -> Result<&'a str, ReadErrorKind> {
        let is_one_line = text::lines(self.body).nth(1).is_none()
            && self.body.split_whitespace().nth(3).is_some();
        if is_one_line { Err(ReadErrorKind::OneLine) } else { Ok(self.body) }
    }
}
