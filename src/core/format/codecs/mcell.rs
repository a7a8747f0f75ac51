//! The MCell format (`.mcl`): a keyword starts each line, and `#L` lines hold runs of cells.

use crate::format::cell_writer::{CellWriter, RunCount};
use crate::format::codec::{Codec, PatternText, Preserves};
use crate::format::error::{ParseError, ReadErrorKind, excerpt};
use crate::format::metadata::{Metadata, parse_number};
use crate::format::{Format, Reading, text};
use crate::grid::{Cells, Edges, LimitError, Size};

pub(in crate::format) const CODEC: Codec = Codec {
    name: "mcell",
    extensions: &["mcl"],
    is_header: |line| text::strip_prefix_ignore_case(line, "#MCell").is_some(),
    read,
    write: None,
    preserves: Preserves::Everything,
};

fn read(source: PatternText) -> Result<Reading, ParseError> {
    let lines = source.comments().chain(text::lines(source.multiline_body()?));
    // The values of all lines that start with one of the given keywords.
    let values = |keys: &'static [&str]| {
        let entries = lines.clone().map(|line| line.split_once([' ', '\t']).unwrap_or((line, "")));
        let wanted =
            entries.filter(|(key, _)| keys.iter().any(|wanted| wanted.eq_ignore_ascii_case(key)));
        wanted.map(|(_, value)| value)
    };
    if let Some(line) = lines.clone().find(|line| !line.starts_with('#')) {
        return Err(ParseError::unexpected(line, "a keyword such as #L"));
    }
    let mut metadata = Metadata::new(source);
    for comment in values(&["#D"]) {
        metadata.notes.add_labelled_comment(comment);
    }
    let rule = values(&["#RULE", "#GOLLY"]).next();
    let game = values(&["#GAME"]).map(str::trim).find(|game| !game.eq_ignore_ascii_case("Life"));
    // A game other than Life is accepted only if the file gives a rule that can be read.
    match (game, rule.map(|rule| metadata.read_rule(rule))) {
        (Some(game), None | Some(Err(_))) => {
            let rule = excerpt(rule.unwrap_or_default());
            return Err(ParseError::at(game, ReadErrorKind::Game { game: excerpt(game), rule }));
        }
        (None, Some(Err(error))) => return Err(error),
        (_, Some(Ok(()))) | (None, None) => {}
    }

    let mut writer = CellWriter::default();
    for runs in values(&["#L"]) {
        draw_runs(runs, &mut writer, &mut metadata)?;
    }
    let mut cells = writer.finish();
    if let Some(size) = values(&["#BOARD"]).next().map(parse_board_size).transpose()? {
        let wraps = values(&["#WRAP"]).any(|value| value.trim() == "1");
        metadata.grid = if wraps { Edges::Wrap } else { Edges::Walls }.with_size(size);
        cells = centre_on_board(&cells, size);
    }
    Ok(metadata.finish(Format::Mcell, cells, 0))
}

/// Parses a size such as `80x60`, which gives the columns first.
fn parse_board_size(value: &str) -> Result<Size, ParseError> {
    let sides = value.split_once(['x', 'X']);
    let (cols, rows) =
        sides.ok_or_else(|| ParseError::unexpected(value, "a size such as 80x60"))?;
    let side = |word: &str| parse_number(word.trim(), LimitError::LongSide);
    Size::new(side(rows)?, side(cols)?).map_err(|limit| ParseError::at(value, limit))
}

/// Centres the cells on the board as Golly does, which ignores any empty rows and columns before
/// the first cell.
fn centre_on_board(cells: &Cells, size: Size) -> Cells {
    let Some(bounds) = cells.bounds() else { return Cells::default() };
    // An odd cell of room goes before the pattern. The margin is negative if the pattern is larger.
    let margin =
        |room: u64, side: u64| ((room + 1).cast_signed() - side.cast_signed()).div_euclid(2);
    let dx = margin(size.cols(), bounds.width());
    let dy = margin(size.rows(), bounds.height());
    cells.shifted(size.rect().left + dx, size.rect().top + dy)
}

/// Draws the runs of one `#L` line. `A` to `X` are states 1 to 24, and a prefix from `a` to `j`
/// adds a multiple of 24.
fn draw_runs(
    runs: &str,
    writer: &mut CellWriter,
    metadata: &mut Metadata,
) -> Result<(), ParseError> {
    let mut count = RunCount::default();
    let mut state_offset = 0;
    for (offset, mark) in runs.char_indices() {
        let rest = &runs[offset..];
        match mark {
            '0'..='9' => count.push(mark as u8, rest)?,
            '.' => writer.skip(count.take()),
            '$' => writer.advance_rows(count.take()),
            'a'..='j' if rest[1..].starts_with(|c: char| c.is_ascii_uppercase()) => {
                state_offset = 24 * (u32::from(mark) - u32::from('a') + 1);
            }
            // MCell colours the cells of Life by age, so a state that the rule lacks counts as
            // alive.
            'A'..='X' => {
                let state =
                    std::mem::take(&mut state_offset) + u32::from(mark) - u32::from('A') + 1;
                writer.write_run(metadata.is_alive(state).unwrap_or(true), count.take(), rest)?;
            }
            ' ' | '\t' => {}
            _ => {
                return Err(ParseError::invalid_char(
                    rest,
                    "MCell's cells are . and A, and $ ends a row",
                ));
            }
        }
    }
    count.finish(runs)
}
