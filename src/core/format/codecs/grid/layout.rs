//! The ways in which a line of text may hold a row of cells.

use itertools::{Itertools, iproduct};

use super::symbol::{Symbol, Symbols, is_variation_selector};
use crate::format::text;

/// The characters that can only be a border when they stand at both ends of a line.
const BARS: &str = "|│║┃!\"'";
/// The characters that may be either a border or a cell.
const FRAME_MARKS: &str = "#*+@%X█";
/// The characters that may stand between cells. `]` is for rows such as `[X][ ][ ]`.
const DELIMITERS: &str = ",;\t|│]";

/// How the rows of a grid are written.
#[derive(Clone, Copy, Debug)]
pub(super) struct Layout {
    /// The character at both ends of each row.
    pub border: Option<char>,
    pub separator: Separator,
    pub dead_cells: DeadCells,
}

/// What stands between the cells of a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Separator {
    None,
    Delimiter(char),
    /// Any number of spaces.
    Spaces,
    /// Exactly one space, which is how blank cells can be spaced. The first cell is at this column,
    /// which is 0 or 1.
    OneSpace(usize),
}

/// How a grid shows its dead cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum DeadCells {
    Visible,
    Blank,
    /// Every cell is alive.
    Absent,
}

/// What a line holds, if it can be a row.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct RowShape {
    pub width: usize,
    /// The number of empty fields before the first cell. Rows must agree on this, so that a cell
    /// that was left blank cannot shift its neighbours.
    pub margin: usize,
    pub symbols: Symbols,
}

/// The cells of one line, each a slice of that line.
type CellTexts<'a> = Box<dyn Iterator<Item = &'a str> + 'a>;

impl Layout {
    /// The layouts that these lines may have. If several fit, the first is the right one.
    pub fn candidates(lines: &[&str]) -> Vec<Self> {
        let borders_among = |marks: &'static str| {
            let is_used = |&mark: &char| lines.iter().any(|line| between(line, mark).is_some());
            marks.chars().filter(is_used).map(Some)
        };
        let borders =
            borders_among(BARS).chain([None]).chain(borders_among(FRAME_MARKS)).collect_vec();
        let delimiters =
            DELIMITERS.chars().filter(|&mark| lines.iter().any(|line| line.contains(mark)));
        let separators = delimiters.map(Separator::Delimiter).chain([
            Separator::Spaces,
            Separator::None,
            Separator::OneSpace(0),
            Separator::OneSpace(1),
        ]);
        iproduct!([DeadCells::Visible, DeadCells::Blank, DeadCells::Absent], borders, separators)
            .map(|(dead_cells, border, separator)| Self { border, separator, dead_cells })
            .filter(|layout| match layout.separator {
                Separator::Spaces => !layout.has_blank_cells(),
                Separator::OneSpace(_) => layout.has_blank_cells(),
                Separator::None | Separator::Delimiter(_) => true,
            })
            .collect()
    }

    pub fn has_blank_cells(self) -> bool {
        self.dead_cells == DeadCells::Blank
    }

    /// Whether the border is a character that could also have been a cell.
    pub fn has_frame(self) -> bool {
        self.border.is_some_and(|border| FRAME_MARKS.contains(border))
    }

    /// Whether a grid in this layout can have these symbols.
    pub fn suits(self, symbols: Symbols) -> bool {
        // Without two other symbols inside it, a frame could be a ring of live cells.
        if self.has_frame() && !symbols.is_pair() {
            return false;
        }
        match self.dead_cells {
            DeadCells::Visible => !symbols.contains(Symbol::Blank) && !symbols.is_all_live(),
            DeadCells::Blank => symbols.suit_blank_dead_cells(),
            DeadCells::Absent => symbols.is_all_live(),
        }
    }

    /// Returns `None` if the line is not a row of at most two symbols.
    pub fn shape(self, line: &str) -> Option<RowShape> {
        let mut symbols: Option<Symbols> = None;
        let mut width = 0;
        for cell in self.cells(line)? {
            let symbol = self.symbol(cell)?;
            symbols =
                Some(symbols.map_or(Some(Symbols::single(symbol)), |seen| seen.with(symbol))?);
            width += 1;
        }
        let margin = match self.separator {
            Separator::Delimiter(mark) if !self.has_blank_cells() => {
                self.content(line)?.split(mark).take_while(|field| field.trim().is_empty()).count()
            }
            _ => 0,
        };
        let symbols = symbols?;
        // A single character has no separator, so it is left to the layout that expects none.
        let is_single_word = self.separator == Separator::Spaces
            && self.content(line)?.trim().chars().nth(2).is_some();
        let has_cells = width > 1 || self.separator == Separator::None || is_single_word;
        has_cells.then_some(RowShape { width, margin, symbols })
    }

    /// The symbol in one of a line's cells, if a cell may hold that text.
    pub fn symbol(self, cell: &str) -> Option<Symbol> {
        let symbol = Symbol::parse(cell)?;
        let is_border = self.border.is_some_and(|border| symbol == Symbol::Char(border));
        let is_stray_blank = symbol == Symbol::Blank && !self.has_blank_cells();
        (!is_border && !is_stray_blank).then_some(symbol)
    }

    /// Splits a line into cells. Returns `None` if the line lacks the border or the spacing.
    pub fn cells(self, line: &str) -> Option<CellTexts<'_>> {
        let content = self.content(line)?;
        Some(match self.separator {
            Separator::Delimiter(mark) => {
                let is_padding = |c: char| c.is_whitespace() || matches!(c, '"' | '\'' | '[');
                let fields = if !self.has_blank_cells() {
                    content.trim_matches(|c| c == mark || is_padding(c))
                } else if mark == ']' {
                    content.trim_end().strip_suffix(']')?
                } else {
                    content
                };
                Box::new(fields.split(mark).map(move |field| field.trim_matches(is_padding)))
            }
            Separator::Spaces => {
                Box::new(content.trim().split(' ').filter(|cell| !cell.is_empty()))
            }
            Separator::None if self.has_blank_cells() => Box::new(characters(content)),
            Separator::None => Box::new(characters(content.trim())),
            Separator::OneSpace(first_column) => {
                if !characters(content).skip(1 - first_column).step_by(2).all(|gap| gap == " ") {
                    return None;
                }
                Box::new(characters(content).skip(first_column).step_by(2))
            }
        })
    }

    /// The part of a line that is inside its border or its brackets.
    fn content(self, line: &str) -> Option<&str> {
        match self.border {
            Some(border) => between(line, border),
            None if self.separator == Separator::Delimiter(']') => Some(line),
            None => Some(list_items(line).unwrap_or(line)),
        }
    }
}

