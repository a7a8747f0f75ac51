//! Reads everything before RLE's cells: the `#` lines and `x = 3, y = 3, rule = B3/S23`.

use super::fields::{RleKey, first_field, is_cells, is_remark, split_field};
use crate::format::codec::PatternText;
use crate::format::error::ParseError;
use crate::format::metadata::{Metadata, parse_number};
use crate::format::{cell_writer, text};
use crate::grid::{LimitError, Point, RuleSpec};
use crate::rule::Rule;

/// What an RLE file states before its cells.
#[derive(Default)]
pub(super) struct RleHeader<'a> {
    pub metadata: Metadata<'a>,
    /// The position of the first cell, if a `#CXRLE` line gives one.
    position: Option<Point>,
    width: u128,
    height: u128,
}

impl<'a> RleHeader<'a> {
    /// Reads the header, and returns the data that follows it in the body.
    pub fn read(source: PatternText<'a>) -> Result<(Self, &'a str), ParseError> {
        let body = source.body;
        let mut header = Self { metadata: Metadata::new(source), ..Self::default() };
        let mut comments = source.comments().peekable();
        // As in Golly, `#CXRLE` lines count only before any other comment.
        while let Some(line) =
            comments.next_if(|line| text::strip_prefix_ignore_case(line, "#CXRLE").is_some())
        {
            header.read_extension(line)?;
        }
        for line in comments {
            header.read_comment(line)?;
        }
        let mut data = body;
        // The fields may be spread over several lines.
        for fields in text::lines(body).map_while(first_field) {
            let rest = header.read_fields(fields)?;
            data = &body[text::offset(body, rest)..];
            if !rest.is_empty() {
                break;
            }
        }
        header.check_data(data)?;
        Ok((header, data))
    }

    /// Fails if the cells are missing or are plainly not RLE. The final `!` is optional.
    fn check_data(&self, data: &str) -> Result<(), ParseError> {
        let mut lines = text::lines(data).filter(|line| !line.starts_with('#'));
        match (lines.next(), lines.next()) {
            (None, _) if self.width > 0 || self.height > 0 => {
                Err(ParseError::missing(data, "the cells"))
            }
            // Several lines without any of RLE's punctuation or counts are probably a picture.
            (Some(first), Some(_)) if !data.contains(|c| matches!(c, '$' | '!' | '0'..='9')) => {
                Err(ParseError::unexpected(first, "RLE, whose rows end with $"))
            }
            _ => Ok(()),
        }
    }

    /// Reads the position and the generation from a line such as `#CXRLE Pos=3,4 Gen=5`.
    fn read_extension(&mut self, line: &str) -> Result<(), ParseError> {
        let value = |key: &str| {
            let key_end = line.to_ascii_lowercase().find(key)? + key.len();
            Some(line[key_end..].trim_start().strip_prefix('=')?.trim_start())
        };
        let first_word = |text| str::split(text, [' ', '\t']).next().unwrap_or(text);
        if let Some(position) = value("pos") {
            let (x, y) = position.split_once(',').ok_or(ParseError::unexpected(position, "x,y"))?;
            self.position =
                Some(cell_writer::parse_point(x.trim_end(), first_word(y.trim_start()))?);
        }
        if let Some(generation) = value("gen") {
            self.metadata.read_generation(first_word(generation))?;
        }
        Ok(())
    }

    /// Reads a `#` line as a note, or as the rule if the line is an old-style `#r 23/3`.
    pub fn read_comment(&mut self, line: &str) -> Result<(), ParseError> {
        let is_rule =
            |rest: &&str| rest.starts_with([' ', '\t']) || rest.parse::<RuleSpec>().is_ok();
        if let Some(rule) = line.strip_prefix("#r").filter(is_rule) {
            return self.metadata.read_rule(rule);
        }
        self.add_note(line);
        Ok(())
    }

