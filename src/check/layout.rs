//! [`Layout`], which says how a program draws a row, and reads rows that are drawn that way.

use std::borrow::Cow;

use itertools::Itertools;

use super::board::Dimensions;
use super::screen::BLANKS;

/// The symbols that by custom stand for a dead cell, in lower case.
const USUAL_DEAD_SYMBOLS: [&str; 12] =
    ["", ".", "-", "_", "0", "0.", "0.0", "·", "□", "░", "false", "dead"];

/// Whether `symbol`, or the character that it repeats, by custom stands for a dead cell.
pub fn looks_dead(symbol: &str) -> bool {
    let symbol = symbol.trim().to_lowercase();
    USUAL_DEAD_SYMBOLS.iter().any(|usual| {
        symbol == *usual || (!usual.is_empty() && symbol.replace(usual, "").is_empty())
    })
}

/// The most bytes that a row of a board of this size is taken to have.
pub fn longest_row(size: Dimensions) -> usize {
    16 * size.rows.max(size.cols) + 64
}

pub fn is_blank(text: &str) -> bool {
    text.trim_matches(BLANKS).is_empty()
}

/// The kind of label that starts each row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Label {
    None,
    /// A number, which may follow a short word, as in `Row 3`.
    Number,
    Letter,
}

impl Label {
    pub const ALL: [Self; 3] = [Self::None, Self::Number, Self::Letter];

    /// Splits a line into its label and the rest.
    pub fn split(self, line: &str) -> Option<(&str, &str)> {
        const LONGEST_WORD: usize = 6;
        let trimmed = line.trim_start_matches(BLANKS);
        let rest = match self {
            Self::None => return Some(("", line)),
            Self::Letter => trimmed.strip_prefix(|c: char| c.is_ascii_alphabetic())?,
            Self::Number => {
                let start = trimmed.bytes().take(LONGEST_WORD).position(|b| b.is_ascii_digit())?;
                trimmed[start..].trim_start_matches(|c: char| c.is_ascii_digit())
            }
        };
        Some(trimmed.split_at(trimmed.len() - rest.len()))
    }
}

/// What the blanks in a row mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Blanks {
    /// Blanks are part of the symbols, the separator or the border.
    Exact,
    /// Blanks are dead cells, but those at the end of a row are left out.
    Trimmed,
    /// Blanks only align the symbols, as with `true` and `false`.
    Ignored,
}

/// Everything in a row but its cells.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Frame {
    pub blanks: Blanks,
    pub label: Label,
    pub left: String,
    pub separator: String,
    pub right: String,
}

/// How a program draws a row.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Layout {
    frame: Frame,
    /// The symbol that is presumed to be dead.
    dead: String,
    /// The other symbol, unless the boards hold only one.
    live: Option<String>,
}

/// A line that was read as a row.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Row<'a> {
    pub label: &'a str,
    pub cells: Vec<bool>,
}

impl Layout {
    pub fn new(frame: Frame, first: &str, second: Option<&str>) -> Self {
        let (dead, live) = match second {
            Some(second) if is_blank(second) || (looks_dead(second) && !looks_dead(first)) => {
                (second, Some(first))
            }
            _ => (first, second),
        };
        Self { frame, dead: dead.to_owned(), live: live.map(str::to_owned) }
    }

    pub fn symbols(&self) -> impl Iterator<Item = &str> {
        self.live.as_deref().into_iter().chain([self.dead.as_str()])
    }

    /// Whether dead cells are blank, in which case the symbols cannot be meant the other way round.
    pub fn has_blank_cells(&self) -> bool {
        is_blank(&self.dead)
    }

    /// Whether custom says which of the symbols is dead.
    pub fn has_usual_dead_symbol(&self) -> bool {
        looks_dead(&self.dead)
    }

    pub fn is_trimmed(&self) -> bool {
        self.frame.blanks == Blanks::Trimmed
    }