/// Each character of a text, as a slice of that text.
fn characters(text: &str) -> impl Iterator<Item = &str> {
    text.matches(|c| !is_variation_selector(c))
}

/// The text between a border character at each end of a line. In a list of strings, a comma follows.
fn between(line: &str, border: char) -> Option<&str> {
    line.trim().trim_end_matches(',').strip_prefix(border)?.strip_suffix(border)
}

/// The items of a row that is written as a program's list, as in `glider = [[0, 1, 0],`.
pub(super) fn list_items(line: &str) -> Option<&str> {
    const OPENING: [char; 3] = ['[', '{', '('];
    const CLOSING: [char; 3] = [']', '}', ')'];
    let unclosed = line.trim_end_matches(|c: char| CLOSING.contains(&c) || ",; \t".contains(c));
    if !line[unclosed.len()..].contains(CLOSING) {
        return None;
    }
    let (before, items) = unclosed.rsplit_once(OPENING)?;
    let is_label = match before.rsplit_once('=') {
        Some((_, constructor)) => !constructor.contains(CLOSING),
        None => before.chars().all(|c| OPENING.contains(&c) || c.is_whitespace()),
    };
    is_label.then_some(items)
}

/// The lines of a text. A line that holds several rows of a list is split between them.
pub(super) fn lines(section: &str) -> impl Iterator<Item = &str> {
    section.lines().flat_map(|line| {
        let row_end = if line.contains("},") { "}," } else { "]," };
        let last_end = line.trim_end().len();
        let mut parts = line.split_inclusive(row_end);
        // A blank line has no parts, and the spaces after the last row are not another line.
        let first = parts.next().unwrap_or(line);
        [first].into_iter().chain(parts.filter(move |part| text::offset(line, part) < last_end))
    })
}
