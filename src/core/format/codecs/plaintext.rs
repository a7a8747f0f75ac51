//! The plaintext format (`.cells`): `!` starts a comment, and every other line is a row of `.` and
//! `O`.
//!
//! The reader also accepts other characters for live cells, and dblife, in which a count repeats a
//! cell.

use itertools::Itertools;

use crate::format::cell_writer::{CellWriter, RunCount};
use crate::format::codec::{BufferedOutput, Codec, PatternText, Preserves};
use crate::format::error::{ParseError, WriteError};
use crate::format::metadata::Metadata;
use crate::format::notes::NoteTags;
use crate::format::{Format, Pattern, PictureStyle, Reading, Warning, picture, text};

pub(in crate::format) const CODEC: Codec = Codec {
    name: "cells",
    extensions: &[],
    is_header: |_| false,
    read,
    write: Some(write),
    preserves: Preserves::Nothing,
};

const EXPECTED: &str = "a picture has . for a dead cell, and one of O, * or x for a live one";

/// The characters for a live cell in a picture without dots. A picture must use only one, because
/// in a mix such as `oxo`, one character might mean a dead cell.
const LIVE_MARKS: [&str; 6] = ["*", "O", "o", "X", "x", "#"];
/// The groups of characters for a live cell in a picture with dots. A picture may mix the
/// characters of one group.
const LIVE_AMONG_DOTS: [&str; 3] = ["Oo*", "xX", "#"];

fn read(source: PatternText) -> Result<Reading, ParseError> {
    let mut metadata = Metadata::new(source);
    for line in source.comments() {
        metadata.notes.add_hash_line(line);
    }
    let style = PlaintextStyle::detect(source.body);
    let mut writer = CellWriter::default();
    for line in source.body.lines() {
        match line.trim_start().strip_prefix('!') {
            Some(comment) => metadata.notes.add_labelled_comment(comment),
            None => style.draw_row(line.trim_end(), &mut writer)?,
        }
    }
    let mut reading = metadata.finish(Format::Cells, writer.finish(), 0);
    if let Some(bounds) = reading.pattern.world.bounds()
        && style.may_be_spaced(source.body)
    {
        reading.warnings.push(Warning::AssumedWidth(bounds.width()));
    }
    Ok(reading)
}

/// Whether a text is plaintext as LifeWiki writes it: `!` comments, and rows of `.` and `O`.
pub(super) fn is_standard(text: &str) -> bool {
    let is_comment =
        |line: &str| line.starts_with('!') && !line.ends_with(".!") && !line.ends_with("O!");
    let is_row = |line: &str| line.bytes().all(|byte| byte == b'.' || byte == b'O');
    text.contains('O') && text.lines().all(|line| is_comment(line) || is_row(line))
}

/// Whether a text starts with a comment, or with a command or a row of dblife, such as `2.3O`.
pub(super) fn starts_as_plaintext(body: &str) -> bool {
    let is_row = |line: &str| {
        line.ends_with('O')
            && line.bytes().all(|byte| byte.is_ascii_digit() || b".O".contains(&byte))
    };
    text::lines(body)
        .next()
        .is_some_and(|line| line.starts_with('!') || is_dblife_command(line) || is_row(line))
}

/// Whether a line is a dblife command such as `6k@!`, which positions the pattern. Like Golly, the
/// reader treats the line as an empty row.
pub(in crate::format) fn is_dblife_command(line: &str) -> bool {
    line.strip_suffix("@!")
        .is_some_and(|moves| moves.bytes().all(|byte| byte.is_ascii_alphanumeric()))
}

/// The conventions that one picture follows.
struct PlaintextStyle {
    /// The characters that stand for a live cell.
    live: &'static str,
    /// Whether dots stand for dead cells. If not, spaces do.
    has_dots: bool,
    /// The number of bytes of indentation that all rows share.
    indent: usize,
}

impl PlaintextStyle {
    fn detect(body: &str) -> Self {
        let is_row =
            |line: &str| !(line.is_empty() || line.starts_with('!') || is_dblife_command(line));
        let rows = || body.lines().filter(|line| is_row(line.trim()));
        let is_used = |marks: &&str| rows().any(|row| row.contains(|c| marks.contains(c)));
        let has_dots = rows().any(|row| row.contains('.'));
        let live_groups: &[&str] = if has_dots { &LIVE_AMONG_DOTS } else { &LIVE_MARKS };
        Self {
            live: live_groups.iter().copied().find(is_used).unwrap_or_default(),
            has_dots,
            indent: rows().map(|row| row.len() - row.trim_start().len()).min().unwrap_or(0),
        }
    }

    /// Whether a picture with blank dead cells could have a space between all its cells, because
    /// it uses every second column and no other.
    fn may_be_spaced(&self, body: &str) -> bool {
        let rows = || body.lines().filter(|line| !line.trim_start().starts_with('!'));
        let columns = || rows().flat_map(|row| row.bytes().positions(|byte| byte != b' '));
        !self.has_dots && columns().map(|column| column % 2).all_equal() && !columns().all_equal()
    }

    fn draw_row(&self, line: &str, writer: &mut CellWriter) -> Result<(), ParseError> {
        let row = line.get(self.indent..).filter(|row| !is_dblife_command(row)).unwrap_or_default();
        // Spaces between all of the cells are only there to make the picture look square.
        let is_spaced = self.has_dots
            && !row.starts_with([' ', '\t'])
            && row.split_ascii_whitespace().all(|word| word.len() == 1);
        let mut count = RunCount::default();
        for (offset, mark) in row.char_indices() {
            match mark {
                '.' => writer.skip(count.take()),
                ' ' if !self.has_dots => writer.skip(count.take()),
                ' ' | '\t' if is_spaced => {}
                ' ' | '\t' => {
                    return Err(ParseError::invalid_char(&row[offset..], "write a dead cell as ."));
                }
                // Without a live mark, a digit is likelier to be a cell than a count.
                '0'..='9' if !self.live.is_empty() => count.push(mark as u8, &row[offset..])?,
                _ if self.live.chars().contains(&mark) => {
                    writer.write_run(true, count.take(), &row[offset..])?
                }
                _ => return Err(ParseError::invalid_char(&row[offset..], EXPECTED)),
            }
        }
        writer.advance_rows(1);
        count.finish(row)
    }
}

fn write(pattern: &Pattern, out: &mut BufferedOutput) -> Result<(), WriteError> {
    const MARKS: PictureStyle =
        PictureStyle { live: 'O', dead: '.', between: "", row_prefix: "", row_suffix: "" };
    const TAGS: NoteTags =
        NoteTags { name: "!Name:", author: "!Author:", comment: "!", ..NoteTags::HASH_LETTERS };
    let Pattern { world, notes } = pattern;
    let area = world.bounds().unwrap_or(picture::smallest_area());
    MARKS.check(area)?;
    notes.write(&TAGS, out)?;
    MARKS.write(world, area, out)
}
