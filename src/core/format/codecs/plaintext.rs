//! Plaintext (`.cells`): `!` starts a comment, and every other line is a row of `.` and `O`.
//!
//! Pictures with other marks are read too, and dblife, in which a count repeats a cell.

use itertools::Itertools;

use crate::format::cell_writer::{CellWriter, RunCount};
use crate::format::codec::{BufferedOutput, Codec, PatternText, Preserves};
use crate::format::error::{ParseError, WriteError};
use crate::format::metadata::Metadata;
use crate::format::notes::NoteTags;
use crate::format::{Format, Pattern, Picture, Reading, picture};

pub(in crate::format) const CODEC: Codec = Codec {
    name: "cells",
    extensions: &[],
    is_header: |_| false,
    read,
    write: Some(write),
    preserves: Preserves::Nothing,
};

const EXPECTED: &str = "a picture has . for a dead cell, and one of O, * or x for a live one";

/// A picture keeps to one of these. In a mix, such as `oxo`, one might mean a dead cell.
const LIVE_MARKS: [&str; 6] = ["*", "O", "o", "X", "x", "#"];
/// Where dots are the dead cells, more may be mixed.
const LIVE_AMONG_DOTS: [&str; 3] = ["Oo*", "xX", "#"];

fn read(source @ PatternText { body, .. }: PatternText) -> Result<Reading, ParseError> {
    let mut metadata = Metadata::new(source);
    source.comments().for_each(|line| metadata.notes.add_hash_line(line));
    let (style, mut writer) = (PlaintextStyle::detect(body), CellWriter::default());
    for line in body.lines() {
        match line.trim_start().strip_prefix('!') {
            Some(comment) => metadata.notes.add_labelled_comment(comment),
            None => style.draw_row(line.trim_end(), &mut writer)?,
        }
    }
    Ok(metadata.finish(Format::Cells, writer.finish(), 0))
}

/// A line such as `6k@!` tells dblife where to put the pattern. Golly takes it for an empty row.
pub(in crate::format) fn is_dblife_command(line: &str) -> bool {
    line.strip_suffix("@!").is_some_and(|moves| moves.bytes().all(|it| it.is_ascii_alphanumeric()))
}

/// How a picture is drawn.
struct PlaintextStyle {
    live: &'static str,
    /// Without dots, blanks stand for the dead cells.
    has_dots: bool,
    indent: usize,
}

impl PlaintextStyle {
    fn detect(body: &str) -> Self {
        let is_row =
            |line: &str| !(line.is_empty() || line.starts_with('!') || is_dblife_command(line));
        let rows = || body.lines().filter(|line| is_row(line.trim()));
        let is_used = |marks: &&str| rows().any(|row| row.contains(|c| marks.contains(c)));
        let has_dots = rows().any(|row| row.contains('.'));
        let live: &[&str] = if has_dots { &LIVE_AMONG_DOTS } else { &LIVE_MARKS };
        Self {
            live: live.iter().copied().find(is_used).unwrap_or_default(),
            has_dots,
            indent: rows().map(|row| row.len() - row.trim_start().len()).min().unwrap_or(0),
        }
    }

    fn draw_row(&self, line: &str, writer: &mut CellWriter) -> Result<(), ParseError> {
        let row = line.get(self.indent..).filter(|row| !is_dblife_command(row)).unwrap_or_default();
        // Blanks between all of the cells only make the picture square.
        let is_spaced = self.has_dots
            && !row.starts_with([' ', '\t'])
            && row.split_ascii_whitespace().all(|word| word.len() == 1);
        let mut count = RunCount::default();
        for (at, mark) in row.char_indices() {
            match mark {
                '.' => writer.skip(count.take()),
                ' ' if !self.has_dots => writer.skip(count.take()),
                ' ' | '\t' if is_spaced => {}
                ' ' | '\t' => {
                    return Err(ParseError::invalid_char(&row[at..], "write a dead cell as ."));
                }
                '0'..='9' => count.push(mark as u8, &row[at..])?,
                _ if self.live.chars().contains(&mark) => {
                    writer.write_run(true, count.take(), &row[at..])?
                }
                _ => return Err(ParseError::invalid_char(&row[at..], EXPECTED)),
            }
        }
        writer.advance_rows(1);
        count.finish(row)
    }
}

fn write(pattern: &Pattern, out: &mut BufferedOutput) -> Result<(), WriteError> {
    const MARKS: Picture = Picture { live: 'O', dead: '.', between: "", left: "", right: "" };
    const TAGS: NoteTags =
        NoteTags { name: "!Name:", author: "!Author:", comment: "!", ..NoteTags::HASH_LETTERS };
    let Pattern { world, notes } = pattern;
    let area = world.bounds().unwrap_or(picture::smallest_area());
    MARKS.check(area)?;
    notes.write(&TAGS, out)?;
    MARKS.write(world, area, out)
}