    /// Keeps the `#` lines after the closing `!` as notes. As in Golly, none of them sets the rule.
    ///
    /// If another pattern follows, the `#` lines right above its header are left to that pattern.
    pub fn read_trailing_comments(&mut self, trailer: &str) {
        let is_comment = |line: &&str| line.trim_start().starts_with('#');
        let mut own_text = trailer;
        if let Some(header) = trailer.lines().find(|line| first_field(line.trim()).is_some()) {
            let above_header = &trailer[..text::offset(trailer, header)];
            let next_pattern = above_header.lines().rev().take_while(is_comment).last();
            own_text = &trailer[..text::offset(trailer, next_pattern.unwrap_or(header))];
        }
        for line in text::lines(own_text).filter(is_comment) {
            self.add_note(line);
        }
    }

    /// Keeps a `#` line as a note, unless the line gives a position.
    fn add_note(&mut self, line: &str) {
        // Golly ignores these positions. They are not kept as notes, because they would be wrong
        // when the pattern is written again.
        let is_position = |tag| {
            let value = line.strip_prefix(tag);
            value.is_some_and(|value| !value.contains(|c: char| c.is_alphabetic() || c == '/'))
        };
        if !is_position("#P")
            && !is_position("#R")
            && text::strip_prefix_ignore_case(line, "#CXRLE").is_none()
        {
            self.metadata.notes.add_hash_line(line);
        }
    }

    /// Reads the fields at the start of a line, and returns any cell data that follows them.
    fn read_fields(&mut self, mut line: &'a str) -> Result<&'a str, ParseError> {
        const FIELDS: &str = "x =, y = or rule =";
        while let Some((key, value, rest)) = split_field(line) {
            match key {
                RleKey::Width => self.width = parse_side(value)?,
                RleKey::Height => self.height = parse_side(value)?,
                RleKey::Rule => self.metadata.read_rule(value)?,
                // An unknown field is ignored, unless its value is a rule that would be lost.
                RleKey::Other if !is_other_rule(value) => {}
                RleKey::Other => return Err(ParseError::unexpected(line, FIELDS)),
            }
            line = rest;
        }
        // The remains of a mistyped field, such as `y 3`, must not be read as cells.
        match line.split_whitespace().next() {
            Some(word) if is_remark(word) => Ok(&line[line.len()..]),
            Some(word) if !is_cells(word) => Err(ParseError::unexpected(line, FIELDS)),
            _ => Ok(line),
        }
    }

    /// The position of the data's first cell, as Golly chooses it.
    ///
    /// Without an explicit position, a pattern whose stated size fits a finite grid is centred. Any
    /// other starts at the grid's top left, or at 0 along an endless axis.
    pub fn origin(&self) -> Point {
        let grid_sides = self.metadata.grid.sides();
        let pattern_sides = [self.width, self.height];
        let fits = |axis: usize| {
            (1..=grid_sides[axis].unwrap_or(u64::MAX).into()).contains(&pattern_sides[axis])
        };
        let is_centred = grid_sides != [None; 2] && fits(0) && fits(1);
        let [x, y] = [0, 1].map(|axis| {
            let side =
                if is_centred { pattern_sides[axis] as u64 } else { grid_sides[axis].unwrap_or(0) };
            -(side / 2).cast_signed()
        });
        self.position.unwrap_or(Point::new(x, y))
    }
}

/// Parses a width or a height. Some programs write a negative one for "unknown", which counts as 0.
fn parse_side(value: &str) -> Result<u128, ParseError> {
    if value.strip_prefix('-').is_some_and(text::is_digits) {
        return Ok(0);
    }
    parse_number(value, LimitError::Coordinate)
}

/// Whether the value of an unknown field is a rule, other than the one that applies anyway.
fn is_other_rule(value: &str) -> bool {
    let is_rule_like = value.starts_with(['B', 'b', 'S', 's']) && value.contains('/');
    match value.parse::<RuleSpec>() {
        Ok(spec) => spec.rule != Rule::default() || spec.grid.is_some(),
        Err(_) => is_rule_like,
    }
}