    /// Whether an empty line is a row of dead cells.
    pub fn has_empty_rows(&self) -> bool {
        self.is_trimmed() && self.frame.label == Label::None && is_blank(&self.frame.left)
    }

    /// The number of blanks before the first cell that could also be taken for dead cells.
    pub fn indent(&self) -> usize {
        let left = &self.frame.left;
        if self.has_blank_cells() { left.len() - left.trim_end().len() } else { 0 }
    }

    /// Whether the frame is free of words and cells. A frame that held a cell would let a board
    /// with a column too many pass.
    pub fn has_plausible_frame(&self) -> bool {
        let Frame { left, separator, right, .. } = &self.frame;
        if self.has_blank_cells() {
            let right_padding = right.len() - right.trim_start().len();
            if right_padding > self.indent() + separator.len() {
                return false;
            }
        }
        // Without a border after it, a letter that starts a trimmed row is more likely a cell.
        if self.frame.label == Label::Letter && self.is_trimmed() && is_blank(left) {
            return false;
        }
        // A line of `=` alone is a border, unless there is a second visible symbol.
        let visible = self.symbols().filter(|symbol| !is_blank(symbol));
        if visible.exactly_one().is_ok_and(|symbol| symbol.contains('=')) {
            return false;
        }
        // The live symbol may double as the border.
        let is_border = |symbol: &str| {
            let is_live = self.live.is_some() && !looks_dead(symbol);
            is_live && left.trim() == symbol && right.trim() == symbol
        };
        let symbols = || self.symbols().map(str::trim).filter(|symbol| !symbol.is_empty());
        if separator.contains(char::is_alphanumeric) || symbols().any(|s| separator.contains(s)) {
            return false;
        }
        let is_bare = |side: &String| {
            !side.contains(char::is_alphanumeric) && !symbols().any(|symbol| side.contains(symbol))
        };
        symbols().any(is_border) || is_bare(left) && is_bare(right)
    }

