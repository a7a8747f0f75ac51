//! The MCell format (`.mcl`): a keyword starts each line, and `#L` lines hold runs of cells.

use std::convert::identity;

use crate::format::cell_writer::{CellWriter, RunCount};
use crate::format::codec::{Codec, PatternText, Preserves};
use crate::format::error::{ParseError, ReadErrorKind, excerpt};
use crate::format::metadata::{Metadata, parse_number};
use crate::format::{Format, Reading, text};
use crate::grid::{Cells, Edges, LimitError, Rect, RuleSpecError, Size};

pub(in crate::format) const CODEC: Codec = Codec {
    name: "mcell",
    extensions: &["mcl"],
    is_header: |line| text::strip_prefix_ignore_case(line, "#MCell").is_some(),
    read,
    write: None,
    preserves: Preserves::Everything,
};

/// The games whose `#RULE` is in a notation that lifelens reads.
const GAMES: [&str; 3] = ["Life", "Generations", "Larger than Life"];

/// The start of the table with which MCell runs LifeHistory.
const LIFE_HISTORY_WEIGHTS: &str =
    "1,0,1,0,0,0,1,0,0,0,0,0,0,2,2,1,1,2,2,2,2,2,0,2,2,2,1,2,2,2,2,2";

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
    let rule = values(&["#RULE", "#GOLLY"]).next().map(str::trim);
    let history = rule.and_then(|rule| rule.strip_prefix(LIFE_HISTORY_WEIGHTS));
    let is_known_game = |game: &&str| GAMES.iter().any(|known| known.eq_ignore_ascii_case(game));
    let names_rule_file = values(&["#GOLLY"]).any(|name| Some(name.trim()) == rule);
    let other_game = values(&["#GAME"]).map(str::trim).find(|game| !is_known_game(game));
    let stated_rule = if history.is_some() { Some("LifeHistory") } else { rule };
    // Another game is accepted only if the file gives a rule that can be read.
    match (other_game, stated_rule.map(|rule| metadata.read_rule(rule))) {
        (Some(game), None | Some(Err(_))) if !names_rule_file => {
            let rule = excerpt(rule.unwrap_or_default());
            return Err(ParseError::at(game, ReadErrorKind::Game { game: excerpt(game), rule }));
        }
        (_, Some(result)) => result?,
        (_, None) if values(&["#GAME"]).all(|game| game.trim().eq_ignore_ascii_case("Life")) => {}
        (_, None) => return Err(ParseError::missing(source.body, "the #RULE of its game")),
    }

    let is_extended_history = history.is_some_and(|rest| rest.starts_with(','));
    let renumber = if is_extended_history { from_extended_history } else { identity };
    let mut writer = CellWriter::default();
    for runs in values(&["#L"]) {
        draw_runs(runs, &mut writer, &mut metadata, renumber)?;
    }
    let mut planes = writer.finish();
    if let Some(board) = values(&["#BOARD"]).next() {
        let wraps = values(&["#WRAP"]).any(|value| value.trim() == "1");
        let grid =
            if wraps { Edges::Wrap } else { Edges::Walls }.with_size(parse_board_size(board)?);
        let suited = grid.suited_to(metadata.rule()).map_err(RuleSpecError::from);
        metadata.grid = suited.map_err(|error| ParseError::at(board, error))?;
        centre_on_board(&mut planes, metadata.grid.limits());
    }
    Ok(metadata.finish(Format::Mcell, planes, 0))
}

/// The state of LifeHistory for a state of MCell's extended form of that rule.
fn from_extended_history(state: u32) -> u32 {
    match state {
        3 => 5,
        5 => 3,
        8 => 4,
        _ => state,
    }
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
fn centre_on_board(planes: &mut [Cells], board: Rect) {
    let Some(bounds) = planes.iter().filter_map(Cells::bounds).reduce(Rect::hull) else { return };
    // An odd cell of room goes before the pattern. The margin is negative if the pattern is larger.
    let margin =
        |room: u64, side: u64| ((room + 1).cast_signed() - side.cast_signed()).div_euclid(2);
    let dx = margin(board.width(), bounds.width());
    let dy = margin(board.height(), bounds.height());
    for plane in planes {
        *plane = plane.shifted(board.left + dx, board.top + dy);
    }
}

/// Draws the runs of one `#L` line. `A` to `X` are states 1 to 24, and a prefix from `a` to `j`
/// adds a multiple of 24. `renumber` gives the rule's state for each of the file's.
fn draw_runs(
    runs: &str,
    writer: &mut CellWriter,
    metadata: &mut Metadata,
    renumber: fn(u32) -> u32,
) -> Result<(), ParseError> {
    let rule = metadata.rule();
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
            // MCell colours the cells of Life by age, so a state that the rule lacks counts as 1.
            'A'..='X' => {
                let state =
                    std::mem::take(&mut state_offset) + u32::from(mark) - u32::from('A') + 1;
                let state = metadata.cell_state(renumber(state)).unwrap_or(1);
                writer
                    .write_state_run(state, count.take(), &rule)
                    .map_err(|limit| ParseError::at(rest, limit))?;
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
