//! The interface between one format and the rest of lifelens.

use std::io::{BufWriter, Write};

use super::error::{ParseError, ReadErrorKind, WriteError};
use super::pattern::{Pattern, Reading};
use super::rule_context::RuleContext;
use super::text;

/// The description of one format: its names, how to recognise it, and its reader and writer.
pub(super) struct Codec {
    /// The name that `--from` and `--to` take.
    pub name: &'static str,
    /// The extensions that the format's files have, other than its name.
    pub extensions: &'static [&'static str],
    /// Whether a trimmed line is a header that only this format starts with. A format without a
    /// header is recognised by its cells, in `detect/signature.rs` or `codecs/unmarked.rs`.
    pub is_header: fn(&str) -> bool,
    /// Parses the text of one pattern.
    pub read: fn(PatternText) -> Result<Reading, ParseError>,
    /// The writer, or `None` if the format can only be read.
    pub write: Option<WriteFn>,
    /// What survives writing, which decides the warnings of `Format::losses`.
    pub preserves: Preserves,
}

/// The destination that every writer is given.
pub(super) type BufferedOutput<'a> = BufWriter<&'a mut dyn Write>;
/// A format's writer. A writer checks the size limit before it writes anything.
type WriteFn = fn(&Pattern, &mut BufferedOutput) -> Result<(), WriteError>;

/// What a format stores about a world besides its live cells.
#[derive(Clone, Copy)]
pub(super) enum Preserves {
    /// The states, the rule with any file that came inside the pattern, the grid and the generation.
    Everything,
    /// All of that, but only the name of a rule file.
    AllButInnerRule,
    /// The rule's name and the grid, but not the generation.
    RuleAndGrid,
    /// Only the size of a world with walls.
    Walls,
    /// Only the cells, which are read back on the endless plane.
    Nothing,
}

/// The part of a file's text that holds one pattern. This is the input of every reader.
#[derive(Clone, Copy)]
pub(super) struct PatternText<'a> {
    /// All the text around the pattern, up to any code fences.
    pub section: &'a str,
    /// The titles and `#` lines above the pattern.
    pub preamble: &'a str,
    /// The pattern itself, from the start of its header or of its first line of cells.
    pub body: &'a str,
    pub rules: RuleContext<'a>,
}

impl<'a> PatternText<'a> {
    /// The lines of the preamble that start with `#`, trimmed.
    pub fn comments(self) -> impl Iterator<Item = &'a str> + Clone {
        text::lines(self.preamble).filter(|line| line.starts_with('#'))
    }

    /// The body, for a format whose first line is a tag.
    ///
    /// Fails if the whole pattern seems to be on the tag's line, where the reader would ignore it.
    pub fn multiline_body(self) -> Result<&'a str, ReadErrorKind> {
        // A tag with its version or program, such as `[M2] (golly 4.2)`, has at most three words.
        let is_one_line = text::lines(self.body).nth(1).is_none()
            && self.body.split_whitespace().nth(3).is_some();
        if is_one_line { Err(ReadErrorKind::OneLine) } else { Ok(self.body) }
    }
}