    /// Reads a line that holds one row, of any length, and nothing else.
    pub fn read_row<'a>(&self, line: &'a str) -> Option<Row<'a>> {
        let (label, rest) = self.frame.label.split(line)?;
        let rest = self.normalised(rest);
        if self.is_trimmed() && rest.ends_with(BLANKS) {
            return None;
        }
        let left = self.frame.left.as_str();
        let cells = if self.has_blank_cells() && is_blank(left) {
            self.after_padding(&rest, left)?
        } else {
            // The indentation varies with the width of the label, and it holds no cells here.
            let after_border = rest.trim_start_matches(BLANKS).strip_prefix(left.trim())?;
            self.after_padding(after_border, self.left_padding())?
        };
        Some(Row { label, cells: self.read_cells(self.before_right_border(cells)?)? })
    }

    /// Reads the row of `width` cells that ends a line, after a prompt without a line break.
    pub fn read_row_after_prompt(&self, line: &str, width: usize) -> Option<Vec<bool>> {
        if self.is_trimmed() {
            return self.read_trimmed_row_after_prompt(line, "").filter(|row| row.len() <= width);
        }
        let line = self.normalised(line);
        let mut rest = self.before_right_border(&line)?;
        let mut cells = Vec::new();
        while cells.len() < width {
            if !cells.is_empty() {
                rest = rest.strip_suffix(&self.frame.separator)?;
            }
            let (alive, before) = self.match_symbol(|symbol| rest.strip_suffix(symbol))?;
            cells.push(alive);
            rest = before;
        }
        cells.reverse();
        let prompt = rest.trim_end().strip_suffix(self.frame.left.trim())?;
        // Decoding turns the prompt `> ` into blanks. Any other prompt must hold more than cells.
        let is_prompt = !rest.is_empty() && is_blank(rest)
            || prompt.contains(|c| !self.is_drawn_in_cells(c))
            || self.frame.left.contains('[');
        if is_prompt { Some(cells) } else { None }
    }

    /// Reads the trimmed row that ends a line, after a prompt whose last characters are `padding`.
    pub fn read_trimmed_row_after_prompt(&self, line: &str, padding: &str) -> Option<Vec<bool>> {
        let prompt = line.trim_end_matches(|c| self.is_drawn_in_cells(c));
        let is_prompt = if self.has_empty_rows() {
            prompt.ends_with(|c: char| c.is_ascii_punctuation())
        } else {
            !prompt.is_empty() && prompt.ends_with(self.frame.left.trim())
        };
        if !is_prompt {
            return None;
        }
        let rest = self.after_padding(&line[prompt.len()..], padding)?;
        self.read_cells(self.after_padding(rest, self.left_padding())?.trim_end())
    }

    fn is_drawn_in_cells(&self, character: char) -> bool {
        BLANKS.contains(&character)
            || self.frame.separator.contains(character)
            || self.symbols().any(|symbol| symbol.contains(character))
    }

    /// Removes the blanks that are ignored, or restores a blank cell that was trimmed from behind
    /// the last separator.
    fn normalised<'a>(&self, text: &'a str) -> Cow<'a, str> {
        let Frame { blanks, separator, right, .. } = &self.frame;
        let may_lose_last_cell = self.has_blank_cells() && right.is_empty() && !is_blank(separator);
        match blanks {
            Blanks::Exact if may_lose_last_cell => match text.strip_suffix(separator.trim_end()) {
                Some(rest) => format!("{rest}{separator}{}", self.dead).into(),
                None => text.into(),
            },
            Blanks::Ignored => text.replace(BLANKS, "").into(),
            Blanks::Exact | Blanks::Trimmed => text.into(),
        }
    }

    /// The blanks between the left border and the first cell.
    fn left_padding(&self) -> &str {
        let left = self.frame.left.as_str();
        if is_blank(left) && !self.has_blank_cells() { "" } else { &left[left.trim_end().len()..] }
    }

    fn after_padding<'a>(&self, text: &'a str, padding: &str) -> Option<&'a str> {
        if self.is_trimmed() && text.is_empty() { Some(text) } else { text.strip_prefix(padding) }
    }

    fn before_right_border<'a>(&self, text: &'a str) -> Option<&'a str> {
        let right = self.frame.right.as_str();
        if self.has_blank_cells() && is_blank(right) {
            return text.strip_suffix(right);
        }
        let text = text.trim_end_matches(BLANKS);
        let right = right.trim_end();
        let bare_right = right.trim_end_matches(',');
        // The last row of a nested list closes the outer list, and the last row of xdot the world.
        text.strip_suffix(right)
            .filter(|rest| !rest.ends_with(']') || !right.contains(']'))
            .or_else(|| {
                let inner = text.strip_suffix([']', '=']).and_then(|t| t.strip_suffix(bare_right));
                inner.or(text.strip_suffix(bare_right))
            })
    }

    /// Reads a text that holds only symbols with separators between them.
    fn read_cells(&self, mut text: &str) -> Option<Vec<bool>> {
        let mut cells = Vec::new();
        while !text.is_empty() {
            if !cells.is_empty() {
                text = text.strip_prefix(&self.frame.separator)?;
            }
            let (alive, rest) = self.match_symbol(|symbol| {
                // A symbol such as `. ` loses its blank at the end of the line.
                if !text.is_empty() && text == symbol.trim_end() {
                    Some("")
                } else {
                    text.strip_prefix(symbol)
                }
            })?;
            cells.push(alive);
            text = rest;
        }
        if cells.is_empty() && !self.is_trimmed() { None } else { Some(cells) }
    }

    /// Whether the longer of the symbols that `strip` can remove is the live one, and what is left.
    fn match_symbol<'a>(&self, strip: impl Fn(&str) -> Option<&'a str>) -> Option<(bool, &'a str)> {
        match (self.live.as_deref().and_then(&strip), strip(&self.dead)) {
            (Some(live), Some(dead)) if dead.len() < live.len() => Some((false, dead)),
            (Some(live), _) => Some((true, live)),
            (None, dead) => Some((false, dead?)),
        }
    }
}
