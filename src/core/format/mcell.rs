//! MCell (`.mcl`): a keyword starts each line, and `#L` lines hold runs of cells.

use super::codec::{Codec, Keeps, Passage};
use super::error::{Cause, Fault, excerpt};
use super::pen::{Count, Pen};
use super::setting::{Setting, number};
use super::{Format, Reading, text};
use crate::grid::{Cells, Edges, LimitError, Size};

pub(super) const CODEC: Codec = Codec {
    name: "mcell",
    extensions: &["mcl"],
    is_header: |line| text::after("#MCell", line).is_some(),
    read,
    write: None,
    keeps: Keeps::Everything,
};

fn read(passage: Passage) -> Result<Reading, Fault> {
    let lines = passage.comments().chain(text::lines(passage.unflattened()?));
    let values = |keys: &'static [&str]| {
        let entries = lines.clone().map(|line| line.split_once([' ', '\t']).unwrap_or((line, "")));
        let wanted = entries.filter(|(key, _)| keys.iter().any(|it| it.eq_ignore_ascii_case(key)));
        wanted.map(|(_, value)| value)
    };
    if let Some(line) = lines.clone().find(|line| !line.starts_with('#')) {
        return Err(Fault::unexpected(line, "a keyword such as #L"));
    }
    let mut setting = Setting::of(passage);
    values(&["#D"]).for_each(|comment| setting.notes.add_labelled(comment));
    let rule = values(&["#RULE", "#GOLLY"]).next();
    let game = values(&["#GAME"]).map(str::trim).find(|game| !game.eq_ignore_ascii_case("Life"));
    match (game, rule.map(|rule| setting.read_rule(rule))) {
        (Some(game), None | Some(Err(_))) => {
            let rule = excerpt(rule.unwrap_or_default());
            return Err(Fault::at(game, Cause::Game { game: excerpt(game), rule }));
        }
        (_, read) => read.unwrap_or(Ok(()))?,
    }

    let mut pen = Pen::default();
    values(&["#L"]).try_for_each(|runs| draw(runs, &mut pen, &mut setting))?;
    let mut cells = pen.finish();
    if let Some(size) = values(&["#BOARD"]).next().map(board).transpose()? {
        let wraps = values(&["#WRAP"]).any(|value| value.trim() == "1");
        setting.grid = if wraps { Edges::Wrap } else { Edges::Walls }.around(size);
        cells = on_board(&cells, size);
    }
    Ok(setting.finish(Format::Mcell, cells, 0))
}

fn board(value: &str) -> Result<Size, Fault> {
    let sides = value.split_once(['x', 'X']);
    let (cols, rows) = sides.ok_or_else(|| Fault::unexpected(value, "a size such as 80x60"))?;
    let side = |word: &str| number(word.trim(), LimitError::LongSide);
    Size::new(side(rows)?, side(cols)?).map_err(|limit| Fault::at(value, limit))
}

/// Golly's way of centring them, which ignores any empty rows and columns before the first cell.
fn on_board(cells: &Cells, size: Size) -> Cells {
    let Some(bounds) = cells.bounds() else { return Cells::default() };
    let margin =
        |room: u64, side: u64| ((room + 1).cast_signed() - side.cast_signed()).div_euclid(2);
    let (dx, dy) = (margin(size.cols(), bounds.width()), margin(size.rows(), bounds.height()));
    cells.shifted(size.rect().left + dx, size.rect().top + dy)
}

fn draw(runs: &str, pen: &mut Pen, setting: &mut Setting) -> Result<(), Fault> {
    let (mut count, mut high) = (Count::default(), 0);
    for (at, mark) in runs.char_indices() {
        let place = &runs[at..];
        match mark {
            '0'..='9' => count.push(mark as u8, place)?,
            '.' => pen.skip(count.take()),
            '$' => pen.next_row(count.take()),
            'a'..='j' if place[1..].starts_with(|c: char| c.is_ascii_uppercase()) => {
                high = 24 * (u32::from(mark) - u32::from('a') + 1);
            }
            // MCell colours the cells of Life by age, so a state that the rule lacks lives.
            'A'..='X' => {
                let state = std::mem::take(&mut high) + u32::from(mark) - u32::from('A') + 1;
                pen.put(setting.lives(state).unwrap_or(true), count.take(), place)?;
            }
            ' ' | '\t' => {}
            _ => return Err(Fault::stray(place, "MCell's cells are . and A, and $ ends a row")),
        }
    }
    count.finish(runs)
}
