//! Finds the numbers of live, dead and all cells that a program printed, and checks them.
//!
//! A number is taken for a count only if the words beside it can mean nothing else.

use std::collections::BTreeMap;

use itertools::Itertools;
use unicode_segmentation::UnicodeSegmentation;

use super::assignment::Assignment;
use super::board::PrintedBoard;
use super::comparison::RightBoard;
use super::screen::Line;

/// The words that may stand in the label of a count without changing its meaning.
const NEUTRAL_WORDS: [&str; 11] =
    ["the", "number", "num", "of", "cells", "cell", "count", "is", "are", "now", "still"];

/// The words that make the label after them a question, or the label of another number.
const QUALIFIERS: [&str; 17] = [
    "enter", "input", "type", "many", "for", "max", "maximum", "min", "minimum", "peak", "average",
    "mean", "initial", "starting", "previous", "new", "newly",
];

/// What a count is a count of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Counted {
    Live,
    Dead,
    Total,
}

impl Counted {
    fn from_word(word: &str) -> Option<Self> {
        match word {
            "live" | "alive" | "living" | "population" => Some(Self::Live),
            "dead" => Some(Self::Dead),
            "total" => Some(Self::Total),
            _ => None,
        }
    }

    /// The right count for a board of `area` cells, of which `live` are alive.
    fn of(self, live: usize, area: usize) -> usize {
        match self {
            Self::Live => live,
            Self::Dead => area - live,
            Self::Total => area,
        }
    }
}

/// A count that does not agree with its board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WrongCount {
    pub generation: usize,
    /// The number of its line in the file.
    pub line: usize,
    pub counted: Counted,
    pub printed: usize,
    pub expected: usize,
}

/// A count in the output.
struct Count {
    line: usize,
    value: usize,
    /// The number of boards above it.
    boards_above: usize,
}

/// The first wrong count among those that belong to `right_boards`, which are the first of `boards`.
pub fn first_wrong(
    lines: &[Line],
    boards: &[PrintedBoard],
    right_boards: &[RightBoard],
    assignment: &Assignment,
) -> Option<WrongCount> {
    let area = assignment.size().area();
    let wrong_in_series = |((counted, _), counts): ((Counted, String), Vec<Count>)| {
        let wrong = |board_offset: usize| {
            counts.iter().find_map(|count| {
                let board = right_boards.get(count.boards_above.checked_sub(board_offset)?)?;
                let expected = counted.of(board.live, area);
                let describes_start = count.boards_above == 0
                    && count.value == counted.of(assignment.start().live(), area);
                if count.value == expected || describes_start {
                    return None;
                }
                let Count { line, value: printed, .. } = *count;
                Some(WrongCount { generation: board.generation, line, counted, printed, expected })
            })
        };
        let [wrong_if_above, wrong_if_below] = [0, 1].map(wrong);
        let precedes_first_board = counts.first()?.boards_above == 0;
        let follows_last_board = counts.last()?.boards_above == boards.len();
        match (precedes_first_board, follows_last_board) {
            (true, false) => wrong_if_above,
            (false, true) => wrong_if_below,
            // The counts could belong to the boards on either side.
            _ => wrong_if_above.and(wrong_if_below),
        }
    };
    series(lines, boards).into_iter().filter_map(wrong_in_series).min_by_key(|wrong| wrong.line)
}

/// The counts outside the boards, by what they count and by their label.
fn series(lines: &[Line], boards: &[PrintedBoard]) -> BTreeMap<(Counted, String), Vec<Count>> {
    let gap_starts = [0].into_iter().chain(boards.iter().map(|board| board.lines.end));
    let gap_ends = boards.iter().map(|board| board.lines.start).chain([lines.len()]);
    let mut series: BTreeMap<_, Vec<Count>> = BTreeMap::new();
    for (boards_above, (start, end)) in gap_starts.zip(gap_ends).enumerate() {
        for line in lines.get(start..end).unwrap_or_default() {
            for (counted, label, value) in counts_in(&line.text) {
                let count = Count { line: line.number, value, boards_above };
                series.entry((counted, label)).or_default().push(count);
            }
        }
    }
    series
}

/// The counts on a line: what each counts, its label, and its value.
fn counts_in(line: &str) -> Vec<(Counted, String, usize)> {
    const LONGEST_LINE: usize = 4096;
    if line.len() > LONGEST_LINE {
        return Vec::new();
    }
    let line = line.to_lowercase().replace(['_', ':', '='], " = ");
    // Other punctuation stays as a word of its own, which ends a label.
    let words = line.split_word_bounds().filter(|word| !word.trim().is_empty()).collect_vec();
    let is_in_label = |word: &&str| {
        *word == "=" || NEUTRAL_WORDS.contains(word) || Counted::from_word(word).is_some()
    };
    let number = |index: usize| -> Option<usize> {
        let is_share = words.get(index + 1) == Some(&"%");
        if is_share { None } else { words.get(index)?.replace(',', "").parse().ok() }
    };
    let mut counts = Vec::new();
    let mut start = 0;
    let labels = words.chunk_by(|a, b| is_in_label(a) && is_in_label(b)).filter_map(|label| {
        let before = start.max(1) - 1;
        start += label.len();
        // In `total live cells`, the narrower word decides.
        Some((
            label.iter().filter_map(|word| Counted::from_word(word)).min()?,
            label,
            before,
            start,
        ))
    });
    let labels = labels.collect_vec();
    let numbers_follow = labels.last().is_some_and(|&(.., after)| number(after).is_some());
    for (counted, label, before, after) in labels {
        let is_set_apart = label[0] == "=";
        // A label that starts with `of` belongs to another noun: `coordinates of live cells`.
        let is_qualified = label[0] == "of" || !is_set_apart && QUALIFIERS.contains(&words[before]);
        let names_both =
            label.iter().filter_map(|word| Counted::from_word(word)).unique_by(|&c| c as u8);
        let is_unclear = names_both.filter(|&c| c != Counted::Total).count() > 1;
        let value = if numbers_follow {
            number(after)
        } else if is_set_apart || words.get(after).is_some_and(|word| word.starts_with("neighbo")) {
            None
        } else {
            number(before)
        };
        // A bare `total` after a number may be a total of anything, as in `15 total generations`.
        let is_other_total = !numbers_follow
            && label == ["total"]
            && words.get(after).is_some_and(|word| word.starts_with(char::is_alphabetic));
        if let Some(value) = value
            && !(is_qualified || is_unclear || is_other_total)
        {
            counts.push((counted, label.iter().filter(|&&word| word != "=").join(" "), value));
        }
    }
    // `alive = 1, dead = 0` explains the symbols.
    let values = counts.iter().map(|&(counted, _, value)| (counted, value)).sorted();
    if values.eq([(Counted::Live, 1), (Counted::Dead, 0)]) { Vec::new() } else { counts }
}
