//! The symbols that a grid draws its cells with, and which of them is the live one.

use std::cmp::Ordering;
use std::fmt;

use itertools::Itertools;

use crate::format::line_kind;

/// Pairs of words for a dead and a live cell.
const WORDS: [(&str, &str); 5] =
    [("false", "true"), ("dead", "alive"), ("dead", "live"), ("off", "on"), ("no", "yes")];
/// The characters that stand for a dead cell beside any other.
const DEAD_MARKS: &str = ".-_·dDfF";
/// The characters that are live beside one of [`DEAD_MARKS`], and dead beside any other.
const HOLLOW_MARKS: &str = "0□○░";
/// The characters that are live even when they are alone.
const LIVE_MARKS: &str = "1*#XxOo@■█●";

/// What one cell is drawn with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Symbol {
    Blank,
    Char(char),
    /// One of [`WORDS`], and whether it is the live one.
    Word(bool),
}

impl Symbol {
    /// Returns `None` for text that cannot be a cell.
    pub fn parse(cell: &str) -> Option<Self> {
        match cell.as_bytes() {
            [] | [b' '] => Some(Self::Blank),
            [byte] => Self::from_char(char::from(*byte)),
            // Spreadsheets and NumPy export `1.0`, `1E+00` and `1.00e+00`.
            [digit @ (b'0' | b'1'), b'.' | b'e' | b'E', ..] => (cell.parse()
                == Ok(f64::from(digit - b'0')))
            .then(|| Self::Char(char::from(*digit))),
            _ => match cell.chars().filter(|&c| !is_variation_selector(c)).exactly_one() {
                Ok(c) => Self::from_char(c),
                Err(_) => Self::from_word(cell),
            },
        }
    }

    fn from_char(c: char) -> Option<Self> {
        let is_punctuation = matches!(c, '=' | ',' | ';' | '|' | '"' | '\'' | '!')
            || matches!(c, '(' | ')' | '[' | ']' | '{' | '}')
            || line_kind::is_box_drawing(c);
        let is_symbol = !(is_punctuation || c.is_control() || matches!(c, '2'..='9'));
        is_symbol.then_some(Self::Char(c))
    }

    fn from_word(word: &str) -> Option<Self> {
        let mut meanings = WORDS.iter().flat_map(|&(dead, live)| [(dead, false), (live, true)]);
        let (_, is_alive) = meanings.find(|(known, _)| known.eq_ignore_ascii_case(word))?;
        Some(Self::Word(is_alive))
    }

    /// The character of a symbol that is a single one.
    pub fn mark(self) -> Option<char> {
        match self {
            Self::Char(c) => Some(c),
            Self::Blank | Self::Word(_) => None,
        }
    }

    /// How strongly the symbol suggests a live cell. In a grid, the one that ranks higher is live.
    fn rank(self) -> Rank {
        match self {
            Self::Blank | Self::Word(false) => Rank::Dead,
            Self::Char(c) if DEAD_MARKS.contains(c) => Rank::Dead,
            Self::Char(c) if HOLLOW_MARKS.contains(c) => Rank::Hollow,
            Self::Char(_) | Self::Word(true) => Rank::Live,
        }
    }
}

impl fmt::Display for Symbol {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Blank => f.write_str("a blank"),
            Self::Char(c) => write!(f, "{c:?}"),
            Self::Word(is_alive) => write!(f, "{is_alive}"),
        }
    }
}

/// Whether a character only asks for the one before it to be drawn as an emoji.
pub(super) fn is_variation_selector(c: char) -> bool {
    c == '\u{fe0f}'
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    Dead,
    Hollow,
    Live,
}

/// The one or two symbols that a row or a grid uses, in sorted order. A single symbol is held twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Symbols([Symbol; 2]);

/// Which of a grid's symbols stands for a live cell.
pub(super) enum LiveSymbol {
    /// The grid has only dead cells.
    Absent,
    Conventional(Symbol),
    /// No convention decides, so the live symbol is one of these. They may be the same.
    Unclear([Symbol; 2]),
}

impl Symbols {
    pub fn single(symbol: Symbol) -> Self {
        Self([symbol; 2])
    }

    /// Adds a symbol. Returns `None` if it would be a third.
    pub fn with(self, symbol: Symbol) -> Option<Self> {
        let [first, _] = self.0;
        if self.contains(symbol) {
            Some(self)
        } else if self.is_pair() {
            None
        } else {
            Some(Self([first.min(symbol), first.max(symbol)]))
        }
    }

    /// The symbols of both. Returns `None` if there are more than two.
    pub fn union(self, other: Self) -> Option<Self> {
        self.with(other.0[0])?.with(other.0[1])
    }

    /// Each symbol, once.
    pub fn each(self) -> impl Iterator<Item = Symbol> {
        self.0.into_iter().dedup()
    }

    pub fn is_pair(self) -> bool {
        self.0[0] != self.0[1]
    }

    pub fn contains(self, symbol: Symbol) -> bool {
        self.0.contains(&symbol)
    }

    pub fn contains_char(self, c: char) -> bool {
        self.contains(Symbol::Char(c))
    }

    /// Whether every symbol is blank or one of the characters in `marks`.
    pub fn are_among(self, marks: &str) -> bool {
        self.0.iter().all(|symbol| match symbol {
            Symbol::Blank => true,
            Symbol::Char(c) => marks.contains(*c),
            Symbol::Word(_) => false,
        })
    }

    /// Whether the symbols are a dead and a live cell of plaintext, or one of those alone.
    pub fn are_plaintext(self) -> bool {
        let has_dead_mark = self.contains_char('.') || self.contains(Symbol::Blank);
        self.are_among(".Oo*Xx#") && (has_dead_mark || !self.is_pair())
    }

    /// Whether the symbols are blank and a symbol that is plainly live, or only blank.
    pub fn suit_blank_dead_cells(self) -> bool {
        let [first, second] = self.0;
        first == Symbol::Blank && (second == Symbol::Blank || second.rank() == Rank::Live)
    }

    /// Whether there is a single symbol, and that is not one for dead cells.
    pub fn is_all_live(self) -> bool {
        !self.is_pair() && self.0[0].rank() == Rank::Live
    }

    pub fn live(self) -> LiveSymbol {
        let [first, second] = self.0;
        if !self.is_pair() {
            return match first {
                _ if first.rank() != Rank::Live => LiveSymbol::Absent,
                Symbol::Char(c) if !LIVE_MARKS.contains(c) => LiveSymbol::Unclear(self.0),
                _ => LiveSymbol::Conventional(first),
            };
        }
        match first.rank().cmp(&second.rank()) {
            Ordering::Less => LiveSymbol::Conventional(second),
            Ordering::Greater => LiveSymbol::Conventional(first),
            Ordering::Equal => LiveSymbol::Unclear(self.0),
        }
    }
}

impl fmt::Display for Symbols {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.each().format(" and "))
    }
}
