//! Accounts for the lines of a grid's text that are not its rows.

use itertools::Itertools;

use super::layout::{Layout, RowShape, Separator};
use super::symbol::Symbol;
use crate::format::codecs::classroom::split_words;
use crate::format::{line_kind, text};

/// The part that one line plays.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum LineRole {
    Row,
    /// A blank line, a ruled line, a comment or a lone bracket.
    Decoration,
    /// A title or a sentence.
    Text,
    /// Whole numbers, which may be the size.
    Numbers,
    /// A title or a comment that also has cells in it.
    TextWithCells,
    /// Anything else, such as a row with a typo.
    Unexplained,
}

/// Tells the role of each line around rows of one layout and shape.
#[derive(Clone, Copy)]
pub(super) struct Surroundings {
    pub layout: Layout,
    pub row: RowShape,
}

impl Surroundings {
    /// The role of a trimmed line that is not a row. `above` is the role of the line before it.
    pub fn role(self, line: &str, above: LineRole) -> LineRole {
        if self.is_decoration(line, above) {
            LineRole::Decoration
        } else if numbers_in(line).is_some() {
            LineRole::Numbers
        } else if self.has_cells(line) {
            let is_skippable = line_kind::is_text(line) || line.starts_with('#');
            if is_skippable { LineRole::TextWithCells } else { LineRole::Unexplained }
        } else if line_kind::is_text(line) || self.is_short_title(line) {
            LineRole::Text
        } else {
            LineRole::Unexplained
        }
    }

    fn is_decoration(self, line: &str, above: LineRole) -> bool {
        let is_punctuation = line.chars().all(|c| "[]{}(),;\"\t ".contains(c));
        let could_be_one_cell = self.row.width == 1 && line.len() == 1;
        is_punctuation
            || (!could_be_one_cell && (self.is_comment(line) || self.is_ruled(line, above)))
    }

    fn is_comment(self, line: &str) -> bool {
        let Some(mark) = line.chars().next() else { return false };
        if !"#!%;".contains(mark) && !line.starts_with("//") {
            return false;
        }
        // A spreadsheet's `#N/A,1,0` is a row with a fault.
        let first_word = line.split(' ').next().unwrap_or(line);
        if matches!(self.layout.separator, Separator::Delimiter(c) if first_word.contains(c)) {
            return false;
        }
        let could_be_row = self.row.symbols.contains_char(mark)
            || (line.len() > 1 && line.ends_with(mark) && !line.trim_matches(mark).is_empty());
        !could_be_row || line_kind::has_many_letters(line)
    }

    fn is_ruled(self, line: &str, above: LineRole) -> bool {
        let is_repeated_mark = line.chars().filter(|&c| c != ' ').all_equal()
            && line.starts_with(|c| "#*+@%█".contains(c) || Some(c) == self.layout.border);
        if !is_repeated_mark && !line_kind::is_ruled(line) {
            return false;
        }
        let is_symbol = |c| c == ' ' || self.row.symbols.contains_char(c);
        if !line.chars().all(is_symbol) {
            // A row with a border and a typo has only single dashes, or has a cell beside them.
            return !self.has_cells(line)
                || self.layout.border.is_some_and(|c| !line.starts_with(c));
        }
        // A line of the grid's own symbols is a row of the wrong length, unless it cannot be one.
        if let Some(border) = self.layout.border {
            return !line.starts_with(border);
        }
        let is_unlike_a_row = match self.layout.separator {
            Separator::None => above == LineRole::Text && line_kind::is_ruled(line),
            _ => !line.contains(' ') && line.chars().count() > self.row.width,
        };
        is_unlike_a_row && line.chars().filter(|&c| c != ' ').all_equal()
    }

    /// Whether a line is something like `P1` or `v2.0`, which has no word but cannot be a row.
    fn is_short_title(self, line: &str) -> bool {
        const MAX_LENGTH: usize = 8;
        let has_three_characters = line.chars().unique().nth(2).is_some();
        line.starts_with(char::is_alphabetic)
            && line.chars().count() <= MAX_LENGTH
            && split_words(line).nth(1).is_none()
            && (has_three_characters || line.chars().count() < self.row.width.min(3))
    }

    /// Whether a line has more of the grid's cells in it than anything else.
    fn has_cells(self, line: &str) -> bool {
        let words = || split_words(line).flat_map(|word| word.split(['|', '\'', ':']));
        let is_symbol = |c: &char| self.row.symbols.contains_char(*c);
        let characters = || words().flat_map(str::chars);
        if !line_kind::has_many_letters(line)
            && 2 * characters().filter(is_symbol).count() > characters().count()
        {
            return true;
        }
        let cells: usize = words().map(|word| self.cells_in_word(word)).sum();
        let is_prose =
            |word: &&str| word.contains(char::is_alphabetic) && self.cells_in_word(word) == 0;
        // A banner such as `- - Glider - -` has the same marks on both sides.
        let is_banner =
            words().next() == words().last() && !line.starts_with(char::is_alphanumeric);
        cells > words().filter(is_prose).count().max(1) && !is_banner
    }

    /// The number of cells that a word in a line of text stands for.
    fn cells_in_word(self, word: &str) -> usize {
        let symbols = self.row.symbols;
        if self.layout.separator != Separator::None {
            let is_cell =
                Symbol::parse(word).is_some_and(|s| s != Symbol::Blank && symbols.contains(s));
            return usize::from(is_cell);
        }
        let length = word.chars().count();
        // The `...` of a sentence and the `100` of a count are no cells, unless they fill a row.
        let is_mixed = !word.chars().all_equal() && !text::is_digits(word);
        let is_cells = word.chars().all(|c| symbols.contains_char(c))
            && (is_mixed || length == self.row.width);
        if is_cells { length } else { 0 }
    }
}

/// The numbers in a line such as `5 6` or `5x6`, if it holds nothing else.
pub(super) fn numbers_in(line: &str) -> Option<Vec<u64>> {
    let parts = split_words(line).flat_map(|word| word.split(['x', 'X', '×']));
    let parse = |part: &str| text::is_digits(part).then(|| part.parse().unwrap_or(u64::MAX));
    let numbers: Vec<u64> =
        parts.filter(|part| !part.is_empty()).map(parse).collect::<Option<_>>()?;
    line.trim_start_matches(['(', '[', '"'])
        .starts_with(|c: char| c.is_ascii_digit())
        .then_some(numbers)
}
