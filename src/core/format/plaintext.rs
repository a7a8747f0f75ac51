//! Plaintext (`.cells`): `!` starts a comment, and every other line is a row of `.` and `O`.
//!
//! Pictures with other marks are read too, and dblife, in which a count repeats a cell.

use itertools::Itertools;

use super::codec::{Codec, Keeps, Out, Passage};
use super::error::{Fault, WriteError};
use super::notes::Tags;
use super::pen::{Count, Pen};
use super::setting::Setting;
use super::{Format, Pattern, Picture, Reading, picture};

pub(super) const CODEC: Codec = Codec {
    name: "cells",
    extensions: &[],
    is_header: |_| false,
    read,
    write: Some(write),
    keeps: Keeps::Nothing,
};

const EXPECTED: &str = "a picture has . for a dead cell, and one of O, * or x for a live one";

/// A picture keeps to one of these. In a mix, such as `oxo`, one might mean a dead cell.
const LIVE_MARKS: [&str; 6] = ["*", "O", "o", "X", "x", "#"];
/// Where dots are the dead cells, more may be mixed.
const LIVE_AMONG_DOTS: [&str; 3] = ["Oo*", "xX", "#"];

fn read(passage @ Passage { body, .. }: Passage) -> Result<Reading, Fault> {
    let mut setting = Setting::of(passage);
    passage.comments().for_each(|line| setting.notes.add_lettered(line));
    let (style, mut pen) = (Style::of(body), Pen::default());
    for line in body.lines() {
        match line.trim_start().strip_prefix('!') {
            Some(comment) => setting.notes.add_labelled(comment),
            None => style.draw(line.trim_end(), &mut pen)?,
        }
    }
    Ok(setting.finish(Format::Cells, pen.finish(), 0))
}

/// A line such as `6k@!` tells dblife where to put the pattern. Golly takes it for an empty row.
pub(super) fn is_dblife_command(line: &str) -> bool {
    line.strip_suffix("@!").is_some_and(|moves| moves.bytes().all(|it| it.is_ascii_alphanumeric()))
}

/// How a picture is drawn.
struct Style {
    live: &'static str,
    /// Without dots, blanks stand for the dead cells.
    has_dots: bool,
    indent: usize,
}

impl Style {
    fn of(body: &str) -> Self {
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

    fn draw(&self, line: &str, pen: &mut Pen) -> Result<(), Fault> {
        let row = line.get(self.indent..).filter(|row| !is_dblife_command(row)).unwrap_or_default();
        // Blanks between all of the cells only make the picture square.
        let is_spaced = self.has_dots
            && !row.starts_with([' ', '\t'])
            && row.split_ascii_whitespace().all(|word| word.len() == 1);
        let mut count = Count::default();
        for (at, mark) in row.char_indices() {
            match mark {
                '.' => pen.skip(count.take()),
                ' ' if !self.has_dots => pen.skip(count.take()),
                ' ' | '\t' if is_spaced => {}
                ' ' | '\t' => return Err(Fault::stray(&row[at..], "write a dead cell as .")),
                '0'..='9' => count.push(mark as u8, &row[at..])?,
                _ if self.live.chars().contains(&mark) => {
                    pen.put(true, count.take(), &row[at..])?
                }
                _ => return Err(Fault::stray(&row[at..], EXPECTED)),
            }
        }
        pen.next_row(1);
        count.finish(row)
    }
}

fn write(pattern: &Pattern, out: &mut Out) -> Result<(), WriteError> {
    const MARKS: Picture = Picture { live: 'O', dead: '.', between: "", left: "", right: "" };
    const TAGS: Tags = Tags { name: "!Name:", author: "!Author:", comment: "!", ..Tags::LETTERS };
    let Pattern { world, notes } = pattern;
    let area = world.bounds().unwrap_or(picture::least_area());
    MARKS.check(area)?;
    notes.write(&TAGS, out)?;
    MARKS.write(world, area, out)
}
